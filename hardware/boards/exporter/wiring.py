"""Follows every signal from its GPIO, through the connectors and cables, to its button, lamp or buzzer.

KiCad checks one board at a time, so it cannot see a signal on the wrong GPIO or the wrong wire of a cable.
Parts are found by their values and connections. The names of nets prove nothing, and are not relied on.
"""

from collections.abc import Iterable, Mapping

from boards.exporter.kit import Kit, Net
from boards.exporter.netlists import Netlist
from boards.exporter.projects import BoardError
from renderer.pins import HEADER_PIN, SEATS, Pins

_HEADER_RAILS = {"3.3 V": (1, 17), "5 V": (2, 4), "Ground": (6, 9, 14, 20, 25, 30, 34, 39)}
_HUB_SOCKETS = {"Next": "J9", "Back": "J10"}
_OPEN_JACK_PINS = (4, 5, 7, 8)


def check_wiring(netlists: Mapping[str, Netlist], pins: Pins) -> None:
    """Raises a BoardError that names the first signal to go astray."""
    tracer = _Tracer(Kit(netlists), pins)
    for seat in SEATS:
        tracer.follow_seat_switch(seat)
        tracer.follow_lamp(seat)
    for button in _HUB_SOCKETS:
        tracer.follow_gm_switch(button)
    tracer.follow_buzzer()
    tracer.check_open_pins()


def _require(signal: str, holds: bool, fault: str) -> None:
    if not holds:
        raise BoardError(f"{signal} is miswired: {fault}.")


class _Tracer:
    """Follows signals through the kit. Each stretch claims its net, so two that share one are found to be shorted."""

    def __init__(self, kit: Kit, pins: Pins) -> None:
        self._kit = kit
        self._pins = pins
        self._header = kit.pins("pi-board", "J1")
        self._owners: dict[Net, str] = {}
        self._ground = self._rail("Ground")
        self._three_volts = self._rail("3.3 V")
        self._fused = self._claim("Fused 5 V", kit.across(self._rail("5 V"), "0.3 A"), "one fuse")

    def follow_seat_switch(self, seat: int) -> None:
        signal = f"Switch {seat}"
        line = self._follow_filter(signal)
        contact = self._claim(signal, self._kit.forward(line, "BAT54"), "one blocking diode")
        self._require_button(signal, contact, f"pod {seat}", "J3")

    def follow_gm_switch(self, signal: str) -> None:
        self._require_button(signal, self._follow_filter(signal), "hub", _HUB_SOCKETS[signal])

    def follow_lamp(self, seat: int) -> None:
        signal = f"Lamp {seat}"
        gpio = self._gpio(signal)
        driver = self._kit.pins("pi-board", "U1")
        _require(signal, driver[9] == self._ground, "its driver is not grounded")
        outputs = [driver[19 - pin] for pin in range(1, 9) if driver[pin] == gpio]  # each is opposite its input
        minus = self._claim(signal, outputs, "one channel of the driver")
        lamp = self._kit.pins(f"pod {seat}", "J2")
        _require(signal, lamp[2] == minus, f"it does not reach the minus of pod {seat}'s lamp")
        plus = self._claim(signal, [lamp[1]], "a plus")
        _require(signal, self._kit.across(plus, "100") == {self._fused}, "its plus is not fused 5 V through 100 ohms")
        self._require_static_guard(signal, plus)
        self._require_static_guard(signal, minus)

    def follow_buzzer(self) -> None:
        signal = "Buzzer"
        base = self._claim(signal, self._kit.across(self._gpio(signal), "1k"), "one base resistor")
        _require(signal, self._kit.across(base, "4.7k") == {self._ground}, "its base is not pulled down")
        transistor = self._kit.pins("pi-board", "Q1")
        _require(signal, (transistor[1], transistor[2]) == (base, self._ground), "Q1's base or emitter is astray")
        minus = self._claim(signal, [transistor[3]], "a collector")
        _require(signal, self._kit.pins("hub", "BZ1") == {1: self._fused, 2: minus}, "it does not reach the buzzer")
        _require(signal, self._kit.forward(minus, "BAT54") == {self._fused}, "no diode catches its coil's kick")

    def check_open_pins(self) -> None:
        used = {HEADER_PIN[gpio] for gpio in self._pins.values()}.union(*_HEADER_RAILS.values())
        for pin in self._header.keys() - used:
            _require(f"Header pin {pin}", self._kit.pins_on_net[self._header[pin]] == 1, "it should be open")
        for seat in SEATS:
            jack = self._kit.pins("hub", f"J{seat}")
            for pin in _OPEN_JACK_PINS:
                _require(f"Seat {seat}", self._kit.pins_on_net[jack[pin]] == 2, f"jack pin {pin} should be open")

    def _follow_filter(self, signal: str) -> Net:
        """Returns the line on the far side of a switch's input filter."""
        gpio = self._gpio(signal)
        _require(signal, self._kit.across(gpio, "100n") == {self._ground}, "its GPIO has no capacitor to ground")
        line = self._claim(signal, self._kit.across(gpio, "1k"), "one series resistor")
        _require(signal, self._kit.across(line, "4.7k") == {self._three_volts}, "it is not pulled up to 3.3 V")
        return line

    def _require_button(self, signal: str, contact: Net, board: str, socket: str) -> None:
        arrives = self._kit.pins(board, socket) == {1: contact, 2: self._ground}
        _require(signal, arrives, f"it and ground do not reach {socket} of {board}")
        self._require_static_guard(signal, contact)

    def _require_static_guard(self, signal: str, net: Net) -> None:
        anodes = [pins[1] for pins in self._kit.parts("SP0503BAHT") if net in (pins[2], pins[3], pins[4])]
        _require(signal, anodes == [self._ground], "it has no TVS diode to ground")

    def _gpio(self, signal: str) -> Net:
        return self._claim(signal, [self._header[HEADER_PIN[self._pins[signal]]]], "a GPIO")

    def _rail(self, name: str) -> Net:
        return self._claim(name, {self._header[pin] for pin in _HEADER_RAILS[name]}, "one net for all its header pins")

    def _claim(self, signal: str, candidates: Iterable[Net], wanted: str) -> Net:
        """Returns the only candidate, which no other stretch of any signal may be on."""
        nets = list(candidates)
        _require(signal, len(nets) == 1, f"it should have {wanted}")
        _require(signal, nets[0] not in self._owners, f"it is joined to {self._owners.get(nets[0])}")
        self._owners[nets[0]] = signal
        return nets[0]
