"""Takes an inspiration card from the camera before any deal can, so that it never disturbs initiative."""

from acehigh_game.errors import AceHighError
from acehigh_game.rules.base import Play, Rule
from acehigh_game.rules.inspiration import TurnOver, candidates
from acehigh_game.rules.questions import Answer


def _take_the_card_turned_over(play: Play) -> None:
    state = play.state
    if state.turned_over and state.turned_over[0] == state.turn:
        # It was typed in, and has only now been laid down.
        play.dismissed += [
            each.id for each in candidates(state, play.sightings, 0) if each.card == state.turned_over[1]
        ]
    for stored in [each for each in state.asks if each.kind == TurnOver.kind and each.turn == state.turn][:1]:
        seen = candidates(state, play.sightings, TurnOver.model_validate(stored.facts).landed_after)
        seen = [each for each in seen if each.id not in play.dismissed]
        if (
            len(seen) == 1
            and seen[0].card
            and _goes_through(play, answer := Answer(prompt=stored.id, card=seen[0].card))
        ):
            answer.decide(play)
        else:
            play.reserved += [each.id for each in seen]


def _goes_through(play: Play, answer: Answer) -> bool:
    try:
        answer.decide(play.rehearsal())
    except AceHighError:
        return False
    return True


RULE = Rule(after_command=_take_the_card_turned_over)
