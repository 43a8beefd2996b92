"""Hit points and temporary hit points, for each member of a group."""

from collections.abc import Iterable
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Discriminator, Field, Tag

from acehigh_game.engine.command import Command
from acehigh_game.engine.fields import MAX_CREATURES, MemberNumber, Points, Who
from acehigh_game.engine.play import Play
from acehigh_game.engine.rule import Rule
from acehigh_game.engine.signals import Cause, Hurt
from acehigh_game.errors import RuleError
from acehigh_game.model.creatures import Combatant, Creature
from acehigh_game.model.state import State

Health = Literal["unhurt", "hurt", "bloodied", "down", "dying", "stable", "dead"]


class GroupMember(BaseModel):
    """One member of a group, or all of them, as a target."""

    model_config = ConfigDict(frozen=True, strict=True, extra="forbid")

    who: Who
    member: MemberNumber | None = None
    all: bool = Field(default=False, description="Every member who lives")

    def creatures(self, state: State) -> list[Creature]:
        living = state.find(self.who).living if self.all else []
        return living or [state.creature(self.who, self.member)]


def _shape(given: object) -> str:
    """Names the form that a target was given in, so that a refusal can speak of the form that was meant."""
    if isinstance(given, list):
        return "a-list"
    return "a-member" if isinstance(given, dict | GroupMember) else "a-name"


_BY_SHAPE = Discriminator(
    _shape, custom_error_type="targets", custom_error_message="Give a name, or a list of names and group members"
)
_Name = Annotated[Who, Tag("a-name")]
_Target = Annotated[_Name | Annotated[GroupMember, Tag("a-member")], _BY_SHAPE]
_List = Annotated[list[_Target], Field(min_length=1, max_length=MAX_CREATURES), Tag("a-list")]
Targets = Annotated[_Name | _List, _BY_SHAPE]


def creatures_named(state: State, to: Targets, member: int | None) -> list[Creature]:
    """Returns the creatures that a command names, as often as it names them."""
    if isinstance(to, str):
        return [state.creature(to, member)]
    named = (GroupMember(who=each) if isinstance(each, str) else each for each in to)
    return [creature for each in named for creature in each.creatures(state)]


def each_once(creatures: Iterable[Creature]) -> list[Creature]:
    return list({creature.key: creature for creature in creatures}.values())


class Targeted(Command):
    """A command for one creature or many."""

    to: Targets
    member: MemberNumber | None = None

    def targets(self, state: State) -> list[Creature]:
        """Returns each creature that was named, once."""
        return each_once(creatures_named(state, self.to, self.member))


def hurt(play: Play, target: Creature, amount: int, cause: Cause) -> None:
    """Takes damage off temporary hit points and then hit points, and signals `Hurt`."""
    member = target.member
    if member.dead or not amount:
        return
    soaked, was_down = min(member.temp_hp, amount), member.hp == 0
    lost = min(member.hp or 0, amount - soaked)
    leftover = 0 if member.hp is None else amount - soaked - lost
    play.change(target, temp_hp=member.temp_hp - soaked, hp=None if member.hp is None else member.hp - lost)
    play.signal(Hurt(target, amount, leftover, was_down, cause))


def require_alive(target: Creature) -> None:
    if target.member.dead:
        raise RuleError(f"{target.name} is dead: set their hit points to bring them back.")


def heal(play: Play, target: Creature, amount: int, how: str = "", working: str = "") -> None:
    """Gives hit points back, and announces it. A character's line says how much of it there was room for."""
    require_alive(target)
    has_room_for = (target.max_hp or 0) - (target.member.hp or 0)
    # For anyone else, that would give their hit points away.
    is_cut_short = target.combatant.side == "player" and target.max_hp and has_room_for < amount
    gained = f"{has_room_for} ({amount})" if is_cut_short else amount
    play.tell(f"{target.name} heals {gained}{how}", target.combatant, working=working)
    if amount and target.member.hp is not None:
        restore(play, target, target.member.hp + amount)


def restore(play: Play, target: Creature, hp: int) -> None:
    """Sets hit points, up to the maximum, and clears death and dying."""
    most = target.max_hp
    play.change(target, hp=min(most, hp) if most else None, dead=False, stable=False, successes=0, failures=0)


def health_word(combatant: Combatant) -> Health | None:
    """Says how a combatant looks without giving a number. Returns None if nobody counts its hit points."""
    if not combatant.standing:
        if not combatant.is_character:
            return "down"
        if combatant.members[0].dead:
            return "dead"
        return "stable" if combatant.members[0].stable else "dying"
    left, most = sum(member.hp or 0 for member in combatant.members), combatant.total_max_hp
    if most is None:
        return None
    if left == most:
        return "unhurt"
    return "bloodied" if left * 2 <= most else "hurt"


class Heal(Targeted):
    """Gives hit points back to one creature or many, up to their maximum."""

    type: Literal["heal"] = "heal"
    amount: Points

    def decide(self, play: Play) -> None:
        for target in self.targets(play.state):
            heal(play, target, self.amount)


class TemporaryHitPoints(Targeted):
    """Gives temporary hit points. They never add up: the larger amount stays."""

    type: Literal["temp_hp"] = "temp_hp"
    amount: Points

    def decide(self, play: Play) -> None:
        for target in self.targets(play.state):
            require_alive(target)
            play.change(target, temp_hp=max(target.member.temp_hp, self.amount))
            text = f"{target.name} has {target.member.temp_hp} temporary hit points"
            if target.combatant.side == "player":
                play.tell(text, target.combatant)
            else:
                play.log(text, secret=True)


class SetHitPoints(Targeted):
    """Sets hit points outright. This causes no saves, clears temporary hit points, and can kill or bring back."""

    type: Literal["set_hp"] = "set_hp"
    amount: Points

    def decide(self, play: Play) -> None:
        for target in self.targets(play.state):
            restore(play, target, self.amount)
            can_be_dying = target.combatant.is_character and target.combatant.max_hp is not None
            play.change(target, temp_hp=0, dead=not self.amount and not can_be_dying)
            if not self.amount:
                play.change(target, stances=[])
            if target.member.dead:
                play.change(target, conditions=[])
            play.log(f"{target.name} is set to {target.member.hp or self.amount} hit points", secret=True)


RULE = Rule(commands=(Heal, TemporaryHitPoints, SetHitPoints))
