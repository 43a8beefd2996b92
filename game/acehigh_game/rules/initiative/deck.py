"""The deck's memory, and when it must be shuffled."""

from collections import Counter
from typing import Literal

from acehigh_game.engine.command import Command
from acehigh_game.engine.event import Event
from acehigh_game.engine.play import Play
from acehigh_game.engine.rule import Rule
from acehigh_game.errors import RuleError
from acehigh_game.model.cards import JOKER
from acehigh_game.model.state import LessonKind, Slot, State
from acehigh_game.rules.initiative import order


class DeckShuffled(Event):
    """The used cards went back into the deck. Cards in hands stay there."""

    still_out: list[str] = []

    def apply(self, state: State) -> None:
        state.discards, state.round.spent, state.last_round = list(self.still_out), [], None
        state.shuffles += 1


class HandsGathered(Event):
    """The cards in hands went into a shuffle too, since nobody needed them any more."""

    def apply(self, state: State) -> None:
        state.round.gathered = state.round.held()


class CardNamed(Event):
    """A card in a hand was given its name, or a new one."""

    who: str
    slot: int
    card: str
    by_gm: bool = False
    lesson: LessonKind | None = None

    def apply(self, state: State) -> None:
        slot = state.round.hands[self.who][self.slot]
        slot.card, slot.named_by_gm, slot.question, slot.guesses = self.card, self.by_gm, None, []
        slot.lesson = self.lesson


def shuffle_reason(state: State) -> str | None:
    """Returns why the deck must be shuffled before another card is dealt, or None."""
    if not state.settings.card_initiative:
        return None
    if JOKER in state.discards:
        return "A Joker was dealt"
    if state.cards_left() < len(order.waiting(state)):
        return "Too few cards are left for this deal"
    return None


def require_no_shuffle_due(state: State) -> None:
    if reason := shuffle_reason(state):
        raise RuleError(f"{reason}: gather the cards, shuffle, and tap “I shuffled”.")


def slot_for(state: State, card: str | None, guesses: list[str]) -> Slot:
    """Makes the slot for a card being dealt. One that is unread, or is not in the deck, becomes a question."""
    if card is None:
        return Slot(card=None, question="unsure", guesses=guesses, dealt_on_turn=state.turn)
    if card not in state.deck():
        others = [guess for guess in guesses if guess != card]
        return Slot(card=None, question="duplicate", guesses=[card, *others], dealt_on_turn=state.turn)
    return Slot(card=card, dealt_on_turn=state.turn)


def shuffle(play: Play) -> None:
    """Puts the used cards back, and accepts each dealt card that was in question only for having been used."""
    play.emit(DeckShuffled(), "Shuffle")
    for who, hand in play.state.round.hands.items():
        for number, slot in enumerate(hand):
            if slot.question == "duplicate" and slot.guesses[0] in play.state.deck():
                play.emit(CardNamed(who=who, slot=number, card=slot.guesses[0]))


def return_gathered_cards(play: Play, gathered: list[str]) -> None:
    """Counts as in the deck again the cards that were shuffled in before their round ended."""
    if gathered:
        dealt_since = Counter(play.state.discards) - Counter(gathered)
        play.emit(DeckShuffled(still_out=list(dealt_since.elements())))


def _hands_are_done_with(state: State) -> bool:
    """Returns whether the round's last turn has come, with no card still to be dealt, named or kept."""
    return order.is_last_turn(state) and order.deal_is_complete(state) and not state.settings.keep_cards


class Shuffled(Command):
    """Says that the used cards have been shuffled back in. This also settles each question about a duplicate.

    In a round's last turn, that round's cards are taken to have gone in too.
    """

    type: Literal["shuffled"] = "shuffled"

    def decide(self, play: Play) -> None:
        if _hands_are_done_with(play.state):
            play.emit(HandsGathered())
        shuffle(play)


RULE = Rule(commands=(Shuffled,), events=(DeckShuffled, HandsGathered, CardNamed))
