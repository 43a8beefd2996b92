"""The wiring behind the GM pod's sockets."""

from renderer.canvas import BLUE, FAINT, GREEN, INK, RED, Canvas
from renderer.trunk import CORES, SOCKET_PINS

_PITCH = 21
_ROW_PITCH = 25
_PIN_OFFSETS = {1: (-2.2, -2.2), 2: (2.2, -2.2), 3: (2.2, 2.2), 4: (-2.2, 2.2)}


def picture() -> str:
    canvas = Canvas((-26, -22), (108, 70), 9)
    canvas.text((28, -19.5), "The back wall from inside. Go by the numbers moulded beside the pins, not by position.")
    right = 3 * _PITCH
    for seat in range(1, 9):
        _socket(canvas, seat, right - (seat - 1) % 4 * _PITCH, (seat - 1) // 4 * _ROW_PITCH)
    canvas.line([(right - 2.2, -14), (-14, -14), (-14, _ROW_PITCH - 14), (right - 2.2, _ROW_PITCH - 14)], RED, 0.5)
    canvas.line([(2.2, 8), (right + 16, 8), (right + 16, _ROW_PITCH + 8), (2.2, _ROW_PITCH + 8)], INK, 0.5)
    canvas.wire([(-14, -14), (-23, -14)], RED, 0.5)
    canvas.text((-19.5, -11.5), "5 V bus", colour=RED)
    canvas.text((-19.5, -9.3), "C orange", 13, RED)
    canvas.wire([(2.2, _ROW_PITCH + 8), (-23, _ROW_PITCH + 8)], INK, 0.5)
    canvas.text((-23, _ROW_PITCH + 10.5), "Ground bus: C white-orange", anchor="start")
    canvas.text((28, 41), "Pin 1: 5 V through 100 Ω.   Pin 2: lamp.   Pin 3: ground.   Pin 4: switch.")
    canvas.text((28, 44), "w- marks the white core of a pair. Sleeve every joint and every resistor.")
    return canvas.svg()


def _socket(canvas: Canvas, seat: int, x: float, y: float) -> None:
    pins = {use: (x + _PIN_OFFSETS[n][0], y + _PIN_OFFSETS[n][1]) for use, n in SOCKET_PINS.items()}
    canvas.disc((x, y), 5, "#e4e7ec", FAINT)
    canvas.wire([pins["5 V"], (x - 2.2, y - 14)], RED, 0.4)
    canvas.box((x - 3.2, y - 12.3), (2, 6), "#e3c795", radius=0.8)
    canvas.text((x - 2.2, y - 9.3), "100 Ω", 12, turn=-90)
    canvas.text((x - 4, y - 9.3), f"Seat {seat}", anchor="end")
    canvas.wire([pins["Ground"], (x + 2.2, y + 8)], INK, 0.4)
    for use, colour, side, anchor in [("Lamp", GREEN, 1, "start"), ("Switch", BLUE, -1, "end")]:
        core = next(each for each in CORES if each.signal == f"{use} {seat}")
        pin_x, pin_y = pins[use]
        canvas.wire([(pin_x, pin_y), (pin_x + 3.4 * side, pin_y)], colour, 0.4)
        words = f"{core.cable} {core.colour.replace('white-', 'w-')}"
        canvas.text((pin_x + 4.3 * side, pin_y), words, 13, colour, anchor)
    for use, place in pins.items():
        canvas.disc(place, 1.2, "white")
        canvas.text(place, str(SOCKET_PINS[use]), 13)
