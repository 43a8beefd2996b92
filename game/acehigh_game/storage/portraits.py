"""The portraits' pictures, kept by digest among the journal's notes, so that backups and exports hold them too.

None is ever deleted, since Undo can bring any of them back.
"""

import base64
import hashlib

from acehigh_game.storage.database import DamagedError, Database

_NOTE_PREFIX = "portrait "


def keep(db: Database, picture: bytes) -> str:
    """Stores a picture, and returns its digest."""
    digest = _digest(picture)
    db.keep_note(_NOTE_PREFIX + digest, base64.b64encode(picture).decode())
    return digest


def read(db: Database, digest: str) -> bytes | None:
    note = db.note(_NOTE_PREFIX + digest)
    with db.decoding():
        return None if note is None else base64.b64decode(note)


def digests_in(db: Database) -> set[str]:
    rows = db.rows("SELECT name FROM notes WHERE name LIKE ?", _NOTE_PREFIX + "%")
    return {name.removeprefix(_NOTE_PREFIX) for (name,) in rows}


def check(db: Database, digests: set[str]) -> None:
    """Reports damage unless each of these pictures is there, and is what was stored."""
    for digest in digests:
        picture = read(db, digest)
        if picture is None or _digest(picture) != digest:
            raise DamagedError(db.path, "a portrait is missing or changed")


def _digest(picture: bytes) -> str:
    return hashlib.sha256(picture).hexdigest()[:32]
