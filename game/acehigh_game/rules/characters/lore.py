"""How much of a stat block a roll to recall reveals, and in what words."""

import re

from acehigh_game.model.monsters import Monster
from acehigh_game.model.settings import Settings

_Lines = list[tuple[str, str]]
"""Pairs of a heading and its text."""
PARTS = {
    "hit_dice": "How many Hit Dice it has",
    "senses": "Its senses",
    "attacks": "Its attacks",
    "resistances_immunities": "Its resistances and immunities",
    "weaknesses": "Its weaknesses",
    "everything": "Everything",
}
# Books print some defences and weaknesses as traits. These tell them by name, and a regeneration by what stops it.
_DEFENCE_TRAIT = re.compile(r"resistan|immun|absorption|immutable", re.IGNORECASE)
_WEAKNESS_TRAIT = re.compile(
    r"weakness|sensitiv|susceptib|vulnerab|aversion|fear of|harmed by"
    r"|^(forbiddance|running water|stake to the heart|sunlight)$",
    re.IGNORECASE,
)
_CAN_BE_STOPPED = re.compile(r"(doesn['’]t|does not) function", re.IGNORECASE)


def revealed_by(total: int, settings: Settings) -> tuple[str, ...]:
    """Returns the parts of a stat block that a check with this total reveals."""
    return tuple(PARTS)[: max(0, total) // settings.knowledge_step]


def recalled(monster: Monster, total: int, settings: Settings) -> _Lines:
    """Returns the lines of a stat block that a check with this total reveals."""
    by_part = _lines_by_part(monster)
    return [line for part in revealed_by(total, settings) for line in by_part[part]]


def _is_a_weakness(trait: str, text: str) -> bool:
    return bool(_WEAKNESS_TRAIT.search(trait) or (trait.startswith("Regeneration") and _CAN_BE_STOPPED.search(text)))


def _attacks(monster: Monster) -> list[str]:
    """Lists its attacks with their numbers, and then its other actions by name."""
    attacks = []
    for weapon in monster.weapons:
        damage = f" ({weapon.damage})" if weapon.damage else ""
        attacks.append(f"{weapon.name or 'Attack'} {weapon.bonus:+}{damage}")
    armed = {each.name for each in monster.weapons}
    return attacks + [name for name in monster.actions if name not in armed]


def _lines_by_part(monster: Monster) -> dict[str, _Lines]:
    def listed(names: list[str]) -> str:
        # Every printed stat block has both. In any other, an empty list may only never have been filled in.
        is_whole = monster.hit_dice and monster.senses
        return "; ".join(names) or ("none" if is_whole else "not recorded")

    weaknesses: _Lines = []
    defences: _Lines = []
    the_rest: _Lines = []
    for heading, text in monster.details.items():
        if _is_a_weakness(heading, text):
            weaknesses.append((heading, text))
        elif _DEFENCE_TRAIT.search(heading):
            defences.append((heading, text))
        else:
            the_rest.append((heading, text))
    if monster.vulnerabilities or not weaknesses:
        weaknesses.insert(0, ("Weaknesses", listed(monster.vulnerabilities)))
    numbers = [("Armor Class", str(monster.ac or "")), ("Hit Points", monster.hit_dice or "")]
    return {
        "hit_dice": [("Hit Dice", monster.hit_dice.partition("d")[0] if monster.hit_dice else "not recorded")],
        "senses": [("Senses", monster.senses or "not recorded")],
        "attacks": [("Attacks", listed(_attacks(monster)))],
        "resistances_immunities": [
            ("Resistances", listed(monster.resistances)),
            ("Immunities", listed(monster.immunities + monster.condition_immunities)),
            *defences,
        ],
        "weaknesses": weaknesses,
        "everything": [(heading, text) for heading, text in (*numbers, *the_rest, *monster.actions.items()) if text],
    }
