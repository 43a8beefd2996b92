"""Riders: damage that is added to a hit by choice, such as a smite, a sneak attack or a charge."""

from collections.abc import Callable, Sequence

from acehigh_game.engine.fields import RiderChoice, Riders
from acehigh_game.engine.forms import dice_to_roll
from acehigh_game.engine.play import Play
from acehigh_game.engine.prompts import RiderToAdd
from acehigh_game.errors import RuleError
from acehigh_game.model.creatures import Combatant, Creature
from acehigh_game.model.dice import Term, parse_dice, with_type
from acehigh_game.model.moves import Move
from acehigh_game.rules.combat import counters
from acehigh_game.words import possessive


def riders_for(attacker: Combatant, attack: Move | None) -> list[Move]:
    """Lists the attacker's own riders. The extra damage that this attack sometimes deals counts as one too."""
    extras = attack.extras if attack else ()
    return [
        *(each for each in attacker.moves if each.section == "rider" and each.damage),
        *(Move(name=each.when or each.damage, section="rider", damage=each.damage) for each in extras),
    ]


def to_add(attacker: Creature, riders: Sequence[Move], dice_of: Callable[[Move], Sequence[Term]]) -> list[RiderToAdd]:
    """Lists the riders that the attacker can still pay for, if only with a higher slot, each with its dice."""
    known, offered = counters.counters_of(attacker.combatant), []
    for rider in riders:
        levels = range(rider.slot, len(attacker.combatant.spell_slots) + 1) if rider.slot else ()
        slots = [level for level in levels if counters.left_of(attacker, counters.slot_key(level))]
        cheapest = rider.model_copy(update={"slot": slots[0]}) if slots else rider
        if not counters.shortfall(attacker, counters.costs_of(attacker.combatant, cheapest), known):
            dice = dice_to_roll([term for term in dice_of(rider) if term.sides])
            offered.append(RiderToAdd(name=rider.name, label=label(rider), dice=dice, slots=slots))
    return offered


def label(rider: Move) -> str:
    return rider.name if rider.name == rider.damage else f"{rider.name}: {rider.damage}"


def chosen(attacker: Creature, offered: Sequence[Move], choices: Riders, waive: bool = False) -> list[Move]:
    """Returns the riders that a command names, with its numbers. Refuses one that is unknown, repeated or spent."""
    riders: list[Move] = []
    left = list(offered)
    for choice in (RiderChoice(move=each) if isinstance(each, str) else each for each in choices):
        rider = next((each for each in left if each.name.casefold() == choice.move.casefold()), None)
        if rider is None and any(each.name.casefold() == choice.move.casefold() for each in riders):
            raise RuleError(f'"{choice.move}" is added to a hit only once: name it once, with all its dice.')
        if rider is None:
            raise RuleError(f'{attacker.name} has no rider "{choice.move}" to add here: check its name.')
        left.remove(rider)
        numbers = {"slot": choice.slot or rider.slot, "damage": choice.damage or rider.damage}
        rider = rider.without_text().model_copy(update=numbers)
        if not waive:
            counters.require(attacker, counters.costs_of(attacker.combatant, rider), rider.name)
        riders.append(rider)
    return riders


def pay(play: Play, attacker: Creature, rider: Move) -> None:
    """Spends what a rider costs. Another hit may have used that up since it was chosen, and then the GM is told."""
    costs = counters.costs_of(attacker.combatant, rider)
    if lack := counters.shortfall(attacker, costs, counters.counters_of(attacker.combatant)):
        unpaid = f"Nothing was spent on {possessive(attacker.name)} {rider.name} ({lack})"
        play.log(unpaid, secret=True)
        play.note_for_the_gm(f"{unpaid}: set the count by hand, or Undo.")
    counters.spend(play, attacker, costs)


def terms_of(rider: Move, weapon: Sequence[Term]) -> list[Term]:
    """Returns a rider's damage. With no type of its own, it has the weapon's."""
    terms = parse_dice(rider.damage).terms if rider.damage else ()
    return with_type(terms, weapon[0].damage_type if weapon else None)
