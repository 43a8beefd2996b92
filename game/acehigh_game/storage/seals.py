"""A checksum of all of a journal's actions, kept in the journal.

SQLite does not notice a changed byte inside a row, and 5 damage could then become 7.
"""

import zlib
from importlib.metadata import version

from pydantic import BaseModel

from acehigh_game.storage.database import DamagedError, Database

RELEASE = version("acehigh")
NOTE = "seal"
_ACTIONS_AT_ONCE = 1000
# This text is part of the stored format.
_ACTIONS_AS_BYTES = """
    SELECT CAST(group_concat(row, '') AS BLOB) FROM (
        SELECT printf('%d %d %d %d %d %s %s %s;', seq, parent, head, open_undo, depth, label, events, command_id) AS row
        FROM actions WHERE seq > ? AND seq <= ? ORDER BY seq)"""


class Seal(BaseModel):
    """The checksum of a journal's first `actions`, and the release that wrote it. Release 0.1.0 wrote none."""

    release: str = "0.1.0"
    actions: int = 0
    checksum: int = 0


def stored(db: Database) -> Seal:
    note = db.note(NOTE)
    with db.decoding():
        return Seal() if note is None else Seal.model_validate_json(note)


def up_to_date(db: Database) -> Seal:
    """Returns the stored seal, carried on over any actions that came after it."""
    seal, last = stored(db), _last_seq(db)
    if seal.actions > last:
        raise DamagedError(db.path, "its last actions are missing")
    return Seal(release=seal.release, actions=last, checksum=_checksum(db, seal, last))


def renew(db: Database) -> None:
    seal = up_to_date(db).model_copy(update={"release": RELEASE})
    db.keep_note(NOTE, seal.model_dump_json())


def holds(db: Database, seal: Seal) -> bool:
    """Tells whether the journal begins with exactly the actions that the seal was made of."""
    return seal.actions <= _last_seq(db) and _checksum(db, Seal(), seal.actions) == seal.checksum


def check(db: Database) -> None:
    if not holds(db, stored(db)):
        raise DamagedError(db.path, "an action is not as it was written")


def _last_seq(db: Database) -> int:
    return int(db.one("SELECT max(seq) FROM actions")[0] or 0)


def _checksum(db: Database, earlier: Seal, last: int) -> int:
    checksum = earlier.checksum
    for after in range(earlier.actions, last, _ACTIONS_AT_ONCE):
        (rows,) = db.one(_ACTIONS_AS_BYTES, after, min(after + _ACTIONS_AT_ONCE, last))
        checksum = zlib.crc32(rows or b"", checksum)
    return checksum
