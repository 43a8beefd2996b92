"""Stored monsters. They are too large for the state, which holds only a digest for each file or written monster."""

import hashlib
import json
from collections.abc import Iterable, Sequence

from acehigh_game.importing.stored import load_monster
from acehigh_game.importing.values import challenge_rating, xp_beside, xp_in
from acehigh_game.model.bestiary import IndexEntry, MonsterIndex
from acehigh_game.model.monsters import Monster
from acehigh_game.model.stat_block import XP_FOR_CR
from acehigh_game.storage.database import DamagedError, Database

_INDEXED = ("name", "type", "cr", "xp", "ac", "max_hp", "hit_dice")
_PATHS = ", ".join(f"'$.{field}'" for field in (*_INDEXED, "details.Challenge"))


class Bestiary:
    """Stores and finds monsters by digest. Each digest's index is read only once, since its monsters never change."""

    def __init__(self, db: Database) -> None:
        self._db = db
        self._entries: dict[str, list[IndexEntry]] = {}
        self._latest_index: tuple[Sequence[str], MonsterIndex] = ((), MonsterIndex(()))

    def keep(self, monsters: Sequence[Monster]) -> str:
        """Stores the monsters, and returns the digest that they are found by."""
        by_key = {monster.name.casefold(): monster for monster in monsters}
        rows = {key: monster.model_dump_json() for key, monster in by_key.items()}
        digest = _digest(row.encode() for row in rows.values())
        self._db.write("INSERT OR IGNORE INTO monsters VALUES (?, ?, ?)", ((digest, *row) for row in rows.items()))
        self._entries[digest] = [
            IndexEntry(**{field: getattr(monster, field) for field in _INDEXED}, source=digest)
            for monster in by_key.values()
        ]
        return digest

    def find(self, digests: Iterable[str], name: str) -> Monster | None:
        """Returns the monster of this name. Of two, it is the one under the later digest."""
        stored = self.as_stored(digests, name)
        with self._db.decoding():
            return None if stored is None else load_monster(stored)

    def as_stored(self, digests: Iterable[str], name: str) -> str | None:
        """Returns the JSON of the monster that `find` would read."""
        query = "SELECT stat_block FROM monsters WHERE digest = ? AND key = ?"
        rows = (self._db.one(query, digest, name.casefold()) for digest in reversed(list(digests)))
        return next((row[0] for row in rows if row), None)

    def index(self, digests: Sequence[str]) -> MonsterIndex:
        if tuple(digests) != self._latest_index[0]:
            entries = (entry for digest in digests for entry in self._entries_of(digest))
            self._latest_index = tuple(digests), MonsterIndex(entries)
        return self._latest_index[1]

    def check(self) -> None:
        """Reports damage unless the monsters under each digest are those that it was made of."""
        query = "SELECT CAST(stat_block AS BLOB) FROM monsters WHERE digest = ? ORDER BY rowid"
        for (digest,) in self._db.rows("SELECT DISTINCT digest FROM monsters"):
            if _digest(stat_block for (stat_block,) in self._db.rows(query, digest)) != digest:
                raise DamagedError(self._db.path, "a monster is not as it was written")

    def _entries_of(self, digest: str) -> list[IndexEntry]:
        if digest not in self._entries:
            rows = self._db.rows(f"SELECT json_extract(stat_block, {_PATHS}) FROM monsters WHERE digest = ?", digest)
            with self._db.decoding():
                self._entries[digest] = [_entry(digest, row) for (row,) in rows]
        return self._entries[digest]


def _digest(stat_blocks: Iterable[bytes]) -> str:
    digest = hashlib.sha256()
    for each in stat_blocks:
        digest.update(each)
    return digest.hexdigest()[:16]


def _entry(digest: str, row: str) -> IndexEntry:
    *values, challenge = json.loads(row)
    fields = dict(zip(_INDEXED, values, strict=True))
    # Release 0.1.0 kept the rating only as text.
    if fields["cr"] is None and (rating := challenge_rating(challenge)):
        printed_xp = xp_in(xp_beside(challenge))
        fields |= {"cr": rating, "xp": XP_FOR_CR[rating] if printed_xp is None else printed_xp}
    return IndexEntry(**fields, source=digest)
