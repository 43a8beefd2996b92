"""The three network cables that run down the arm, from the HAT to the GM's pod."""

from dataclasses import dataclass

from renderer.hat import LAMP_COLUMN, SWITCH_COLUMN, Hole

COLOURS = [shade for pair in ["orange", "green", "blue", "brown"] for shade in (pair, f"white-{pair}")]
SOCKET_PINS = {"5 V": 1, "Lamp": 2, "Ground": 3, "Switch": 4}


@dataclass(frozen=True)
class Core:
    cable: str
    colour: str
    signal: str
    hole: Hole
    device: str
    terminal: str


def _seat_cable(cable: str, seats: range) -> list[Core]:
    """A pair to a seat."""
    ends = [
        (f"{use} {seat}", Hole("I", columns[f"{use} {seat}"]), f"Socket {seat}", f"pin {SOCKET_PINS[use]}")
        for seat in seats
        for use, columns in [("Switch", SWITCH_COLUMN), ("Lamp", LAMP_COLUMN)]
    ]
    return [Core(cable, colour, *end) for colour, end in zip(COLOURS, ends, strict=True)]


_GM_ENDS = [
    ("5 V", Hole("H", 7), "Buses", "5 V"),
    ("Ground", Hole("lower GND", 9), "Buses", "ground"),
    ("Next", Hole("I", SWITCH_COLUMN["Next"]), "Next button", "switch tab"),
    ("Ground", Hole("lower GND", 11), "Next button", "other switch tab"),
    ("Back", Hole("I", SWITCH_COLUMN["Back"]), "Back button", "switch tab"),
    ("Ground", Hole("lower GND", 13), "Back button", "other switch tab"),
    ("Buzzer", Hole("E", 18), "Buzzer", "minus"),
    ("5 V", Hole("G", 7), "Buzzer", "plus"),
]

CORES = [
    *_seat_cable("A", range(1, 5)),
    *_seat_cable("B", range(5, 9)),
    *(Core("C", colour, *end) for colour, end in zip(COLOURS, _GM_ENDS, strict=True)),
]
