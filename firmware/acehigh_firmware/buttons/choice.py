"""Settles `--buttons` and `--pins`, which say whether buttons are used and on which pins."""

from dataclasses import dataclass
from pathlib import Path

from acehigh_firmware.buttons.pin_map import STANDARD_PINS, PinMap, read_pin_map
from acehigh_game.errors import MalformedError


@dataclass(frozen=True)
class ButtonChoice:
    pins: PinMap | None = None
    """None if the buttons are off."""
    is_expected: bool = False
    """Whether a computer with no GPIO header is a fault."""
    problem: str | None = None
    """Why the pin map could not be read."""


def choose_buttons(wanted: str, pin_file: Path | None) -> ButtonChoice:
    """Reads the pin map, unless `wanted` is "none"."""
    if wanted == "none":
        return ButtonChoice()
    try:
        return ButtonChoice(read_pin_map(pin_file or STANDARD_PINS), is_expected=wanted == "gpio")
    except MalformedError as fault:
        return ButtonChoice(problem=str(fault))
