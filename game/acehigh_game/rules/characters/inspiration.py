"""Card inspiration: a face-down card, which the kit does not know until it is turned over on a roll."""

from collections.abc import Sequence
from typing import Any, Literal

from acehigh_game.engine.command import Command, OwnCommand
from acehigh_game.engine.event import Event
from acehigh_game.engine.fields import Who
from acehigh_game.engine.play import Play
from acehigh_game.engine.prompts import Form
from acehigh_game.engine.questions import Answer, Question, ask, is_asked, is_moot
from acehigh_game.engine.rolls import CardOffered, D20Command
from acehigh_game.engine.rule import Rule
from acehigh_game.errors import MalformedError, RuleError
from acehigh_game.model.cards import JOKER
from acehigh_game.model.creatures import Combatant, Creature
from acehigh_game.model.sighting import INSPIRATION_PLACE, Sighting, Status
from acehigh_game.model.state import State
from acehigh_game.rules.initiative import battle_ready
from acehigh_game.words import possessive

_ANY_CARD = "2C"


class TurnedOver(Event):
    """An inspiration card was turned face up."""

    card: str

    def apply(self, state: State) -> None:
        state.turned_over = (state.turn, self.card)
        # A Joker goes back into a shared deck, so it forces no shuffle.
        if state.settings.shared_deck and self.card != JOKER and self.card in state.deck():
            state.discards.append(self.card)


def candidates(state: State, sightings: Sequence[Sighting], landed_after: float) -> list[Sighting]:
    """Lists the cards in view that may be the one turned over.

    It lies on the sheets' inspiration place, or on a bare table is a card that no deal can be waiting for.
    """

    def may_be_it(sighting: Sighting) -> bool:
        is_for_this = sighting.id > landed_after or (state.phase == "acting" and not sighting.for_next_round)
        return sighting.place == INSPIRATION_PLACE or (sighting.place is None and is_for_this)

    fresh = (each for each in sightings if each.in_view and each.turn == state.turn and not each.found_lying)
    return [each for each in fresh if each.status is Status.NEW and may_be_it(each)]


class TurnOver(Question):
    """Asks which card was turned over, and then carries out the roll that waited for it."""

    kind = "inspiration_card"
    roll: dict[str, Any]
    """The command that waits for the card."""
    landed_after: int
    """The id of the camera's latest sighting when the card was asked for."""

    def text(self, state: State, subject: Creature) -> str:
        return f"{subject.name}: turn your inspiration card over"

    def form(self, state: State, subject: Creature, sightings: Sequence[Sighting]) -> Form:
        if seen := candidates(state, sightings, self.landed_after):
            return {"guesses": seen[-1].guesses, "picture": seen[-1].picture}
        return {"guesses": [], "picture": None}

    def stands(self, state: State, subject: Creature) -> bool:
        save = self.roll.get("prompt")
        is_wanted = save is None or any(each.id == save and not is_moot(state, each) for each in state.asks)
        return subject.combatant.inspired and is_wanted

    def settle(self, play: Play, subject: Creature, answer: Answer) -> None:
        if answer.card is None:
            raise MalformedError('Say which card it is, with "card".')
        seen = candidates(play.state, play.given.sightings, self.landed_after)
        alike = [each for each in seen if each.guesses[:1] == [answer.card]]
        play.outcome.dismissed += [each.id for each in (alike or seen)[-1:]]
        play.ready_is_paid = True
        play.decide_again(self.roll | {"inspiration": answer.card})

    def give_back(self, play: Play, subject: Creature) -> None:
        if self.roll.get("battle_ready"):
            battle_ready.give_back(play, subject.combatant)


def is_turning_a_card_over(state: State) -> bool:
    return any(each.kind == TurnOver.kind for each in state.asks)


def _spend(play: Play, offered: CardOffered) -> None:
    """Settles a roll with its inspiration card. If the card is not known yet, or is a Joker, the roll waits."""
    roll: D20Command = offered.roll
    play.require(play.state.settings.inspiration, "inspiration cards")
    roller = roll.roller(play.state)
    _require_a_free_card(play.state, roller)
    if card := roll.turned_card:
        play.emit(TurnedOver(card=card))
    if card and card != JOKER:
        play.edit(roller.combatant, inspired=False)
        roll.settle(play)
        return
    # Nobody should see the card for a roll that is then refused.
    roll.model_copy(update={"inspiration": _ANY_CARD}).settle(play.rehearsal())
    if card:
        fate = "goes back into" if play.state.settings.shared_deck else "is taken out of"
        play.tell(f"A Joker! It {fate} the deck, and {roller.name} draws a new card", roller.combatant)
    waiting = roll.pinned(play.state).model_dump(mode="json", exclude={"id", "turn"})
    # Spent now, because the turn may be over before the card is read.
    battle_ready.spend(play, roller.combatant, waiting.get("battle_ready", False))
    ask(play, roller, TurnOver(roll=waiting, landed_after=max((each.id for each in play.given.sightings), default=0)))
    play.offer_label(f"{roller.name} spends inspiration")


def _require_a_card(holder: Combatant) -> None:
    if not holder.inspired:
        raise RuleError(f"{holder.name} has no inspiration card: the GM hands them out.")


def _require_a_free_card(state: State, holder: Creature) -> None:
    _require_a_card(holder.combatant)
    if is_asked(state, holder, TurnOver):
        raise RuleError(f"{possessive(holder.name)} card is waiting to be turned over for a roll: settle that first.")


def receiver_named(play: Play, name: str) -> Combatant:
    """Returns the character of this name, or refuses if they cannot be given a card."""
    play.require(play.state.settings.inspiration, "inspiration cards")
    receiver = play.state.character(name)
    if receiver.inspired:
        raise RuleError(f"{receiver.name} already holds an inspiration card, and may hold only one.")
    return receiver


class Inspire(Command):
    """Gives a character a face-down inspiration card."""

    type: Literal["inspire"] = "inspire"
    to: Who

    def decide(self, play: Play) -> None:
        receiver = receiver_named(play, self.to)
        play.edit(receiver, inspired=True)
        how = "the kit holds their card" if play.state.settings.deal_for_me else "take a card, face down"
        play.tell(f"{receiver.name} is inspired: {how}", receiver)


class PassInspiration(OwnCommand):
    """Hands a character's inspiration card, still face down, to another character."""

    type: Literal["pass_inspiration"] = "pass_inspiration"
    to: Who

    def decide(self, play: Play) -> None:
        giver, receiver = play.state.character(self.who), receiver_named(play, self.to)
        _require_a_free_card(play.state, Creature(giver))
        play.edit(giver, inspired=False)
        play.edit(receiver, inspired=True)
        terms = f"Within {play.state.settings.passing_range_ft} ft, seen or heard, with something fitting said or done"
        play.tell(f"{giver.name} passes inspiration to {receiver.name}", giver, receiver, working=terms)


class Peeked(Command):
    """Says that an inspiration card was seen early. It is void, or after an `accident` is replaced."""

    type: Literal["peeked"] = "peeked"
    who: Who
    accident: bool = False

    def decide(self, play: Play) -> None:
        holder = play.state.character(self.who)
        _require_a_card(holder)
        play.edit(holder, inspired=self.accident)
        then = "draw another" if self.accident else "it is void"
        play.tell(f"{possessive(holder.name)} inspiration card was seen early and goes back: {then}", holder)


RULE = Rule(commands=(Inspire, PassInspiration, Peeked), events=(TurnedOver,), listens={CardOffered: _spend})
