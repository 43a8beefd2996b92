"""What a critical hit and a run-up add to an attack's dice."""

from collections.abc import Sequence
from dataclasses import replace

from acehigh_game.model.dice import Dice, Term
from acehigh_game.model.settings import Settings


def momentum_dice(straight_ft: int, settings: Settings) -> int:
    """Returns how many dice a straight run of this length adds."""
    return max(0, straight_ft - settings.momentum_after_ft) // settings.momentum_step_ft


def shortest_run_up_ft(dice: int, settings: Settings) -> int:
    """Returns how long a run-up must be to add this many dice."""
    return settings.momentum_after_ft + dice * settings.momentum_step_ft


def run_up_behind(terms: Sequence[Term], settings: Settings) -> int:
    """Returns the length of a run-up that gives as many momentum dice as these terms have."""
    return shortest_run_up_ft(sum(term.count for term in terms if term.note == "momentum"), settings)


def bonuses_of_states(terms: Sequence[Term]) -> list[Term]:
    """Returns the terms that a state such as Rage added, each of which is noted with its state's name."""
    return [term for term in terms if term.note not in ("", "crit", "momentum")]


def rolled_again(dice: Dice) -> tuple[Term, ...]:
    """Returns the dice that a critical hit rolls a second time under the standard rule."""
    return tuple(replace(term, note="crit") for term in dice.to_roll if term.count > 0)


def attack_dice(weapon: Dice, critical: bool, straight_ft: int, settings: Settings) -> Dice:
    """Returns a weapon's dice with what a critical hit and a run-up add.

    Dice that only a critical hit rolls come last, so the others can be typed before the outcome is known.
    """
    terms = []
    for term in weapon.terms:
        terms.append(term)
        if critical and settings.critical_hits and term.sides and term.count > 0:
            terms.append(Term(term.count * term.sides, 0, term.damage_type, "crit"))
    if count := momentum_dice(straight_ft, settings):
        terms.append(Term(count, settings.momentum_die, "bludgeoning", "momentum"))
    if critical and not settings.critical_hits:
        terms += rolled_again(weapon)
    return Dice(tuple(terms))
