"""One campaign's SQLite file: its format, its transactions, and its failures in plain words."""

import os
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from acehigh_game.errors import UnavailableError
from acehigh_game.storage.files import drafting

FORMAT_VERSION = 1
IN_MEMORY = Path(":memory:")
_SMALLEST_PAGE_BYTES = 512
_LONGEST_CAUSE = 100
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
_DISK_FAULTS = {
    sqlite3.SQLITE_FULL: ("the disk is full", "free some space"),
    sqlite3.SQLITE_READONLY: ("it is read-only", "make the file and its disk writable"),
    sqlite3.SQLITE_IOERR: ("the disk is full, read-only or failing", "check the disk"),
}
# Our queries are fixed, so a plain SQL error means that a table or its JSON is not what we wrote.
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


def in_brief(cause: object) -> str:
    """Returns the start of an error's first line, which is as much of it as a GM is shown."""
    return str(cause).partition("\n")[0][:_LONGEST_CAUSE]


class DamagedError(UnavailableError):
    def __init__(self, path: Path, cause: object) -> None:
        self.cause = in_brief(cause)
        super().__init__(f"{path} is damaged ({self.cause}).")


class NewerError(UnavailableError):
    def __init__(self, subject: object) -> None:
        super().__init__(f"{subject} was written by a newer Ace High: upgrade to open it.")


def write_ahead_log(path: Path) -> Path:
    return path.with_name(path.name + "-wal")


def side_files(path: Path) -> list[Path]:
    """Returns the files that SQLite keeps beside a journal, which go wherever it goes."""
    return [write_ahead_log(path), path.with_name(path.name + "-shm")]


class Database:
    """A connection to one campaign's file, which is made if it is missing, unless `read_only`."""

    def __init__(self, path: Path, read_only: bool = False) -> None:
        self.path, self.read_only = path, read_only
        self.in_transaction = False
        self._must_reconnect = False
        with self._explaining("open"):
            if path == IN_MEMORY:
                self._connection = self._open()
                self._connection.executescript(_SCHEMA)
                return
            if not read_only and not path.exists():
                with drafting(path) as draft, closing(_connect(draft)) as new:
                    new.executescript(_SCHEMA)
            self._require_our_format()
            self._connection = self._open()

    def close(self) -> None:
        self._connection.close()

    def one(self, query: str, *values: object) -> Any:
        """Returns the first row, or None. All rows are fetched, so that the statement leaves no read open."""
        with self._explaining("read"):
            return next(iter(self._connection.execute(query, values).fetchall()), None)

    def rows(self, query: str, *values: object) -> Iterator[Any]:
        with self._explaining("read"):
            yield from self._connection.execute(query, values)

    def write(self, statement: str, rows: Iterable[Sequence[object]] = ((),)) -> None:
        with self.transaction(), self._explaining("write to"):
            self._connection.executemany(statement, rows)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Keeps all that is written inside the block, or none of it.

        All that is read inside is of one moment. Transactions may nest.
        """
        if self.in_transaction:
            yield
            return
        with self._explaining("write to"):
            if self._must_reconnect:
                self._reconnect()
            self._connection.execute("BEGIN")
        self.in_transaction = True
        try:
            yield
            with self._explaining("write to"):
                self._connection.commit()
        finally:
            self.in_transaction = False
            with self._explaining("write to"):
                self._connection.rollback()

    def note(self, name: str) -> str | None:
        """Returns a text that is kept beside the history, where undo does not reach."""
        row = self.one("SELECT text FROM notes WHERE name = ?", name)
        return row[0] if row else None

    def keep_note(self, name: str, text: str) -> None:
        self.write("INSERT OR REPLACE INTO notes VALUES (?, ?)", [(name, text)])

    def size_bytes(self) -> int:
        return int(self.one("PRAGMA page_count")[0] * self.one("PRAGMA page_size")[0])

    def copy_to(self, target: Path) -> None:
        with drafting(target) as draft, self._explaining("copy"):
            self._connection.execute("VACUUM INTO ?", (str(draft.absolute()),))

    @contextmanager
    def decoding(self) -> Iterator[None]:
        """Reports any failure inside the block as damage. Use it around code that parses stored rows."""
        try:
            yield
        except UnavailableError:
            raise
        except Exception as error:
            raise DamagedError(self.path, f"a record cannot be read: {error}") from error

    def _require_our_format(self) -> None:
        """Refuses a file that is empty, foreign or from a newer release.

        It looks through a read-only connection, since a writer would fold the write-ahead log into a file that is not
        ours.
        """
        if self.path.stat().st_size < _SMALLEST_PAGE_BYTES:
            raise DamagedError(self.path, "it is empty")
        with closing(_connect(self.path, read_only=True)) as reader:
            version = reader.execute("PRAGMA user_version").fetchone()[0]
            if version > FORMAT_VERSION:
                raise NewerError(self.path)
            if version < 1:
                raise DamagedError(self.path, "it is not a campaign")

    def _open(self) -> sqlite3.Connection:
        connection = _connect(self.path, self.read_only)
        if not self.read_only:
            connection.execute("PRAGMA journal_mode = WAL")
        return connection

    def _reconnect(self) -> None:
        old = self._connection
        self._connection = self._open()
        self._must_reconnect = False
        old.close()

    @contextmanager
    def _explaining(self, verb: str) -> Iterator[None]:
        """Turns SQLite's and the system's errors into damage, or into a refusal that says what to do."""
        try:
            yield
        except UnicodeDecodeError as error:
            raise DamagedError(self.path, "its list of tables cannot be read") from error
        except OSError as error:
            raise UnavailableError(f"Could not {verb} {self.path} ({error.strerror}): check the folder.") from error
        except sqlite3.Error as error:
            # Python gives no code for text that it cannot decode.
            unknown = sqlite3.SQLITE_CORRUPT if isinstance(error, sqlite3.OperationalError) else 0
            code = getattr(error, "sqlite_errorcode", unknown) & 0xFF
            if code in _DAMAGE:
                raise DamagedError(self.path, error) from error
            if code == sqlite3.SQLITE_READONLY:
                # A connection that found its file read-only stays so, whatever becomes of the file.
                self._must_reconnect = True
            fault, remedy = _DISK_FAULTS.get(code, (error, "check the disk and the file"))
            raise UnavailableError(
                f"Could not {verb} {self.path} ({fault}): {remedy}, and try again. Nothing was changed."
            ) from error


def _connect(path: Path, read_only: bool = False) -> sqlite3.Connection:
    address = "file::memory:" if path == IN_MEMORY else f"{path.absolute().as_uri()}?mode={'ro' if read_only else 'rw'}"
    if read_only and not os.access(path.parent, os.W_OK) and not write_ahead_log(path).exists():
        # A failing card turns read-only, which is just when an export is wanted.
        address += "&immutable=1"
    connection = sqlite3.connect(address, uri=True, isolation_level=None, check_same_thread=False)
    try:
        connection.execute("PRAGMA synchronous = FULL")
    except BaseException:
        connection.close()
        raise
    return connection
