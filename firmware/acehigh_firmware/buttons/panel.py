"""Joins the buttons, lamps and buzzer to the table."""

import logging
import math
import queue
import threading
from contextlib import ExitStack, suppress
from functools import partial

from gpiozero import LED, Button, Buzzer, Factory

from acehigh_firmware.buttons.blinks import is_lit
from acehigh_firmware.buttons.pin_map import PinMap
from acehigh_firmware.buttons.switch import Switch
from acehigh_game.commands import parse_command
from acehigh_game.errors import AceHighError, RuleError
from acehigh_game.rules import order
from acehigh_game.table import Table
from acehigh_game.views import Lamp, lamps, next_does

HOLD_S = 1.0
DOUBLE_TAP_S = 0.5
_TICK_S = 0.02
_BEEPS_S: dict[Lamp, float] = {"window": 0.12, "ready": 0.04}
_REFUSAL_BEEP_S = 0.4

_Key = int | str
"""A seat's number, "next" or "back"."""

log = logging.getLogger(__name__)


class Panel:
    def __init__(self, table: Table, pins: PinMap, factory: Factory, glitch_filter_s: float = 0) -> None:
        """The driver reports an edge only after its glitch filter's time, which is given back to the player."""
        self._table, self._glitch_filter_s = table, glitch_filter_s
        self._edges: queue.SimpleQueue[tuple[_Key, bool, float]] = queue.SimpleQueue()
        self._wake = threading.Event()
        inputs: dict[_Key, int] = {"next": pins.next, "back": pins.back}
        inputs.update(enumerate(pins.buttons, 1))
        self._switches = {key: Switch() for key in inputs}
        self._awaiting_hold: set[_Key] = set()
        self._flips: dict[_Key, int] = {}
        self._last_tap_s: dict[_Key, float] = {}
        self._showing: dict[int, tuple[Lamp, float]] = {}
        self._beep_until_s = -math.inf
        with ExitStack() as devices:
            for key, pin in inputs.items():
                button = devices.enter_context(Button(pin, bounce_time=glitch_filter_s or None, pin_factory=factory))
                button.when_pressed = partial(self._note_edge, key, True)
                button.when_released = partial(self._note_edge, key, False)
            self._lamps = {
                seat: devices.enter_context(LED(pin, pin_factory=factory)) for seat, pin in enumerate(pins.lamps, 1)
            }
            self._buzzer = (
                None if pins.buzzer is None else devices.enter_context(Buzzer(pins.buzzer, pin_factory=factory))
            )
            self._devices = devices.pop_all()

    def run(self, stop: threading.Event) -> None:
        while not stop.is_set():
            self._wake.wait(_TICK_S)
            self._wake.clear()
            try:
                self.tick()
            except Exception:
                log.exception("A button could not be handled")
                stop.wait(1)

    def tick(self) -> None:
        while not self._edges.empty():
            key, closed, at_s = self._edges.get()
            self._advance(key, at_s)
            if self._switches[key].edge(closed, at_s):
                self._pressed(key, at_s)
        now_s = self._table.clock()
        for key in self._switches:
            self._advance(key, now_s)
        self._light(now_s)

    def close(self) -> None:
        self._devices.close()

    def _note_edge(self, key: _Key, closed: bool) -> None:
        # All pins share one driver thread, and an exception in it would silence every button. So only queue.
        with suppress(Exception):
            self._edges.put((key, closed, self._table.clock() - self._glitch_filter_s))
            self._wake.set()

    def _pressed(self, key: _Key, at_s: float) -> None:
        state = self._table.moment().state
        if isinstance(key, str):
            if at_s - self._last_tap_s.get(key, -math.inf) >= DOUBLE_TAP_S:
                self._last_tap_s[key] = at_s
                self._send({"type": next_does(state) if key == "next" else "back", "turn": state.turn}, at_s)
        elif player := state.at_seat(key):
            self._awaiting_hold.add(key)
            # A flip waits for the release, or holding a Joker would first flip away from it.
            if order.may_choose(state, player):
                self._flips[key] = state.turn
            else:
                self._send({"type": "press", "seat": key}, at_s)

    def _advance(self, key: _Key, now_s: float) -> None:
        switch = self._switches[key]
        if key in self._awaiting_hold and switch.held_s(now_s) >= HOLD_S:
            self._awaiting_hold.remove(key)
            self._flips.pop(key, None)
            self._send({"type": "hold", "seat": key}, now_s)
        if switch.released(now_s):
            self._awaiting_hold.discard(key)
            if key in self._flips:
                self._send({"type": "press", "seat": key, "turn": self._flips.pop(key)}, now_s)

    def _send(self, command: dict[str, object], at_s: float) -> None:
        try:
            self._table.submit(parse_command(command), at_s=at_s)
        except AceHighError as refusal:
            self._beep_until_s = self._table.clock() + _REFUSAL_BEEP_S
            log.log(logging.INFO if isinstance(refusal, RuleError) else logging.ERROR, "%s", refusal)

    def _light(self, now_s: float) -> None:
        wanted = lamps(self._table.moment())
        for seat, led in self._lamps.items():
            lamp = wanted.get(seat, "off")
            if seat not in self._showing or self._showing[seat][0] != lamp:
                self._showing[seat] = lamp, now_s
                self._beep_until_s = max(self._beep_until_s, now_s + _BEEPS_S.get(lamp, 0))
            led.value = is_lit(lamp, now_s - self._showing[seat][1])
        if self._buzzer is not None:
            self._buzzer.value = now_s < self._beep_until_s
