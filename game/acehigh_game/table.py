"""The table service: the one way in for every command, and the one place that screens and lamps look."""

import secrets
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace

from acehigh_game.engine.command import Command
from acehigh_game.engine.event import Event
from acehigh_game.engine.history import Redo, Undo
from acehigh_game.engine.play import Inputs
from acehigh_game.errors import NotAllowedError, RuleError, UnavailableError
from acehigh_game.importing.contents import Contents
from acehigh_game.model.bestiary import MonsterIndex
from acehigh_game.model.monsters import Monster
from acehigh_game.model.records import Line
from acehigh_game.model.sighting import Look
from acehigh_game.model.state import State
from acehigh_game.rule_list import RULES
from acehigh_game.rules.downtime.portraits import SetMonsterPortrait, SetPortrait
from acehigh_game.rules.downtime.preparation import Import, WriteMonster
from acehigh_game.storage import portraits
from acehigh_game.storage.database import DamagedError
from acehigh_game.storage.journal import Journal
from acehigh_game.storage.old_copies import complete_old_copies
from acehigh_game.tracking.camera import CameraUpdate
from acehigh_game.tracking.card_memory import CardMemory
from acehigh_game.views import GM, AnyView, Audience, TableSnapshot, view
from acehigh_game.views.happenings import lines_for
from acehigh_game.views.portraits import may_see
from acehigh_game.views.snapshot import Device, Devices, DeviceStatus

Clock = Callable[[], float]
"""Seconds that never go backwards."""
OnDamage = Callable[[Journal, DamagedError], str]
"""Deals with a journal that has turned out to be damaged, and returns what to tell the GM."""


def _roll_die(sides: int) -> int:
    return secrets.randbelow(sides) + 1


def _describe_damage(_: Journal, damage: DamagedError) -> str:
    return str(damage)


@dataclass(frozen=True)
class _TurnStart:
    """When a turn, or its Battle Ready window, began."""

    turn: int
    at_s: float


@dataclass(frozen=True)
class _Saved:
    """What the journal holds. It is swapped whole after a commit, so a failure leaves nothing half applied."""

    state: State
    memory: CardMemory
    undo: str | None
    redo: str | None
    unstored: list[Event]
    """Upgrades of an old campaign that the state already has. They are stored with the next action."""


