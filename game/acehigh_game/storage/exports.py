"""A campaign as one file: a zip of a manifest, a JSON line for each row, and the taught decks."""

import io
import json
import time
import zlib
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from typing import IO, Annotated, Any, Literal
from urllib.parse import unquote
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from acehigh_game.errors import MalformedError, TooLargeError, UnavailableError
from acehigh_game.model.names import tidy_name
from acehigh_game.storage import decks, last_export, receipts, seals
from acehigh_game.storage.checks import check_every_record, check_pages
from acehigh_game.storage.database import DamagedError, NewerError, in_brief
from acehigh_game.storage.deck_files import LONGEST_DECK_NAME, DeckFiles
from acehigh_game.storage.folder import LONGEST_CAMPAIGN_NAME, DataFolder
from acehigh_game.storage.journal import Journal
from acehigh_game.words import counted

FORMAT_VERSION = 1
SUFFIX = ".acehigh"
MAX_UNPACKED_MB = 256
_MAX_RECORD_MB = 32
_MAX_RECORD_BYTES = _MAX_RECORD_MB * 2**20
_MAX_RECORD_PARTS = 1_000_000
"""Values, lists and objects. Each takes memory to parse, however short.

A save against 500 creatures has about a tenth as many.
"""
_MAX_FILES = 20_000
_MAX_PACKING_RATIO = 400
"""A campaign packs to a twentieth, and one that does the same thing over and over to a two-hundredth."""
_LESSONS_NAMED = 3
_NOT_AN_EXPORT = "That file is not an Ace High export, or is cut short: choose one that Export made."

_Number = Annotated[int, Field(ge=0, lt=2**62)]
_ROWS: dict[str, TypeAdapter[Any]] = {
    "actions": TypeAdapter(tuple[_Number, _Number, _Number, _Number, _Number, str, str, str | None]),
    "monsters": TypeAdapter(tuple[str, str, str]),
    "notes": TypeAdapter(tuple[str, str]),
}


class _Header(BaseModel):
    format: Literal["acehigh-campaign"]
    version: int = Field(ge=1)


class _Manifest(_Header):
    name: str
    rows: dict[str, int]
    lessons: int
    lessons_left_out: list[str] = []
    deck_in_use: str | None = Field(max_length=LONGEST_DECK_NAME)


def export(folder: DataFolder, name: str) -> bytes:
    """Packs a campaign and the taught decks into one file, even while it is being played.

    It is made in memory, so a full disk does not prevent it.
    """
    if not folder.path(name).exists():
        raise UnavailableError(f"There is no campaign at {folder.path(name)}: check --data, or bring back its backup.")
    packed, acknowledged = io.BytesIO(), receipts.read_receipt(folder.path(name))
    with closing(Journal(folder.path(name), read_only=True)) as journal, ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        with journal.transaction():
            receipts.require_all(journal, acknowledged)
            check_pages(journal)
            rows = {table: _pack(journal, table, archive) for table in _ROWS}
        lessons, left_out = decks.lesson_files(folder.root)
        for file, data in lessons.items():
            archive.writestr(file, data)
        manifest = _Manifest(
            format="acehigh-campaign",
            version=FORMAT_VERSION,
            name=name,
            rows=rows,
            lessons=len(lessons),
            lessons_left_out=left_out,
            deck_in_use=DeckFiles(folder.root).chosen(),
        )
        archive.writestr("manifest.json", manifest.model_dump_json(indent=2, exclude_defaults=True))
        _require_a_fair_size(archive)
    return packed.getvalue()


def restore(folder: DataFolder, file: IO[bytes]) -> str:
    """Adds an exported campaign beside the others, and returns its name here.

    Nothing is kept until all of it has been checked.
    """
    with folder.scratch_file() as scratch:
        with _refusing_damage(), _open(file) as archive:
            _require_a_fair_size(archive)
            _require_fair_packing(archive, file.seek(0, io.SEEK_END))
            manifest = _read_manifest(archive)
            name, taught = tidy_name(manifest.name, LONGEST_CAMPAIGN_NAME), _read_decks(archive, manifest)
            _unpack(archive, manifest, scratch)
        decks.add_decks(folder.root, taught, manifest.deck_in_use)
        name = folder.adopt(scratch, name)
    last_export.record(folder.path(name), time.time())
    return name


def what_it_lacks(file: IO[bytes]) -> str:
    """Returns a sentence that names the lessons left out of a sound export, or "" if it is whole."""
    with _open(file) as archive:
        left_out = _read_manifest(archive).lessons_left_out
    if not left_out:
        return ""
    unnamed = len(left_out) - _LESSONS_NAMED
    names = ", ".join(left_out[:_LESSONS_NAMED]) + (f" and {unnamed:,} more" if unnamed > 0 else "")
    lessons = counted(len(left_out), "taught lesson")
    return f"The export lacks {lessons} (damaged, misnamed or from a newer Ace High): {names}."


