"""The schema as it stands after the last migration. Times are Unix seconds.

A member's identity is only ever in a column of its own, never in a JSON text, so that SQL can erase it.
"""

from sqlalchemy import BigInteger, Boolean, Column, ForeignKey, Index, Integer, MetaData, Table, Text, text

metadata = MetaData()

clubs = Table(
    "clubs",
    metadata,
    Column("guild_id", BigInteger, primary_key=True, autoincrement=False),
    Column("language", Text),
    Column("players", Integer, nullable=False),
    Column("time_zone", Text, nullable=False),
    Column("preset", Text, nullable=False),
    Column("rules", Text, nullable=False),
)

IS_OPEN = text("status = 'open'")

games = Table(
    "games",
    metadata,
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
    # What the game's changes come to
    Column("status", Text, nullable=False),
    Column("ending", Text),
    Index("one_open_game_per_channel", "channel_id", unique=True, sqlite_where=IS_OPEN, postgresql_where=IS_OPEN),
    Index("games_by_channel", "channel_id", "id"),
    Index("games_by_club", "guild_id", "status", "started_at"),
    sqlite_autoincrement=True,  # old buttons carry ids, so none is ever used again
)

changes = Table(
    "changes",
    metadata,
    Column("game_id", Integer, ForeignKey("games.id"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("interaction_id", BigInteger, unique=True),
    Column("kind", Text, nullable=False),
    Column("payload", Text, nullable=False),
    Column("author_id", BigInteger),
    Column("author_name", Text, nullable=False),
    Column("made_at", BigInteger, nullable=False),
)

seats = Table(
    "seats",
    metadata,
    Column("game_id", Integer, ForeignKey("games.id"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("member_id", BigInteger),
    Column("name", Text, nullable=False),
    # Copied from the game, so that a season is added up from this table alone
    Column("guild_id", BigInteger, nullable=False),
    Column("players", Integer, nullable=False),
    Column("started_at", BigInteger, nullable=False),
    # The result: null unless the game is finished. The settlement is in hundredths.
    Column("place", Integer),
    Column("points", Integer),
    Column("settlement", Integer),
    Column("hands", Integer),
    Column("wins", Integer),
    Column("deal_ins", Integer),
    Column("riichi", Integer),
    Column("han_halves", Integer),
    Index("seats_by_club", "guild_id", "players", "started_at"),
    # It holds all that a ranking reads, already grouped by player.
    Index("seats_by_player", "guild_id", "players", "member_id", "name", "place", "started_at", "settlement"),
)

# The member behind a name in logs. `name_key` is the name with its spelling folded.
aliases = Table(
    "aliases",
    metadata,
    Column("guild_id", BigInteger, primary_key=True, autoincrement=False),
    Column("name_key", Text, primary_key=True),
    Column("member_id", BigInteger, nullable=False),
    Column("member_name", Text, nullable=False),
)

saved_logs = Table(
    "saved_logs",
    metadata,
    Column("guild_id", BigInteger, primary_key=True, autoincrement=False),
    Column("fingerprint", Text, primary_key=True),
    Column("game_id", Integer, ForeignKey("games.id"), nullable=False),
)

# Rescored logs whose button has not been pressed yet
waiting_logs = Table(
    "waiting_logs",
    metadata,
    Column("guild_id", BigInteger, primary_key=True, autoincrement=False),
    Column("fingerprint", Text, primary_key=True),
    Column("names", Text, nullable=False),  # one to a line
    Column("setup", Text, nullable=False),
    Column("entries", Text, nullable=False),
    Column("classic_points", Text, nullable=False),
    Column("started_at", BigInteger),
    Column("read_at", BigInteger, nullable=False),
    Index("waiting_logs_by_age", "read_at"),
)

learners = Table(
    "learners",
    metadata,
    Column("member_id", BigInteger, primary_key=True, autoincrement=False),
    Column("progress", Text, nullable=False),
)

# A question's or a race's id is that of the interaction that asked for it.
questions = Table(
    "questions",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("member_id", BigInteger, nullable=False),
    Column("question", Text, nullable=False),
    Column("verdict", Text),  # null until it is answered
    Column("asked_at", BigInteger, nullable=False),
    Index("questions_by_member", "member_id", "asked_at"),
)

races = Table(
    "races",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("host_id", BigInteger),
    Column("questions", Text, nullable=False),
    Column("is_own_hand", Boolean, nullable=False),
    Column("shown_at", BigInteger, nullable=False),
    Column("number", Integer, nullable=False),
    Column("is_open", Boolean, nullable=False),
    Column("is_over", Boolean, nullable=False),
)

race_tries = Table(
    "race_tries",
    metadata,
    Column("race_id", BigInteger, ForeignKey("races.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("member_id", BigInteger, primary_key=True),
    Column("name", Text, nullable=False),
    Column("is_right", Boolean, nullable=False),
    Column("scored", Boolean, nullable=False),
)
