"""Clubs, games, their seats and their changes."""

from alembic import op
from sqlalchemy import BigInteger, Column, ForeignKey, Integer, Text, text

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "clubs",
        Column("guild_id", BigInteger, primary_key=True, autoincrement=False),
        Column("language", Text),
        Column("players", Integer, nullable=False),
        Column("time_zone", Text, nullable=False),
        Column("preset", Text, nullable=False),
        Column("rules", Text, nullable=False),
    )
    op.create_table(
        "games",
        Column("id", Integer, primary_key=True),
        Column("guild_id", BigInteger, nullable=False),
        Column("channel_id", BigInteger, nullable=False),
        Column("interaction_id", BigInteger, unique=True),
        Column("source", Text, nullable=False),
        Column("players", Integer, nullable=False),
        Column("system", Text, nullable=False),
        Column("setup", Text, nullable=False),
        Column("started_by", BigInteger),
        Column("started_at", BigInteger, nullable=False),
        Column("status", Text, nullable=False),
        Column("ending", Text),
        sqlite_autoincrement=True,
    )
    is_open = text("status = 'open'")
    op.create_index(
        "one_open_game_per_channel",
        "games",
        ["channel_id"],
        unique=True,
        sqlite_where=is_open,
        postgresql_where=is_open,
    )
    op.create_index("games_by_channel", "games", ["channel_id", "id"])
    op.create_index("games_by_club", "games", ["guild_id", "status", "started_at"])
    op.create_table(
        "changes",
        Column("game_id", Integer, ForeignKey("games.id"), primary_key=True),
        Column("number", Integer, primary_key=True),
        Column("interaction_id", BigInteger, unique=True),
        Column("kind", Text, nullable=False),
        Column("payload", Text, nullable=False),
        Column("author_id", BigInteger),
        Column("author_name", Text, nullable=False),
        Column("made_at", BigInteger, nullable=False),
    )
    results = ("place", "points", "settlement", "hands", "wins", "deal_ins", "riichi", "han_halves")
    op.create_table(
        "seats",
        Column("game_id", Integer, ForeignKey("games.id"), primary_key=True),
        Column("seat", Integer, primary_key=True),
        Column("member_id", BigInteger),
        Column("name", Text, nullable=False),
        Column("guild_id", BigInteger, nullable=False),
        Column("players", Integer, nullable=False),
        Column("started_at", BigInteger, nullable=False),
        *[Column(name, Integer) for name in results],
    )
    op.create_index("seats_by_club", "seats", ["guild_id", "players", "started_at"])
