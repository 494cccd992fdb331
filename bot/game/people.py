"""The people in a club's records: members, known by id, and guests, known by name."""

from typing import NamedTuple
from zlib import crc32

# What /forget leaves in each seat. These seats belong to nobody, and are never ranked or linked.
FORGOTTEN = tuple(f"(anon {seat + 1})" for seat in range(4))
FORGOTTEN_AUTHOR = "(anon)"


class Person(NamedTuple):
    """`spellings` are the names that the records have for them, and `key` is `name` with its spelling folded."""

    name: str
    key: str
    member_id: int | None = None
    spellings: tuple[str, ...] = ()

    @property
    def id(self) -> int:
        """Short enough for a button, and free of the name. A guest's is negative."""
        return self.member_id or -1 - crc32(self.key.encode())


class Alias(NamedTuple):
    """The member whom a name in a log stands for."""

    member_id: int
    member_name: str
