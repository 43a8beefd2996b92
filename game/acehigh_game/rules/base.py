"""The parts that every rule is made of."""

import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, ClassVar, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field
from pydantic_core import to_jsonable_python

from acehigh_game.cards import parse_card
from acehigh_game.creatures import Combatant, Creature
from acehigh_game.errors import MalformedError, RuleError
from acehigh_game.monsters import Monster
from acehigh_game.records import Line
from acehigh_game.sighting import Sighting
from acehigh_game.state import SEATS, State

MAX_HIT_POINTS = 99_999
LONGEST_NAME = 60
_LINES_ON_DISPLAY = 12


def _plain_name(text: str) -> str:
    name = " ".join(text.split())
    if not name or any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name):
        raise MalformedError("A name needs at least one letter, and no control characters.")
    return name


Card = Annotated[str, Field(max_length=40), AfterValidator(parse_card)]
Name = Annotated[str, Field(max_length=LONGEST_NAME), AfterValidator(_plain_name)]
Who = Annotated[str, Field(max_length=LONGEST_NAME, description="A combatant's id or name")]
Seat = Annotated[int, Field(ge=SEATS[0], le=SEATS[-1])]
Words = Annotated[str, Field(max_length=120), AfterValidator(_plain_name)]
MemberNumber = Annotated[int, Field(ge=1, description="Which member of a group, from 1")]
Points = Annotated[int, Field(ge=0, le=MAX_HIT_POINTS)]
Bonus = Annotated[int, Field(ge=-99, le=99)]
Difficulty = Annotated[int, Field(ge=0, le=99)]
Rolls = Annotated[list[int], Field(max_length=50, description="What each kind of dice showed, added up, as written")]
Waive = Annotated[bool, Field(description="The GM sets the rule's limit aside")]
Prompt = dict[str, Any]
Listener = Callable[["Play", Any], None]


class Event(BaseModel):
    """Something that happened. Its name and fields are stored, so they never change, and `apply` decides nothing."""

    model_config = ConfigDict(frozen=True)

    def apply(self, state: State) -> None:
        raise NotImplementedError


def patch(model: BaseModel, changes: Mapping[str, Any]) -> None:
    """Sets fields from their stored form, in place, so that whoever holds the model sees the change."""
    changed = type(model).model_validate(model.model_dump() | dict(changes))
    for name in changes:
        setattr(model, name, getattr(changed, name))


class Edited(Event):
    who: str
    changes: dict[str, Any]

    def apply(self, state: State) -> None:
        patch(state.combatants[self.who], self.changes)


class MemberChanged(Event):
    who: str
    member: int
    changes: dict[str, Any]

    def apply(self, state: State) -> None:
        patch(state.combatants[self.who].members[self.member], self.changes)


class DoneOnce(Event):
    what: str

    def apply(self, state: State) -> None:
        state.round.once.append(self.what)


class Told(Event):
    """A line of the log. It holds the rolls and the sums as they were shown."""

    line: Line
    on_display: Literal["first", "more", "no"]

    def apply(self, state: State) -> None:
        if self.on_display == "first":
            state.effect, state.lore = [], None
        if self.on_display != "no":
            state.effect = [*state.effect, self.line][:_LINES_ON_DISPLAY]


