FROM python:3.13-slim

RUN --mount=target=/source pip install --no-cache-dir "/source[postgres]" \
    && useradd --system --uid 10001 seigo \
    && install -d -o seigo -m 700 /data

USER 10001
WORKDIR /data
VOLUME /data
ENV SEIGO_DATABASE_URL=sqlite:////data/seigo.db

ENTRYPOINT ["seigo-bot"]
CMD ["run"]