def _pack(journal: Journal, table: str, archive: ZipFile) -> int:
    rows = 0
    with archive.open(f"{table}.jsonl", "w") as lines, journal.db.decoding():
        for row in journal.db.rows(f"SELECT * FROM {table}"):
            lines.write(json.dumps(row).encode() + b"\n")
            rows += 1
    return rows


def _open(file: IO[bytes]) -> ZipFile:
    try:
        return ZipFile(file)
    except BadZipFile:
        raise MalformedError(_NOT_AN_EXPORT) from None


def _unpacked_bytes(archive: ZipFile) -> int:
    return sum(each.file_size for each in archive.infolist())


def _require_a_fair_size(archive: ZipFile) -> None:
    if len(archive.infolist()) > _MAX_FILES or _unpacked_bytes(archive) > MAX_UNPACKED_MB * 2**20:
        limit = f"{MAX_UNPACKED_MB} MB and {_MAX_FILES:,} files"
        raise TooLargeError(f"An export unpacks to at most {limit}, and this is larger: copy the data folder instead.")


def _require_fair_packing(archive: ZipFile, packed_bytes: int) -> None:
    if _unpacked_bytes(archive) > _MAX_PACKING_RATIO * packed_bytes:
        raise TooLargeError(
            f"That file unpacks to over {_MAX_PACKING_RATIO} times its size, which no export does: choose another copy."
        )


def _read_manifest(archive: ZipFile) -> _Manifest:
    # zipfile unpacks bzip2 and LZMA without a limit on memory, so only these two methods are taken.
    is_plain = all(each.compress_type in (ZIP_STORED, ZIP_DEFLATED) for each in archive.infolist())
    if not is_plain or "manifest.json" not in archive.namelist():
        raise MalformedError(_NOT_AN_EXPORT)
    text = _read(archive, "manifest.json")
    try:
        header = _Header.model_validate_json(text)
    except ValidationError:
        raise MalformedError(_NOT_AN_EXPORT) from None
    if header.version > FORMAT_VERSION:
        raise NewerError("The export")
    return _Manifest.model_validate_json(text)


def _read(archive: ZipFile, name: str) -> bytes:
    with archive.open(name) as member:
        return _within_bounds(member.read(_MAX_RECORD_BYTES))


def _within_bounds(record: bytes) -> bytes:
    if len(record) >= _MAX_RECORD_BYTES:
        raise TooLargeError(f"That export has a record of over {_MAX_RECORD_MB} MB: choose another copy.")
    if sum(map(record.count, b",[{")) > _MAX_RECORD_PARTS:
        raise TooLargeError(f"That export has a record of over {_MAX_RECORD_PARTS:,} parts: choose another copy.")
    return record


def _read_decks(archive: ZipFile, manifest: _Manifest) -> dict[str, dict[str, bytes]]:
    found: dict[str, dict[str, bytes]] = defaultdict(dict)
    for match in filter(None, map(decks.LESSON_FILE.fullmatch, archive.namelist())):
        decks.check_lesson(data := _read(archive, match[0]))
        found[tidy_name(unquote(match[1]), LONGEST_DECK_NAME)][match[2]] = data
    if sum(map(len, found.values())) != manifest.lessons:
        raise BadZipFile("a taught lesson is missing")
    return found


def _unpack(archive: ZipFile, manifest: _Manifest, path: Path) -> None:
    with closing(Journal(path)) as journal, journal.db.transaction():
        for table, shape in _ROWS.items():
            marks = ", ".join("?" for _ in journal.db.rows(f"PRAGMA table_info({table})"))
            with archive.open(f"{table}.jsonl") as member:
                lines = iter(partial(member.readline, _MAX_RECORD_BYTES), b"")
                rows = (shape.validate_json(_within_bounds(line)) for line in lines)
                journal.db.write(f"INSERT OR REPLACE INTO {table} VALUES ({marks})", rows)
            if journal.db.one(f"SELECT count(*) FROM {table}")[0] != manifest.rows[table]:
                raise BadZipFile(f"some {table} are missing")
        check_every_record(journal)
        seals.renew(journal.db)
    # Leaving WAL mode fails aloud if the disk is too full for the log to be folded in, which closing does not.
    with closing(Journal(path)) as journal:
        journal.db.one("PRAGMA journal_mode = DELETE")


@contextmanager
def _refusing_damage() -> Iterator[None]:
    """Turns any failure to unpack an export into one refusal that names the cause."""
    try:
        yield
    except NewerError:
        raise MalformedError(str(NewerError("That export"))) from None
    except (DamagedError, BadZipFile, zlib.error, EOFError, KeyError, OSError, RuntimeError, ValueError) as error:
        cause = error.cause if isinstance(error, DamagedError) else in_brief(error)
        raise MalformedError(f"That export is damaged ({cause}): choose another copy. Nothing was changed.") from error
