"""Joining, leaving, and what makes one combatant differ from another."""

import re
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from acehigh_game.engine.command import Command
from acehigh_game.engine.event import Event
from acehigh_game.engine.fields import (
    LONGEST_NAME,
    MAX_CREATURES,
    MAX_HIT_POINTS,
    Bonus,
    Difficulty,
    Name,
    NameInUse,
    Seat,
    Who,
    Words,
)
from acehigh_game.engine.play import Play
from acehigh_game.engine.rule import Rule
from acehigh_game.engine.signals import LevelGained, Regrouped
from acehigh_game.errors import MalformedError, RuleError
from acehigh_game.model.cards import parse_rank
from acehigh_game.model.creatures import Combatant, Member, Side
from acehigh_game.model.dice import Dice, parse_dice
from acehigh_game.model.monsters import parse_monster_type
from acehigh_game.model.stat_block import TypedStatBlock
from acehigh_game.model.state import GROUP_PLACES, Places, State
from acehigh_game.rules.initiative import order, refitting
from acehigh_game.words import possessive, unused_name

Defences = Annotated[
    list[Annotated[Words, AfterValidator(lambda text: text.lower().removesuffix(" damage"))]],
    Field(max_length=30, description='Damage types, or phrases such as "slashing from nonmagical weapons"'),
]
ConditionNames = Annotated[list[Annotated[Words, AfterValidator(str.lower)]], Field(max_length=30)]


class Joined(Event):
    """A combatant was added."""

    combatant: Combatant

    def apply(self, state: State) -> None:
        state.combatants[self.combatant.id] = self.combatant.model_copy(deep=True)
        state.ever_added += 1


class Left(Event):
    """A combatant was removed. Any who acted on its card now need their own."""

    who: str

    def apply(self, state: State) -> None:
        del state.combatants[self.who]
        for combatant in state.combatants.values():
            if combatant.acts_with == self.who:
                combatant.acts_with = None


class MembersLeft(Event):
    """Some members of a group were removed, with their open questions."""

    who: str
    members: list[int]

    def apply(self, state: State) -> None:
        group = state.combatants[self.who]
        places = places_of_the_rest(group, self.members)
        leaving = {(self.who, index) for index in self.members}
        state.asks = [each for each in state.asks if (each.who, each.member) not in leaving]
        state.round.expired = [each for each in state.round.expired if (each.who, each.member) not in leaving]
        state.move_members(self.who, places)
        group.members = [group.members[index] for index in places]
        state.rename_rows(self.who)


def places_of_the_rest(group: Combatant, leaving: list[int]) -> Places:
    """Returns where a group's other members stand once these have left it."""
    staying = (index for index in range(len(group.members)) if index not in leaving)
    return {old: (group.id, new) for new, old in enumerate(staying)}


def next_id(state: State) -> str:
    return f"id-{state.ever_added + 1}"


def free_name(state: State, name: str) -> str:
    return unused_name(name, (each.name for each in state.combatants.values()), LONGEST_NAME)


def refuse_an_id_as_a_name(name: str) -> None:
    if re.fullmatch(r"id-\d+", name, re.IGNORECASE):
        raise MalformedError(f'"{name}" looks like an id: choose another name.')


def join(play: Play, combatant: Combatant) -> None:
    """Adds a combatant, with a place on the seat sheets if it needs one."""
    combatant.group_place = _group_place(play.state, combatant)
    _check(play.state, combatant)
    play.emit(Joined(combatant=combatant), f"Add {combatant.name}")


class _Traits(Command, TypedStatBlock):
    """The fields that `add` and `edit` share, with all those of a stat block."""

    seat: Seat | None = None
    max_hp: int | None = Field(default=None, ge=1, le=MAX_HIT_POINTS)
    ac: Difficulty | None = None
    con_save: Bonus = 0
    count: int = Field(default=1, ge=1, le=MAX_CREATURES, description="Members who share the card")
    cards: int = Field(default=1, ge=1, le=2, description="2 for an initiative bonus")
    initiative: Bonus = Field(default=0, description="Sets the order when card initiative is off")
    hidden: bool = False
    away: bool = False
    surprised: bool = False
    acts_with: Who | None = Field(default=None, description="The owner whose card a familiar or mount acts on")
    lair_rank: Annotated[str, AfterValidator(parse_rank)] | None = Field(
        default=None, description="Acts here, with no card"
    )
    legendary: bool = False
    minions: bool = Field(default=False, description="They skip the system shock save")
    monster_type: Annotated[Words, AfterValidator(parse_monster_type)] | None = None
    resistances: Defences = []
    immunities: Defences = []
    vulnerabilities: Defences = []
    condition_immunities: ConditionNames = []
    level: int = Field(default=1, ge=1, le=30)
    hit_die: Literal[4, 6, 8, 10, 12, 20] = 8
    con_modifier: Bonus = 0

    def applied_to(self, before: Combatant, state: State) -> Combatant:
        """Returns a copy of the combatant with the fields that were given, and those that follow from them."""
        given = {name: getattr(self, name) for name in self.model_fields_set - {"id", "monster"}}
        after = before.model_copy(update={key: given[key] for key in given.keys() & Combatant.model_fields.keys()})
        refitting.refit_saves(before, after, given.keys())
        refitting.refit_hit_points(before, after)
        after.level_was_given |= "level" in given
        if "legendary_actions" in given and "legendary" not in given:
            after.legendary = bool(self.legendary_actions)
        if given.get("acts_with"):
            after.acts_with = state.find(given["acts_with"]).id
        if "surprised" in given:
            after.surprised_in_round = order.next_turn_round(state, after) if self.surprised else None
        newcomers = range(len(after.members), self.count)
        after.members = after.members + [Member(hp=after.max_hp) for _ in newcomers]
        return after


