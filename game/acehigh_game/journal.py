"""The campaign on disk: an append-only list of what happened.

Actions form a tree. Each row names the action that it followed (`parent`) and the one that the game then stood on
(`head`), so undo and redo are rows that move the head, and no row is ever changed.
"""

import hashlib
import json
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import NamedTuple

from acehigh_game.errors import RuleError, UnavailableError
from acehigh_game.rules import EVENTS
from acehigh_game.rules.base import Event
from acehigh_game.state import State

FORMAT_VERSION = 1
_SNAPSHOT_EVERY = 25
_SCHEMA = f"""
BEGIN;
CREATE TABLE actions (
    seq INTEGER PRIMARY KEY,
    parent INTEGER NOT NULL,
    head INTEGER NOT NULL,
    open_undo INTEGER NOT NULL,
    depth INTEGER NOT NULL,
    label TEXT NOT NULL,
    events TEXT NOT NULL,
    command_id TEXT UNIQUE
);
INSERT INTO actions VALUES (0, 0, 0, 0, 0, '', '[]', NULL);
CREATE TABLE snapshots (seq INTEGER PRIMARY KEY, shape TEXT NOT NULL, state TEXT NOT NULL);
CREATE TABLE notes (name TEXT PRIMARY KEY, text TEXT NOT NULL);
PRAGMA user_version = {FORMAT_VERSION};
COMMIT;
"""


class _Row(NamedTuple):
    seq: int
    parent: int
    head: int
    open_undo: int
    """The undo that Redo would reverse, or 0."""
    depth: int
    label: str
    events: str
    command_id: str | None


class Journal:
    """Not thread-safe: the table service is its one writer."""

    def __init__(self, path: Path) -> None:
        self._path = path
        with self._explaining("open"):
            self._db = sqlite3.connect(path, check_same_thread=False)
            version = self._db.execute("PRAGMA user_version").fetchone()[0]
            if version > FORMAT_VERSION:
                raise UnavailableError(f"{path} was written by a newer Ace High: upgrade to open it.")
            self._db.execute("PRAGMA journal_mode = WAL")
            self._db.execute("PRAGMA synchronous = FULL")
            if version == 0:
                self._db.executescript(_SCHEMA)
            self._last = _Row(*self._db.execute("SELECT * FROM actions ORDER BY seq DESC LIMIT 1").fetchone())

    def close(self) -> None:
        self._db.close()

    def has_applied(self, command_id: str) -> bool:
        return bool(self._db.execute("SELECT 1 FROM actions WHERE command_id = ?", (command_id,)).fetchone())

    def undo_label(self) -> str | None:
        return self._row(self._last.head).label if self._last.head else None

    def redo_label(self) -> str | None:
        return self._row(self._row(self._last.open_undo).parent).label if self._last.open_undo else None

    def append(self, events: list[Event], label: str, command_id: str | None, state: State) -> None:
        seq, parent = self._last.seq + 1, self._row(self._last.head)
        stored = json.dumps([{"event": type(event).__name__, **event.model_dump(mode="json")} for event in events])
        row = _Row(seq, parent.seq, seq, 0, parent.depth + 1, label, stored, command_id)
        self._write(row, None if row.depth % _SNAPSHOT_EVERY else state)

    def undo(self, command_id: str | None) -> State:
        if not self._last.head:
            raise RuleError("There is nothing to undo.")
        return self._move_head(self._row(self._last.head).parent, self._last.seq + 1, "Undo", command_id)

    def redo(self, command_id: str | None) -> State:
        if not self._last.open_undo:
            raise RuleError("There is nothing to redo.")
        undo = self._row(self._last.open_undo)
        return self._move_head(undo.parent, self._row(undo.seq - 1).open_undo, "Redo", command_id)

    def replay(self, use_snapshots: bool = True) -> State:
        with self._explaining("read"):
            return self._state_at(self._last.head, use_snapshots)

    def note(self, name: str) -> str | None:
        """Notes are kept beside the history, where undo does not reach."""
        row = self._db.execute("SELECT text FROM notes WHERE name = ?", (name,)).fetchone()
        return str(row[0]) if row else None

    def keep_note(self, name: str, text: str) -> None:
        with self._explaining("write to"), self._db:
            self._db.execute("INSERT OR REPLACE INTO notes VALUES (?, ?)", (name, text))

    def _move_head(self, head: int, open_undo: int, label: str, command_id: str | None) -> State:
        state = self._state_at(head, use_snapshots=True)
        self._write(_Row(self._last.seq + 1, self._last.head, head, open_undo, 0, label, "[]", command_id))
        return state

    def _write(self, row: _Row, snapshot: State | None = None) -> None:
        with self._explaining("write to"), self._db:
            self._db.execute("INSERT INTO actions VALUES (?, ?, ?, ?, ?, ?, ?, ?)", row)
            if snapshot:
                values = (row.seq, _state_shape(), snapshot.model_dump_json())
                self._db.execute("INSERT OR REPLACE INTO snapshots VALUES (?, ?, ?)", values)
        self._last = row

    def _row(self, seq: int) -> _Row:
        return _Row(*self._db.execute("SELECT * FROM actions WHERE seq = ?", (seq,)).fetchone())

    def _state_at(self, seq: int, use_snapshots: bool) -> State:
        state, rows = State(), []
        while seq:
            query = "SELECT state FROM snapshots WHERE seq = ? AND shape = ?"
            if use_snapshots and (snapshot := self._db.execute(query, (seq, _state_shape())).fetchone()):
                state = State.model_validate_json(snapshot[0])
                break
            rows.append(self._row(seq))
            seq = rows[-1].parent
        for row in reversed(rows):
            for stored in json.loads(row.events):
                if stored["event"] not in EVENTS:
                    raise UnavailableError(f"{self._path} was written by a newer Ace High: upgrade to open it.")
                EVENTS[stored["event"]].model_validate(stored).apply(state)
        return state

    @contextmanager
    def _explaining(self, verb: str) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            advice = "check the disk and the file, or choose another --data folder"
            raise UnavailableError(f"Could not {verb} {self._path} ({error}): {advice}.") from error


@cache
def _state_shape() -> str:
    """Snapshots are disposable: one of another shape is passed over."""
    return hashlib.sha256(json.dumps(State.model_json_schema()).encode()).hexdigest()[:16]
