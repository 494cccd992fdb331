"""Saved and waiting logs, the members behind names in logs, and an index for rankings."""

from alembic import op
from sqlalchemy import BigInteger, Column, ForeignKey, Integer, Text

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    ranked = ["guild_id", "players", "member_id", "name", "place", "started_at", "settlement"]
    op.create_index("seats_by_player", "seats", ranked)
    op.create_table(
        "aliases",
        Column("guild_id", BigInteger, primary_key=True, autoincrement=False),
        Column("name_key", Text, primary_key=True),
        Column("member_id", BigInteger, nullable=False),
        Column("member_name", Text, nullable=False),
    )
    op.create_table(
        "saved_logs",
        Column("guild_id", BigInteger, primary_key=True, autoincrement=False),
        Column("fingerprint", Text, primary_key=True),
        Column("game_id", Integer, ForeignKey("games.id"), nullable=False),
    )
    op.create_table(
        "waiting_logs",
        Column("guild_id", BigInteger, primary_key=True, autoincrement=False),
        Column("fingerprint", Text, primary_key=True),
        Column("names", Text, nullable=False),
        Column("setup", Text, nullable=False),
        Column("entries", Text, nullable=False),
        Column("classic_points", Text, nullable=False),
        Column("started_at", BigInteger),
        Column("read_at", BigInteger, nullable=False),
    )
    op.create_index("waiting_logs_by_age", "waiting_logs", ["read_at"])
