"""The simulated GM who deals the demo's sample fight."""

import random
import threading
from collections.abc import Callable

from acehigh_firmware.runtime.sample_fight import SAMPLE_FIGHT
from acehigh_game.commands import parse_command
from acehigh_game.model.cards import FULL_DECK
from acehigh_game.rules.initiative import deck, order
from acehigh_game.table import Table

# Round 1 is stacked, to show a choice, a Joker and a tie. The game still learns of each card only from the reader.
_FIRST_DEAL = ("7D", "KH", "JOKER", "10S", "4C", "10H", "QC", "8S")
_PATIENCE_S = 5.0
_SHUFFLE_S = 2.5
_CAMERA_START_S = 60
_POLL_S = 0.1


class DemoDealer:
    def __init__(self, table: Table, tell_table: Callable[[str | None], object]) -> None:
        """Sets up the sample fight. `tell_table` deals a card on the simulated table, or clears it if given None."""
        self._table, self._tell_table = table, tell_table
        self._stack = list(_FIRST_DEAL)
        self._on_table: list[str] = []
        self._round = 1
        self._busy = threading.RLock()
        for combatant in SAMPLE_FIGHT:
            table.submit(parse_command({"type": "add", **combatant}))
        table.submit(parse_command({"type": "start"}))

    def run(self, stop: threading.Event) -> None:
        # The camera must have seen the bare table, or the first card would count as lying there already.
        self._wait_until(lambda: self._table.has_looked, _CAMERA_START_S)
        while not stop.wait(_POLL_S):
            with self._busy:
                self._step(stop)

    def photo_deal(self, deal: Callable[[], str]) -> str:
        """Starts the fight afresh before `deal` is called. The deck is then full, so any photo can be dealt."""
        with self._busy:
            self._gather()
            if self._table.snapshot().state.phase != "idle":
                self._table.submit(parse_command({"type": "end"}))
            self._table.submit(parse_command({"type": "shuffled"}))
            self._table.submit(parse_command({"type": "start"}))
            self._round, self._stack = 1, []
            return deal()

    def _step(self, stop: threading.Event) -> None:
        """Deals one card if one is owed, after clearing the table if a new round or a shuffle calls for it."""
        state = self._table.snapshot().state
        if not order.waiting(state):
            return
        shuffling = deck.shuffle_reason(state) is not None
        if state.phase == "dealing" and (shuffling or state.round.number != self._round):
            self._round = state.round.number
            self._gather()
            if shuffling:
                stop.wait(_SHUFFLE_S)
        elif shuffling:
            return
        left = FULL_DECK if shuffling else state.deck()
        self._stack = [card for card in self._stack if card in left]
        fresh = [card for card in left.elements() if card not in self._on_table]
        card = self._stack.pop(0) if self._stack else random.choice(fresh or list(left))
        self._on_table.append(card)
        self._tell_table(card)
        used = state.sightings_used
        self._wait_until(lambda: self._table.snapshot().state.sightings_used != used, _PATIENCE_S)

    def _gather(self) -> None:
        self._on_table.clear()
        self._tell_table(None)
        self._wait_until(lambda: not any(each.in_view for each in self._table.snapshot().sightings), _PATIENCE_S)

    def _wait_until(self, done: Callable[[], bool], patience_s: float) -> None:
        deadline_s = self._table.clock() + patience_s
        while not done() and self._table.clock() < deadline_s:
            self._table.wait_for_change(self._table.version, _POLL_S)
