"""The server's side of the camera: runs its two processes, feeds the table, and passes the web's requests on."""

from pathlib import Path

from acehigh_firmware.camera import messages
from acehigh_firmware.camera.awaited import AwaitedAnswers
from acehigh_firmware.camera.capture_supervisor import NO_CAMERA, CaptureSupervisor
from acehigh_firmware.camera.choice import CameraChoice
from acehigh_firmware.camera.examination import Examination
from acehigh_firmware.camera.frames import SharedFrame
from acehigh_firmware.camera.process import SupervisedProcess
from acehigh_firmware.camera.tuning import Place
from acehigh_firmware.camera.watchdog import Patience
from acehigh_game.model.decks import DeckStatus, TaughtDeckView
from acehigh_game.model.sighting import Look, Seen
from acehigh_game.table import Table
from acehigh_game.views.snapshot import DeviceStatus

READER_PATIENCE = Patience(slow_s=6, idle_s=6, busy_s=120)
_DOCTOR_WAITS_S = 45
_READER_BUSY = "The card reader is busy, so cards may be slow to appear: wait, or tap them in."
_READER_LOST = "The card reader stopped and is being started again: try once more, or tap the cards in."


class CameraSupervisor:
    """Serves as the web's `Camera`. A process that dies or hangs is started again, with a notice on the console."""

    def __init__(self, table: Table, choice: CameraChoice, data_folder: Path) -> None:
        self._table, self.data_folder = table, data_folder
        self._answers = AwaitedAnswers(_READER_LOST)
        self._reader_has_started = False
        self._cards_in_view: list[Seen] = []
        shared = self._shared = None if choice.kind == "none" else SharedFrame()
        self.reading: SupervisedProcess[messages.ReadingReport] = SupervisedProcess(
            f"{__package__}.reading",
            (data_folder, shared),
            patience=READER_PATIENCE,
            on_message=self._hear,
            on_slowness=self._notice_slowness,
            on_loss=self._notice_loss,
        )
        self.capture = CaptureSupervisor(table, choice, shared, data_folder) if shared else None
        if self.capture is None:
            table.report("camera", {"message": NO_CAMERA, "live": False, "fault": False})
        self.reading.listen()

    def close(self) -> None:
        if self.capture:
            self.capture.supervised.stop()
        self.reading.stop()

    def read_photo(self, data: bytes) -> list[Seen]:
        return self._ask(messages.ReadPhoto(data))

    def picture(self, name: str) -> bytes | None:
        return self._ask(messages.GetPicture(name))

    def preview(self) -> bytes:
        return self._ask(messages.GetPreview())

    def seat_sheets(self, paper: str) -> bytes:
        return self._ask(messages.GetSeatSheets(paper))

    def decks(self) -> TaughtDeckView:
        return self._ask(messages.GetDecks())

    def use_deck(self, name: str) -> None:
        self._ask(messages.UseDeck(name))

    def teach_suit(self, suit: str, photo: bytes | None, misread: bool) -> None:
        self._ask(messages.TeachSuit(suit, photo, misread))

    def learn(self, picture: str, card: str, misread: bool) -> None:
        self._ask(messages.LearnCard(picture, card, misread))

    def unlearn(self, picture: str) -> None:
        self._ask(messages.UnlearnCard(picture))

    def confirm_lesson(self, lesson_id: str) -> None:
        self._ask(messages.ConfirmLesson(lesson_id))

    def take_back(self, lesson_id: str) -> None:
        self._ask(messages.TakeBackLesson(lesson_id))

    def examine(self) -> Examination:
        """Runs the doctor's check. It first waits for a camera that is starting, which would seem to be missing."""
        if self.capture:
            self.capture.has_reported.wait(_DOCTOR_WAITS_S)
        return self._ask(messages.Examine())

    def card_places(self) -> list[Place]:
        """Returns where the cards lay in the reader's latest look."""
        if not self._shared:
            return []
        width, height = self._shared.size
        return [(seen.centre[0] / width, seen.centre[1] / height) for seen in self._cards_in_view]

    def tell_simulated_table(self, card: str | None) -> None:
        """Deals a card on the demo's table, or with None gathers them all up."""
        if self.capture:
            self.capture.supervised.send(messages.DealCard(card) if card else messages.GatherCards())

    def _ask(self, request: messages.Request[messages.Result]) -> messages.Result:
        """Sends a request to the reading process, and waits for its result or raises its refusal."""
        result: messages.Result = self._answers.ask(
            lambda number: self.reading.send(messages.Question(number, request))
        )
        return result

    def _hear(self, report: messages.ReadingReport) -> None:
        match report:
            case Look():
                self._cards_in_view = report.cards
                self._table.look(report)
            case messages.Answer() | messages.Refusal():
                self._answers.settle(report)
            case messages.ReaderReady(advice, deck):
                self._reader_has_started = True
                self._table.report("reader", {"message": "The card reader is ready.", "fault": False, "advice": advice})
                self._report_deck(deck)

    def _report_deck(self, deck: DeckStatus) -> None:
        message = "The deck is in order."
        if deck.problems:
            message = f"{deck.problems[0]} See Your deck, on the Camera tab."
        status: DeviceStatus = {
            "message": message,
            "fault": bool(deck.problems),
            "revision": deck.revision,
            "latest_lessons": deck.latest_lessons,
        }
        self._table.report("deck", status)

    def _notice_slowness(self) -> None:
        """Says that the reader is busy. That is no fault while it starts or reads what the GM sent, as a Pi is slow."""
        if self._reader_has_started:
            self._table.report("reader", {"message": _READER_BUSY, "fault": not self._answers.any_awaited()})

    def _notice_loss(self) -> None:
        self._reader_has_started = False
        self._table.report("reader", {"message": _READER_LOST, "fault": True})
        self._answers.refuse_all()
