"""Which of a creature's resistances, immunities and vulnerabilities apply to some damage."""

import re
from collections.abc import Iterable
from typing import Annotated, Literal, NamedTuple

from pydantic import BaseModel, Field

from acehigh_game.engine.fields import Words
from acehigh_game.model.creatures import Combatant, Creature
from acehigh_game.model.defences import Defence, parse_defence
from acehigh_game.model.dice import DAMAGE_TYPES

DamageSort = Literal["mundane attack", "spell"]
_NAMES_A_SOURCE = re.compile(r"attack|weapon|spell|magic")
_OF_SPELLS = re.compile(r"(from |of |by )?spells?")


class DefenceSwitches(BaseModel):
    """The GM's word on the defences that hold only under a condition."""

    meets_condition: bool = Field(default=False, description='Defences such as "from nonmagical weapons" all apply')
    defences: Annotated[dict[Words, bool], Field(max_length=90, description="Whether each applies, by its phrase")] = {}


class DamageOrigin(DefenceSwitches):
    """All that is known of what deals some damage."""

    sort: DamageSort | None = None

    def meets(self, phrase: str, defence: Defence) -> bool:
        """Returns whether a defence's condition is met: by the GM's word, or else as far as the kit can tell."""
        if defence.condition is None:
            return True
        if phrase in self.defences:
            return self.defences[phrase]
        if self.sort == "spell" and _OF_SPELLS.fullmatch(defence.condition):
            return True
        return self.meets_condition or (self.sort == "mundane attack" and defence.is_against_nonmagical)


class ConditionalDefence(NamedTuple):
    phrase: str
    text: str
    meaning: Defence


def conditional_defences(combatant: Combatant) -> list[ConditionalDefence]:
    """Lists the defences that hold only under a condition, which the GM may switch."""
    kinds = {
        "Immune to": combatant.immunities,
        "Resists": combatant.resistances,
        "Vulnerable to": combatant.vulnerabilities,
    }
    return [
        ConditionalDefence(phrase, f"{kind} {phrase}", defence)
        for kind, phrases in kinds.items()
        for phrase in phrases
        if (defence := _meaning(phrase)).types and defence.condition
    ]


def after_defences(
    target: Creature, amount: int, damage_type: str | None, origin: DamageOrigin, edition: int
) -> tuple[int, list[str]]:
    """Returns what is left of one type of damage, and a word for each step that changed it."""
    stats, is_stone = target.combatant, target.member.has("petrified")
    # In 2024, stone is immune only to the poisoned condition.
    if _covers(stats.immunities, damage_type, origin) or (is_stone and damage_type == "poison" and edition == 2014):
        return 0, ["immune"]
    steps = []
    if is_stone or _covers(_resistances(target), damage_type, origin):
        amount //= 2
        steps.append("resisted")
    if _covers(stats.vulnerabilities, damage_type, origin):
        amount *= 2
        steps.append("vulnerable")
    return amount, steps


def singles_out(target: Creature, damage_type: str) -> bool:
    """Returns whether a creature has a defence that covers this type of damage, and not every type."""
    phrases = (*target.combatant.immunities, *_resistances(target), *target.combatant.vulnerabilities)
    return any(damage_type in each.types and not each.covers_all for each in map(_meaning, phrases))


def _resistances(target: Creature) -> list[str]:
    return [*target.combatant.resistances, *(each for stance in target.stances for each in stance.resistances)]


def _meaning(phrase: str) -> Defence:
    """Reads a phrase. One that names only where damage comes from, such as "spells", covers every type from there."""
    defence = parse_defence(phrase)
    return Defence(DAMAGE_TYPES, phrase) if not defence.types and _NAMES_A_SOURCE.search(phrase) else defence


def _covers(phrases: Iterable[str], damage_type: str | None, origin: DamageOrigin) -> bool:
    def applies(phrase: str) -> bool:
        defence = _meaning(phrase)
        if defence.covers_all or damage_type in defence.types:
            return origin.meets(phrase, defence)
        if damage_type is not None:
            return False
        # With no type to go by, it takes the GM's word that the condition is met.
        return bool(defence.types and defence.condition) and origin.defences.get(phrase, origin.meets_condition)

    return any(map(applies, phrases))
