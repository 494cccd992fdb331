"""Learners, their questions, and races."""

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, ForeignKey, Integer, Text

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "learners",
        Column("member_id", BigInteger, primary_key=True, autoincrement=False),
        Column("progress", Text, nullable=False),
    )
    op.create_table(
        "questions",
        Column("id", BigInteger, primary_key=True, autoincrement=False),
        Column("member_id", BigInteger, nullable=False),
        Column("question", Text, nullable=False),
        Column("verdict", Text),
        Column("asked_at", BigInteger, nullable=False),
    )
    op.create_index("questions_by_member", "questions", ["member_id", "asked_at"])
    op.create_table(
        "races",
        Column("id", BigInteger, primary_key=True, autoincrement=False),
        Column("host_id", BigInteger),
        Column("questions", Text, nullable=False),
        Column("is_own_hand", Boolean, nullable=False),
        Column("shown_at", BigInteger, nullable=False),
        Column("number", Integer, nullable=False),
        Column("is_open", Boolean, nullable=False),
        Column("is_over", Boolean, nullable=False),
    )
    op.create_table(
        "race_tries",
        Column("race_id", BigInteger, ForeignKey("races.id", ondelete="CASCADE"), primary_key=True),
        Column("number", Integer, primary_key=True),
        Column("member_id", BigInteger, primary_key=True),
        Column("name", Text, nullable=False),
        Column("is_right", Boolean, nullable=False),
        Column("scored", Boolean, nullable=False),
    )