class Add(_Traits):
    """Adds a character, a monster, a group or a lair. During a fight it is owed a card at once."""

    type: Literal["add"] = "add"
    name: Name
    side: Side
    monster: NameInUse | None = Field(default=None, description="An imported monster to copy the numbers from")
    roll_hp: bool = Field(default=False, description="Rolls the monster's hit dice for each, unless `max_hp` is given")

    def decide(self, play: Play) -> None:
        blank, monster = Combatant(id=next_id(play.state), name=self.name, side=self.side, members=[]), None
        if self.monster:
            if (monster := play.given.find_monster(self.monster)) is None:
                raise RuleError(f'No imported monster is called "{self.monster}": check the spelling, or import it.')
            origin = {"monster": monster.name, "monster_type": monster.type}
            blank = blank.model_copy(update=monster.for_combatant() | origin)
            blank.con_modifier = refitting.modifier(blank, "con") or 0
        combatant = self.applied_to(blank, play.state)
        combatant.undrained_max_hp = None
        if self.roll_hp and monster and monster.hit_dice and "max_hp" not in self.model_fields_set:
            _roll_hit_points(play, combatant, parse_dice(monster.hit_dice))
        join(play, combatant)
        if play.state.phase != "idle":
            play.log(f"{combatant.name} joins the fight", combatant)


class Edit(_Traits):
    """Changes a combatant. Fields that are not given stay as they are."""

    type: Literal["edit"] = "edit"
    who: Who
    name: Name = ""
    side: Side = "foe"

    def decide(self, play: Play) -> None:
        combatant = play.state.find(self.who)
        play.offer_label(f"Change {combatant.name}")
        if "count" in self.model_fields_set and (extra := len(combatant.members) - self.count) > 0:
            leaving = refitting.first_to_go(combatant, extra)
            places = places_of_the_rest(combatant, leaving)
            play.emit(MembersLeft(who=combatant.id, members=leaving))
            play.signal(Regrouped(combatant.id, places))
        after, level = self.applied_to(combatant, play.state), combatant.level
        after.group_place = _group_place(play.state, after)
        _check(play.state, after)
        play.edit_to_match(combatant, after)
        if combatant.level > level:
            play.tell(f"{combatant.name} reaches level {combatant.level}", combatant)
            play.signal(LevelGained(combatant))


class Remove(Command):
    """Takes a combatant out of the campaign. To keep one for later, edit it to be `away`."""

    type: Literal["remove"] = "remove"
    who: Who

    def decide(self, play: Play) -> None:
        combatant = play.state.find(self.who)
        play.emit(Left(who=combatant.id), f"Remove {combatant.name}")
        if play.state.phase != "idle":
            play.log(f"{combatant.name} leaves the fight", combatant)


def _roll_hit_points(play: Play, combatant: Combatant, hit_dice: Dice) -> None:
    """Gives each member a maximum of its own. A group keeps the printed one, for any who join it later.

    The rolls centre on the printed hit points, since some files give the dice without their modifier.
    """
    average = sum(sum(term.span) for term in hit_dice.terms) // 2
    shortfall = combatant.max_hp - average if combatant.max_hp else 0

    def roll() -> int:
        rolled = [play.given.roll(term) for term in hit_dice.to_roll]
        return min(MAX_HIT_POINTS, max(1, hit_dice.total(rolled) + shortfall))

    totals = [roll() for _ in combatant.members]
    if len(totals) == 1:
        combatant.max_hp, combatant.members = totals[0], [Member(hp=totals[0])]
    else:
        combatant.max_hp = combatant.max_hp or max(totals)
        combatant.members = [Member(hp=total, max_hp=total) for total in totals]


def _group_place(state: State, combatant: Combatant) -> int | None:
    """Returns the combatant's place on the seat sheets: the one that it has, or else the first that is free."""
    if combatant.seat or combatant.lair_rank or combatant.acts_with:
        return None
    taken = {each.group_place for each in state.combatants.values()}
    return combatant.group_place or next((number for number in GROUP_PLACES if number not in taken), None)


def _check(state: State, combatant: Combatant) -> None:
    """Refuses a combatant that contradicts itself, clashes with another, or is one too many."""
    others = [each for each in state.combatants.values() if each.id != combatant.id]
    refuse_an_id_as_a_name(combatant.name)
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
                f"{combatant.name} cannot act on {possessive(owner.name)} card: choose an owner with a card to share."
            )
    if sum(len(each.members) for each in (*others, combatant)) > MAX_CREATURES:
        raise RuleError(f"The table holds at most {MAX_CREATURES} creatures: remove some first.")


def _refuse_a_deal_larger_than_the_deck(play: Play) -> None:
    needed = sum(order.cards_due(play.state, each) for each in play.state.combatants.values())
    if needed > (size := play.state.deck_size()):
        raise RuleError(f"A deal would need {needed} cards and the deck has {size}: put some foes in groups.")


RULE = Rule(
    commands=(Add, Edit, Remove), events=(Joined, Left, MembersLeft), after_command=_refuse_a_deal_larger_than_the_deck
)
