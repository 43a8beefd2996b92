"""What the standard conditions do to a d20. What hangs on distance or sight is only a reminder, until the GM says."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from acehigh_game.model.creatures import Creature
from acehigh_game.model.moves import Ability

Edge = Literal["advantage", "disadvantage"]
_HELPLESS = ("paralyzed", "petrified", "stunned", "unconscious")
_EASY_TO_HIT = ("blinded", "restrained", *_HELPLESS)
_HIT_CRITICALLY_FROM_CLOSE_BY = ("paralyzed", "unconscious")
_ATTACKS_BADLY = ("blinded", "prone", "restrained")


class Reason(NamedTuple):
    """An advantage or a disadvantage, and why."""

    edge: Edge
    why: str
    """Empty for one that the GM gave."""

    @property
    def in_words(self) -> str:
        return f"{self.edge.title()}: {self.why}" if self.why else self.edge.title()


@dataclass
class Circumstances:
    """All that conditions do to one roll."""

    reasons: list[Reason] = field(default_factory=list)
    reminders: list[str] = field(default_factory=list)
    fails: str | None = None
    """Why the save fails whatever the die shows."""
    critical: str | None = None
    """Why any hit is a critical hit."""


def net_edge(edges: Iterable[Edge | None]) -> Edge | None:
    """Returns what several advantages and disadvantages come to. One of each cancels, however many there are."""
    kinds = set(edges) - {None}
    return kinds.pop() if len(kinds) == 1 else None


def hindrances(creature: Creature) -> list[Reason]:
    """Lists the disadvantages that a creature has on both attacks and ability checks."""
    reasons = _reasons("disadvantage", creature, "poisoned")
    if creature.member.has("disadvantage"):
        reasons.append(Reason("disadvantage", f"{creature.name} is shaken"))
    return reasons


def of_an_attack(attacker: Creature, target: Creature, within_5_ft: bool | None, edition: int) -> Circumstances:
    """Returns what conditions do to an attack. `within_5_ft` is None where nobody has said."""
    reasons = [
        *hindrances(attacker),
        *_reasons("disadvantage", attacker, *_ATTACKS_BADLY),
        *_reasons("advantage", attacker, "invisible"),
        *_reasons("advantage", target, *_EASY_TO_HIT),
        *_reasons("disadvantage", target, "invisible"),
    ]
    found = Circumstances(reasons, attackers_reminders(attacker, edition))
    if within_5_ft is None:
        found.reminders += distance_reminders(target)
    elif within_5_ft:
        found.reasons += _reasons("advantage", target, "prone")
        found.critical = _first_state(target, *_HIT_CRITICALLY_FROM_CLOSE_BY)
    elif _lies_on_the_ground(target):
        found.reasons.append(Reason("disadvantage", f"{target.name} is prone, and not within 5 ft"))
    return found


def distance_reminders(target: Creature) -> list[str]:
    """Lists what an attack on this creature gains or loses by how far away it is made."""
    reminders = []
    if _lies_on_the_ground(target):
        reminders.append(f"{target.name} is prone: advantage within 5 ft, and otherwise disadvantage")
    if state := _first_state(target, *_HIT_CRITICALLY_FROM_CLOSE_BY):
        reminders.append(f"{state}: a hit from within 5 ft is critical")
    return reminders


def attackers_reminders(attacker: Creature, edition: int) -> list[str]:
    """Lists what may hinder this creature's attacks, for the GM to judge."""
    effects = {
        "frightened": "disadvantage while it can see what it fears",
        "charmed": "it cannot attack its charmer",
    }
    if edition == 2024:
        effects["grappled"] = "disadvantage against all but the grappler"
    reminders = [
        f"{attacker.name} is {name}: {effect}" for name, effect in effects.items() if attacker.member.has(name)
    ]
    return reminders + _exhaustion(attacker, edition)


def of_a_save(subject: Creature, ability: Ability | None, is_magical: bool | None, edition: int) -> Circumstances:
    """Returns what conditions and Magic Resistance do to a saving throw.

    `is_magical` is None where nobody has said whether the save is against magic.
    """
    found = Circumstances(reminders=_exhaustion(subject, edition))
    if ability in ("str", "dex"):
        found.fails = _first_state(subject, *_HELPLESS)
    if ability == "dex":
        found.reasons += _reasons("disadvantage", subject, "restrained")
    if subject.combatant.magic_resistance and is_magical:
        found.reasons.append(Reason("advantage", "Magic Resistance"))
    elif subject.combatant.magic_resistance and is_magical is None:
        found.reminders.append(f"{subject.name} has Magic Resistance: advantage if this is magic")
    return found


def _lies_on_the_ground(creature: Creature) -> bool:
    return creature.member.has("prone") or creature.member.is_unconscious


def _exhaustion(creature: Creature, edition: int) -> list[str]:
    if not creature.member.has("exhaustion"):
        return []
    effect = "take 2 off for each level" if edition == 2024 else "disadvantage from level 3"
    return [f"{creature.name} is exhausted: {effect}"]


def _states(creature: Creature, *names: str) -> list[str]:
    """Says which of these conditions a creature has, as in "Ogre is stunned". At 0 hit points it is unconscious."""
    if not creature.member.conditions and creature.member.hp != 0:
        return []
    has = {each.name.casefold() for each in creature.member.conditions}
    if creature.member.is_unconscious:
        has.add("unconscious")
    return [f"{creature.name} is {name}" for name in names if name in has]


def _first_state(creature: Creature, *names: str) -> str | None:
    return next(iter(_states(creature, *names)), None)


def _reasons(edge: Edge, creature: Creature, *names: str) -> list[Reason]:
    return [Reason(edge, why) for why in _states(creature, *names)]
