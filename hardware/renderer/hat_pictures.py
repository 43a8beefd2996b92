"""The HAT from above, once for each stage of soldering. The unit is the millimetre."""

from renderer import hat, trunk
from renderer.canvas import BLUE, BROWN, FAINT, GREEN, INK, ORANGE, PURPLE, RED, Canvas, Point
from renderer.hat import Hole, Part
from renderer.pins import HEADER_PIN, SWITCHES, Pins

_BOARD_MM = (65.0, 56.5)
_PAD_ROW_MM = _BOARD_MM[1] - 47.244
_RAIL_TINTS = {"3V": "#fbdcb4", "GND": "#c9d3e3", "5V": "#f6bcba", "lower GND": "#c9d3e3"}
_CORE_COLOURS = {"orange": ORANGE, "green": GREEN, "blue": BLUE, "brown": BROWN}
_CHIP = "#2b2f38"
_DRIVER = next(part for part in hat.PARTS if part.kind == "driver")


def parts() -> str:
    canvas = _board(below_mm=9)
    for part in hat.PARTS:
        _draw_part(canvas, part)
    for start, end in hat.LINKS.values():
        (x, top), (_, bottom) = _at(start), _at(end)
        if start.row == "GND":
            canvas.wire([(x, top), (x, bottom)], INK, 0.5)
        else:
            # A step to the side keeps a long link off the holes that it passes.
            side = x + (-1.4 if start.column == 1 else 1.3)
            canvas.wire([(x, top), (side, top + 1.3), (side, bottom - 1.3), (x, bottom)], ORANGE, 0.45)
    canvas.text((32.5, 60), "U1's notch is on the right. The dots on RN1 and RN2 are on the left.")
    canvas.text((32.5, 62.5), "Q1's flat face is towards the bottom edge. Orange and black links are insulated wire.")
    return canvas.svg()


def gpio_wires(pins: Pins) -> str:
    """Nineteen crossing lines cannot be followed, so each wire is a pair of like badges."""
    canvas = _board(below_mm=9)
    _draw_part(canvas, _DRIVER)
    for signal, hole in hat.GPIO_HOLE.items():
        colour = BLUE if signal in SWITCHES else PURPLE if signal == "Buzzer" else GREEN
        badge = "Z" if signal == "Buzzer" else "".join(word[0] for word in signal.split())
        for end in (_gpio_at(pins[signal]), _at(hole)):
            canvas.disc(end, 1.2, colour, "white")
            canvas.text(end, badge, 15, "white")
    for gpio in hat.PADS:
        canvas.text((_gpio_at(gpio)[0], _PAD_ROW_MM - 1.95), hat.pad_label(gpio), 11)
    canvas.text((32.5, 60), "Join each pair of like badges with an insulated wire.", 16)
    canvas.text((16, 63), "S: switch, N: Next, B: Back", 16, BLUE)
    canvas.text((36, 63), "L: lamp", 16, GREEN)
    canvas.text((50, 63), "Z: buzzer", 16, PURPLE)
    return canvas.svg()


def trunk_wires() -> str:
    canvas = _board(below_mm=19)
    _draw_part(canvas, _DRIVER)
    # Each core gets a lane of its own below the board, in the order of the holes, so that none cross.
    ordered = sorted(trunk.CORES, key=_lane_mm)
    for n, core in enumerate(ordered):
        (x, y), lane, end_x = _at(core.hole), _lane_mm(core), 2 + n * 2.7
        path = [(x, y), (lane, y + 1.3), (lane, 56.5), (end_x, 61), (end_x, 62)]
        canvas.wire(path, _CORE_COLOURS[core.colour.removeprefix("white-")], 0.45)
        if core.colour.startswith("white"):
            canvas.line(path, "white", 0.28, dash=0.7)
        canvas.text((end_x, 63), f"{core.cable}  {core.colour}", 15, anchor="start", turn=90)
    return canvas.svg()


def _lane_mm(core: trunk.Core) -> float:
    aside_mm = {"G": -1.1, "I": -1.27, "E": -1.27}
    return _at(core.hole)[0] + aside_mm.get(core.hole.row, 0)


def _at(hole: Hole) -> Point:
    return hat.FIRST_COLUMN_MM + hat.PITCH_MM * (hole.column - 1), _BOARD_MM[1] - (hat.ROW_MM | hat.RAIL_MM)[hole.row]


