"""A Spellcasting trait or action: its DC and attack bonus, its slots, and its lists of spells."""

import re
from collections.abc import Iterable
from typing import Any

from acehigh_game.importing.prose.wording import MOST_LETTERS_READ, for_reading, with_their_text
from acehigh_game.model.moves import LONGEST_TITLE
from acehigh_game.model.stat_block import SpellList

_DC = re.compile(r"\bdc (\d{1,2})\b")
_ATTACK = re.compile(r"([+-]\d{1,2}) to hit")
_ORDINAL = r"(?:st|nd|rd|th)"
_LIST_HEADING = re.compile(
    r"(?:cantrips?(?: \(at[ -]will\))?|at[ -]will|(?P<uses>[1-9])e? ?/ ?day(?: each| ea)?"
    rf"|(?:[1-9]{_ORDINAL} ?[-–] ?)?(?:(?P<level>[1-9]){_ORDINAL}[ -]level|level (?P<numbered>[1-9]))"
    rf"(?: \((?:(?P<slots>\d{{1,2}})(?: [1-9]{_ORDINAL}[ -]level)? slots?|(?P<free>at will))\))?) ?:",
    re.IGNORECASE,
)
_COMMA_OUTSIDE_BRACKETS = re.compile(r",(?![^()]*\))")
_MOST_LISTS = 40
_MOST_IN_A_LIST = 200


def is_spellcasting(title: str) -> bool:
    return bool(re.search(r"spell ?casting|^spells\b|pact magic", title, re.IGNORECASE))


def read_spellcasting(texts: Iterable[str]) -> dict[str, Any]:
    """Gives the spell fields of a stat block. Of two DCs, the first is used."""
    fields: dict[str, Any] = {}
    slots: dict[int, int] = {}
    lists = []
    for text in texts:
        text = text[:MOST_LETTERS_READ]
        for name, pattern in (("spell_dc", _DC), ("spell_attack", _ATTACK)):
            if found := pattern.search(for_reading(text)):
                fields.setdefault(name, int(found[1]))
        for heading, words in with_their_text(list(_LIST_HEADING.finditer(text)), text):
            level = None if heading["free"] else int(heading["level"] or heading["numbered"] or 0) or None
            if level and heading["slots"]:
                slots[level] = int(heading["slots"])
            if names := _names(words):
                lists.append(SpellList(names=names, level=level, uses=int(heading["uses"] or 0) or None))
    by_level = [slots.get(level, 0) for level in range(1, max(slots, default=0) + 1)]
    return fields | {"spell_slots": by_level, "spells": lists[:_MOST_LISTS]}


def _names(words: str) -> tuple[str, ...]:
    line = re.split(r"\n|\. ", words, maxsplit=1)[0]
    names = (each.strip(" .*•-;")[:LONGEST_TITLE] for each in _COMMA_OUTSIDE_BRACKETS.split(line))
    return tuple(filter(None, names))[:_MOST_IN_A_LIST]
