"""Taught decks as they travel in an export. Their pictures are the reader's business, and are not opened here."""

import logging
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote

from pydantic import BaseModel, ValidationError

from acehigh_game.files import write_whole
from acehigh_game.storage.database import NewerError
from acehigh_game.storage.folder import unused_name

LESSON_VERSION = 1
LESSON_FILE = re.compile(r"decks/([\w%~ -]{1,240})/([\w-]{1,40}\.json)", re.ASCII)

Lessons = Mapping[str, bytes]
"""A deck's files, by name."""

log = logging.getLogger(__name__)


class _Header(BaseModel):
    version: int


class _Lesson(_Header):
    title: str
    examples: list[dict[str, Any]]


def check_lesson(data: bytes) -> None:
    if _Header.model_validate_json(data).version > LESSON_VERSION:
        raise NewerError("A taught deck")
    _Lesson.model_validate_json(data)


def lesson_files(data_folder: Path) -> Iterator[tuple[str, bytes]]:
    """A damaged lesson is left out, as it must not keep the campaign from being saved."""
    for path in sorted(data_folder.glob("decks/*/*.json")):
        if LESSON_FILE.fullmatch(name := path.relative_to(data_folder).as_posix()):
            try:
                check_lesson(data := path.read_bytes())
            except (OSError, ValidationError, NewerError):
                log.warning("The lesson %s cannot be read, and is left out of the export.", path)
            else:
                yield name, data


def deck_in_use(data_folder: Path) -> str | None:
    path = data_folder / "decks" / "in-use.txt"
    return path.read_text("utf-8", "replace").strip() if path.is_file() else None


def add_decks(data_folder: Path, decks: Mapping[str, Lessons], in_use: str | None) -> None:
    """A deck that is already here is never changed: another of the same name gets a number."""
    shelf = data_folder / "decks"
    if in_use and not any(shelf.glob("*")):
        write_whole(shelf / "in-use.txt", in_use.encode())
    for name, lessons in decks.items():
        here = {path.parent for path in shelf.glob("*/*.json")}
        if not any(_holds(folder, lessons) for folder in here):
            free_name = unused_name(name, (unquote(folder.name) for folder in here))
            for file, data in lessons.items():
                write_whole(shelf / quote(free_name, safe=" ").replace(".", "%2E") / file, data)


def _holds(folder: Path, lessons: Lessons) -> bool:
    return all((folder / file).is_file() and (folder / file).read_bytes() == data for file, data in lessons.items())
