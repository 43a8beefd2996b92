"""The table service: the one way in for every command, and the one place that screens and lamps look."""

import threading
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from acehigh_game import rules
from acehigh_game.errors import NotAllowedError, RuleError, UnavailableError
from acehigh_game.importing.contents import Contents
from acehigh_game.journal import Journal
from acehigh_game.records import Line
from acehigh_game.rules.base import Command, Play
from acehigh_game.rules.camera import Glance
from acehigh_game.rules.history import Redo, Undo
from acehigh_game.rules.preparation import Import
from acehigh_game.sighting import Look
from acehigh_game.spread import Spread
from acehigh_game.state import State
from acehigh_game.views import GM, Audience, Moment, View, view

Clock = Callable[[], float]
"""Seconds that never go backwards."""


@dataclass(frozen=True)
class _Call:
    turn: int
    at_s: float


class Table:
    def __init__(self, journal: Journal, clock: Clock = time.monotonic) -> None:
        self.clock = clock
        self.version = 0
        self.has_looked = False
        self._journal = journal
        self._changed = threading.Condition()
        self._state = journal.replay()
        self._saved_spread = journal.note("spread") or "{}"
        self._spread = Spread.model_validate_json(self._saved_spread)
        self._call: _Call | None = None
        self._turn_began: _Call | None = None
        self._devices: dict[str, Mapping[str, Any]] = {}
        with self._changed:
            self._publish([])

    def submit(self, command: Command, sender: Audience = GM, at_s: float | None = None) -> str:
        """Carry out a command that was made at `at_s`. Returns a note for the sender, which is usually empty."""
        at_s = self.clock() if at_s is None else at_s
        with self._changed:
            if not sender.gm and (sender.seat is None or command.own_seat(self._state) != sender.seat):
                raise NotAllowedError("A seat acts only for itself: ask the GM to do that.")
            if command.id and self._journal.has_applied(command.id):
                return ""
            if command.turn not in (None, self._state.turn):
                if command.quiet_when_stale:
                    return ""
                raise RuleError("The turn has moved on: look at the screen, and try again.")
            if isinstance(command, Undo | Redo):
                step = self._journal.undo if isinstance(command, Undo) else self._journal.redo
                self._state = step(command.id)
                self._publish([])
                return ""
            return self._play(command, at_s)

    def look(self, look: Look) -> None:
        with self._changed:
            self.has_looked = True
            overtook = self._spread.update(look, self._state)
            # Saved first, so that no id in the journal can be given out again after a crash.
            self._save_spread()
            self._play(Glance(overtook=tuple(overtook)), self.clock())

    def take_in(self, title: str, contents: Contents) -> None:
        """Imports all that a file held, as one action, or none of it."""
        with self._changed:
            digest = self._journal.keep_monsters(contents.monsters) if contents.monsters else None
            self._play(
                Import(title=title, digest=digest, party=contents.party, settings=contents.settings), self.clock()
            )

    def monster_types(self) -> dict[str, str | None]:
        with self._changed:
            return self._journal.monster_types(self._state.imports)

    def log(self, audience: Audience) -> list[Line]:
        with self._changed:
            return [line for line in self._journal.log() if audience.gm or not line.secret]

    def report(self, device: str, status: Mapping[str, Any]) -> None:
        with self._changed:
            if self._devices.get(device) != status:
                self._devices[device] = status
                self._publish([])

    def moment(self) -> Moment:
        """Never waits for the writer: what was published is not changed again."""
        moment, call = self._published
        return replace(moment, since_call_ms=_since(call, self.clock()))

    def view(self, audience: Audience) -> View:
        return view(self.moment(), audience)

    def wait_for_change(self, seen_version: int, timeout_s: float) -> bool:
        with self._changed:
            return self._changed.wait_for(lambda: self.version != seen_version, timeout_s)

    def close(self) -> None:
        with self._changed:
            self._journal.close()

    def _play(self, command: Command, at_s: float) -> str:
        draft = State.model_validate(self._state.model_dump())
        find_monster = partial(self._journal.monster, self._state.imports)
        since_call_ms, turn_ms = _since(self._call, at_s), _since(self._turn_began, at_s)
        play = Play(draft, self._state, since_call_ms, turn_ms, self._spread.sightings, find_monster)
        rules.decide(command, play)
        if play.events:
            self._journal.append(play.events, play.label, command.id, draft)
            if draft.turn != self._state.turn:
                self._turn_began = _Call(draft.turn, self.clock())
            self._state = draft
            if play.opens_window:
                self._call = _Call(draft.turn, self.clock())
        if play.events or isinstance(command, Glance):
            self._publish(play.dismissed)
        return play.note

    def _publish(self, dismissed: list[int]) -> None:
        if self._call and self._call.turn != self._state.turn:
            self._call = None
        if self._turn_began and self._turn_began.turn != self._state.turn:
            self._turn_began = None
        self._spread.follow(self._state, dismissed)
        moment = Moment(
            self._state,
            [sighting.model_copy() for sighting in self._spread.sightings],
            undo=self._journal.undo_label(),
            redo=self._journal.redo_label(),
            devices=dict(self._devices),
        )
        self._published = moment, self._call
        self.version += 1
        self._changed.notify_all()
        # The command is already safe, so a disk that fails now must not make it look refused.
        with suppress(UnavailableError):
            self._save_spread()

    def _save_spread(self) -> None:
        if self._spread.sightings and (text := self._spread.model_dump_json()) != self._saved_spread:
            self._journal.keep_note("spread", text)
            self._saved_spread = text


def _since(call: _Call | None, at_s: float) -> int | None:
    if call is None or at_s < call.at_s:
        return None
    return round((at_s - call.at_s) * 1000)
