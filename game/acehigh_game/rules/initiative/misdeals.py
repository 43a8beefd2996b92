"""Mending a deal: correct, swap, discard and shift, or deal again."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Literal

from pydantic import Field

from acehigh_game.engine.command import Command
from acehigh_game.engine.event import Event
from acehigh_game.engine.fields import Card, Who
from acehigh_game.engine.play import Play
from acehigh_game.engine.prompts import CardOrderPrompt
from acehigh_game.engine.rule import Rule
from acehigh_game.errors import RuleError
from acehigh_game.model.creatures import Combatant
from acehigh_game.model.sighting import Sighting
from acehigh_game.model.state import LessonKind, Slot, State
from acehigh_game.rules.initiative import order
from acehigh_game.rules.initiative.dealing import CardDealt, CardTakenBack, all_copies_held, holder_of, require_fight
from acehigh_game.rules.initiative.deck import CardNamed
from acehigh_game.words import possessive

SlotNumber = Annotated[int, Field(ge=0, le=1, description="0 for the first card in the hand, 1 for the second")]


class CardsSwapped(Event):
    """Two cards changed hands."""

    who: str
    slot: int
    other: str
    other_slot: int

    def apply(self, state: State) -> None:
        ours, theirs = state.round.hands[self.who], state.round.hands[self.other]
        ours[self.slot], theirs[self.other_slot] = theirs[self.other_slot], ours[self.slot]
        for slot in (ours[self.slot], theirs[self.other_slot]):
            slot.kept = False


class CardRecovered(Event):
    """A used card turned out to have been in the deck after all."""

    card: str

    def apply(self, state: State) -> None:
        (state.round.spent if self.card in state.round.spent else state.discards).remove(self.card)
        state.last_round = None


class CardQuestioned(Event):
    """A card lost its name, because the GM gave that name to another."""

    who: str
    slot: int

    def apply(self, state: State) -> None:
        slot = state.round.hands[self.who][self.slot]
        slot.card, slot.question, slot.kept, slot.named_by_gm = None, "unsure", False, False
        slot.lesson = None


class OrderConfirmed(Event):
    """The GM agreed that cards which landed together went to the right hands."""

    def apply(self, state: State) -> None:
        for slot in state.round.slots():
            slot.order_unclear = False


def _with_a_card(state: State, who: str, slot: int) -> Combatant:
    """Returns the combatant, or refuses if they have no card in that slot."""
    combatant = state.find(who)
    if slot >= len(state.hand(combatant)):
        raise RuleError(f"{combatant.name} has no {'second ' if slot else ''}card: deal one first.")
    return combatant


class Correct(Command):
    """Names a dealt card. If someone else is shown with that card, theirs was misread, and is asked about."""

    type: Literal["correct"] = "correct"
    who: Who
    slot: SlotNumber = 0
    card: Card
    misread: bool = Field(default=False, description="The camera misread this card, so the deck should learn it")

    def decide(self, play: Play) -> None:
        state = play.state
        combatant = _with_a_card(state, self.who, self.slot)
        slot = state.hand(combatant)[self.slot]
        if slot.card == self.card:
            if self.misread and slot.lesson is None:
                play.emit(self._naming(combatant, "misread"), f"Teach the deck {self.card}")
            return
        lesson = self._lesson(state, slot)
        play.outcome.label = f"Correct {possessive(combatant.name)} card to {self.card}"
        if all_copies_held(state, self.card):
            holder, number = holder_of(state, self.card)
            play.emit(CardQuestioned(who=holder.id, slot=number))
        elif self.card not in state.deck():
            play.emit(CardRecovered(card=self.card))
        play.emit(self._naming(combatant, lesson))

    def _lesson(self, state: State, slot: Slot) -> LessonKind | None:
        """Returns the kind of lesson that this correction gives the taught deck, or None.

        Only a misreading or a named unsure card teaches: any other may just have gone to the wrong hand.
        """
        if self.misread:
            return "misread"
        if slot.question == "unsure" and not all_copies_held(state, self.card):
            return "answer"
        return None

    def _naming(self, combatant: Combatant, lesson: LessonKind | None) -> CardNamed:
        return CardNamed(who=combatant.id, slot=self.slot, card=self.card, by_gm=True, lesson=lesson)


class Swap(Command):
    """Swaps two combatants' cards. If `to` is still waiting for a card, it simply moves to them."""

    type: Literal["swap"] = "swap"
    who: Who
    slot: SlotNumber = 0
    to: Who
    to_slot: SlotNumber = 0

    def decide(self, play: Play) -> None:
        state = play.state
        combatant, other = _with_a_card(state, self.who, self.slot), state.find(self.to)
        if other is combatant:
            raise RuleError("A swap takes two: name someone else.")
        play.outcome.label = f"Swap the cards of {combatant.name} and {other.name}"
        if self.to_slot >= len(state.hand(other)) and other in order.waiting(state):
            _move(play, combatant, self.slot, other)
        else:
            _with_a_card(state, other.id, self.to_slot)
            play.emit(CardsSwapped(who=combatant.id, slot=self.slot, other=other.id, other_slot=self.to_slot))


