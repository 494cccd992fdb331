"""`seigo-bot log`: any number of logs, one at a time. With `--json`, standard output holds nothing but the JSON."""

import os
import re
import sys
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

import orjson
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from bot.errors import Language, Refusal
from bot.game.differences import Comparison
from bot.game.rescore import Rescored, rescore
from bot.notation.logs.files import MAX_BYTES, directions, read_log
from bot.presenters.catalogue import Text, catalogue
from bot.presenters.logs.text import comparison_lines, game_lines, partial_note

SORTED_AT_ONCE = 5000  # a larger folder is sorted in runs, so that memory does not grow with it
LOG_ENDINGS = (".mjlog", ".xml", ".gz")

_MARKUP = re.compile(r"\\([^\w\s]|_)|\*\*|`|[\x00-\x09\x0b-\x1f\x7f-\x9f\u200b]")


class Found(NamedTuple):
    """A file. One that was only come across in a folder need not be a log."""

    path: str
    must_be_log: bool = True

    @property
    def shown(self) -> str:
        return os.fsencode(self.path).decode(errors="replace")


def rescore_files(paths: list[str], as_json: bool, language: Language) -> bool:
    """Whether there were logs, and all of them were read."""
    t, comparison, refused = catalogue(language), Comparison(), 0
    for found in _with_progress(t, paths):
        try:
            game = rescore(read_log(_contents(found.path), os.path.basename(found.path)))
        except Refusal as refusal:
            is_other_file = refusal.key == "log_unknown" and not found.must_be_log
            refused += not is_other_file
            _warn(found, t("batch.skipped") if is_other_file else t.phrase(refusal.phrase))
            continue
        comparison.add(game)
        if not as_json:
            print(_printable(found.shown), _unmarked("\n".join(game_lines(t, game))), "", sep="\n")
            continue
        print(_json_line(found.shown, game))
        if note := partial_note(t, game):
            _warn(found, note)
    sys.stdout.flush()
    print(*comparison_lines(t, comparison, refused), sep="\n", file=sys.stderr if as_json else sys.stdout)
    return comparison.games > 0 and not refused


def _json_line(path: str, game: Rescored) -> str:
    steps = zip(game.seigo.steps, game.classic.steps, strict=True)
    hands = [{"seigo": seigo.changes, "classic": classic.changes} for seigo, classic in steps]
    line = {"file": path, "seigo": game.points(game.seigo), "classic": game.points(game.classic), "hands": hands}
    return orjson.dumps(line).decode()


def _contents(path: str) -> bytes:
    try:
        with open(path, "rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        if "://" in path:
            raise directions(path) from None
        raise Refusal("log_unreadable", cause=error.strerror or "") from None


def _with_progress(t: Text, paths: list[str]) -> Iterator[Found]:
    if not sys.stderr.isatty():
        yield from _files(paths)
        return
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    screen = Console(stderr=True, soft_wrap=True)
    with Progress(*columns, console=screen, transient=True, redirect_stdout=sys.stdout.isatty()) as progress:
        yield from progress.track(_files(paths), sum(1 for _ in _files(paths)), description=t("batch.progress"))


def _files(paths: Iterable[str]) -> Iterator[Found]:
    for path in paths:
        yield from _in_folder(path) if os.path.isdir(path) else [Found(path)]


def _in_folder(folder: str) -> Iterator[Found]:
    try:
        with os.scandir(folder) as entries:
            while run := sorted(islice(entries, SORTED_AT_ONCE), key=os.fspath):
                for entry in (each for each in run if not each.name.startswith(".")):
                    if entry.is_dir(follow_symlinks=False):
                        yield from _in_folder(entry.path)
                    elif entry.is_file():
                        yield Found(entry.path, entry.name.lower().endswith(LOG_ENDINGS))
    except OSError:
        yield Found(folder)  # opening it fails too, and names the cause


def _warn(found: Found, message: str) -> None:
    print(f"{_printable(found.shown)}: {_unmarked(message)}", file=sys.stderr)


def _printable(path: str) -> str:
    return re.sub(r"[\x00-\x1f\x7f-\x9f]", "?", path)


def _unmarked(text: str) -> str:
    """The catalogue is written for Discord."""
    return _MARKUP.sub(lambda found: found[1] or "", text)
