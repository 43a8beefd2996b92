"""What goes in which hole of an Adafruit Perma-Proto HAT.

Seen from above with the header at the top, columns count 1 to 23 from the left. Rows A to E of a column are joined,
and so are F to J. A hole is a row or a rail, and a column.
"""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from renderer.pins import HEADER_PIN, LAMPS, SWITCHES, Pins

# Millimetres from the board's bottom left corner, as in Adafruit's board file.
PITCH_MM = 2.54
FIRST_COLUMN_MM = 6.731
RAIL_MM = {"3V": 41.91, "GND": 39.37, "5V": 6.35, "lower GND": 3.81}
ROW_MM = {row: 36.83 - PITCH_MM * n for n, row in enumerate("ABCDE")} | {
    row: 19.05 - PITCH_MM * n for n, row in enumerate("FGHIJ")
}
CAMERA_SLOT_COLUMN = 16

PADS = [2, 3, 14, 15, 4, 17, 18, 27, 22, 23, 24, 25, 10, 9, 11, 8, 7, 5, 6, 12, 13, 16, 19, 20, 21]
"""The GPIOs that have a labelled pad, left to right."""
_PAD_WORDS = {2: "SDA", 3: "SCL", 14: "TXD", 15: "RXD", 10: "MOSI", 9: "MISO", 11: "CLK", 8: "CE0", 7: "CE1"}


class Hole(NamedTuple):
    row: str
    column: int

    def __str__(self) -> str:
        return f"{self.row} rail {self.column}" if self.row in RAIL_MM else f"{self.row}{self.column}"


@dataclass(frozen=True)
class Part:
    name: str
    kind: Literal["resistor", "capacitor", "network", "driver", "transistor", "fuse"]
    value: str
    legs: list[Hole]
    """From pin 1. The transistor's are emitter, base and collector."""


SWITCH_COLUMN = dict(zip(SWITCHES, [*range(2, 7), *range(19, 24)], strict=True))
LAMP_COLUMN = dict(zip(LAMPS, range(15, 7, -1), strict=True))

PARTS = [
    *(
        Part(f"R{n}", "resistor", "1 kΩ", [Hole("D", column), Hole("F", column)])
        for n, column in enumerate([*SWITCH_COLUMN.values(), 17], 1)
    ),
    *(
        Part(f"C{n}", "capacitor", "100 nF", [Hole("GND", column), Hole("A", column)])
        for n, column in enumerate(SWITCH_COLUMN.values(), 1)
    ),
    Part("RN1", "network", "5 × 4.7 kΩ", [Hole("G", column) for column in range(1, 7)]),
    Part("RN2", "network", "5 × 4.7 kΩ", [Hole("G", column) for column in range(18, 24)]),
    Part("U1", "driver", "TBD62083A", [Hole("E", n) for n in range(15, 6, -1)] + [Hole("F", n) for n in range(7, 16)]),
    Part("Q1", "transistor", "2N3904", [Hole("B", 16), Hole("B", 17), Hole("B", 18)]),
    Part("F1", "fuse", "0.3 A", [Hole("5V", 5), Hole("J", 7)]),
]

LINKS = {
    "3.3 V for RN1": (Hole("3V", 1), Hole("F", 1)),
    "3.3 V for RN2": (Hole("3V", 18), Hole("F", 18)),
    "Ground for U1": (Hole("GND", 7), Hole("A", 7)),
    "Ground for Q1": (Hole("GND", 16), Hole("A", 16)),
}

GPIO_HOLE = {signal: Hole("C", column) for signal, column in (SWITCH_COLUMN | LAMP_COLUMN).items()} | {
    "Buzzer": Hole("H", 17)
}
"""Where the wire from each signal's GPIO ends."""


def holes() -> list[Hole]:
    columns = range(1, 24)
    return [
        *(Hole(row, n) for row in ["3V", "GND", *"ABCDE"] for n in columns),
        *(Hole(row, n) for row in "FGHIJ" for n in columns if n != CAMERA_SLOT_COLUMN),
        *(Hole(row, n) for row in ["5V", "lower GND"] for n in range(3, 16)),
    ]


def pad_label(gpio: int) -> str:
    return _PAD_WORDS.get(gpio, f"#{gpio}")


def wire_start(pins: Pins, signal: str) -> str:
    gpio = pins[signal]
    return f"pad {pad_label(gpio)}" if gpio in PADS else f"tip of header pin {HEADER_PIN[gpio]}"
