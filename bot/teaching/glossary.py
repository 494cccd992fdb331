"""Finding a yaku or a term by kanji, kana, romaji or English."""

import re
from functools import cache

from rapidfuzz import fuzz, process

from bot.errors import Refusal
from bot.notation.words.lexicon import canonical, spellings
from bot.scoring.han import Limit
from bot.scoring.yaku import TABLE, Yaku
from bot.teaching.terms import TERMS, Term

MAX_LENGTH = 100
_ALIKE = 72  # out of 100


def _of_yaku(yaku: Yaku) -> Term:
    entry = TABLE[yaku]
    return Term(yaku, entry.kanji, entry.reading, entry.romaji, entry.english, tuple(spellings(yaku)))


def _with_limit_names(term: Term) -> Term:
    limit = next((each for each in Limit if each == term.id), None)
    return term._replace(aliases=(*term.aliases, *spellings(limit))) if limit else term


GLOSSARY = {str(term.id): term for term in [*map(_of_yaku, Yaku), *map(_with_limit_names, TERMS)]}


def yaku_of(term: Term) -> Yaku | None:
    return term.id if isinstance(term.id, Yaku) else None


def _key(text: str) -> str:
    return re.sub(r"[\s,ー-]", "", canonical(text))


@cache
def _index() -> dict[str, list[Term]]:
    """Each spelling with the terms that it can mean, those whose own name it is first."""
    index: dict[str, list[Term]] = {}
    terms = list(GLOSSARY.values())
    names = [(term.kanji, term) for term in terms]
    names += [(name, term) for term in terms for name in (term.reading, term.romaji, term.english)]
    names += [(alias, term) for term in terms for alias in term.aliases]
    for name, term in names:
        if term not in (found := index.setdefault(_key(name), [])):
            found.append(term)
    return index


def search(text: str) -> list[Term]:
    """Exact matches, then those that begin with the text, then those that hold it; or else near misses."""
    key, index = _key(_name_in(text[:MAX_LENGTH])), _index()
    if not key:
        return []
    holding = sorted((name for name in index if key in name), key=lambda name: (name != key, not name.startswith(key)))
    names = holding or [name for name, *_ in process.extract(key, list(index), scorer=fuzz.ratio, score_cutoff=_ALIKE)]
    return list({term.id: term for name in names for term in index[name]}.values())


def look_up(text: str) -> tuple[Term | None, list[Term]]:
    """The term that the text names, if it names one, and the others that it may mean."""
    if not (found := search(text)):
        raise Refusal("term_unknown", text=text)
    key = _key(_name_in(text))
    if key in _index():
        first, *others = found
        return first, [each for each in others if each in _index()[key] or first.kanji in each.kanji]
    is_only = len(found) == 1 and any(key in name for name in _index())
    return (found[0], []) if is_only else (None, found)


def _name_in(text: str) -> str:
    """Autocomplete puts a reading and a value after the name, from a bracket on."""
    return re.split(r"(?<=.)[（(]", text, maxsplit=1)[0]
