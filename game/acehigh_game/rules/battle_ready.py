"""Battle Ready: +1 for a player who declares within three seconds of the call."""

from typing import Literal

from acehigh_game.errors import RuleError
from acehigh_game.rules.base import Command, Event, Play, Rule
from acehigh_game.state import Combatant, State


class BattleReadySet(Event):
    ready: bool
    after_ms: int | None = None

    def apply(self, state: State) -> None:
        state.round.position.turns[-1].battle_ready = self.ready


class CalledAgain(Event):
    def apply(self, state: State) -> None:
        state.round.position.turns[-1].battle_ready = False


def can_be_ready(state: State, combatant: Combatant) -> bool:
    played_by_a_player = combatant.side == "player" or combatant.seat is not None
    return state.settings.battle_ready and played_by_a_player and combatant.standing > 0


def window_left_ms(state: State, since_call_ms: int | None) -> int | None:
    """How long the active player still has, or None if a press would earn nothing. The last millisecond counts."""
    turn = state.current_turn
    if since_call_ms is None or turn is None or turn.battle_ready:
        return None
    left = state.settings.lead_in_ms + state.settings.window_ms - since_call_ms
    return left if since_call_ms >= 0 and left >= 0 and can_be_ready(state, state.combatants[turn.who]) else None


def _active_player(state: State) -> Combatant:
    if not state.settings.battle_ready:
        raise RuleError("Battle Ready is switched off: turn it on in the settings.")
    if state.active is None or not can_be_ready(state, state.active):
        raise RuleError("Only a player who is acting, and able to act, can be Battle Ready.")
    return state.active


class GrantReady(Command):
    type: Literal["grant_ready"] = "grant_ready"
    ready: bool = True

    def decide(self, play: Play) -> None:
        player = _active_player(play.state)
        label = f"{'Grant' if self.ready else 'Take back'} Battle Ready for {player.name}"
        play.emit(BattleReadySet(ready=self.ready), label)


class CallAgain(Command):
    type: Literal["call_again"] = "call_again"

    def decide(self, play: Play) -> None:
        player = _active_player(play.state)
        play.emit(CalledAgain(), f"Call {player.name} again")
        play.opens_window = True


RULE = Rule((GrantReady, CallAgain), (BattleReadySet, CalledAgain))
