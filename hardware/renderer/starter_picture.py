"""The no-solder build: the Pi's header beside a breadboard. The unit is one hole."""

from renderer.canvas import BLUE, FAINT, GREEN, INK, PURPLE, RED, Canvas, Point
from renderer.pins import HEADER_PIN, Pins, pin_name

GROUND_PIN = 39
_ROWS = dict(zip("abcdefghij", [6, 7, 8, 9, 10, 13, 14, 15, 16, 17], strict=True))
_RAIL = 19.5
_BOARD_LEFT = 15


def picture(pins: Pins) -> str:
    canvas = Canvas((-3.5, -2.5), (40, 25.5), 24)
    _header(canvas)
    _breadboard(canvas)
    for column, words in [(3, "Seat 1"), (9, "Next")]:
        x, y = _hole("e", column)
        for leg in [_hole(row, each) for row in "ef" for each in (column, column + 2)]:
            canvas.disc(leg, 0.25, INK)
        canvas.box((x - 0.25, y + 0.3), (2.5, 2.4), "#444b58", radius=0.2)
        canvas.text((x + 1, y + 1.5), words, 14, "white")
        canvas.wire([_hole("j", column + 2), (x + 2, _RAIL)], INK, 0.22)
    x, y = _hole("d", 15)
    canvas.wire([(x, y), _hole("g", 15)], FAINT, 0.15)
    canvas.box((x - 0.45, y + 1.1), (0.9, 2.8), "#e3c795", radius=0.4)
    canvas.text((x, y + 2.5), "330 Ω", 13, turn=-90)
    canvas.wire([_hole("j", 15), (x, _RAIL)], FAINT, 0.15)
    canvas.disc((x, 18.25), 0.75, RED)
    canvas.text((x + 1, 18.25), "LED: long leg in j15", 12, anchor="start")

    jumpers = [("Lamp 1", 15, GREEN), ("Next", 9, PURPLE), ("Switch 1", 3, BLUE)]
    for n, (signal, column, colour) in enumerate(jumpers):
        start, end = _pin(HEADER_PIN[pins[signal]]), _hole("a", column)
        lane_x, lane_y = 3.6 + n, 0.6 + 1.4 * n
        canvas.wire([*_leaving(start, lane_x), (lane_x, lane_y), (end[0], lane_y), end], colour, 0.22)
        _mark_pin(canvas, HEADER_PIN[pins[signal]], colour)
        canvas.text((7, lane_y - 0.6), f"{signal}: {pin_name(pins[signal])}", 15, colour, "start")
    x, y = _pin(GROUND_PIN)
    canvas.wire([(x, y), (x, 21.8), (_BOARD_LEFT + 1, 21.8), (_BOARD_LEFT + 1, _RAIL)], INK, 0.22)
    _mark_pin(canvas, GROUND_PIN, INK)
    canvas.text((7, 21.1), f"Ground (pin {GROUND_PIN})", 15, anchor="start")
    return canvas.svg()


def _leaving(start: Point, lane_x: float) -> list[Point]:
    """Returns a wire's way off the header. It passes between the pins, to show which one it is on."""
    x, y = start
    return [start, (x + 0.6, y + 0.5), (lane_x, y + 0.5)]


def _mark_pin(canvas: Canvas, number: int, colour: str) -> None:
    canvas.disc(_pin(number), 0.48, colour, "none")
    canvas.text(_pin(number), str(number), 12, "white")


def _pin(number: int) -> Point:
    return 0 if number % 2 else 1.2, (number - 1) // 2 + 0.5


def _hole(row: str, column: int) -> Point:
    return _BOARD_LEFT + column, _ROWS[row]


def _header(canvas: Canvas) -> None:
    canvas.box((-3, -1), (5.4, 21.8), "#d7ecdc", radius=0.5)
    canvas.text((-0.3, -1.7), "microSD end")
    canvas.text((-1.9, 10), "Raspberry Pi, seen from above", turn=-90)
    for number in range(1, 41):
        canvas.disc(_pin(number), 0.44, "#f0d98c", FAINT)
        canvas.text(_pin(number), str(number), 11)


def _breadboard(canvas: Canvas) -> None:
    canvas.box((_BOARD_LEFT - 1, 4.4), (22, 16.2), "#f7f7f2", radius=0.4)
    canvas.box((_BOARD_LEFT - 1, 11.1), (22, 0.8), "#e6e3d5", "none")
    canvas.line([(_BOARD_LEFT, _RAIL + 0.6), (_BOARD_LEFT + 20, _RAIL + 0.6)], BLUE)
    for column in range(1, 20):
        for y in [*_ROWS.values(), _RAIL]:
            canvas.disc((_BOARD_LEFT + column, y), 0.16, "white", FAINT)
        canvas.text((_BOARD_LEFT + column, 11.5), str(column), 10)
    for row, y in _ROWS.items():
        canvas.text((_BOARD_LEFT - 0.2, y), row, 12)
