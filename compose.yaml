# Put DISCORD_TOKEN=... in a file named .env beside this one, then: docker compose up -d --build
services:
  bot:
    build: .
    # The bot paces its own restarts, so that a crash loop cannot use up Discord's daily session starts.
    restart: unless-stopped
    stop_grace_period: 30s
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?Put DISCORD_TOKEN in .env}
      SEIGO_DATABASE_URL: ${SEIGO_DATABASE_URL:-sqlite:////data/seigo.db}
    volumes:
      - data:/data
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging:
      driver: local # which rotates

volumes:
  data:
