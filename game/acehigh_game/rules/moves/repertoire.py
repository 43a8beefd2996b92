"""What a creature can use, and the numbers that the GM may change for one use. These only ask; they change nothing."""

from collections.abc import Mapping
from typing import Annotated

from pydantic import BaseModel, Field

from acehigh_game.engine.fields import Bonus, DamageType, Difficulty, SlotLevel
from acehigh_game.errors import RuleError
from acehigh_game.model.creatures import Combatant, Creature
from acehigh_game.model.dice import Dice, DiceText, parse_dice, with_type
from acehigh_game.model.moves import MOST_CHOICES, Ability, Move, MoveCondition, Parts
from acehigh_game.rules.combat import counters


class MoveChanges(BaseModel):
    """Numbers that take the place of a move's own. With them, a move need not be one that the creature has."""

    bonus: Bonus | None = Field(default=None, description="To hit")
    damage: DiceText | None = None
    damage_type: DamageType | None = Field(default=None, description="For the damage that names none")
    save_dc: Difficulty | None = Field(default=None, description="By default the move's, or else its user's spell DC")
    save_ability: Ability | None = None
    save_damage: DiceText | None = Field(default=None, description="What failing the save after a hit deals")
    half: bool | None = Field(default=None, description="A successful save takes half the damage")
    conditions: Annotated[list[MoveCondition], Field(max_length=MOST_CHOICES)] | None = None
    slot: SlotLevel | None = None
    concentration: bool | None = None
    magical: bool | None = None

    def changes_a_number(self) -> bool:
        return any(getattr(self, name) is not None for name in MoveChanges.model_fields)

    def applied_to(self, move: Move, user: Combatant) -> Move:
        if not self.changes_a_number():
            return move
        given = {name: value for name in MoveChanges.model_fields if (value := getattr(self, name)) is not None}
        fields = dict(move) | given
        if self.save_ability:
            fields["or_save_ability"] = None
        if fields["save_ability"] and fields["save_dc"] is None:
            fields["save_dc"] = user.spell_dc
        if damage_type := fields.pop("damage_type", None):
            for name in filter(fields.get, ("damage", "save_damage")):
                fields[name] = str(Dice(tuple(with_type(parse_dice(fields[name]).terms, damage_type))))
        return Move(**fields)


def moves_of(combatant: Combatant) -> list[Move]:
    """Lists a combatant's moves. One that has none, as in release 0.1.0, has its named weapons instead."""
    if combatant.moves:
        return combatant.moves
    named = {each.name.casefold(): each for each in combatant.weapons if each.name}
    return [Move(name=each.name, bonus=each.bonus, damage=each.damage or None) for each in named.values()]


def spells_of(combatant: Combatant) -> list[Move]:
    """Lists a combatant's spells as moves that spend their slot or use. What they do is in the book."""
    return [
        Move(name=name, slot=spells.level, uses=spells.uses, magical=True)
        for spells in combatant.spells
        for name in spells.names
        if combatant.move(name) is None
    ]


def find(combatant: Combatant, name: str) -> Move | None:
    """Finds a move or a spell by its name, in any case. A choice stands for its first option."""
    wanted = name.casefold()
    move = next((each for each in moves_of(combatant) if each.name.casefold() == wanted), None)
    if move and move.options:
        return combatant.move(move.options[0]) or move
    return move or next((each for each in spells_of(combatant) if each.name.casefold() == wanted), None)


def require(combatant: Combatant, name: str) -> Move:
    if move := find(combatant, name):
        return move
    raise RuleError(f'{combatant.name} has no move "{name}": check the spelling, or give its numbers.')


def routine(combatant: Combatant, parts: Parts) -> list[Move]:
    """Returns the moves that a Multiattack runs, one for each use.

    Beside attacks, a part such as a fearsome roar is left out: it has other targets, and is seldom wanted every turn.
    """
    moves = [move for part in parts if (move := find(combatant, part.move)) for _ in range(part.count)]
    return [each for each in moves if each.bonus is not None] or moves


def needs_a_target(move: Move) -> bool:
    return move.bonus is not None or move.save_dc is not None


def obstacle(user: Creature, move: Move, known: Mapping[str, counters.Counter]) -> str | None:
    """Says why the creature cannot use this move now, if it cannot. `known` is its counters."""
    if user.member.is_incapacitated and move.takes_effort:
        return "dead" if user.member.dead else "incapacitated"
    return counters.shortfall(user, counters.costs_of(user.combatant, move), known)
