"""Rebuilds the state after any action. Snapshots make that quick, and the events can always remake them."""

import hashlib
import json
import zlib
from contextlib import suppress
from functools import cache

from pydantic import ValidationError

from acehigh_game.model.state import State
from acehigh_game.storage import actions
from acehigh_game.storage.actions import Action
from acehigh_game.storage.database import Database

_EVERY = 25
_KEPT = 16

Snapshot = tuple[int, str, str]
"""A row: its action's number, its stamp, and the state as JSON."""


def take_if_due(db: Database, action: Action, state: State) -> None:
    if action.depth % _EVERY == 0:
        db.write("INSERT OR REPLACE INTO snapshots VALUES (?, ?, ?)", [_snapshot(action.seq, state)])
        db.write(f"DELETE FROM snapshots WHERE seq NOT IN (SELECT seq FROM snapshots ORDER BY seq DESC LIMIT {_KEPT})")


def replace_all(db: Database, snapshots: list[Snapshot]) -> None:
    if snapshots:
        with db.transaction():
            db.write("DELETE FROM snapshots")
            db.write("INSERT INTO snapshots VALUES (?, ?, ?)", snapshots)


def state_after(db: Database, seq: int, use_snapshots: bool = True) -> tuple[State, list[Snapshot]]:
    """Returns the state after action `seq`, and the snapshots that were missing on the way to it.

    Storing those means that a long replay happens only once.
    """
    state, to_apply, missing = State(), [], []
    for action in actions.back_from(db, seq):
        if use_snapshots and action.depth % _EVERY == 0 and (snapshot := _read(db, action.seq)):
            state = snapshot
            break
        to_apply.append(action)
    while to_apply:
        action = to_apply.pop()
        with db.decoding():
            for event in actions.decode(db, action.events):
                event.apply(state)
        if action.depth % _EVERY == 0 and len(to_apply) < _EVERY * _KEPT:
            missing.append(_snapshot(action.seq, state))
    return state, missing


def _snapshot(seq: int, state: State) -> Snapshot:
    text = state.model_dump_json()
    return seq, _stamp(seq, text.encode()), text


def _read(db: Database, seq: int) -> State | None:
    row = db.one("SELECT CAST(shape AS BLOB), CAST(state AS BLOB) FROM snapshots WHERE seq = ?", seq)
    if row and row[1] and row[0] == _stamp(seq, row[1]).encode():
        with suppress(ValidationError):
            return State.model_validate_json(row[1])
    return None


def _stamp(seq: int, state: bytes) -> str:
    """Returns what a snapshot is stored under. It holds a checksum, so that a damaged one is passed over."""
    return f"{_shape()} {seq} {zlib.crc32(state):08x}"


@cache
def _shape() -> str:
    """Returns a digest of the state's fields, so that a snapshot from a release with other fields is passed over."""
    return hashlib.sha256(json.dumps(State.model_json_schema()).encode()).hexdigest()[:16]
