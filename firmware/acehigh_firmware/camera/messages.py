"""Everything that passes between the server and its capture and reading processes.

The server imports this, so it must not import OpenCV or numpy.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from acehigh_firmware.camera.examination import Examination
from acehigh_firmware.camera.tuning import FocusOutcome
from acehigh_game.errors import AceHighError
from acehigh_game.model.decks import DeckStatus, TaughtDeckView
from acehigh_game.model.sighting import Look, Seen

if TYPE_CHECKING:
    from acehigh_vision.reader_service import ReaderService

Result = TypeVar("Result")
PI_CAMERA = "the Pi camera"
"""How a Pi camera's name begins, which is how the server knows one."""


# From either process, in reply to a numbered message.


@dataclass(frozen=True)
class Answer:
    number: int
    result: object


@dataclass(frozen=True)
class Refusal:
    number: int
    error: AceHighError


# From the capture process.


@dataclass(frozen=True)
class CameraOpening:
    """The process is alive, and is still opening the camera."""


@dataclass(frozen=True)
class CameraLive:
    """Frames are arriving. It is sent about once a second, as a sign of life."""

    name: str


@dataclass(frozen=True)
class CameraMissing:
    """There is no such camera, which is a fault only if one was expected."""

    reason: str


@dataclass(frozen=True)
class CameraBroken:
    """The camera is there, but does not work."""

    reason: str


@dataclass(frozen=True)
class FocusEnded:
    """A Pi camera's search for focus is over. The server keeps the outcome."""

    outcome: FocusOutcome
    lens_position: float | None = None
    """In dioptres, if a focus was found."""


CaptureReport = CameraOpening | CameraLive | CameraMissing | CameraBroken | FocusEnded | Answer | Refusal


# To the capture process.


@dataclass(frozen=True)
class SaveRecording:
    """Write the last minute to this file, and then reply."""

    number: int
    path: Path


@dataclass(frozen=True)
class DealCard:
    card: str


@dataclass(frozen=True)
class GatherCards:
    pass


TableOrder = DealCard | GatherCards
"""For the demo's simulated table."""


# To the reading process.


class Request(ABC, Generic[Result]):
    """Something that the server asks of the reading process, and the type of its answer."""

    @abstractmethod
    def carry_out(self, service: "ReaderService") -> Result:
        """Runs in the reading process."""


@dataclass(frozen=True)
class ReadPhoto(Request[list[Seen]]):
    photo: bytes

    def carry_out(self, service: "ReaderService") -> list[Seen]:
        return service.read_photo(self.photo)


@dataclass(frozen=True)
class GetPicture(Request[bytes | None]):
    name: str

    def carry_out(self, service: "ReaderService") -> bytes | None:
        return service.picture(self.name)


@dataclass(frozen=True)
class GetPreview(Request[bytes]):
    def carry_out(self, service: "ReaderService") -> bytes:
        return service.preview()


@dataclass(frozen=True)
class GetSeatSheets(Request[bytes]):
    paper: str

    def carry_out(self, service: "ReaderService") -> bytes:
        return service.seat_sheets(self.paper)


@dataclass(frozen=True)
class GetDecks(Request[TaughtDeckView]):
    def carry_out(self, service: "ReaderService") -> TaughtDeckView:
        return service.decks()


@dataclass(frozen=True)
class UseDeck(Request[None]):
    name: str

    def carry_out(self, service: "ReaderService") -> None:
        service.use_deck(self.name)


@dataclass(frozen=True)
class TeachSuit(Request[None]):
    suit: str
    photo: bytes | None
    misread: bool

    def carry_out(self, service: "ReaderService") -> None:
        service.teach_suit(self.suit, self.photo, self.misread)


@dataclass(frozen=True)
class LearnCard(Request[None]):
    picture: str
    card: str
    misread: bool

    def carry_out(self, service: "ReaderService") -> None:
        service.learn(self.picture, self.card, self.misread)


@dataclass(frozen=True)
class UnlearnCard(Request[None]):
    picture: str

    def carry_out(self, service: "ReaderService") -> None:
        service.unlearn(self.picture)


@dataclass(frozen=True)
class ConfirmLesson(Request[None]):
    lesson_id: str

    def carry_out(self, service: "ReaderService") -> None:
        service.confirm_lesson(self.lesson_id)


@dataclass(frozen=True)
class TakeBackLesson(Request[None]):
    lesson_id: str

    def carry_out(self, service: "ReaderService") -> None:
        service.take_back(self.lesson_id)


@dataclass(frozen=True)
class Examine(Request[Examination]):
    """The doctor's check of the reader, and of the camera's latest picture."""

    def carry_out(self, service: "ReaderService") -> Examination:
        from acehigh_firmware.camera.examining import examine

        return examine(service.latest_frame)


@dataclass(frozen=True)
class Question:
    """A request on its way. The number pairs it with its answer, as several may be waiting at once."""

    number: int
    request: Request[Any]


# From the reading process, which also sends the game's own `Look`.


@dataclass(frozen=True)
class ReaderReady:
    """The reader is keeping up. It is sent about once a second, and after each request."""

    advice: list[str]
    deck: DeckStatus


ReadingReport = Look | Answer | Refusal | ReaderReady
