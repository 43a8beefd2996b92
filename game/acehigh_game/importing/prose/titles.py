"""The limits that a book prints after a move's name, such as "(Recharge 5-6)" or "(Costs 2 Actions)"."""

import re
from typing import Any

from acehigh_game.importing.prose.wording import with_digits
from acehigh_game.importing.values import with_plain_minus
from acehigh_game.model.moves import LONGEST_TITLE, Section

_ASIDE = re.compile(r" ?[(\[{]([^()\[\]{}]*)[)\]}]")
_A_LENGTH_OF_TIME = r"\dd\d|[-\d]+ ?(?:round|turn|minute|hour|day)"
_RECHARGE = re.compile(
    rf"recharges?:?(?: on)?(?: an?)? ?(?!{_A_LENGTH_OF_TIME})([1-6])(?: ?(?:-+|to|or|,) ?[2-6])*(?![\d/])",
    re.IGNORECASE,
)
_REST = re.compile(
    r"(?:recharges?:?(?: after| on)?(?: an?)? |([1-9]) ?(?:/|per) ?)"
    r"(?P<kinds>(?:(?:short|long)(?: rest)?(?: or(?: an?)? | ?/ ?))?(?:short|long) rest|rest)",
    re.IGNORECASE,
)
_DAILY = re.compile(r"\b([1-9]\d?) ?(?:x ?)?(?:/|per) ?day(?: each)?\b(?! in lair)", re.IGNORECASE)
_COST = re.compile(r"(?:costs? )?([1-9]) (?:legendary )?actions?|costs? ([1-9])\b|^([1-9])(?=$|[,;])", re.IGNORECASE)
_SECTION = re.compile(r"^(?:(bonus) action|(reaction)|(legendary)|(lair) action)$", re.IGNORECASE)
_SECTIONS: tuple[Section, ...] = ("bonus", "reaction", "legendary", "lair")
_ROOM_FOR_A_NUMBER = 4


def recharge_in_words(lowest: object) -> str:
    """As a book prints it, for a format that holds only the lowest roll."""
    return "Recharge 6" if str(lowest) == "6" else f"Recharge {lowest}-6"


def read_title(title: str, section: Section) -> dict[str, Any]:
    """Gives the fields of a move: its name, section and limits. Other asides, such as a form, stay in the name."""
    fields: dict[str, Any] = {"section": section}
    title = title[: 2 * LONGEST_TITLE]
    for aside in _ASIDE.findall(title):
        if (marked := _SECTION.match(aside)) and marked.lastindex:
            fields["section"] = _SECTIONS[marked.lastindex - 1]
    if fields["section"] == "legendary":
        fields["legendary_cost"] = 1

    def without_limits(aside: re.Match[str]) -> str:
        words = with_digits(with_plain_minus(aside[1]))
        rest = _take_limits(_SECTION.sub("", words), fields)
        if rest == words:
            return aside[0]
        return f" ({rest})" if (rest := rest.strip(" ,;")) else ""

    name = _ASIDE.sub(without_limits, title).strip(" .:")
    return fields | {"name": name[: LONGEST_TITLE - _ROOM_FOR_A_NUMBER].strip() or "Other"}


def _take_limits(words: str, fields: dict[str, Any]) -> str:
    """Puts the limits into `fields`, and returns the words that are left."""
    if found := _RECHARGE.search(words):
        fields["recharge"] = int(found[1])
        words = words.replace(found[0], "")
    if found := _REST.search(words):
        fields |= {"uses": int(found[1] or 1), "short_rest": found["kinds"].lower() != "long rest"}
        words = words.replace(found[0], "")
    if found := _DAILY.search(words):
        fields["uses"] = int(found[1])
        words = words.replace(found[0], "", 1)
    if fields["section"] == "legendary" and (found := _COST.search(words)):
        fields["legendary_cost"] = int(found[1] or found[2] or found[3])
        words = words.replace(found[0], "", 1)
    return words
