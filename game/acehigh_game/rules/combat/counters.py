"""What a creature can run out of: recharges, uses, spell slots, legendary actions and resistances, and its reaction."""

from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple

from acehigh_game.engine.play import Play
from acehigh_game.errors import RuleError
from acehigh_game.model.creatures import Combatant, Creature
from acehigh_game.model.moves import Move
from acehigh_game.words import counted

RenewedBy = Literal["turn", "recharge", "short rest", "long rest"]
Costs = Mapping[str, int]
"""How much of each counter, by its key."""
LEGENDARY_ACTIONS = "legendary"
LEGENDARY_RESISTANCES = "resistance"
REACTION = "reaction"
RENEWED_EACH_TURN = (LEGENDARY_ACTIONS, REACTION)
_USES = "uses:"


class Counter(NamedTuple):
    """One thing that can run out: what it is called, how much of it there is, and what brings it back."""

    label: str
    most: int
    renewed_by: RenewedBy


def recharge_key(name: str) -> str:
    return f"recharge:{name}"


def uses_key(name: str) -> str:
    return _USES + name


def slot_key(level: int) -> str:
    return f"slot:{level}"


def counters_of(combatant: Combatant) -> dict[str, Counter]:
    """Returns all that each member of this combatant counts, by key. The keys are stored, in `Member.spent`."""
    found = {}
    if combatant.legendary_actions:
        found[LEGENDARY_ACTIONS] = Counter("Legendary actions", combatant.legendary_actions, "turn")
    if combatant.legendary_resistances:
        found[LEGENDARY_RESISTANCES] = Counter("Legendary Resistance", combatant.legendary_resistances, "long rest")
    for move in combatant.moves:
        if move.recharge:
            found[recharge_key(move.counted_as)] = Counter(move.counted_as, 1, "recharge")
        if move.uses:
            found[uses_key(move.counted_as)] = _daily(move.counted_as, move.uses, move.short_rest)
    for stance in combatant.stances:
        if stance.uses:
            found[uses_key(stance.name)] = _daily(stance.name, stance.uses, stance.short_rest)
    for spells in combatant.spells:
        found |= {uses_key(name): _daily(name, spells.uses, False) for name in spells.names if spells.uses}
    for level, slots in enumerate(combatant.spell_slots, 1):
        if slots:
            found[slot_key(level)] = Counter(f"Level {level} slots", slots, "long rest")
    return found | {REACTION: Counter("Reaction", 1, "turn")}


def _daily(label: str, uses: int, short_rest: bool) -> Counter:
    return Counter(label, uses, "short rest" if short_rest else "long rest")


def left(creature: Creature, key: str, counter: Counter) -> int:
    return max(0, counter.most - creature.member.spent.get(key, 0))


def left_of(creature: Creature, key: str) -> int | None:
    """Returns what is left of a counter, or None if the creature does not count that."""
    counter = counters_of(creature.combatant).get(key)
    return left(creature, key, counter) if counter else None


def costs_of(combatant: Combatant, move: Move) -> Costs:
    """Returns what one use of a move spends. A spell takes the lowest level of slot, from its own, that there is."""
    costs = {}
    if move.recharge:
        costs[recharge_key(move.counted_as)] = 1
    if move.uses:
        costs[uses_key(move.counted_as)] = 1
    if move.legendary_cost or move.section == "legendary":
        costs[LEGENDARY_ACTIONS] = move.legendary_cost or 1
    if move.section == "reaction":
        costs[REACTION] = 1
    if move.slot:
        levels = (level for level, slots in enumerate(combatant.spell_slots, 1) if slots and level >= move.slot)
        costs[slot_key(next(levels, move.slot))] = 1
    return costs


def shortfall(creature: Creature, costs: Costs, counters: Mapping[str, Counter]) -> str | None:
    """Says what the creature lacks for these costs, if anything. What it does not count, it never lacks."""
    if REACTION in costs and creature.member.has("no reactions"):
        return "no reactions"
    for key, cost in costs.items():
        if (counter := counters.get(key)) and (remaining := left(creature, key, counter)) < cost:
            if counter.renewed_by == "recharge":
                return "not recharged"
            if key == LEGENDARY_ACTIONS:
                return f"{counted(remaining, 'legendary action')} left"
            return "no uses left" if key.startswith(_USES) else f"no {counter.label.lower()} left"
    return None


def require(creature: Creature, costs: Costs, what: str) -> None:
    if reason := shortfall(creature, costs, counters_of(creature.combatant)):
        raise RuleError(f"{creature.name} cannot use {what} ({reason}): choose something else, or waive the limit.")


def spend(play: Play, creature: Creature, costs: Costs) -> None:
    """Takes the costs off the creature's counters, as far as they go."""
    if not costs:
        return
    counters, spent = counters_of(creature.combatant), creature.member.spent
    now = {key: min(counters[key].most, spent.get(key, 0) + cost) for key, cost in costs.items() if key in counters}
    play.change(creature, spent=spent | now)


def renew(play: Play, creature: Creature, is_renewed: Callable[[str, Counter], bool]) -> None:
    if spent := creature.member.spent:
        counters = counters_of(creature.combatant)
        kept = {key: used for key, used in spent.items() if key in counters and not is_renewed(key, counters[key])}
        play.change(creature, spent=kept)
