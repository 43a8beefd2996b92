"""Joining, leaving, and what makes one combatant differ from another."""

import re
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field

from acehigh_game.cards import DECK_SIZE, parse_rank
from acehigh_game.errors import MalformedError, RuleError
from acehigh_game.rules import order
from acehigh_game.rules.base import MAX_HIT_POINTS, Command, Event, Name, Play, Rule, Seat, Who
from acehigh_game.state import GROUP_PLACES, Combatant, Side, State

MAX_CREATURES = 500
_ID = re.compile(r"id-\d+", re.IGNORECASE)


class Joined(Event):
    combatant: Combatant

    def apply(self, state: State) -> None:
        state.combatants[self.combatant.id] = self.combatant.model_copy(deep=True)
        state.ever_added += 1


class Edited(Event):
    who: str
    changes: dict[str, Any]

    def apply(self, state: State) -> None:
        state.combatants[self.who] = Combatant.model_validate(state.combatants[self.who].model_dump() | self.changes)


class Left(Event):
    who: str

    def apply(self, state: State) -> None:
        del state.combatants[self.who]
        for combatant in state.combatants.values():
            if combatant.acts_with == self.who:
                combatant.acts_with = None


class _Traits(Command):
    seat: Seat | None = None
    max_hp: int | None = Field(default=None, ge=1, le=MAX_HIT_POINTS)
    count: int = Field(default=1, ge=1, le=MAX_CREATURES, description="Members who share the card")
    cards: int = Field(default=1, ge=1, le=2, description="2 for an initiative bonus")
    hidden: bool = False
    away: bool = False
    surprised: bool = False
    acts_with: Who | None = Field(default=None, description="The owner whose card a familiar or mount acts on")
    lair_rank: Annotated[str, AfterValidator(parse_rank)] | None = Field(
        default=None, description="Acts here, with no card"
    )
    legendary: bool = False

    def applied_to(self, before: Combatant, state: State) -> Combatant:
        given = self.model_dump(exclude_unset=True, exclude={"id", "turn", "type", "who"})
        after = before.model_copy(update={key: given[key] for key in given.keys() & Combatant.model_fields.keys()})
        if given.get("acts_with"):
            after.acts_with = state.find(given["acts_with"]).id
        if "surprised" in given:
            first_turn = max(1, state.round.number) + order.was_called(state, after)
            after.surprised_in_round = first_turn if self.surprised else None
        members = [_refitted(hp, before.max_hp, after.max_hp) for hp in before.members]
        count = given.get("count", len(members))
        after.members = (members + [after.max_hp] * count)[:count]
        after.group_place = _group_place(state, after)
        _check(state, after)
        return after


class Add(_Traits):
    type: Literal["add"] = "add"
    name: Name
    side: Side

    def decide(self, play: Play) -> None:
        blank = Combatant(id=f"id-{play.state.ever_added + 1}", name=self.name, side=self.side)
        play.emit(Joined(combatant=self.applied_to(blank, play.state)), f"Add {self.name}")


class Edit(_Traits):
    """Changes only the fields that are given."""

    type: Literal["edit"] = "edit"
    who: Who
    name: Name = ""
    side: Side = "foe"

    def decide(self, play: Play) -> None:
        before = play.state.find(self.who)
        old, new = before.model_dump(), self.applied_to(before, play.state).model_dump()
        if changes := {key: value for key, value in new.items() if value != old[key]}:
            play.emit(Edited(who=before.id, changes=changes), f"Change {before.name}")


class Remove(Command):
    type: Literal["remove"] = "remove"
    who: Who

    def decide(self, play: Play) -> None:
        combatant = play.state.find(self.who)
        play.emit(Left(who=combatant.id), f"Remove {combatant.name}")


def _refitted(hp: int | None, old_max: int | None, new_max: int | None) -> int | None:
    if hp == 0 and new_max:
        return 0
    return new_max if hp is None or new_max is None or hp == old_max else min(hp, new_max)


def _group_place(state: State, combatant: Combatant) -> int | None:
    if combatant.seat or combatant.lair_rank or combatant.acts_with:
        return None
    taken = {each.group_place for each in state.combatants.values()}
    return combatant.group_place or next((number for number in GROUP_PLACES if number not in taken), None)


def _check(state: State, combatant: Combatant) -> None:
    others = [each for each in state.combatants.values() if each.id != combatant.id]
    if _ID.fullmatch(combatant.name):
        raise MalformedError(f'"{combatant.name}" looks like an id: choose another name.')
    if combatant.seat and combatant.side == "foe":
        raise MalformedError("A foe cannot have a seat: leave the seat out.")
    if combatant.lair_rank and combatant.acts_with:
        raise MalformedError("A lair acts at its own rank: it cannot also act on someone's card.")
    for other in others:
        if other.name.casefold() == combatant.name.casefold():
            raise RuleError(f'There is already a "{other.name}": choose another name.')
        if combatant.seat and other.seat == combatant.seat:
            raise RuleError(f"{other.name} has seat {other.seat}: choose another seat.")
    if combatant.acts_with:
        owner = state.combatants[combatant.acts_with]
        is_owner = any(other.acts_with == combatant.id for other in others)
        if owner.id == combatant.id or owner.acts_with or owner.lair_rank or is_owner:
            raise RuleError(
                f"{combatant.name} cannot act on {owner.name}'s card: choose an owner with a card to share."
            )
    if sum(len(each.members) for each in (*others, combatant)) > MAX_CREATURES:
        raise RuleError(f"The table holds at most {MAX_CREATURES} creatures: remove some first.")


def _refuse_a_deal_larger_than_the_deck(play: Play) -> None:
    needed = sum(order.cards_due(play.state, each) for each in play.state.combatants.values())
    if needed > DECK_SIZE:
        raise RuleError(f"A deal would need {needed} cards and the deck has {DECK_SIZE}: put some foes in groups.")


RULE = Rule((Add, Edit, Remove), (Joined, Edited, Left), after_command=_refuse_a_deal_larger_than_the_deck)
