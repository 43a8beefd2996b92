"""Where the kit deals, it also draws each inspiration card, at the moment that the card is turned over."""

from collections import Counter

from acehigh_game.engine.play import Play
from acehigh_game.engine.questions import Answer, is_moot
from acehigh_game.engine.rule import Rule
from acehigh_game.errors import AceHighError
from acehigh_game.model.cards import FULL_DECK, JOKER
from acehigh_game.model.state import State
from acehigh_game.rules.characters.inspiration import TurnOver
from acehigh_game.rules.initiative import kit_deck

_JOKERS = Counter({JOKER: FULL_DECK[JOKER]})


def _pile(state: State) -> Counter[str]:
    """Returns the cards to draw from. A second deck is whole for every draw."""
    return state.deck() if state.settings.shared_deck else FULL_DECK


def _without_jokers(state: State) -> Counter[str]:
    return _pile(state) - _JOKERS


def _turn_over(play: Play, who: str, may_be_a_joker: bool) -> None:
    """Draws a card for the roll that this character has waiting, if there is one that can still be made."""
    state = play.state
    stored = next((each for each in state.asks if (each.kind, each.who) == (TurnOver.kind, who)), None)
    if stored is None or is_moot(state, stored):
        return
    if not _without_jokers(state) and (state.discards or state.round.spent):
        kit_deck.shuffle(play, "No card is left to turn over")
    if not (plain_cards := _without_jokers(state)):
        return
    answer = Answer(prompt=stored.id, card=kit_deck.draw(play, _pile(state) if may_be_a_joker else plain_cards))
    try:
        answer.decide(play.rehearsal())
    except AceHighError:
        # The question stays open for the GM. Refusing here would refuse whatever command came next.
        return
    answer.decide(play)


def _draw_the_cards_asked_for(play: Play) -> None:
    if play.state.settings.deal_for_me:
        for who in [each.who for each in play.state.asks if each.kind == TurnOver.kind]:
            _turn_over(play, who, may_be_a_joker=True)
            # After a Joker the roll is waiting again.
            _turn_over(play, who, may_be_a_joker=False)


RULE = Rule(after_command=_draw_the_cards_asked_for)
