"""From a file's bytes to a log: unpacking it, telling its format, and finding its date."""

import json
import re
import zlib
from contextlib import suppress
from datetime import datetime

from bot.errors import Refusal
from bot.game.logs.log import Log
from bot.notation.logs.mjlog import read_mjlog
from bot.notation.logs.tenhou6 import EDITOR_LINK, read_editor_links, read_tenhou6

MAX_MEGABYTES = 2
MAX_BYTES = MAX_MEGABYTES * 2**20

_GZIP, _ZIP = b"\x1f\x8b", b"PK\x03\x04"
_TENHOU_ID = re.compile(r"(20[0-9]{8})gm-[0-9a-f]{4}-[0-9]{4,5}-x?[0-9a-f]{8,12}")
_MAHJONG_SOUL_ID = re.compile(r"(?<![0-9])([0-9]{6})-[0-9a-f]{8}-[0-9a-f]{4}-")


def read_log(data: bytes, file_name: str = "") -> Log:
    text = _text(_unpacked(data))
    try:
        log, game_id = _read(text)
    except (ValueError, LookupError, TypeError, AttributeError, OverflowError) as error:  # a value of the wrong shape
        raise Refusal("log_damaged") from error
    started_at = _date_in(game_id) or _date_in(file_name)
    return log._replace(started_at=started_at) if started_at else log


def too_large() -> Refusal:
    return Refusal("log_too_large", most=MAX_MEGABYTES)


def directions(link: str) -> Refusal:
    """How to get the file behind a replay link, which we never fetch."""
    if found := _TENHOU_ID.search(link):
        return Refusal("log_link_tenhou", id=found[0])
    return Refusal("log_link_mahjong_soul" if "paipu=" in link else "log_link")


def _unpacked(data: bytes) -> bytes:
    if len(data) > MAX_BYTES:
        raise too_large()
    if data.startswith(_ZIP):
        raise Refusal("log_zip")
    if not data.startswith(_GZIP):
        return data
    stream = zlib.decompressobj(zlib.MAX_WBITS | 16)
    try:
        data = stream.decompress(data, MAX_BYTES + 1)
    except zlib.error:
        raise Refusal("log_damaged") from None
    if not stream.eof or len(data) > MAX_BYTES:
        raise too_large() if len(data) > MAX_BYTES else Refusal("log_cut_short")
    return data


def _text(data: bytes) -> str:
    try:
        return data.decode(json.detect_encoding(data)).strip()
    except UnicodeDecodeError as error:
        if data.lstrip()[:1] not in (b"{", b"<") and error.encoding == "utf-8" and error.end < len(error.object):
            raise Refusal("log_unknown") from None
        raise Refusal("log_cut_short" if error.end == len(error.object) else "log_encoding") from None


def _read(text: str) -> tuple[Log, str]:
    if text.startswith("<"):
        return read_mjlog(text), ""
    if text.startswith(("{", "[")) and not text.startswith("[I"):
        return read_tenhou6(text)
    if EDITOR_LINK.match(text):
        return read_editor_links(text)
    if '"log"' in text or "<mjloggm" in text:  # a log with other text before it
        raise Refusal("log_syntax", line=1)
    if "://" in text[:100]:
        raise directions(text[:500])
    raise Refusal("log_unknown" if text else "log_empty")


def _date_in(text: str) -> int | None:
    """A Tenhou id begins with the hour in Japan. One of Mahjong Soul's begins with the day, which we take at noon."""
    if found := _TENHOU_ID.search(text) or _MAHJONG_SOUL_ID.search(text):
        digits = found[1] if found.re is _TENHOU_ID else f"20{found[1]}12"
        with suppress(ValueError):
            return int(datetime.fromisoformat(f"{digits[:8]}T{digits[8:]}+09:00").timestamp())
    return None
