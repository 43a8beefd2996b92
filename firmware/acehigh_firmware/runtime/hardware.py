"""What the console and the doctor may ask of the kit."""

import threading
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from pydantic import ValidationError

from acehigh_firmware.camera.capture_supervisor import is_pi_camera
from acehigh_firmware.camera.supervisor import CameraSupervisor
from acehigh_firmware.camera.tuning import change_tuning, read_tuning
from acehigh_firmware.doctor import computer, devices
from acehigh_firmware.doctor.report import as_text
from acehigh_game.errors import MalformedError, RuleError, UnavailableError
from acehigh_game.table import Table
from acehigh_web.answers import ButtonTestView, DoctorReport

if TYPE_CHECKING:
    from acehigh_firmware.buttons.panel import Panel


class KitHardware:
    def __init__(
        self,
        table: Table,
        camera: CameraSupervisor,
        panel: Callable[[], "Panel | None"],
        data_folder: Path,
        power_off: Callable[[], None] | None = None,
    ) -> None:
        self._table, self._camera, self._panel = table, camera, panel
        self._data_folder, self._power_off = data_folder, power_off
        self._counting_requests = threading.Lock()

    @property
    def has_buttons(self) -> bool:
        return self._panel() is not None

    @property
    def can_power_off(self) -> bool:
        return self._power_off is not None

    def power_off(self) -> None:
        if not self._power_off:
            raise UnavailableError("Only the installed kit can shut itself down: stop Ace High where you started it.")
        self._power_off()

    def check(self) -> DoctorReport:
        panel = self._panel()
        findings = [
            *computer.findings(self._data_folder),
            *devices.findings(self._table, self._camera, panel.chip if panel else None),
        ]
        listed = [each.view() for each in findings]
        return {"findings": listed, "report": as_text(listed), "has_buttons": self.has_buttons}

    def button_test(self) -> ButtonTestView:
        step, findings = self._buttons().button_test.progress()
        return {"step": step, "findings": findings, "report": as_text(findings)}

    def start_button_test(self) -> None:
        self._buttons().button_test.start()

    def answer_button_test(self, step: int, answer: str) -> None:
        self._buttons().button_test.answer(step, answer)

    def stop_button_test(self) -> None:
        self._buttons().button_test.stop()

    def mains_hz(self) -> int | None:
        return read_tuning(self._data_folder).mains_hz

    def set_mains_hz(self, hertz: object) -> None:
        try:
            change_tuning(self._data_folder, mains_hz=hertz)
        except ValidationError:
            raise MalformedError("The mains is 50 or 60 Hz, or null for neither.") from None

    def focus_again(self) -> None:
        """Has the camera focus on the cards that it sees, or says why it cannot."""
        status = self._table.snapshot().devices["camera"]
        if not status["live"]:
            raise RuleError(f"There is no picture to focus. {status['message']}")
        if not is_pi_camera(status):
            raise RuleError("Only a Pi camera is focused from here: a webcam does it by itself, or has a ring.")
        with self._counting_requests:
            kept = read_tuning(self._data_folder)
            if kept.last_focus == "no motor":
                raise RuleError("This camera's lens has no motor: turn it by hand until the cards are sharp.")
            cards = self._camera.card_places()
            change_tuning(self._data_folder, focus_on=cards, focus_requests=kept.focus_requests + 1, last_focus=None)

    def ask_to_knock(self, client: str) -> tuple[str, list[str]]:
        return self._buttons().knocks.ask(client)

    def redeem_knock(self, ticket: str) -> bool:
        return self._buttons().knocks.redeem(ticket)

    def _buttons(self) -> "Panel":
        if panel := self._panel():
            return panel
        raise UnavailableError("No buttons are connected: this needs the kit's own.")
