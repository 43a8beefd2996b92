"""Joins the buttons, lamps and buzzer to the table."""

import logging
import math
import queue
import threading
from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import partial

from gpiozero import LED, Button, Buzzer, Factory

from acehigh_firmware.buttons.blinks import is_lit
from acehigh_firmware.buttons.button_test import ButtonTest
from acehigh_firmware.buttons.button_test_script import STUCK_REMEDY
from acehigh_firmware.buttons.gm_buttons import GmButtons
from acehigh_firmware.buttons.knocks import Knocks
from acehigh_firmware.buttons.pin_map import Key, PinMap, button_name
from acehigh_firmware.buttons.switch import Switch
from acehigh_game.commands import parse_command
from acehigh_game.errors import AceHighError, RuleError
from acehigh_game.rules.initiative import order
from acehigh_game.table import Table
from acehigh_game.views import Lamp, lamps

HOLD_S = 1.0
STUCK_S = 30.0
_TICK_S = 0.02
_BEEPS_S: dict[Lamp, float] = {"window": 0.12, "ready": 0.04}
_KNOCK_BEEP_S, _REFUSAL_BEEP_S, _FAREWELL_BEEP_S = 0.04, 0.4, 0.9

log = logging.getLogger(__name__)


class Panel:
    def __init__(
        self,
        table: Table,
        pins: PinMap,
        factory: Factory,
        glitch_filter_s: float = 0,
        power_off: Callable[[], None] | None = None,
    ) -> None:
        """Opens the pins.

        The driver reports an edge `glitch_filter_s` late, so that time is taken off each press.
        """
        self.knocks, self.button_test = Knocks(table.clock), ButtonTest(pins, table.clock)
        self.chip = type(factory).__name__
        self.last_tick_s = table.clock()
        self._table, self._glitch_filter_s, self._power_off = table, glitch_filter_s, power_off
        self._edges: queue.SimpleQueue[tuple[Key, bool, float]] = queue.SimpleQueue()
        self._wake = threading.Event()
        self._switches = {key: Switch() for key in pins.inputs}
        self._gm = GmButtons(table, self.knocks, self._send)
        self._down_from_start: set[Key] = set()
        self._reported_stuck: list[Key] | None = None
        self._awaiting_hold: set[Key] = set()
        self._flips: dict[Key, int] = {}
        """The turn in which each button went down that will flip its player's card on release."""
        self._showing: dict[int, tuple[Lamp, float]] = {}
        """What each seat's lamp shows, and since when."""
        self._beep_until_s = -math.inf
        with ExitStack() as devices:
            for key, pin in pins.inputs.items():
                button = devices.enter_context(Button(pin, bounce_time=glitch_filter_s or None, pin_factory=factory))
                button.when_pressed = partial(self._note_edge, key, True)
                button.when_released = partial(self._note_edge, key, False)
                if button.is_pressed:
                    self._down_from_start.add(key)
            self._lamps = {
                seat: devices.enter_context(LED(pin, pin_factory=factory)) for seat, pin in enumerate(pins.lamps, 1)
            }
            self._buzzer = (
                None if pins.buzzer is None else devices.enter_context(Buzzer(pins.buzzer, pin_factory=factory))
            )
            self._devices = devices.pop_all()
        self._report_stuck(table.clock())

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
        """Turns the edges since the last tick into presses, and sets the lamps and the buzzer from the game."""
        self.last_tick_s = self._table.clock()
        while not self._edges.empty():
            key, closed, at_s = self._edges.get()
            self._down_from_start.discard(key)
            # Any release that came before this edge is handled first, or two quick taps would pass for both at once.
            self._advance_all(at_s)
            if self._switches[key].edge(closed, at_s):
                self._pressed(key, at_s)
        now_s = self._table.clock()
        self._advance_all(now_s)
        down = {key for key, switch in self._switches.items() if switch.down_since_s is not None}
        self.button_test.tick(down | self._down_from_start)
        self._report_stuck(now_s)
        self._light(now_s)

    def close(self) -> None:
        self._devices.close()

    def _note_edge(self, key: Key, closed: bool) -> None:
        # All pins share one driver thread, and an exception in it would silence every button. So only queue.
        with suppress(Exception):
            self._edges.put((key, closed, self._table.clock() - self._glitch_filter_s))
            self._wake.set()

    def _pressed(self, key: Key, at_s: float) -> None:
        state = self._table.snapshot().state
        if self.button_test.is_on:
            self.button_test.pressed(key)
        elif isinstance(key, str):
            self._gm.pressed(key, at_s)
        elif player := state.at_seat(key):
            self._awaiting_hold.add(key)
            # A flip waits for the release, or holding a Joker would first flip away from it.
            if order.may_choose(state, player):
                self._flips[key] = state.turn
            else:
                self._send({"type": "press", "seat": key}, at_s)

    def _advance_all(self, now_s: float) -> None:
        for key in self._switches:
            self._advance(key, now_s)
        if self._gm.pair.both_held_long(now_s):
            self._shut_down()

    def _advance(self, key: Key, now_s: float) -> None:
        switch = self._switches[key]
        if key in self._awaiting_hold and switch.held_s(now_s) >= HOLD_S:
            self._awaiting_hold.remove(key)
            self._flips.pop(key, None)
            self._send({"type": "hold", "seat": key}, now_s)
        if switch.released(now_s):
            self._awaiting_hold.discard(key)
            if key in self._flips:
                self._send({"type": "press", "seat": key, "turn": self._flips.pop(key)}, now_s)
            if isinstance(key, str) and self._gm.released(key, now_s):
                self._beep(_KNOCK_BEEP_S)

    def _shut_down(self) -> None:
        if self._power_off:
            self._power_off()
        self._beep(_FAREWELL_BEEP_S if self._power_off else _REFUSAL_BEEP_S)

    def _report_stuck(self, now_s: float) -> None:
        stuck = [
            key
            for key, switch in self._switches.items()
            if key in self._down_from_start or switch.held_s(now_s) >= STUCK_S
        ]
        if stuck != self._reported_stuck:
            self._reported_stuck = stuck
            problem = f"Stuck down: {', '.join(map(button_name, stuck))}. {STUCK_REMEDY}"
            message = problem if stuck else "The buttons are connected."
            self._table.report("buttons", {"message": message, "fault": bool(stuck)})

    def _beep(self, length_s: float) -> None:
        self._beep_until_s = max(self._beep_until_s, self._table.clock() + length_s)

    def _send(self, command: dict[str, object], at_s: float) -> None:
        try:
            self._table.submit(parse_command(command), at_s=at_s)
        except AceHighError as refusal:
            self._beep(_REFUSAL_BEEP_S)
            log.log(logging.INFO if isinstance(refusal, RuleError) else logging.ERROR, "%s", refusal)

    def _light(self, now_s: float) -> None:
        """Sets each lamp and the buzzer: from the game, or from the button test while that is on."""
        wanted, step = lamps(self._table.snapshot()), self.button_test.step
        for seat, led in self._lamps.items():
            lamp = wanted.get(seat, "off")
            if seat not in self._showing or self._showing[seat][0] != lamp:
                self._showing[seat] = lamp, now_s
                if lamp in _BEEPS_S:
                    self._beep(_BEEPS_S[lamp])
            shown_for_s = now_s - self._showing[seat][1]
            led.value = (seat == step.lamp) if step else is_lit(lamp, shown_for_s)
        if self._buzzer is not None:
            self._buzzer.value = (step.buzzes and is_lit("joker", now_s)) if step else (now_s < self._beep_until_s)
