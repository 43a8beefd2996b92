"""What the camera or a photo says about one physical card."""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Any

from pydantic import BaseModel, model_validator

OFF_THE_SHEETS = "off"
BETWEEN_PLACES = "between"
INSPIRATION_PLACE = "inspiration"


def seat_place(seat: int) -> str:
    return f"seat-{seat}"


def group_place(number: int) -> str:
    return f"group-{number}"


class Seen(BaseModel):
    """One card in one picture."""

    guesses: list[str]
    """Best first. Empty for a face-up card that could not be read at all."""
    sure: bool
    centre: tuple[float, float] = (0, 0)
    corners: list[tuple[float, float]] = []
    """Where its indices lie in the picture."""
    index_px: float = 1.0
    whole: bool = False
    """Its outline shows, so no other card lies on it."""
    place: str | None = None
    """None when no seat sheets are in the picture."""
    picture: str | None = None
    track: int | None = None
    """The camera's number for the physical card, which holds while the camera can follow it by its picture."""
    landed_s: float = 0.0
    found_lying: bool = False
    """It was already there when the camera started."""
    pending: bool = False
    """The camera is still watching it, in case it reads better once the hand has gone, or is no card."""

    @property
    def card(self) -> str | None:
        return self.guesses[0] if self.sure else None

    @property
    def goes_by_order(self) -> bool:
        return self.place in (None, OFF_THE_SHEETS)


class Status(StrEnum):
    """Where a card is in its life. It only moves down this list, and Undo does not move it back."""

    NEW = auto()
    TAKEN = auto()
    """It was dealt once, so that an undone card which still lies there is not read again."""
    SET_ASIDE = auto()
    """It is never to be dealt: an inspiration card, one that was typed in, or one that the GM ignored."""
    SHUFFLED = auto()
    """It has gone back into the deck, so another of its name is a new card."""


class Presence(StrEnum):
    """What the camera's last look said of a card."""

    SEEN = auto()
    COVERED = auto()
    """Something is over it, and it is taken to be there still."""
    GONE = auto()


class Sighting(Seen):
    """A card that the camera has met, followed while it is covered, moved or picked up."""

    id: int
    status: Status = Status.NEW
    presence: Presence = Presence.SEEN

    # How and when it landed.
    spread: int
    """Goes up each time that a card lands on a cleared table."""
    round: int = 0
    turn: int = 0
    for_next_round: bool = False
    order_unclear: bool = False
    has_twin: bool = False
    """It landed while a card of the same name lay in view, so it cannot be that card moved."""

    @property
    def in_view(self) -> bool:
        return self.presence is not Presence.GONE

    @model_validator(mode="before")
    @classmethod
    def _from_release_0_1(cls, stored: Any) -> Any:
        """Reads a sighting as release 0.1.0 stored it, with a flag for each step of a card's life."""
        if not isinstance(stored, dict) or "in_view" not in stored:
            return stored
        flags = {"before_shuffle": Status.SHUFFLED, "dismissed": Status.SET_ASIDE, "taken": Status.TAKEN}
        status = next((status for flag, status in flags.items() if stored.get(flag)), Status.NEW)
        return stored | {"status": status, "presence": Presence.SEEN if stored["in_view"] else Presence.GONE}


@dataclass(frozen=True)
class Look:
    """Every face-up card at rest on the table."""

    cards: list[Seen]
    first: bool = False
    covered: list[int] = field(default_factory=list)
    """The tracks of cards that a hand is hiding."""
    buried: list[int] = field(default_factory=list)
    """And of those that lie under another card."""
