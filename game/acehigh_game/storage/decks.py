"""Taught decks as they travel in an export. Their pictures are the reader's business, and are not opened here."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from acehigh_game.storage.database import NewerError
from acehigh_game.storage.deck_files import (
    LESSON_ID,
    LESSON_VERSION,
    LONGEST_DECK_NAME,
    DeckFiles,
    LessonHeader,
    is_deck_name,
)
from acehigh_game.storage.spares import write_with_spare
from acehigh_game.words import unused_name

LESSON_FILE = re.compile(rf"decks/([\w%~ \xa0-\U0010ffff-]{{1,255}})/({LESSON_ID.pattern}\.json)", re.ASCII)

Lessons = Mapping[str, bytes]
"""A deck's files, by name."""


class _Lesson(LessonHeader):
    title: str
    examples: list[dict[str, Any]]


def check_lesson(data: bytes) -> None:
    if LessonHeader.model_validate_json(data).version > LESSON_VERSION:
        raise NewerError("A taught deck")
    _Lesson.model_validate_json(data)


def lesson_files(data_folder: Path) -> tuple[dict[str, bytes], list[str]]:
    """Returns each lesson's content by its path, and the paths of those that a restore would not take.

    Those are left out, so that the export can still be made.
    """
    sound, left_out = {}, []
    for path in DeckFiles(data_folder).lesson_paths():
        name = path.relative_to(data_folder).as_posix()
        if LESSON_FILE.fullmatch(name) and (data := _sound_lesson(path)):
            sound[name] = data
        else:
            left_out.append(name.encode(errors="replace").decode())
    return sound, left_out


def _sound_lesson(path: Path) -> bytes | None:
    try:
        check_lesson(data := path.read_bytes())
    except (OSError, ValidationError, NewerError):
        return None
    return data


def add_decks(data_folder: Path, decks: Mapping[str, Lessons], in_use: str | None) -> None:
    """Adds an export's decks. One that is already here is never changed: another of its name gets a number."""
    files = DeckFiles(data_folder)
    if in_use and is_deck_name(in_use) and not (files.names() or files.chosen()):
        files.choose(in_use)
    for name, lessons in decks.items():
        if not any(_holds(files.folder_of(here), lessons) for here in files.names()):
            folder = files.folder_of(unused_name(name, files.names(), LONGEST_DECK_NAME))
            for file, data in lessons.items():
                write_with_spare(folder / file, data)


def _holds(folder: Path, lessons: Lessons) -> bool:
    return all((folder / file).is_file() and (folder / file).read_bytes() == data for file, data in lessons.items())