def _move(play: Play, giver: Combatant, slot: int, taker: Combatant) -> None:
    moved = play.state.hand(giver)[slot].model_copy(update={"kept": False})
    play.emit(CardTakenBack(who=giver.id, slot=slot, spent=False))
    play.emit(CardDealt(who=taker.id, slot=moved))


class Discard(Command):
    """Takes a dealt card out until the next shuffle. With `shift`, each card dealt after it moves up one place."""

    type: Literal["discard"] = "discard"
    who: Who
    slot: SlotNumber = 0
    shift: bool = True

    def decide(self, play: Play) -> None:
        state = play.state
        combatant = _with_a_card(state, self.who, self.slot)
        if order.was_called(state, combatant):
            raise RuleError(f"{combatant.name} has been called on that card: correct it, or go Back first.")
        play.emit(
            CardTakenBack(who=combatant.id, slot=self.slot, spent=True), f"Discard {possessive(combatant.name)} card"
        )
        if self.shift and state.phase == "dealing":
            dealt = order.dealing_order(state)
            taker = combatant
            for giver in dealt[dealt.index(combatant) + 1 :]:
                if state.hand(giver):
                    _move(play, giver, 0, taker)
                    taker = giver


class DealAgain(Command):
    """Takes every card of this deal out until the next shuffle, so that everyone is dealt a new one."""

    type: Literal["deal_again"] = "deal_again"

    def decide(self, play: Play) -> None:
        require_fight(play.state)
        if play.state.phase == "acting":
            raise RuleError("The round has begun: go Back to the deal, or start a new round.")
        play.outcome.label = "Deal again"
        for who, hand in list(play.state.round.hands.items()):
            while hand:
                play.emit(CardTakenBack(who=who, slot=0, spent=True))


class ConfirmOrder(Command):
    """Says that cards which landed together went to the right combatants."""

    type: Literal["confirm_order"] = "confirm_order"

    def decide(self, play: Play) -> None:
        if any(slot.order_unclear for slot in play.state.round.slots()):
            play.emit(OrderConfirmed(), "Confirm the deal")


def _order_prompt(state: State, _: Sequence[Sighting]) -> Iterator[CardOrderPrompt]:
    names = [each.name for each in order.dealing_order(state) if any(slot.order_unclear for slot in state.hand(each))]
    if len(names) > 1:
        yield {"kind": "card_order", "who": names[0], "names": names}


RULE = Rule(
    commands=(Correct, Swap, Discard, DealAgain, ConfirmOrder),
    events=(CardsSwapped, CardRecovered, CardQuestioned, OrderConfirmed),
    prompts=_order_prompt,
)
