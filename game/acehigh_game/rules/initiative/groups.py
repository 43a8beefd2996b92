"""Splitting a group, and joining two."""

from typing import Annotated, Literal

from pydantic import Field

from acehigh_game.engine.command import Command
from acehigh_game.engine.event import Event
from acehigh_game.engine.fields import MAX_CREATURES, MemberNumber, Name, Who
from acehigh_game.engine.play import Play
from acehigh_game.engine.rule import Rule
from acehigh_game.engine.signals import Regrouped
from acehigh_game.errors import RuleError
from acehigh_game.model.state import Places, State
from acehigh_game.rules.initiative import order, roster


class MembersMoved(Event):
    """Members went from one group to another, with their hit points, conditions and open questions."""

    who: str
    members: list[int]
    to: str
    have_acted: bool

    def places(self, state: State) -> Places:
        """Returns where each member of the first group is about to go."""
        arriving = enumerate(self.members, len(state.combatants[self.to].members))
        staying = roster.places_of_the_rest(state.combatants[self.who], self.members)
        return {**staying, **{old: (self.to, new) for new, old in arriving}}

    def apply(self, state: State) -> None:
        source, target = state.combatants[self.who], state.combatants[self.to]
        staying = [index for index in range(len(source.members)) if index not in self.members]
        state.move_members(self.who, self.places(state))
        moved = [source.members[index] for index in self.members]
        source.members, target.members = [source.members[index] for index in staying], target.members + moved
        state.rename_rows(self.who, self.to)
        the_caster_left = not source.is_concentrating
        for bearer in (member for each in state.combatants.values() for member in each.members):
            follows = not staying or any(bearer is member for member in moved)
            for condition in bearer.conditions:
                if condition.on_turn_of == self.who and follows:
                    condition.on_turn_of = self.to
                if condition.concentration_of == self.who and the_caster_left:
                    condition.concentration_of = self.to
        if self.have_acted:
            state.round.position.acted.append(self.to)


def _move(play: Play, moved: MembersMoved) -> None:
    places = moved.places(play.state)
    play.emit(moved)
    play.signal(Regrouped(moved.who, places))


class Split(Command):
    """Makes a new group of some members. It is owed a card of its own, unless they have had their turn."""

    type: Literal["split"] = "split"
    who: Who
    members: Annotated[list[MemberNumber], Field(min_length=1, max_length=MAX_CREATURES)]
    name: Name | None = None

    def decide(self, play: Play) -> None:
        state = play.state
        group = state.find(self.who)
        leaving = sorted({state.creature(group.id, number).index for number in self.members})
        if len(leaving) == len(group.members):
            raise RuleError(f"That would leave nobody in {group.name}: choose fewer members.")
        name = self.name or roster.free_name(state, group.name)
        new = group.model_copy(deep=True)
        new.id, new.name, new.monster = roster.next_id(state), name, group.monster_name
        new.members, new.seat, new.group_place, new.inspired = [], None, None, False
        play.outcome.label = f"Split {group.name}"
        roster.join(play, new)
        _move(play, MembersMoved(who=group.id, members=leaving, to=new.id, have_acted=order.was_called(state, group)))


class Join(Command):
    """Makes the group `who` part of the group `to`, on whose card it acts from now on."""

    type: Literal["join"] = "join"
    who: Who
    to: Who

    def decide(self, play: Play) -> None:
        group, host = play.state.find(self.who), play.state.find(self.to)
        if group is host or group.is_character or host.is_character:
            raise RuleError("Only two different groups can be joined, and no player’s character.")
        if (group.side, group.max_hp, group.hidden) != (host.side, host.max_hp, host.hidden):
            raise RuleError(
                f"{group.name} and {host.name} differ in side, hit point maximum or hiding: make them alike."
            )
        members = list(range(len(group.members)))
        play.outcome.label = f"Join {group.name} to {host.name}"
        _move(play, MembersMoved(who=group.id, members=members, to=host.id, have_acted=False))
        play.emit(roster.Left(who=group.id))


RULE = Rule(commands=(Split, Join), events=(MembersMoved,))
