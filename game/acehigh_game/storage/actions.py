"""The journal's rows, and the stored form of their events."""

import json
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from acehigh_game.engine.event import Event
from acehigh_game.rule_list import RULES
from acehigh_game.storage import seals
from acehigh_game.storage.database import DamagedError, Database, NewerError


class Action(NamedTuple):
    """One row of the journal: what one command made happen, or an undo or a redo."""

    seq: int
    parent: int
    """The head before this row."""
    head: int
    """The action that the game stands on after this row. Only an undo or a redo points to another."""
    open_undo: int
    """The undo that Redo would reverse, or 0."""
    depth: int
    """How many actions lead to this one, counting itself. It is 0 for an undo or a redo."""
    label: str
    events: str
    command_id: str | None


def last_action(db: Database) -> Action:
    return action(db, db.one("SELECT max(seq) FROM actions")[0])


def action(db: Database, seq: int) -> Action:
    row = db.one("SELECT * FROM actions WHERE seq = ?", seq)
    if row is None:
        raise DamagedError(db.path, f"action {seq} is missing")
    with db.decoding():
        found = Action(*row)
        if not (0 <= found.parent < max(seq, 1) and found.depth >= 0 and isinstance(found.label, str)):
            raise DamagedError(db.path, f"action {seq} is out of place")
    return found


def back_from(db: Database, seq: int) -> Iterator[Action]:
    """Yields this action, and then each that led to it."""
    while seq:
        found = action(db, seq)
        yield found
        seq = found.parent


def encode(events: Sequence[Event]) -> str:
    stored = [{"event": type(event).__name__, **event.model_dump(mode="json")} for event in events]
    return json.dumps(stored, separators=(",", ":"))


def decode(db: Database, events: str) -> list[Event]:
    """Reads an action's events back. An event that this release does not know is damage, or from a newer one."""
    with db.decoding():
        stored = json.loads(events)
        if any(each["event"] not in RULES.events for each in stored):
            seals.check(db)
            raise NewerError(db.path)
        return [RULES.events[each["event"]].model_validate(each) for each in stored]
