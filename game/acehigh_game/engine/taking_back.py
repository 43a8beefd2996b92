"""Takes back one answer, with all that followed from it, and leaves the rest of the game as it is.

While an answer is settled, each of its events gives the event that would reverse it. Those are kept until the turn
moves on, or until something other than an answer changes the same creature.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from acehigh_game.engine.event import Edited, Event
from acehigh_game.engine.play import Play, Recording
from acehigh_game.engine.rule import Rule
from acehigh_game.errors import RuleError
from acehigh_game.model.records import Answered, Ask
from acehigh_game.model.state import State

_MOST_KEPT = 200


class AnswerKept(Event):
    """An answer was given that can still be taken back."""

    answered: Answered

    def apply(self, state: State) -> None:
        state.answered = [*state.answered, self.answered][-_MOST_KEPT:]


class AnswerTakenBack(Event):
    """An answer was taken back, and what was said of it went from the display and the log."""

    ask: int

    def apply(self, state: State) -> None:
        state.answered = [each for each in state.answered if each.ask.id != self.ask]
        state.effect = [each for each in state.effect if each.answer != self.ask]
        state.moments = [each for each in state.moments if each.answer != self.ask]
        for row in (row for action in state.actions for row in action.rows):
            row.entries = [each for each in row.entries if each.answer != self.ask]


@contextmanager
def recorded(play: Play, stored: Ask, given: dict[str, Any]) -> Iterator[None]:
    """Keeps what would take back all that happens inside the block, as the answer to this question."""
    play.recording = recording = Recording(stored.id)
    try:
        yield
    finally:
        play.recording = None
    answered = Answered(
        ask=stored,
        given=given,
        turn=play.state.turn,
        said=recording.first_line.text if recording.first_line else "",
        working=recording.first_line.working if recording.first_line else "",
        passed=recording.passed,
        reversal=[
            {"event": type(each).__name__, **each.model_dump(mode="json")} for each in reversed(recording.reversal)
        ],
        touched=sorted(recording.touched),
    )
    play.emit(AnswerKept(answered=answered))


def find(state: State, prompt: int | None) -> Answered:
    """Returns the answer to this question, or refuses if it can no longer be taken back."""
    if found := next((each for each in state.answered if each.ask.id == prompt), None):
        return found
    raise RuleError("That answer can no longer be changed by itself: use Undo.")


def take_back(play: Play, answered: Answered) -> list[Answered]:
    """Opens an answered question again. Returns the later answers that had to be taken back first, oldest first."""
    place = [each.ask.id for each in play.state.answered].index(answered.ask.id)
    touched, later = set(answered.touched), []
    for each in play.state.answered[place + 1 :]:
        if not touched.isdisjoint(each.touched):
            later.append(each)
            touched.update(each.touched)
    for each in reversed([answered, *later]):
        for event in each.reversal:
            play.emit(play.rules.read_event(event))
        play.emit(AnswerTakenBack(ask=each.ask.id))
    return later


def _fix_old_answers(play: Play) -> None:
    """Makes answers final once their turn is over, or the members whom they were about may have changed places."""
    state = play.state
    if not state.answered:
        return
    sizes = {who: len(each.members) for who, each in state.combatants.items()}
    is_regrouped = any(sizes.get(who) != len(each.members) for who, each in play.given.before.combatants.items())
    is_refitted = any(isinstance(each, Edited) and "members" in each.changes for each in play.outcome.events)
    play.fix_answers([each.ask.id for each in state.answered if is_regrouped or is_refitted or each.turn != state.turn])


RULE = Rule(events=(AnswerKept, AnswerTakenBack), after_command=_fix_old_answers)
