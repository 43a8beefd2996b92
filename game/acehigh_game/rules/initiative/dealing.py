"""Giving out cards, and choosing between two."""

from collections.abc import Iterator, Sequence
from typing import Literal

from acehigh_game.engine.command import Command, OwnCommand
from acehigh_game.engine.event import Event
from acehigh_game.engine.fields import Card, Who
from acehigh_game.engine.play import Play
from acehigh_game.engine.prompts import CardPrompt
from acehigh_game.engine.rule import Rule
from acehigh_game.errors import RuleError
from acehigh_game.model.cards import FULL_DECK
from acehigh_game.model.creatures import Combatant
from acehigh_game.model.sighting import Sighting
from acehigh_game.model.state import Slot, State
from acehigh_game.rules.initiative import deck, order


class CardDealt(Event):
    """A card was added to a hand."""

    who: str
    slot: Slot

    def apply(self, state: State) -> None:
        state.round.hands.setdefault(self.who, []).append(self.slot.model_copy(deep=True))


class CardKept(Event):
    """One of two cards was chosen to count."""

    who: str
    card: str

    def apply(self, state: State) -> None:
        for slot in state.round.hands[self.who]:
            slot.kept = slot.card == self.card


class CardTakenBack(Event):
    """A card left a hand. If it is spent, it is out until the next shuffle. If not, it counts as never dealt."""

    who: str
    slot: int
    spent: bool

    def apply(self, state: State) -> None:
        card = state.round.hands[self.who].pop(self.slot).card
        if card and self.spent:
            state.round.spent.append(card)
        if not state.round.hands[self.who]:
            del state.round.hands[self.who]


def require_fight(state: State) -> None:
    if state.phase == "idle":
        raise RuleError("No fight is under way: start one first.")


def require_owed_a_card(state: State, combatant: Combatant) -> None:
    if combatant in order.waiting(state):
        return
    if state.hand(combatant):
        raise RuleError(f"{combatant.name} already has a card: correct it or swap it instead.")
    raise RuleError(f"{combatant.name} takes no card this round: deal to someone who is waiting.")


def holder_of(state: State, card: str) -> tuple[Combatant, int]:
    """Returns the first who holds this card, with its place in their hand. Someone must hold it."""
    return next(
        (state.combatants[who], number)
        for who, hand in state.round.hands.items()
        for number, slot in enumerate(hand)
        if slot.card == card
    )


def all_copies_held(state: State, card: str) -> bool:
    """Returns whether every copy of the card is in a hand. A deck has two Jokers, and one of the others."""
    return state.round.held().count(card) >= FULL_DECK[card]


def keep(play: Play, combatant: Combatant, card: str) -> None:
    play.emit(CardKept(who=combatant.id, card=card), f"{combatant.name} keeps {card}")


class Deal(Command):
    """Deals one card. Without `to`, it goes to whoever is next in dealing order."""

    type: Literal["deal"] = "deal"
    to: Who | None = None
    card: Card

    def decide(self, play: Play) -> None:
        state = play.state
        combatant = next(iter(order.waiting(state)), None) if self.to is None else state.find(self.to)
        require_fight(state)
        if combatant is None:
            raise RuleError("Everyone has a card: tap Next.")
        require_owed_a_card(state, combatant)
        deck.require_no_shuffle_due(state)
        if all_copies_held(state, self.card):
            holder, _ = holder_of(state, self.card)
            raise RuleError(f"{holder.name} holds {self.card}: check the card, or correct theirs first.")
        slot = deck.slot_for(state, self.card, [])
        play.emit(CardDealt(who=combatant.id, slot=slot), f"Deal {self.card} to {combatant.name}")


class Choose(OwnCommand):
    """Chooses which of a combatant's two cards counts."""

    type: Literal["choose"] = "choose"
    card: Card

    def decide(self, play: Play) -> None:
        state = play.state
        combatant = state.find(self.who)
        hand = [slot.card for slot in state.hand(combatant)]
        if self.card not in hand:
            raise RuleError(f"{combatant.name} does not hold {self.card}: choose a card that they were dealt.")
        if order.may_choose(state, combatant):
            keep(play, combatant, self.card)
        elif self.card != order.counted_card(state, combatant):
            if order.takes_worse_card(state, combatant):
                raise RuleError(f"{combatant.name} is surprised, so the worse card counts.")
            raise RuleError("The choice closed with the first call: go Back to the deal to change it.")


def _take_back_cards_no_longer_due(play: Play) -> None:
    """Spends the cards of those who have left or now take fewer. A chosen card goes last."""
    state = play.state
    for who, hand in list(state.round.hands.items()):
        due = order.cards_due(state, state.combatants[who]) if who in state.combatants else 0
        while len(hand) > due:
            spare = max((number for number, slot in enumerate(hand) if not slot.kept), default=len(hand) - 1)
            play.emit(CardTakenBack(who=who, slot=spare, spent=True))


def _card_prompts(state: State, _: Sequence[Sighting]) -> Iterator[CardPrompt]:
    """Asks about each dealt card that has no name yet. Guesses that the deck still holds come first."""
    left = state.deck()
    for combatant in order.dealing_order(state):
        for number, slot in enumerate(state.hand(combatant)):
            if slot.question:
                yield {
                    "kind": "unsure_card" if slot.question == "unsure" else "duplicate_card",
                    "who": combatant.name,
                    "slot": number,
                    "card": slot.guesses[0] if slot.question == "duplicate" else None,
                    "guesses": sorted(slot.guesses, key=lambda guess: guess not in left),
                    "picture": slot.picture,
                }


RULE = Rule(
    commands=(Deal, Choose),
    events=(CardDealt, CardKept, CardTakenBack),
    after_command=_take_back_cards_no_longer_due,
    prompts=_card_prompts,
)
