"""The parts that every rule is made of."""

import unicodedata
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any, ClassVar

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from acehigh_game.cards import parse_card
from acehigh_game.errors import MalformedError
from acehigh_game.sighting import Sighting
from acehigh_game.state import SEATS, State

MAX_HIT_POINTS = 99_999


def _plain_name(text: str) -> str:
    name = " ".join(text.split())
    if not name or any(unicodedata.category(letter) == "Cc" for letter in name):
        raise MalformedError("A name needs at least one letter, and no control characters.")
    return name


Card = Annotated[str, Field(max_length=40), AfterValidator(parse_card)]
Name = Annotated[str, Field(max_length=60), AfterValidator(_plain_name)]
Who = Annotated[str, Field(max_length=60, description="A combatant's id or name")]
Seat = Annotated[int, Field(ge=SEATS[0], le=SEATS[-1])]
Prompt = dict[str, Any]


class Event(BaseModel):
    """Something that happened. Its name and fields are stored, so they never change, and `apply` decides nothing."""

    model_config = ConfigDict(frozen=True)

    def apply(self, state: State) -> None:
        raise NotImplementedError


@dataclass
class Play:
    """One command being decided, on a copy of the state that is thrown away if it is refused."""

    state: State
    since_call_ms: int | None = None
    """From the call to this command, if a Battle Ready window was opened for the turn under way."""
    sightings: Sequence[Sighting] = ()
    events: list[Event] = field(default_factory=list)
    label: str = ""
    """What Undo would take back, in the GM's words."""
    note: str = ""
    """Something that the sender should know, though the command went through."""
    opens_window: bool = False
    opens_deal: bool = False
    dismissed: list[int] = field(default_factory=list)

    def emit(self, event: Event, label: str = "") -> None:
        event.apply(self.state)
        self.events.append(event)
        self.label = self.label or label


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


@dataclass(frozen=True)
class Rule:
    commands: tuple[type[Command], ...] = ()
    events: tuple[type[Event], ...] = ()
    after_command: Callable[[Play], None] | None = None
    prompts: Callable[[State, Sequence[Sighting]], Iterable[Prompt]] | None = None
