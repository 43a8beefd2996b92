"""A row's scores, modifiers and saves. A column headed only "Con" may hold scores or modifiers."""

import re
from collections.abc import Iterable
from typing import Literal

from acehigh_game.errors import MalformedError
from acehigh_game.importing.draft import Draft
from acehigh_game.importing.formats.common import by_ability
from acehigh_game.importing.values import Record, bonus, text_of, with_plain_minus, without_number_format
from acehigh_game.model.moves import ABILITY_NAMES, Ability
from acehigh_game.model.stat_block import score_modifier

BareNumbers = Literal["score", "modifier"]
"""What a number with no sign means under a heading such as "Con"."""

_HIGHEST_LIKELY_MODIFIER = 5
_HIGHEST_MODIFIER = 10
# It takes all of a value such as "+2 plus PB" or "+5+1d4", which is then kept as text, and not cut down to a number.
_NAMED_NUMBER = re.compile(
    r"\b([a-z]{3,12})[.:]? ?((?:[+-] ?)?\d\w*(?:[.,/]\d+| ?plus ?\w+| ?[+-] ?(?:pb|\d*d\d+)|[+-]\d+)*)", re.IGNORECASE
)


def meaning_of_bare_numbers(rows: Iterable[Record]) -> BareNumbers | None:
    """Whether a sheet's ability columns hold a "score" or a "modifier". None if their cells do not show."""
    cells = [without_number_format(text_of(row.get(each))) for row in rows for each in ABILITY_NAMES]
    numbers = [int(cell) for cell in cells if re.fullmatch(r"[0-9]{1,2}", cell)]
    if any(number > _HIGHEST_MODIFIER for number in numbers):
        return "score"
    return "modifier" if any(re.match(r"[+-] ?\d", cell) for cell in cells) else None


def read_abilities(given: Record, draft: Draft, bare_numbers: BareNumbers | None) -> None:
    """Fills in the draft's scores, modifiers and saves."""
    scores, saves = _listed(given.get("abilities")), _listed(given.get("saves"))
    modifiers: dict[Ability, int] = {}
    bare_numbers = bare_numbers or meaning_of_bare_numbers([given])
    for ability in ABILITY_NAMES:
        title = ability.title()
        score, modifier = given.get(f"{ability}_score"), bonus(given.get(f"{ability}_modifier"), f"{title} Modifier")
        if ability in given and score is None:
            if _is_a_score(given[ability], title, bare_numbers, has_a_modifier=modifier is not None):
                score = given[ability]
            elif modifier is None:
                modifier = bonus(given[ability], title)
        if score is not None:
            scores[ability] = score
        if modifier is not None:
            modifiers[ability] = modifier
        if (save := bonus(given.get(f"{ability}_save"), f"{title} Save")) is not None:
            saves[ability] = save
    draft.scores, draft.modifiers = scores, modifiers
    draft.saves = _without_zeros_for_none(saves, draft)


def _listed(value: object) -> dict[Ability, object]:
    """Reads "Dex +5, Con +3", or an object."""
    if isinstance(value, dict):
        return by_ability(value.items())
    return by_ability(_NAMED_NUMBER.findall(with_plain_minus(text_of(value))))


def _is_a_score(value: object, title: str, bare_numbers: BareNumbers | None, has_a_modifier: bool) -> bool:
    text = without_number_format(text_of(value))
    if text.startswith(("+", "-", "(")):
        return False
    if not re.fullmatch(r"[0-9]{1,2}(?:[.,]0+)?", text) or has_a_modifier:
        return True
    if bare_numbers is None and (number := bonus(text, title) or 0) <= _HIGHEST_LIKELY_MODIFIER:
        advice = f'head the column "{title} Score" or "{title} Mod"'
        raise MalformedError(f"{title} {number} could be a score or a modifier: {advice}.")
    return bare_numbers != "modifier"


def _without_zeros_for_none(saves: dict[Ability, object], draft: Draft) -> dict[Ability, object]:
    """Drops the saves of 0 if any of them is impossible, since some sheets write 0 for a save that is not listed."""
    zeros = [ability for ability, save in saves.items() if save == 0]
    scores = {each: int(text) for each, score in draft.scores.items() if re.fullmatch("[0-9]{1,2}", text := str(score))}
    modifiers = {each: score_modifier(score) for each, score in scores.items()} | dict(draft.modifiers)
    # Proficiency adds at least 2, so only a modifier of 0, or of -2 or less, makes a save of 0.
    if not any(modifiers.get(each, 0) > 0 or modifiers.get(each) == -1 for each in zeros):
        return saves
    draft.remarks.append(("A save of 0 was read as none listed, so the modifier is used", draft.name))
    return {ability: save for ability, save in saves.items() if ability not in zeros}
