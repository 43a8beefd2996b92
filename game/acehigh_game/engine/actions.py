"""Begins an action: the card on the display, and the grid on the console, that its results gather in."""

from collections.abc import Sequence
from typing import NamedTuple

from acehigh_game.engine.event import Event
from acehigh_game.engine.play import Play
from acehigh_game.engine.rule import Rule
from acehigh_game.model.actions import Action, ActionKind, Row
from acehigh_game.model.creatures import Creature
from acehigh_game.model.state import State

_EARLIER_ACTIONS_KEPT = 5


class Aim(NamedTuple):
    """What one row is to be about."""

    target: Creature
    by: str | None = None
    move: str = ""


class ActionBegun(Event):
    """An action began. Those of earlier turns are forgotten, unless they have open questions or answers to change."""

    action: Action

    def apply(self, state: State) -> None:
        wanted = {each.action for each in state.unsettled_asks()}
        wanted |= {each.id for each in state.actions[-_EARLIER_ACTIONS_KEPT:] if each.turn == self.action.turn}
        state.actions = [*(each for each in state.actions if each.id in wanted), Action(**self.action.model_dump())]
        state.ever_shown = self.action.id + len(self.action.rows)


class RowAimed(Event):
    """An attack that had not been rolled was turned on another target."""

    action: int | None
    row: int | None
    who: str
    member: int

    def apply(self, state: State) -> None:
        if row := state.row(self.action, self.row):
            row.who, row.name = self.who, Creature(state.combatants[self.who], self.member).name
            row.member = self.member


def begin(
    play: Play,
    kind: ActionKind,
    aims: Sequence[Aim],
    by: tuple[str, str] | None,
    name: str = "",
    save: str | None = None,
) -> Action:
    """Begins an action with a row for each aim. `by` is the id and the name of whoever takes it."""
    first_id = play.state.ever_shown + 1
    rows = [
        Row(
            id=row_id,
            who=aim.target.combatant.id,
            member=aim.target.index,
            name=aim.target.name,
            by=aim.by,
            move=aim.move,
        )
        for row_id, aim in enumerate(aims, first_id + 1)
    ]
    by_id, by_name = by or (None, None)
    action = Action(
        id=first_id, turn=play.state.turn, by=by_id, by_name=by_name, name=name, kind=kind, save=save, rows=rows
    )
    play.emit(ActionBegun(action=action))
    return action


RULE = Rule(events=(ActionBegun, RowAimed))
