"""Writing a file so that a power cut leaves the old one or the new one, never half of either."""

import os
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from acehigh_game.errors import UnavailableError


def write_whole(path: Path, data: bytes) -> None:
    with drafting(path) as draft:
        draft.write_bytes(data)


def write_checked(path: Path, data: bytes) -> None:
    write_whole(path, with_checksum(data))


def with_checksum(data: bytes) -> bytes:
    return b"%08x\n%b" % (zlib.crc32(data), data)


def read_checked(path: Path) -> bytes | None:
    """Returns what `write_checked` wrote, or None if the file is missing or damaged."""
    with suppress(OSError):
        content = path.read_bytes()
        data = content.partition(b"\n")[2]
        if with_checksum(data) == content:
            return data
    return None


@contextmanager
def drafting(path: Path) -> Iterator[Path]:
    """Yields an empty file, which becomes `path` if the block ends well. Only the owner may read it."""
    draft = path.with_name(path.name + ".new")
    try:
        with writing_to(path):
            path.parent.mkdir(parents=True, exist_ok=True)
            draft.unlink(missing_ok=True)
            draft.touch(0o600)
            yield draft
            with draft.open("r+b") as file:
                os.fsync(file.fileno())
            move(draft, path)
    finally:
        with suppress(OSError):
            draft.unlink(missing_ok=True)


def move(source: Path, target: Path) -> None:
    """Renames a file, and flushes its folder where the system can, so that the new name survives a power cut."""
    source.replace(target)
    with suppress(OSError):
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def name_for_damaged(path: Path) -> Path:
    """Returns the first free one of `path`.damaged-1, `path`.damaged-2 and so on."""
    names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
    return next(each for each in names if not each.exists())


@contextmanager
def writing_to(path: Path) -> Iterator[None]:
    """Turns a failure to write into a refusal that names the path."""
    try:
        yield
    except OSError as error:
        raise UnavailableError(f"Could not write {path} ({error.strerror}): check the disk and the folder.") from error
