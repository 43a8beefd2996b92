"""Opening a campaign's journal for play, saving what a damaged one still has, and going back to a backup."""

import shutil
from contextlib import suppress

from acehigh_game.errors import UnavailableError
from acehigh_game.storage import backups, receipts, seals
from acehigh_game.storage.backups import Backup
from acehigh_game.storage.database import DamagedError, Database, NewerError, side_files
from acehigh_game.storage.files import drafting
from acehigh_game.storage.folder import DataFolder
from acehigh_game.storage.journal import Journal
from acehigh_game.storage.receipts import JournalInPlay


def make_ready(journal: JournalInPlay) -> None:
    """Checks that a journal has all that was acknowledged. One from another release is backed up, and then sealed."""
    acknowledged = receipts.read_receipt(journal.db.path)
    if acknowledged is None and (backup := backups.last_good_backup(journal.db.path)):
        acknowledged = backup.actions
    receipts.require_all(journal, acknowledged)
    seal = seals.stored(journal.db)
    if (seal.release, seal.actions) != (seals.RELEASE, journal.length):
        backups.back_up_from(journal)
        seals.renew(journal.db)
    journal.begin()


def rescue(journal: Journal) -> None:
    """Backs up a journal that is about to be set aside, if it is sound and longer than the best backup.

    This saves a journal that has only lost its end, or whose files were deleted while it was open.
    """
    with suppress(UnavailableError):
        best = backups.last_good_backup(journal.db.path)
        if best is None or journal.length > best.actions:
            backups.back_up_from(journal)


def go_back(folder: DataFolder, name: str, backup: Backup) -> None:
    """Puts a backup in the place of a closed campaign. What was there is backed up, or else set aside."""
    path = folder.path(name)
    with drafting(path) as draft:
        shutil.copyfile(backup.path, draft)
        try:
            if path.exists():
                backups.back_up(path)
            else:
                folder.set_aside(name)
        except (DamagedError, NewerError):
            folder.set_aside(name)
        receipts.write_receipt(path, backup.actions)
        for each in side_files(path):
            each.unlink(missing_ok=True)


def start_again(folder: DataFolder, name: str) -> None:
    """Gives a campaign that has no journal an empty one."""
    folder.set_aside(name)
    receipts.write_receipt(folder.path(name), 0)
    Database(folder.path(name)).close()
