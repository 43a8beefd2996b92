"""Turns a move's printed damage, conditions and save into what they do to one target."""

from typing import Literal

from acehigh_game.engine.signals import Cause
from acehigh_game.model.creatures import Condition, Creature
from acehigh_game.model.dice import parse_dice
from acehigh_game.model.moves import ABILITY_NAMES, Move
from acehigh_game.model.state import State
from acehigh_game.rules.combat.conditions import Lasting
from acehigh_game.rules.combat.damage import Strike
from acehigh_game.rules.combat.defences import DamageSort, DefenceSwitches
from acehigh_game.rules.combat.saves import Effect, SpellSave


def _is_magical(move: Move, user: Creature) -> bool | None:
    """Returns whether a move is magic. A player's may be a cantrip that nobody has marked, so that gives None."""
    if move.magical or move.slot or move.concentration:
        return True
    return None if user.combatant.is_character else False


def conditions_given(
    state: State, move: Move, user: Creature, target: Creature, on: Literal["hit", "failure"] | None
) -> list[Condition]:
    """Lists the conditions of a hit, or of a failed save, or with None those of both."""
    given = []
    for printed in (each for each in move.conditions if on in (None, each.on)):
        # A count of rounds runs from the user's turn, as a spell's does.
        anchor = target if printed.until and printed.turn_of == "target" else user
        lasting = Lasting(
            until=printed.until,
            rounds=printed.rounds,
            turn_of=anchor.combatant.id if printed.until or printed.rounds else None,
            concentration_of=user.combatant.id if move.concentration else None,
        )
        condition = lasting.condition(state, printed.name, target.combatant)
        condition.only_if, condition.escape_dc = printed.only_if, printed.escape_dc
        if printed.repeats and move.save_ability:
            condition.save_dc, condition.save_ability = move.save_dc, _best_ability(move, target)
            condition.magical = _is_magical(move, user)
        given.append(condition)
    return given


def strike_of(move: Move, user: Creature, switches: DefenceSwitches, during: tuple[int, str] | None) -> Strike | None:
    """Returns the damage that a move deals other than by a hit, with none of its dice rolled."""
    if move.failure_damage is None:
        return None
    return Strike(
        terms=list(parse_dice(move.failure_damage).terms),
        cause=Cause(user.combatant.id, user.number, during=during),
        meets_condition=switches.meets_condition,
        defences=switches.defences,
        sort="spell" if _is_spell(move, user) else None,
    )


def sort_of_attack(move: Move, user: Creature) -> DamageSort | None:
    """Returns what a conditional defence takes this attack for. A magic weapon's is neither sort."""
    if _is_spell(move, user):
        return "spell"
    return None if _is_magical(move, user) or user.combatant.magic_weapons else "mundane attack"


def _is_spell(move: Move, user: Creature) -> bool:
    listed = (name.casefold() for spells in user.combatant.spells for name in spells.names)
    return bool(move.slot) or move.name.casefold() in listed


def save_against(state: State, move: Move, user: Creature, target: Creature, strike: Strike | None) -> SpellSave | None:
    """Returns the save that a move calls for from this target, if it calls for one."""
    if move.save_dc is None or move.save_ability is None:
        return None
    given = conditions_given(state, move, user, target, None if move.bonus is None else "failure")
    effect = Effect.of(strike, move.half, given)
    ability = _best_ability(move, target)
    return SpellSave(dc=move.save_dc, ability=ability, effect=effect, magical=_is_magical(move, user))


def _best_ability(move: Move, target: Creature) -> str:
    """Names the ability that the target saves with. Given a choice, it is the one with its better known bonus."""
    bonuses = {each: target.combatant.save_bonus(each) for each in move.save_abilities}
    known = {each: bonus for each, bonus in bonuses.items() if bonus is not None}
    return ABILITY_NAMES[max(known, key=lambda each: known[each], default=move.save_abilities[0])]
