"""The drawings use the firmware's pins, at the right places on the header."""

from pathlib import Path

import pytest
from gpiozero.pins.pi import PiBoardInfo
from renderer.errors import RenderError
from renderer.pins import HEADER_PIN, LAMPS, SWITCHES, read_pins
from renderer.places import PIN_MAP
from renderer.starter_picture import GROUND_PIN

from acehigh_firmware.buttons.pin_map import read_pin_map


@pytest.mark.parametrize("revision", [0xC03114, 0xD04170], ids=["Pi 4", "Pi 5"])
def test_header_pins_agree_with_gpiozero(revision: int) -> None:
    names = {number: pin.name for number, pin in PiBoardInfo.from_revision(revision).headers["J8"].pins.items()}
    gpios = {int(name.removeprefix("GPIO")): number for number, name in names.items() if name.startswith("GPIO")}
    assert gpios == HEADER_PIN
    assert names[GROUND_PIN] == "GND"


def test_the_drawings_read_the_pin_map_as_the_firmware_does() -> None:
    drawn, driven = read_pins(), read_pin_map()
    assert [drawn[signal] for signal in SWITCHES] == [*driven.buttons, driven.next, driven.back]
    assert [drawn[signal] for signal in LAMPS] == driven.lamps
    assert drawn["Buzzer"] == driven.buzzer


@pytest.mark.parametrize(
    ("buzzer_line", "complaint"), [("buzzer = 3", "Buzzer would be on during boot"), ("", "list them all")]
)
def test_a_map_that_the_kit_cannot_use_is_refused(tmp_path: Path, buzzer_line: str, complaint: str) -> None:
    lines = [line for line in PIN_MAP.read_text(encoding="utf-8").splitlines() if not line.startswith("buzzer")]
    changed = tmp_path / "pins.toml"
    changed.write_text("\n".join([*lines, buzzer_line]), encoding="utf-8")
    with pytest.raises(RenderError, match=complaint):
        read_pins(changed)
