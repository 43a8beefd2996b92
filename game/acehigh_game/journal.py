"""The campaign on disk: an append-only list of what happened.

Actions form a tree. Each row names the action that it followed (`parent`) and the one that the game then stood on
(`head`), so undo and redo are rows that move the head, and no row is ever changed.
"""

import hashlib
import json
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import NamedTuple

from acehigh_game.errors import RuleError, UnavailableError
from acehigh_game.monsters import Monster
from acehigh_game.records import Line
from acehigh_game.rules import EVENTS
from acehigh_game.rules.base import Event, Told
from acehigh_game.rules.summary import TallyBegun
from acehigh_game.state import State

FORMAT_VERSION = 1
_SNAPSHOT_EVERY = 25
_ACTIONS_IN_THE_LOG = 5000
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
CREATE TABLE monsters (digest TEXT, key TEXT, stat_block TEXT NOT NULL, PRIMARY KEY (digest, key));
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

    def log(self) -> list[Line]:
        """From the start of the latest fight, oldest first. What was undone is not in it."""
        lines: list[Line] = []
        seq = self._last.head
        for _ in range(_ACTIONS_IN_THE_LOG):
            row = self._row(seq)
            events = json.loads(row.events)
            lines += [Line(**each["line"]) for each in reversed(events) if each["event"] == Told.__name__]
            if not seq or any(each["event"] == TallyBegun.__name__ for each in events):
                break
            seq = row.parent
        return lines[::-1]

    def keep_monsters(self, monsters: Sequence[Monster]) -> str:
        """They are too large for the state, which holds only the digest that is returned."""
        rows = {monster.name.casefold(): monster.model_dump_json() for monster in monsters}
        digest = hashlib.sha256("".join(rows.values()).encode()).hexdigest()[:16]
        with self._explaining("write to"), self._db:
            self._db.executemany(
                "INSERT OR IGNORE INTO monsters VALUES (?, ?, ?)", ((digest, *row) for row in rows.items())
            )
        return digest

    def monster(self, digests: Iterable[str], name: str) -> Monster | None:
        """Of two with one name, the one imported last."""
        for digest in reversed(list(digests)):
            query = "SELECT stat_block FROM monsters WHERE digest = ? AND key = ?"
            if row := self._db.execute(query, (digest, name.casefold())).fetchone():
                return Monster.model_validate_json(row[0])
        return None

    def monster_types(self, digests: Iterable[str]) -> dict[str, str | None]:
        """Each monster's type, by its name."""
        columns = "json_extract(stat_block, '$.name'), json_extract(stat_block, '$.type')"
        query = f"SELECT {columns} FROM monsters WHERE digest = ?"
        return dict(sorted(dict(row for digest in digests for row in self._db.execute(query, (digest,))).items()))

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
