"""The server's side of the capture process: says how the camera is doing, and asks it for the recording."""

import logging
import tempfile
import threading
from contextlib import suppress
from pathlib import Path

from pydantic import ValidationError

from acehigh_firmware.camera import messages
from acehigh_firmware.camera.awaited import AwaitedAnswers
from acehigh_firmware.camera.choice import CameraChoice
from acehigh_firmware.camera.frames import SharedFrame
from acehigh_firmware.camera.permissions import permission_advice
from acehigh_firmware.camera.process import SupervisedProcess
from acehigh_firmware.camera.tuning import change_tuning, read_tuning
from acehigh_firmware.camera.watchdog import Patience
from acehigh_game.errors import MalformedError, RuleError, UnavailableError
from acehigh_game.storage.files import writing_to
from acehigh_game.table import Table
from acehigh_game.views.snapshot import DeviceStatus

NO_CAMERA = "No camera is in use. Deal from a photo, or tap the cards in."
_STARTING = "Starting the camera…"
_SLOW_TO_OPEN = "The camera is slow to open. If the computer asks whether it may be used, allow it."
_NEVER_OPENED = "The camera did not open, and is being tried again: close other programs that use it."
_LOST = "The camera stopped and is being started again: check its cable, or tap the cards in."

# Opening may wait, doing nothing, for a driver or for someone to grant permission.
WHILE_OPENING = Patience(slow_s=10, idle_s=300, busy_s=300)
WHILE_LIVE = Patience(slow_s=15, idle_s=15, busy_s=15)

log = logging.getLogger(__name__)


def is_pi_camera(status: DeviceStatus) -> bool:
    return status["message"].startswith(f"Watching {messages.PI_CAMERA}")


def is_starting(status: DeviceStatus) -> bool:
    return status["message"] in (_STARTING, _SLOW_TO_OPEN)


def keep_focus(data_folder: Path, ended: messages.FocusEnded) -> None:
    """Keeps how a search ended, and the focus if it found one. A full disk is no fault of the camera's."""
    found = {} if ended.lens_position is None else {"lens_position": ended.lens_position}
    with suppress(UnavailableError):
        change_tuning(data_folder, last_focus=ended.outcome, **found)


class CaptureSupervisor:
    """Runs the capture process, and reports the camera's state. It serves as the web's `Capture`."""

    def __init__(self, table: Table, choice: CameraChoice, shared: SharedFrame, data_folder: Path) -> None:
        self._table, self._choice, self._data_folder = table, choice, data_folder
        self._chosen_webcam = read_tuning(data_folder).webcam
        self._has_been_live = self._is_switching = False
        self._answers = AwaitedAnswers("The camera was started again, and its recording is lost.")
        self._saving = threading.Lock()
        self.has_reported = threading.Event()
        """Set once the camera has either opened or failed to."""
        self._status: DeviceStatus = {"message": "", "fault": False}
        self._report(_STARTING)
        self.supervised: SupervisedProcess[messages.CaptureReport] = SupervisedProcess(
            f"{__package__}.capturing",
            (choice, shared, data_folder),
            patience=WHILE_OPENING,
            on_message=self._hear,
            on_slowness=self._notice_slowness,
            on_loss=self._notice_loss,
        )
        self.supervised.listen()

    def choose_webcam(self, number: object) -> None:
        """Keeps the choice, and opens that webcam. None goes back to the first camera that is found."""
        if self._choice.kind != "auto":
            raise RuleError("The camera was set with --camera: start Ace High without that to choose one here.")
        try:
            change_tuning(self._data_folder, webcam=number)
        except ValidationError:
            raise MalformedError("A webcam has a number from 0 to 999, or null for the first one found.") from None
        self._chosen_webcam = read_tuning(self._data_folder).webcam
        self._has_been_live, self._is_switching = False, True
        self._report(_STARTING)
        # The process may be stuck opening the old one, so it is replaced and not asked.
        self.supervised.process.kill()

    def recording(self) -> bytes:
        """The last minute as an MP4. OpenCV writes video only to a file, which is deleted at once."""
        with self._saving, writing_to(Path(tempfile.gettempdir())), tempfile.TemporaryDirectory() as folder:
            path = Path(folder) / "recording.mp4"
            self._answers.ask(lambda number: self.supervised.send(messages.SaveRecording(number, path)))
            return path.read_bytes()

    def _hear(self, report: messages.CaptureReport) -> None:
        match report:
            case messages.Answer() | messages.Refusal():
                self._answers.settle(report)
                return
            case messages.CameraOpening():
                self.supervised.watchdog.patience = WHILE_OPENING
                return
            case messages.FocusEnded():
                keep_focus(self._data_folder, report)
                return
            case messages.CameraLive(name):
                self._has_been_live = True
                self.supervised.watchdog.patience = WHILE_LIVE
                self._report(f"Watching {name}.", live=True)
            case messages.CameraMissing(reason):
                self._notice_missing(reason)
            case messages.CameraBroken(reason):
                self._report(reason, fault=True)
        self.has_reported.set()

    def _notice_missing(self, reason: str) -> None:
        choice = self._choice.with_webcam(self._chosen_webcam)
        advice = [] if choice.webcam is None else permission_advice(choice.webcam)
        is_expected = self._has_been_live or choice.kind != "auto"
        self._report(reason if is_expected else NO_CAMERA, fault=is_expected, advice=advice)

    def _notice_slowness(self) -> None:
        if self._status["message"] == _STARTING:
            self._report(_SLOW_TO_OPEN)

    def _notice_loss(self) -> None:
        self._answers.refuse_all()
        if self._is_switching:
            self._is_switching = False
            return
        # Only a camera that was sending can have lost its cable. "No camera", or a cause that it gave, still stands.
        if self._status["live"]:
            self._report(_LOST, fault=True)
        elif is_starting(self._status):
            self._report(_NEVER_OPENED, fault=True)
        self.has_reported.set()

    def _report(self, message: str, live: bool = False, fault: bool = False, advice: list[str] | None = None) -> None:
        status: DeviceStatus = {"message": message, "live": live, "fault": fault}
        if advice:
            status["advice"] = advice
        if self._choice.kind == "auto":
            status["webcam"] = self._chosen_webcam
        if fault and status != self._status:
            log.warning(" ".join([message, *(advice or [])]))
        self._status = status
        self._table.report("camera", status)
