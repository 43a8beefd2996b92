"""The GM's changes to the order: holding a turn, and moving someone."""

from collections import Counter
from typing import Literal

from pydantic import Field

from acehigh_game.engine.command import Command
from acehigh_game.engine.event import Event
from acehigh_game.engine.fields import Who
from acehigh_game.engine.play import Play
from acehigh_game.engine.rule import Rule
from acehigh_game.errors import RuleError
from acehigh_game.model.state import State
from acehigh_game.rules.initiative import order
from acehigh_game.rules.initiative.turns import MovedOn, call_the_next


class TurnHeld(Event):
    """Whoever was acting put their turn off."""

    def apply(self, state: State) -> None:
        position = state.round.position
        position.holding.append(position.turns.pop().who)


class Moved(Event):
    """The GM gave a combatant a place in the order by hand."""

    who: str
    place: float

    def apply(self, state: State) -> None:
        state.round.moved[self.who] = self.place


class MoveDropped(Event):
    """A combatant went back to the place that its card gives it."""

    who: str

    def apply(self, state: State) -> None:
        del state.round.moved[self.who]


class HoldTurn(Command):
    """Puts off the turn under way. `interrupt` gives it back, or else it is called last."""

    type: Literal["hold_turn"] = "hold_turn"

    def decide(self, play: Play) -> None:
        state = play.state
        if (holder := state.active) is None or not order.coming_up(state):
            raise RuleError("A turn can be held only while someone is acting and someone else is still to act.")
        play.log(f"{holder.name} holds the turn", holder)
        play.emit(MovedOn())
        play.emit(TurnHeld())
        call_the_next(play)


class Move(Command):
    """Moves a combatant to another place in the order, for as long as it keeps the same cards."""

    type: Literal["move"] = "move"
    who: Who
    before: Who | None = Field(default=None, description="Without it, to the end")

    def decide(self, play: Play) -> None:
        state = play.state
        mover, follower = state.find(self.who), state.find(self.before) if self.before else None
        places = order.places(state)
        for each in filter(None, (mover, follower)):
            if each.id not in places:
                raise RuleError(f"{each.name} has no place in this round’s order: deal them a card first.")
        if follower is None:
            place = max(places.values()) + 1
        else:
            limit = places[follower.id]
            place_before = max((each for each in places.values() if each < limit), default=limit - 1)
            place = (limit + place_before) / 2
        play.emit(Moved(who=mover.id, place=place), f"Move {mover.name}")


def _basis_of_place(state: State, who: str) -> object:
    """Returns all that decides a combatant's place when it has not been moved."""
    combatant = state.combatants[who]
    if not state.settings.card_initiative:
        return combatant.initiative
    return Counter(slot.card for slot in state.hand(combatant)), combatant.lair_rank


def _drop_outdated_moves(play: Play) -> None:
    """Forgets the move of anyone whose cards this command changed, and every move if it took all the cards back."""
    before, state = play.given.before, play.state
    if before.round.number != state.round.number:
        return
    all_taken_back = before.round.hands and not state.round.hands
    for who in [each for each in state.round.moved if each in state.combatants]:
        if all_taken_back or _basis_of_place(before, who) != _basis_of_place(state, who):
            play.emit(MoveDropped(who=who))


RULE = Rule(commands=(HoldTurn, Move), events=(TurnHeld, Moved, MoveDropped), after_command=_drop_outdated_moves)
