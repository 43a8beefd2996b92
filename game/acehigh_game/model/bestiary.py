"""The bestiary's index: a line for each monster, which is enough to search it and to weigh an encounter."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import TypeVar

from acehigh_game.model.stat_block import XP_FOR_CR

_CR_PLACES = {rating: place for place, rating in enumerate(XP_FOR_CR)}
_PLURAL_ENDINGS = (("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("men", "man"), ("i", "us"), ("i", ""))
_Found = TypeVar("_Found")
_NUMBERING = re.compile(r" ?#?\d+$")


@dataclass(frozen=True)
class IndexEntry:
    """One monster's line. `source` is the digest of the file that holds it, or its own if the GM wrote it."""

    name: str
    type: str | None
    cr: str | None
    xp: int | None
    ac: int | None
    max_hp: int | None
    hit_dice: str | None
    source: str


class MonsterIndex:
    """The monsters in use, in alphabetical order. Of two with one name, the later is kept."""

    def __init__(self, entries: Iterable[IndexEntry]) -> None:
        self._by_name = {entry.name.casefold(): entry for entry in entries}
        lines = ((_for_searching(entry.name), entry) for entry in self._by_name.values())
        self._lines = sorted(lines, key=lambda line: line[0])

    def __iter__(self) -> Iterator[IndexEntry]:
        return (entry for _, entry in self._lines)

    def __len__(self) -> int:
        return len(self._lines)

    def find(self, name: str) -> IndexEntry | None:
        return self._by_name.get(name.casefold())

    def match(self, name: str) -> IndexEntry | None:
        """Returns the monster that a foe of this name is, so "Zombies" finds the Zombie."""
        return find_its_kind(name, self.find)

    def search(
        self, words: str = "", monster_type: str | None = None, cr_from: str | None = None, cr_to: str | None = None
    ) -> list[IndexEntry]:
        """Lists those whose name or type holds every word, the nearest names first.

        One whose challenge rating is unknown is left out of any search by rating.
        """
        phrase, matched = _for_searching(words), self.match(words)
        wanted = phrase.split()
        lowest, highest = _CR_PLACES[cr_from or "0"], _CR_PLACES[cr_to or "30"]

        def is_wanted(name: str, entry: IndexEntry) -> bool:
            if monster_type and entry.type != monster_type:
                return False
            if (cr_from or cr_to) and not lowest <= _CR_PLACES.get(entry.cr or "", -1) <= highest:
                return False
            return entry is matched or all(word in name or word == entry.type for word in wanted)

        def distance(line: tuple[str, IndexEntry]) -> tuple[bool, ...]:
            name, entry = line
            return entry is not matched, not name.startswith(phrase), f" {phrase}" not in name, phrase not in name

        found = [line for line in self._lines if is_wanted(*line)]
        return [entry for _, entry in (sorted(found, key=distance) if phrase else found)]


def find_its_kind(name: str, find: Callable[[str], _Found | None]) -> _Found | None:
    """Looks a foe's name up as it is, and then without a number or a plural."""
    return next(filter(None, map(find, _names_of_its_kind(name))), None)


def _names_of_its_kind(name: str) -> Iterator[str]:
    name = " ".join(name.split())
    yield name
    bare = _NUMBERING.sub("", name)
    if bare != name:
        yield bare
    head, of, tail = bare.partition(" of ")
    for plural, singular in _PLURAL_ENDINGS:
        if head.lower().endswith(plural):
            yield head[: -len(plural)] + singular + of + tail


def _for_searching(text: str) -> str:
    """Returns the text in lower case, with no accents, and with spaces in place of punctuation."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    if not letters.isascii():
        letters = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return " ".join(re.findall(r"\w+", re.sub("['’]", "", letters)))
