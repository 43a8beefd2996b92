"""Next and Back. Turns go by who has acted, never by a position in a list."""

from typing import Literal

from acehigh_game.engine.command import Command
from acehigh_game.engine.event import Event
from acehigh_game.engine.play import Play
from acehigh_game.engine.rule import Rule
from acehigh_game.engine.signals import TurnEnds, TurnStarts, WentBack
from acehigh_game.errors import RuleError
from acehigh_game.model.cards import in_signs
from acehigh_game.model.creatures import Combatant
from acehigh_game.model.state import Position, State, Turn
from acehigh_game.rules.initiative import deck, hiding, order
from acehigh_game.rules.initiative.dealing import require_fight
from acehigh_game.rules.initiative.rounds import RoundReopened, needs_no_new_deal, open_deal
from acehigh_game.words import possessive


class MovedOn(Event):
    """The turn moved on, and left a point that Back returns to."""

    def apply(self, state: State) -> None:
        position = state.round.position
        state.round.earlier.append(Position.model_validate(position.model_dump()))
        position.begun, position.just_lost, position.just_revealed = True, [], []
        state.turn += 1


class MovedBack(Event):
    """The round returned to the point before."""

    def apply(self, state: State) -> None:
        state.round.position = state.round.earlier.pop()
        state.turn += 1


class TurnCalled(Event):
    """A turn started, for a combatant and those who act on its card."""

    who: str
    companions: tuple[str, ...] = ()

    def apply(self, state: State) -> None:
        position = state.round.position
        was_held = self.who in position.holding
        position.turns.append(Turn(who=self.who, companions=list(self.companions), was_held=was_held))
        position.acted += [each for each in self.companions if each not in position.acted]
        position.holding = [each for each in position.holding if each != self.who]


class TurnEnded(Event):
    """The turn under way ended."""

    def apply(self, state: State) -> None:
        state.round.position.acted.append(state.round.position.turns.pop().who)


class TurnResumed(Event):
    """An interrupted turn went on."""

    def apply(self, state: State) -> None:
        state.round.position.turns[-1].window_cut_short = False


class TurnLost(Event):
    """A surprised combatant was passed over."""

    who: str

    def apply(self, state: State) -> None:
        state.round.position.acted.append(self.who)
        state.round.position.just_lost.append(self.who)


def call(play: Play, combatant: Combatant) -> None:
    """Starts a combatant's turn, which brings it and its companions out of hiding."""
    state = play.state
    was_held = combatant.id in state.round.position.holding
    companions = [each for each in order.companions(state, combatant) if was_held or not order.was_called(state, each)]
    play.emit(TurnCalled(who=combatant.id, companions=tuple(each.id for each in companions)))
    for each in (combatant, *companions):
        hiding.reveal_by_call(play, each)
    card = order.counted_card(state, combatant)
    play.log(f"{possessive(combatant.name)} turn" + (f", on {in_signs(card)}" if card else ""))
    for each in (combatant, *companions):
        play.signal(TurnStarts(each))


def _require_complete_deal(state: State) -> None:
    deck.require_no_shuffle_due(state)
    if owed := order.waiting(state):
        raise RuleError(f"{owed[0].name} has no card yet: deal one, or set it on the console.")
    if not order.deal_is_complete(state):
        raise RuleError("A card is in question: say what it is on the console.")


def _end_turn(play: Play) -> None:
    turn = play.state.round.position.turns[-1]
    for who in filter(play.state.is_in_play, (turn.who, *turn.companions)):
        play.signal(TurnEnds(play.state.combatants[who]))
    play.emit(TurnEnded())


def call_the_next(play: Play) -> None:
    """Resumes an interrupted turn, or else calls the next in order. It calls nobody if the round is over."""
    state = play.state
    while state.round.position.turns:
        if turn := state.current_turn:
            play.outcome.opens_window = turn.window_cut_short
            play.emit(TurnResumed())
            return
        _end_turn(play)
    for combatant in order.still_to_call(state):
        if not order.loses_turn(state, combatant):
            call(play, combatant)
            play.outcome.opens_window = True
            return
        play.emit(TurnLost(who=combatant.id))
        play.log(f"{combatant.name} is surprised, and loses the turn", combatant)
        play.signal(TurnEnds(combatant))


def _move_on(play: Play) -> None:
    play.emit(MovedOn())
    if play.state.round.position.turns:
        _end_turn(play)
    call_the_next(play)


def _say_who_missed_the_round(play: Play) -> None:
    missed = order.left_out(play.state)
    for each in missed:
        play.log(f"{each.name} has no card, and misses the round", each)
    if missed:
        names = ", ".join(each.name for each in missed)
        play.outcome.note = f"{names} had no card, and missed round {play.state.round.number}: Undo, and deal one."


class Next(Command):
    """Ends the turn under way and calls the next. After a round's last turn it opens the next deal."""

    type: Literal["next"] = "next"
    quiet_when_stale = True

    def decide(self, play: Play) -> None:
        state = play.state
        require_fight(state)
        if state.phase == "dealing":
            _require_complete_deal(state)
        up_next = order.coming_up(state)
        play.outcome.label = f"Call {up_next[0].name}" if up_next else "End the round"
        _move_on(play)
        if state.current_turn:
            return
        _say_who_missed_the_round(play)
        open_deal(play)
        is_dealt_already = needs_no_new_deal(state) and order.deal_is_complete(state)
        if is_dealt_already and order.coming_up(state) and not deck.shuffle_reason(state):
            _move_on(play)


def _reopen_the_last_round(play: Play) -> None:
    play.emit(RoundReopened())
    if not play.state.round.position.turns:
        play.emit(MovedBack())
    play.signal(WentBack())


class Back(Command):
    """Returns to the previous turn, and hides anyone whom the last call revealed. Damage that was done stays."""

    type: Literal["back"] = "back"
    quiet_when_stale = True

    def decide(self, play: Play) -> None:
        state = play.state
        require_fight(state)
        play.log("Back to the turn before", secret=True)
        if state.round.earlier:
            hiding.hide_those_just_revealed(play)
            play.emit(MovedBack())
            play.signal(WentBack())
            # Next went past this deal in one tap, so Back does too.
            if state.phase == "dealing" and state.last_round and needs_no_new_deal(state):
                _reopen_the_last_round(play)
        elif state.last_round:
            _reopen_the_last_round(play)
        elif state.round.number > 1:
            raise RuleError("The last round's cards are back in the deck: use Undo to go further back.")
        else:
            raise RuleError("No turn has been called yet, so there is none to go back to.")


RULE = Rule(
    commands=(Next, Back),
    events=(MovedOn, MovedBack, TurnCalled, TurnEnded, TurnResumed, TurnLost),
)
