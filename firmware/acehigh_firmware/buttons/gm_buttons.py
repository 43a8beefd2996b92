"""What Next and Back do. Each acts as it goes down, and is taken back if the other joins it."""

import math
from collections.abc import Callable

from acehigh_firmware.buttons.gm_pair import GmPair
from acehigh_firmware.buttons.knocks import Knocks
from acehigh_game.model.state import State
from acehigh_game.table import Table
from acehigh_game.views import next_does

DOUBLE_TAP_S = 0.5


class GmButtons:
    def __init__(self, table: Table, knocks: Knocks, send: Callable[[dict[str, object], float], None]) -> None:
        self.pair = GmPair()
        self._table, self._knocks, self._send = table, knocks, send
        self._last_tap_s: dict[str, float] = {}
        self._led_to: State | None = None
        """The state that the last press made, for as long as it could be taken back."""

    def pressed(self, key: str, at_s: float) -> None:
        """Sends Next or Back at once. If the other button joins it, which begins a knock, that is undone."""
        before = self._table.snapshot().state
        can_take_back = self._led_to is before
        self._led_to = None
        if self.pair.pressed(key, at_s):
            if can_take_back:
                self._send({"type": "undo"}, at_s)
        elif not self._knocks.is_listening and at_s - self._last_tap_s.get(key, -math.inf) >= DOUBLE_TAP_S:
            self._last_tap_s[key] = at_s
            self._send({"type": next_does(before) if key == "next" else "back", "turn": before.turn}, at_s)
            after = self._table.snapshot().state
            self._led_to = None if after is before else after

    def released(self, key: str, at_s: float) -> bool:
        """Passes a finished tap on to the knocks, and returns whether it was part of one."""
        tap = self.pair.released(key, at_s)
        return tap is not None and self._knocks.hear(tap)