def _header_at(pin: int) -> Point:
    return 8.37 + hat.PITCH_MM * ((pin - 1) // 2), 5.27 if pin % 2 else 2.73


def _gpio_at(gpio: int) -> Point:
    if gpio in hat.PADS:
        return 2.286 + hat.PITCH_MM * hat.PADS.index(gpio), _PAD_ROW_MM
    return _header_at(HEADER_PIN[gpio])


def _board(below_mm: float) -> Canvas:
    canvas = Canvas((-5, -2), (75, _BOARD_MM[1] + 2 + below_mm), 13)
    canvas.box((0, 0), _BOARD_MM, "#f7f7f2", radius=3)
    canvas.box((44.07, 36.56), (1.9, 16.76), "white", radius=0.9)
    for screw in [(3.5, 4), (61.5, 4), (3.5, 53), (61.5, 53)]:
        canvas.disc(screw, 1.4, "white")
    holes = hat.holes()
    for rail, tint in _RAIL_TINTS.items():
        canvas.line([_at(hole) for hole in holes if hole.row == rail], tint, 1.9)
    for first, last in [("A", "E"), ("F", "J")]:
        for column in [hole.column for hole in holes if hole.row == first]:
            canvas.line([_at(Hole(first, column)), _at(Hole(last, column))], "#e6e3d5", 1.7)
    for place in [*map(_at, holes), *map(_gpio_at, hat.PADS)]:
        canvas.disc(place, 0.5, "white", FAINT)
    for pin in range(1, 41):
        canvas.disc(_header_at(pin), 1, "#f0d98c", "none")
        canvas.text(_header_at(pin), str(pin), 12)
    for row in hat.ROW_MM | hat.RAIL_MM:
        y, name = _at(Hole(row, 1))[1], row.split()[-1]
        canvas.text((-0.8, y), name, anchor="end")
        canvas.text((65.8, y), name, anchor="start")
    for column in range(1, 24):
        canvas.text((_at(Hole("A", column))[0], 12.5), str(column), 13, RED)
    return canvas


def _draw_part(canvas: Canvas, part: Part) -> None:
    places = [_at(leg) for leg in part.legs]
    (left, right), (top, bottom) = ((min(along), max(along)) for along in zip(*places, strict=True))
    x, y = (left + right) / 2, (top + bottom) / 2
    match part.kind:
        case "resistor":
            canvas.wire(places, FAINT, 0.4)
            canvas.box((x - 1.05, y - 3.2), (2.1, 6.4), "#e3c795", radius=0.9)
            canvas.text((x, y), f"{part.name}, {part.value}", turn=-90)
        case "capacitor":
            canvas.box((x - 1.1, y - 2), (2.2, 4), "#f6d44c", radius=1)
            canvas.text((x, y), part.name, turn=-90)
        case "network":
            canvas.box((left - 1.1, y - 1.1), (right - left + 2.2, 2.2), _CHIP, radius=0.5)
            canvas.disc(places[0], 0.45, "white", "none")
            canvas.text((x + 0.6, y), f"{part.name}, {part.value}", colour="white")
        case "driver":
            canvas.box((left - 1.2, top + 0.7), (right - left + 2.4, bottom - top - 1.4), _CHIP)
            canvas.disc((right + 1.2, y), 1, "#f7f7f2", "none")
            canvas.text((x, y), f"{part.name}, {part.value}", 17, "white")
            for number, place in enumerate(places, 1):
                canvas.box((place[0] - 0.8, place[1] - 0.8), (1.6, 1.6), "#d5d8de")
                canvas.text(place, str(number), 11)
        case "transistor":
            back = [(x + across, y + 1.1 - rise) for across, rise in [(-3.3, 0), (-3.3, 1.6), (-1.8, 3.2), (0, 3.6)]]
            canvas.area([*back, *((2 * x - each[0], each[1]) for each in reversed(back))], _CHIP)
            canvas.text((x, y - 1.5), part.name, colour="white")
            for letter, place in zip("EBC", places, strict=True):
                canvas.text(place, letter, 13, "white")
        case "fuse":
            canvas.wire(places, "#e9a820", 0.8)
            canvas.text((left - 1, bottom + 4.9), f"{part.name}, {part.value}", anchor="start")
            canvas.line([(left + 1.3, bottom + 4), (left + 1.3, bottom + 0.2)], FAINT)
