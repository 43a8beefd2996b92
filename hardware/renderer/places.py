"""Where sources are read and outputs written."""

from pathlib import Path

HARDWARE = Path(__file__).resolve().parents[1]
PICTURES = HARDWARE / "pictures"
PRINTED = HARDWARE / "printed"
BUILD = HARDWARE.parent / "build" / "hardware"
PIN_MAP = HARDWARE.parent / "firmware" / "acehigh_firmware" / "buttons" / "pins.toml"