@dataclass
class Play:
    """One command being decided, on a copy of the state that is thrown away if it is refused."""

    state: State
    before: State
    since_call_ms: int | None = None
    """From the call to this command, if a Battle Ready window was opened for the turn under way."""
    turn_ms: int | None = None
    """How long the turn under way has lasted, if that is known."""
    sightings: Sequence[Sighting] = ()
    monster: Callable[[str], Monster | None] = lambda _: None
    listeners: Mapping[type, Sequence[Listener]] = field(default_factory=dict)
    commands: Mapping[str, type["Command"]] = field(default_factory=dict)
    events: list[Event] = field(default_factory=list)
    label: str = ""
    """What Undo would take back, in the GM's words."""
    note: str = ""
    """Something that the sender should know, though the command went through."""
    secret_note: str = ""
    """The first thing that was kept off the display. It becomes the note if only the GM can have sent the command."""
    ready_is_paid: bool = False
    """The roll spent its Battle Ready earlier, when it began to wait for an inspiration card."""
    opens_window: bool = False
    opens_deal: bool = False
    dismissed: list[int] = field(default_factory=list)
    """Sightings that are never to be dealt."""
    reserved: list[int] = field(default_factory=list)
    """Sightings that are not to be dealt for now."""

    def emit(self, event: Event, label: str = "") -> None:
        event.apply(self.state)
        self.events.append(event)
        self.label = self.label or label

    def signal(self, signal: object) -> None:
        for listener in self.listeners.get(type(signal), ()):
            listener(self, signal)

    def edit(self, combatant: Combatant, **changes: object) -> None:
        if new := _differing(combatant, changes):
            self.emit(Edited(who=combatant.id, changes=new))

    def change(self, creature: Creature, **changes: object) -> None:
        if new := _differing(creature.member, changes):
            self.emit(MemberChanged(who=creature.combatant.id, member=creature.index, changes=new))

    def tell(self, text: str, *about: Combatant, working: str = "") -> None:
        """Say it on the display and in the log. What is about someone hidden is for the GM alone."""
        line = Line(text=text, working=working, secret=any(each.hidden for each in about))
        begun = any(isinstance(event, Told) and event.on_display != "no" for event in self.events)
        self.emit(Told(line=line, on_display="no" if line.secret else "more" if begun else "first"), text)
        self.secret_note = self.secret_note or (text if line.secret else "")

    def log(self, text: str, *about: Combatant, secret: bool = False, heading: bool = False) -> None:
        line = Line(text=text, secret=secret or any(each.hidden for each in about), heading=heading)
        self.emit(Told(line=line, on_display="no"), text)

    def first_this_round(self, what: str, creature: Creature) -> bool:
        key = f"{what} {creature.combatant.id} {creature.index}"
        is_first = key not in self.state.round.once
        if is_first and self.state.phase != "idle":
            self.emit(DoneOnce(what=key))
        return is_first

    def require(self, is_on: bool, rule: str) -> None:
        if not is_on:
            raise RuleError(f"The rule for {rule} is switched off: turn it on in the settings.")

    def rehearsal(self) -> "Play":
        """A copy to try something on."""
        return replace(self, state=self.state.model_copy(deep=True), events=[], dismissed=[], reserved=[])


def _differing(model: BaseModel, changes: Mapping[str, object]) -> dict[str, Any]:
    return {name: to_jsonable_python(value) for name, value in changes.items() if value != getattr(model, name)}


class Command(BaseModel):
    model_config = ConfigDict(frozen=True, strict=True, extra="forbid")

    id: str | None = Field(
        default=None, min_length=1, max_length=100, description="A retry with the same id applies once"
    )
    turn: int | None = Field(default=None, description="The turn that the sender saw")

    quiet_when_stale: ClassVar[bool] = False
    """Whether a stale `turn` means that someone else has already done this, and so is no error."""

    def decide(self, play: Play) -> None:
        raise NotImplementedError

    def own_seat(self, state: State) -> int | None:
        """The seat that may send this besides the GM."""
        return None


class OwnCommand(Command):
    """A command that a player may send for their own character."""

    who: Who

    def own_seat(self, state: State) -> int | None:
        return combatant.seat if (combatant := state.lookup(self.who)) else None


class LimitedOwnCommand(OwnCommand):
    """One with a limit, which only the GM may waive."""

    waive: Waive = False

    def own_seat(self, state: State) -> int | None:
        return None if self.waive else super().own_seat(state)


@dataclass(frozen=True)
class Rule:
    commands: tuple[type[Command], ...] = ()
    events: tuple[type[Event], ...] = ()
    after_command: Callable[[Play], None] | None = None
    prompts: Callable[[State, Sequence[Sighting]], Iterable[Prompt]] | None = None
    listens: Mapping[type, Listener] = field(default_factory=dict)
