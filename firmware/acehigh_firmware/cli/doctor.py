"""The doctor in a terminal. It asks the running game if there is one, and otherwise opens the devices itself."""

import logging
import select
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Protocol, cast

import click

from acehigh_firmware.buttons.choice import choose_buttons
from acehigh_firmware.camera.choice import parse_camera
from acehigh_firmware.camera.tuning import change_tuning, read_tuning
from acehigh_firmware.doctor import computer
from acehigh_firmware.doctor.report import as_text
from acehigh_firmware.findings import fault_from_notice, note
from acehigh_firmware.runtime.hardware import KitHardware
from acehigh_firmware.runtime.kit import buttons_on, open_kit
from acehigh_firmware.runtime.running_game import RunningGame, find_running_game
from acehigh_game.errors import UnavailableError
from acehigh_web.answers import ButtonTestView, DoctorReport, FindingView

Findings = list[FindingView]
_POLL_S = 0.15


class ExaminedKit(Protocol):
    """The kit under examination: in this process, or in a running game."""

    def check(self) -> DoctorReport: ...

    def button_test(self) -> ButtonTestView: ...

    def start_button_test(self) -> None: ...

    def answer_button_test(self, step: int, answer: str) -> None: ...

    def stop_button_test(self) -> None: ...


class RunningKit:
    """The kit of a running game, reached over HTTP."""

    def __init__(self, game: RunningGame) -> None:
        self._game = game

    def check(self) -> DoctorReport:
        return cast(DoctorReport, self._game.ask("POST", "/gm/doctor"))

    def button_test(self) -> ButtonTestView:
        return cast(ButtonTestView, self._game.ask("GET", "/gm/doctor/walk"))

    def start_button_test(self) -> None:
        self._game.ask("PUT", "/gm/doctor/walk")

    def answer_button_test(self, step: int, answer: str) -> None:
        self._game.ask("POST", "/gm/doctor/walk", {"step": step, "answer": answer})

    def stop_button_test(self) -> None:
        self._game.ask("DELETE", "/gm/doctor/walk")


def examine(data_folder: Path, camera: str, pin_file: Path | None) -> bool:
    """Prints the doctor's report, and returns whether the kit is free of faults."""
    # Each warning would only repeat a line of the report.
    logging.getLogger("acehigh_firmware").addHandler(logging.NullHandler())
    click.echo("Checking the kit, which takes some seconds.", err=True)
    try:
        with _open_for_examination(data_folder, camera, pin_file) as kit:
            checked = kit.check()
            findings: Findings = checked["findings"]
            if checked["has_buttons"]:
                findings += _offer_button_test(kit)
    except UnavailableError as trouble:
        findings = [each.view() for each in (*computer.findings(data_folder), fault_from_notice("Game", str(trouble)))]
    faults = sum(finding["verdict"] == "fault" for finding in findings)
    click.echo(f"\n{as_text(findings)}\n\nFaults: {faults}. This report holds no secrets, so you can send it to us.")
    return not faults


def run_button_test(kit: ExaminedKit, typed: Callable[[], str | None]) -> Findings:
    """Runs the button test in a terminal. `typed` waits a moment for a line; presses come from the buttons."""
    kit.start_button_test()
    shown = None
    try:
        while step := kit.button_test()["step"]:
            choices = {str(number): choice for number, choice in enumerate(step["answers"], 1)}
            if step != shown:
                shown = step
                offered = ", ".join(f"{number}: {label}" for number, (_, label) in choices.items())
                click.echo(f"{step['ask']}  ({offered}, q: Stop)", err=True)
            line = typed()
            if line == "q":
                break
            if line in choices:
                kit.answer_button_test(step["number"], choices[line][0])
            elif line is not None:
                click.echo(f"Type {', '.join(choices)} or q, and Enter.", err=True)
    finally:
        kit.stop_button_test()
    return list(kit.button_test()["findings"])


def _offer_button_test(kit: ExaminedKit) -> Findings:
    if sys.stdin.isatty() and click.confirm("Walk through the buttons and lamps?", default=True, err=True):
        return run_button_test(kit, _typed_line)
    return [note("Walk", "It was skipped.", "To test each wire, run this in a terminal, or use the console.").view()]


def _typed_line() -> str | None:
    if not select.select([sys.stdin], [], [], _POLL_S)[0]:
        return None
    return (sys.stdin.readline() or "q").strip().lower()


@contextmanager
def _open_for_examination(data_folder: Path, camera: str, pin_file: Path | None) -> Iterator[ExaminedKit]:
    choice = parse_camera(camera)
    if game := find_running_game(data_folder):
        yield RunningKit(game)
        return
    # An empty game of its own, so that no card in view and no press reaches the campaign.
    with tempfile.TemporaryDirectory(prefix="acehigh-doctor-", ignore_cleanup_errors=True) as scratch:
        change_tuning(Path(scratch), **read_tuning(data_folder).model_dump())
        buttons = choose_buttons("auto", pin_file)
        with open_kit(Path(scratch), choice) as parts, buttons_on(parts.table, buttons) as panel:
            yield KitHardware(parts.table, parts.camera, panel, data_folder)