class Table:
    """Carries out commands one at a time, stores what they did, and publishes the result to any who wait for it."""

    def __init__(
        self,
        journal: Journal,
        clock: Clock = time.monotonic,
        on_damage: OnDamage = _describe_damage,
        roll_die: Callable[[int], int] = _roll_die,
    ) -> None:
        self.clock, self._roll_die = clock, roll_die
        self.version = 0
        self.has_looked = False
        self._on_damage = on_damage
        self._changed = threading.Condition()
        self._devices: Devices = {}
        self._journal = journal
        self.play_from(journal)

    def play_from(self, journal: Journal, campaign: str | None = None) -> None:
        """Switches to this journal, and closes the one before. If it cannot be read, nothing changes."""
        state, memory = journal.replay(), journal.card_memory()
        memory.follow(state, [])
        saved = _Saved(state, memory, journal.undo_label(), journal.redo_label(), complete_old_copies(state, journal))
        with self._changed:
            if journal is not self._journal:
                self._journal.close()
            self._journal, self._saved, self._campaign = journal, saved, campaign
            self._window_opened: _TurnStart | None = None
            self._turn_began: _TurnStart | None = None
            self._next_look_is_first = self.has_looked
            self._devices.pop("campaign", None)
            self._publish()

    def submit(self, command: Command, sender: Audience = GM, at_s: float | None = None) -> str:
        """Carries out a command that was made at `at_s`. Returns a note for the sender, which is usually empty."""
        at_s = self.clock() if at_s is None else at_s
        with self._using_the_journal() as journal:
            state = self._saved.state
            # A repeat comes first, as the roll that it answered is no longer the seat's to answer.
            if command.id and journal.has_applied(command.id):
                return ""
            if not sender.gm and (sender.seat is None or command.own_seat(state) != sender.seat):
                raise NotAllowedError(command.refusal_for_a_seat)
            if command.turn not in (None, state.turn):
                if command.quiet_when_stale:
                    return ""
                raise RuleError("The turn has moved on: look at the screen, and try again.")
            if isinstance(command, Undo | Redo):
                self._undo_or_redo(command)
                return ""
            return self._play(lambda: command, at_s, self._saved.memory.draft())

    def look(self, look: Look) -> None:
        """Takes in what the camera sees.

        A look that cannot be saved is dropped, with a notice. Nothing is lost, as its cards are all in the next one.
        """
        with suppress(UnavailableError), self._using_the_journal():
            self.has_looked = True
            self._next_look_is_first |= look.first
            memory = self._saved.memory.draft()
            news = memory.update(replace(look, first=self._next_look_is_first), self._saved.state)
            self._play(lambda: CameraUpdate(overtook=news.overtook, reread=news.reread), self.clock(), memory)
            self._next_look_is_first = False

    def take_in(self, title: str, contents: Contents) -> None:
        """Imports all that a file held, as one action, or none of it."""

        def keep_monsters() -> Import:
            digest = self._journal.bestiary.keep(contents.monsters) if contents.monsters else None
            return Import(title=title, digest=digest, party=contents.party, settings=contents.settings)

        self._store_and_play(keep_monsters)

    def write_monster(self, monster: Monster, was: str | None = None) -> None:
        """Saves a monster of the GM's own, as one action. `was` names the one that it is an edit of."""

        def keep_it() -> WriteMonster:
            return WriteMonster(name=monster.name, digest=self._journal.bestiary.keep([monster]), was=was)

        self._store_and_play(keep_it)

    def monster(self, name: str) -> Monster | None:
        with self._using_the_journal() as journal:
            return journal.bestiary.find(self._saved.state.monster_sources, name)

    def monster_index(self) -> tuple[State, MonsterIndex]:
        """Returns the state, and the index of the monsters that it has in use."""
        with self._using_the_journal() as journal:
            return self._saved.state, journal.bestiary.index(self._saved.state.monster_sources)

    def monster_types(self) -> dict[str, str | None]:
        return {entry.name: entry.type for entry in self.monster_index()[1]}

    def set_portrait(self, name: str, picture: bytes, is_monster: bool = False) -> None:
        """Stores a picture as a combatant's or a monster's portrait."""

        def keep_picture() -> Command:
            digest = portraits.keep(self._journal.db, picture)
            if is_monster:
                return SetMonsterPortrait(monster=name, digest=digest)
            return SetPortrait(who=name, digest=digest)

        self._store_and_play(keep_picture)

    def portrait(self, digest: str, audience: Audience) -> bytes | None:
        """Returns a portrait's picture, or None if there is no such portrait that this audience may see."""
        with self._using_the_journal() as journal:
            return portraits.read(journal.db, digest) if may_see(self._saved.state, audience, digest) else None

    def log(self, audience: Audience) -> list[Line]:
        with self._using_the_journal() as journal:
            return lines_for(audience, self._saved.state, journal.log())

    def report(self, device: Device, status: DeviceStatus | None) -> None:
        """Shows a device's status on the console, or with None takes it off."""
        with self._changed:
            if self._devices.get(device) != status:
                if status is None:
                    del self._devices[device]
                else:
                    self._devices[device] = status
                self._publish()

    def snapshot(self) -> TableSnapshot:
        """Returns the table as it is now. This never waits for a command, as what was published is not changed."""
        snapshot, window_opened = self._published
        return replace(snapshot, since_call_ms=_since(window_opened, self.clock()))

    def view(self, audience: Audience) -> AnyView:
        return view(self.snapshot(), audience)

    def wait_for_change(self, seen_version: int, timeout_s: float) -> bool:
        """Waits until there is a newer version than the one seen, and returns whether there is."""
        with self._changed:
            return self._changed.wait_for(lambda: self.version != seen_version, timeout_s)

    @contextmanager
    def paused(self) -> Iterator[None]:
        """Keeps commands waiting until the block ends, so that it may use or replace the journal."""
        with self._changed:
            yield

    def close(self) -> None:
        with self._changed:
            self._journal.close()

    @contextmanager
    def _using_the_journal(self) -> Iterator[Journal]:
        """Holds the one writer's lock, and deals with a journal that fails.

        A failure also becomes a notice on the console, since a button or a camera has nobody to tell.
        """
        try:
            with self._changed:
                journal = self._journal
                try:
                    yield journal
                except UnavailableError as fault:
                    self.report("campaign", {"message": str(fault), "fault": True})
                    raise
        except DamagedError as damage:
            raise UnavailableError(self._on_damage(journal, damage)) from damage

    def _store_and_play(self, store: Callable[[], Command]) -> None:
        """Runs `store`, which puts something large in the journal, and plays the command that it returns."""
        with self._using_the_journal():
            self._play(store, self.clock(), self._saved.memory.draft())

    def _play(self, make_command: Callable[[], Command], at_s: float, memory: CardMemory) -> str:
        """Decides a command, stores its events and publishes the result. Returns the note for its sender.

        The command is made inside the transaction, so that what is stored for it is dropped if it is refused.
        """
        before = self._saved.state
        given = Inputs(
            before=before,
            since_call_ms=_since(self._window_opened, at_s),
            turn_ms=_since(self._turn_began, at_s),
            sightings=memory.sightings,
            find_monster_in=self._journal.bestiary.find,
            roll_die=self._roll_die,
        )
        with self._journal.transaction():
            command = make_command()
            play = RULES.decide(command, given)
            outcome = play.outcome
            if outcome.events:
                self._journal.append([*self._saved.unstored, *outcome.events], outcome.label, command.id, play.state)
            elif not isinstance(command, CameraUpdate):
                return outcome.note
            after, unstored = (play.state, []) if outcome.events else (before, self._saved.unstored)
            saved = self._save(after, memory, outcome.dismissed, unstored)
        if after.turn != before.turn:
            self._turn_began = _TurnStart(after.turn, self.clock())
        if outcome.events and outcome.opens_window:
            self._window_opened = _TurnStart(after.turn, self.clock())
        self._show(saved)
        return outcome.note

    def _undo_or_redo(self, command: Undo | Redo) -> None:
        journal = self._journal
        with journal.transaction():
            state = journal.undo(command.id) if isinstance(command, Undo) else journal.redo(command.id)
            saved = self._save(state, self._saved.memory.draft(), [], complete_old_copies(state, journal))
        self._show(saved)

    def _save(self, state: State, memory: CardMemory, dismissed: list[int], unstored: list[Event]) -> _Saved:
        """Stores the camera's memory, in the same transaction as the action, so that a kill cannot part them."""
        memory.follow(state, dismissed)
        if memory.sightings and memory != self._saved.memory:
            self._journal.keep_card_memory(memory)
        return _Saved(state, memory, self._journal.undo_label(), self._journal.redo_label(), unstored)

    def _show(self, saved: _Saved) -> None:
        if saved.state is not self._saved.state:
            # The disk has taken an action, so whatever was wrong with it is over.
            self._devices.pop("campaign", None)
        self._saved = saved
        self._publish()

    def _publish(self) -> None:
        saved = self._saved
        if self._window_opened and self._window_opened.turn != saved.state.turn:
            self._window_opened = None
        if self._turn_began and self._turn_began.turn != saved.state.turn:
            self._turn_began = None
        snapshot = TableSnapshot(
            saved.state,
            saved.memory.sightings,
            undo=saved.undo,
            redo=saved.redo,
            devices=self._devices.copy(),
            campaign=self._campaign,
        )
        self._published = snapshot, self._window_opened
        self.version += 1
        self._changed.notify_all()


def _since(start: _TurnStart | None, at_s: float) -> int | None:
    """Returns the milliseconds from a start until `at_s`, or None if it had not started by then."""
    if start is None or at_s < start.at_s:
        return None
    return round((at_s - start.at_s) * 1000)
