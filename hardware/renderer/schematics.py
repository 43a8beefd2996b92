"""The circuit, drawn with schemdraw: one sheet for the switches, one for the lamps and one for power and buzzer."""

import schemdraw
from schemdraw import elements as symbol

from renderer.pins import LAMPS, SWITCHES, Pins, pin_name

_NOTE = "#1f66c1"


def sheets(pins: Pins) -> dict[str, str]:
    schemdraw.use("svg")
    schemdraw.config(bgcolor="white", font="Liberation Sans, Arial, sans-serif", fontsize=13, lw=1.5, margin=0.5)
    drawn = {"switches": _switches(pins), "lamps": _lamps(pins), "power": _power_and_buzzer(pins)}
    return {f"schematic-{name}.svg": sheet.get_imagedata("svg").decode() + "\n" for name, sheet in drawn.items()}


def _note(sheet: schemdraw.Drawing, at: tuple[float, float], words: str, align: str = "center") -> None:
    sheet.add(symbol.Label().at(at).label(words, color=_NOTE, halign=align))


def _switches(pins: Pins) -> schemdraw.Drawing:
    sheet = schemdraw.Drawing(show=False)
    sheet.add(symbol.Dot(open=True).at((0, 0)).label("GPIO", "left"))
    sheet.add(symbol.Line().to((2, 0)).dot())
    sheet.add(symbol.Capacitor().endpoints((2, 0), (2, -3)).label("C1 to C10\n100 nF", "top"))
    sheet.add(symbol.Ground().at((2, -3)))
    sheet.add(symbol.Resistor().endpoints((2, 0), (6, 0)).label("R1 to R10\n1 kΩ").dot())
    sheet.add(symbol.Resistor().endpoints((6, 0), (6, 2.6)).label("RN1, RN2\n4.7 kΩ", "bottom"))
    sheet.add(symbol.Vdd().at((6, 2.6)).label("3.3 V"))
    for x, y, pin in [(6, 0, "pin 4"), (2, -3, "pin 3")]:
        sheet.add(symbol.Line().endpoints((x, y), (14, y)).idot())
        sheet.add(symbol.Dot(open=True).at((10, y)).label(pin, "top"))
    sheet.add(symbol.Button().endpoints((14, 0), (14, -3)))
    for x, words in [(4, "HAT"), (10, "Socket on the GM pod"), (14, "Button")]:
        _note(sheet, (x, -4.2), words)
    _note(sheet, (-0.6, -5.4), "Ten of these. Next and Back are wired with no socket.", "left")
    for n, signal in enumerate(SWITCHES):
        at = (-0.6 + 8 * (n // 5), -6.2 - 0.6 * (n % 5))
        sheet.add(symbol.Label().at(at).label(f"{signal}: {pin_name(pins[signal])}, R{n + 1}, C{n + 1}", halign="left"))
    return sheet


def _lamps(pins: Pins) -> schemdraw.Drawing:
    sheet = schemdraw.Drawing(show=False)
    channels = list(enumerate(LAMPS, 1))
    legs = [
        *(symbol.IcPin(name=f"I{n}", pin=str(n), side="left") for n, _ in reversed(channels)),
        *(symbol.IcPin(name=f"O{n}", pin=str(19 - n), side="right") for n, _ in reversed(channels)),
        symbol.IcPin(anchorname="COM", side="top"),
        symbol.IcPin(anchorname="GND", side="bottom"),
    ]
    driver = sheet.add(symbol.Ic(pins=legs, size=(4.6, 8), pinspacing=0.85, leadlen=0.9).label("U1\nTBD62083A"))
    sheet.add(symbol.Vdd().at(driver.COM).label("Fused 5 V"))
    sheet.add(symbol.Ground().at(driver.GND))
    for (x, y), words in [(driver.COM, "10, COM"), (driver.GND, "9, GND")]:
        sheet.add(symbol.Label().at((x + 0.2, y - 0.2)).label(words, halign="left", fontsize=11))
    for n, signal in channels:
        sheet.add(symbol.Dot(open=True).at(driver.absanchors[f"I{n}"]).label(pin_name(pins[signal]), "left"))
        if n > 1:
            sheet.add(symbol.Dot(open=True).at(driver.absanchors[f"O{n}"]).label(f"Seat {n}, the same", "right"))
    x, y = driver.O1
    socket, button, top = x + 6.5, x + 10, y + 3.4
    sheet.add(symbol.Line().endpoints((x, y), (button, y)))
    sheet.add(symbol.Vdd().at((x + 1.5, top)).label("Fused 5 V"))
    sheet.add(symbol.Resistor().endpoints((x + 1.5, top), (socket, top)).label("R12 to R19\n100 Ω, 0.5 W"))
    sheet.add(symbol.Line().endpoints((socket, top), (button, top)))
    sheet.add(symbol.Resistor().endpoints((button, top), (button, y + 1.6)))
    sheet.add(symbol.LED().endpoints((button, y + 1.6), (button, y)))
    for height, pin in [(top, "pin 1"), (y, "pin 2")]:
        sheet.add(symbol.Dot(open=True).at((socket, height)).label(pin, "top"))
    _note(sheet, (socket, y - 0.7), "Socket 1")
    _note(sheet, (button, y - 1), "5 V lamp, with\nits own resistor")
    return sheet


def _power_and_buzzer(pins: Pins) -> schemdraw.Drawing:
    sheet = schemdraw.Drawing(show=False)
    sheet.add(symbol.Dot(open=True).at((0, 0)).label(pin_name(pins["Buzzer"]), "left"))
    sheet.add(symbol.Resistor().endpoints((0, 0), (4, 0)).label("R11\n1 kΩ"))
    transistor = sheet.add(symbol.BjtNpn(circle=True).right().anchor("base").label("Q1\n2N3904", "right"))
    sheet.add(symbol.Ground().at(transistor.emitter))
    x = transistor.collector[0]
    sheet.add(symbol.Line().endpoints(transistor.collector, (x, 2)))
    sheet.add(symbol.Line().endpoints((x, 2), (12.5, 2)))
    sheet.add(symbol.Dot(open=True).at((0, 5)).label("5 V (pins 2 and 4)", "left"))
    sheet.add(symbol.Fuse().endpoints((0, 5), (x, 5)).label("F1, resettable\nholds 0.3 A").dot())
    sheet.add(symbol.Vdd().at((x, 5)).label("Fused 5 V"))
    sheet.add(symbol.Line().endpoints((x, 5), (12.5, 5)))
    sheet.add(symbol.Diode().endpoints((10, 2), (10, 5)).label("D1\n1N4148").dot().idot())
    sheet.add(symbol.RBox().endpoints((12.5, 2), (12.5, 5)).label("BZ1, plus at the top\nactive, 5 V", "bottom"))
    _note(sheet, (2, -2), "HAT")
    _note(sheet, (11.2, 1.2), "GM pod")
    return sheet
