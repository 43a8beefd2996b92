"""The campaign on disk: an append-only list of what happened.

Actions form a tree, and the head is the one that the game stands on. Undo and redo are rows that move the head, so no
row is ever changed.
"""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path

from acehigh_game.engine.event import Event
from acehigh_game.errors import RuleError, UnavailableError
from acehigh_game.model.records import Line
from acehigh_game.model.state import State
from acehigh_game.storage import seals, snapshots
from acehigh_game.storage.actions import Action, action, encode, last_action
from acehigh_game.storage.bestiary import Bestiary
from acehigh_game.storage.database import Database
from acehigh_game.storage.log import fight_log
from acehigh_game.tracking.card_memory import CardMemory

_CARD_MEMORY_NOTE = "spread"


class Journal:
    """Reads and appends one campaign's actions. It is not thread-safe: `Table` is its one writer."""

    def __init__(self, path: Path | str, read_only: bool = False) -> None:
        self.db = Database(Path(path), read_only)
        self.bestiary = Bestiary(self.db)

    def close(self) -> None:
        self.db.close()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Keeps all that is written inside the block, or none of it."""
        before = self._last
        try:
            with self.db.transaction():
                yield
        except BaseException:
            self._last = before
            raise

    @property
    def length(self) -> int:
        """How many actions it holds, counting each undo and redo."""
        return self._last.seq

    def has_applied(self, command_id: str) -> bool:
        return bool(self.db.one("SELECT 1 FROM actions WHERE command_id = ?", command_id))

    def undo_label(self) -> str | None:
        return self._action(self._last.head).label if self._last.head else None

    def redo_label(self) -> str | None:
        if not self._last.open_undo:
            return None
        undo = self._action(self._last.open_undo)
        return self._action(undo.parent).label

    def append(self, events: list[Event], label: str, command_id: str | None, state: State) -> None:
        """Stores one action's events. `state` is what they led to, for when a snapshot is due."""
        seq, parent = self._last.seq + 1, self._action(self._last.head)
        row = Action(
            seq=seq,
            parent=parent.seq,
            head=seq,
            depth=parent.depth + 1,
            label=label,
            events=encode(events),
            command_id=command_id,
            open_undo=0,
        )
        with self.transaction():
            self._write(row)
            snapshots.take_if_due(self.db, row, state)

    def undo(self, command_id: str | None) -> State:
        """Moves the head back by one action, and returns the state there."""
        if not self._last.head:
            raise RuleError("There is nothing to undo.")
        return self._move_head(self._action(self._last.head).parent, self._last.seq + 1, "Undo", command_id)

    def redo(self, command_id: str | None) -> State:
        """Reverses the latest open undo, and returns the state there."""
        if not self._last.open_undo:
            raise RuleError("There is nothing to redo.")
        undo = self._action(self._last.open_undo)
        return self._move_head(undo.parent, self._action(undo.seq - 1).open_undo, "Redo", command_id)

    def replay(self, use_snapshots: bool = True) -> State:
        """Returns the state at the head, rebuilt from the nearest snapshot and the events after it."""
        state, missing = snapshots.state_after(self.db, self._last.head, use_snapshots)
        if use_snapshots and not self.db.read_only:
            # A full disk should make the next start slow, not this one fail.
            with suppress(UnavailableError):
                snapshots.replace_all(self.db, missing)
        return state

    def log(self) -> list[Line]:
        return fight_log(self.db, self._last.head)

    def card_memory(self) -> CardMemory:
        """Returns what the camera remembers of the cards on the table."""
        note = self.db.note(_CARD_MEMORY_NOTE)
        with self.db.decoding():
            return CardMemory() if note is None else CardMemory.model_validate_json(note)

    def keep_card_memory(self, memory: CardMemory) -> None:
        self.db.keep_note(_CARD_MEMORY_NOTE, memory.model_dump_json())

    @cached_property
    def _last(self) -> Action:
        return last_action(self.db)

    def _action(self, seq: int) -> Action:
        return action(self.db, seq)

    def _move_head(self, head: int, open_undo: int, label: str, command_id: str | None) -> State:
        state, missing = snapshots.state_after(self.db, head)
        row = Action(
            seq=self._last.seq + 1,
            parent=self._last.head,
            head=head,
            depth=0,
            label=label,
            events=encode([]),
            command_id=command_id,
            open_undo=open_undo,
        )
        with self.transaction():
            self._write(row)
            snapshots.replace_all(self.db, missing)
        return state

    def _write(self, row: Action) -> None:
        self.db.write("INSERT INTO actions VALUES (?, ?, ?, ?, ?, ?, ?, ?)", [row])
        seals.renew(self.db)
        self._last = row
