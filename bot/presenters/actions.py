"""What a button does, packed into its `custom_id` so that nothing is kept per reply.

    @dataclass
    class ShowTable(Action, tag="table"):
        kind: TableKind
        players: int | None

A field may be an int, a bool, a str, an enum, a tuple, a frozenset, a dataclass, a NamedTuple or a union.
Old messages keep their ids, so a change to an action's fields takes a new tag.
"""

import dataclasses
from collections.abc import Callable, Iterator
from enum import Enum
from functools import cache, lru_cache
from itertools import chain
from operator import attrgetter, call
from types import NoneType, UnionType
from typing import Any, ClassVar, NamedTuple, Union, get_args, get_origin, get_type_hints
from urllib.parse import unquote

from bot.errors import Refusal

_NONE = "~"
_ESCAPES = str.maketrans({character: f"%{ord(character):X}" for character in "%:~#"})
_BY_TAG: dict[str, type["Action"]] = {}


class Action:
    tag: ClassVar[str]

    def __init_subclass__(cls, tag: str) -> None:
        if _BY_TAG.setdefault(tag, cls) is not cls:
            raise TypeError(f"the tag {tag!r} is taken")
        cls.tag = tag


def pack(action: Action) -> str:
    return f"{action.tag}:{_codec(type(action)).write(action)}"


def unpack(custom_id: str) -> Action:
    """The action that `pack` wrote. What follows `#` only keeps equal actions apart in one message."""
    tokens = iter(custom_id.partition("#")[0].split(":"))
    try:
        action: Action = _codec(_BY_TAG[next(tokens)]).read(tokens)
    except (LookupError, ValueError, StopIteration) as error:
        raise Refusal("unknown_button") from error
    return action


class _Codec(NamedTuple):
    write: Callable[[Any], str]
    read: Callable[[Iterator[str]], Any]


def _build(hint: Any) -> _Codec:
    origin, arguments = get_origin(hint), get_args(hint)
    if origin in (Union, UnionType):
        return _optional(arguments) if NoneType in arguments else _one_of(arguments)
    if origin is frozenset or (origin is tuple and arguments[-1] is ...):
        return _sequence(origin, _codec(arguments[0]))
    if origin is tuple:
        return _record(lambda *parts: parts, arguments, lambda value: value)
    if hint is bool:
        return _Codec(lambda value: "1" if value else "0", lambda tokens: next(tokens) == "1")
    if hint is int:
        return _Codec("%x".__mod__, lambda tokens: int(next(tokens), 16))
    if hint is str:
        return _Codec(lambda value: value.translate(_ESCAPES), lambda tokens: unquote(next(tokens)))
    if issubclass(hint, Enum):
        members = {str(member.value): member for member in hint}
        return _Codec({member: text for text, member in members.items()}.__getitem__, lambda t: members[next(t)])
    write, read = _fields(hint)
    is_value = hint.__hash__ is not None and not issubclass(hint, Action)
    return _Codec(lru_cache(512)(write) if is_value else write, read)  # the same few cases and han come again and again


_codec: Callable[[Any], _Codec] = cache(_build)


def _optional(arguments: tuple[Any, ...]) -> _Codec:
    present = [argument for argument in arguments if argument is not NoneType]
    write, read = _codec(present[0]) if len(present) == 1 else _one_of(tuple(present))

    def read_optional(tokens: Iterator[str]) -> Any:
        first = next(tokens)
        return None if first == _NONE else read(chain([first], tokens))

    if dataclasses.is_dataclass(present[0]) or hasattr(present[0], "_fields") or get_origin(present[0]) is tuple:
        # A record may itself begin with None, so its presence is marked.
        return _Codec(
            lambda value: _NONE if value is None else f":{write(value)}",
            lambda tokens: None if next(tokens) == _NONE else read(tokens),
        )
    return _Codec(lambda value: _NONE if value is None else write(value), read_optional)


def _one_of(kinds: tuple[Any, ...]) -> _Codec:
    kinds = tuple(sorted(kinds, key=attrgetter("__name__")))  # `A | B` equals `B | A`
    return _Codec(
        lambda value: f"{kinds.index(type(value))}:{_codec(type(value)).write(value)}",
        lambda tokens: _codec(kinds[int(next(tokens))]).read(tokens),
    )


def _sequence(container: Any, item: _Codec) -> _Codec:
    return _Codec(
        lambda values: ":".join([str(len(values)), *map(item.write, values)]),
        lambda tokens: container([item.read(tokens) for _ in range(int(next(tokens)))]),
    )


def _fields(kind: Any) -> _Codec:
    hints = get_type_hints(kind)
    names = [field.name for field in dataclasses.fields(kind)] if dataclasses.is_dataclass(kind) else kind._fields
    parts = attrgetter(*names) if len(names) > 1 else lambda value: [getattr(value, name) for name in names]
    return _record(lambda *values: kind(**dict(zip(names, values, strict=True))), [hints[n] for n in names], parts)


def _record(make: Callable[..., Any], hints: Any, parts: Callable[[Any], Any]) -> _Codec:
    codecs = [_codec(hint) for hint in hints]
    if not codecs:
        return _Codec(lambda _: "", lambda tokens: (next(tokens), make())[1])
    writers = [codec.write for codec in codecs]
    return _Codec(
        lambda value: ":".join(map(call, writers, parts(value))),
        lambda tokens: make(*[codec.read(tokens) for codec in codecs]),
    )
