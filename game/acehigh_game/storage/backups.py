"""A campaign's automatic backups. They are numbered, since a Pi's clock cannot say which is newest."""

import shutil
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path

from acehigh_game.errors import UnavailableError
from acehigh_game.storage import seals
from acehigh_game.storage.checks import check_header, check_pages
from acehigh_game.storage.files import writing_to
from acehigh_game.storage.journal import Journal

_ROOM_TO_PLAY_BYTES = 16 * 2**20


@dataclass(frozen=True)
class Backup:
    path: Path
    made_at_s: float
    """By the kit's clock, which may be wrong."""
    release: str
    actions: int
    last_action: str | None

    @property
    def number(self) -> int:
        return int(self.path.stem)


def backups_folder(campaign: Path) -> Path:
    return campaign.with_suffix(".backups")


def listed(campaign: Path) -> list[Backup]:
    """Returns the backups that open, newest first. Only their ends are read, so one may yet prove damaged."""
    found = []
    for path in _newest_first(campaign):
        with suppress(UnavailableError, OSError), closing(Journal(path, read_only=True)) as journal:
            release = seals.stored(journal.db).release
            found.append(Backup(path, path.stat().st_mtime, release, journal.length, journal.undo_label()))
    return found


def count_files(campaign: Path) -> int:
    return len(_newest_first(campaign))


def last_good_backup(campaign: Path) -> Backup | None:
    """Returns the newest backup that passes its checks, if any does."""
    return next(filter(is_sound, listed(campaign)), None)


def is_sound(backup: Backup) -> bool:
    with suppress(UnavailableError), closing(Journal(backup.path, read_only=True)) as journal:
        check_header(backup.path)
        check_pages(journal)
        return True
    return False


def holds(backup: Backup, other: Path) -> bool:
    """Tells whether a backup is sound, and has every action of the journal at `other`."""
    with suppress(UnavailableError), closing(Journal(other, read_only=True)) as journal:
        return _holds_all_of(backup, journal)
    return False


def back_up(campaign: Path) -> None:
    with closing(Journal(campaign, read_only=True)) as journal:
        back_up_from(journal)


def back_up_from(journal: Journal) -> None:
    """Checks an open journal, and copies it unless the newest backup is the same."""
    check_pages(journal)
    campaign = journal.db.path
    if not journal.length or _is_backed_up(journal):
        return
    folder = backups_folder(campaign)
    number = 1 + max((int(path.stem) for path in _newest_first(campaign)), default=0)
    with writing_to(folder):
        folder.mkdir(parents=True, exist_ok=True)
        if shutil.disk_usage(folder).free < journal.db.size_bytes() + _ROOM_TO_PLAY_BYTES:
            raise UnavailableError("The disk is nearly full: free some space.")
        journal.db.copy_to(folder / f"{number}.db")


def _is_backed_up(journal: Journal) -> bool:
    newest = next(iter(listed(journal.db.path)), None)
    return newest is not None and newest.actions == journal.length and _holds_all_of(newest, journal)


def _holds_all_of(backup: Backup, journal: Journal) -> bool:
    seal = seals.up_to_date(journal.db)
    with suppress(UnavailableError), closing(Journal(backup.path, read_only=True)) as copy:
        return seals.holds(copy.db, seal) and is_sound(backup)
    return False


def _newest_first(campaign: Path) -> list[Path]:
    numbered = (path for path in backups_folder(campaign).glob("*.db") if path.stem.isdecimal())
    return sorted(numbered, key=lambda path: int(path.stem), reverse=True)
