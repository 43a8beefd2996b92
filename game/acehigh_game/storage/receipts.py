"""A count of a campaign's acknowledged actions, kept outside its journal.

SQLite takes a damaged write-ahead log for one that ends there, so a journal alone cannot tell that it has lost its end.
"""

import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from acehigh_game.errors import UnavailableError
from acehigh_game.storage.checks import check_header
from acehigh_game.storage.database import DamagedError, write_ahead_log
from acehigh_game.storage.files import read_checked, with_checksum, write_whole, writing_to
from acehigh_game.storage.journal import Journal

log = logging.getLogger(__name__)


def receipt_file(campaign: Path) -> Path:
    return campaign.with_suffix(".receipt")


def read_receipt(campaign: Path) -> int | None:
    """Returns how many actions were acknowledged, or None if the receipt is missing or damaged."""
    count = read_checked(receipt_file(campaign))
    return None if count is None else int(count)


def write_receipt(campaign: Path, actions: int) -> None:
    """Writes over the receipt where it lies. Every command waits for this, and a new file would take longer."""
    path, content = receipt_file(campaign), with_checksum(b"%012d" % actions)
    with writing_to(path):
        if not path.exists():
            write_whole(path, content)
            return
        with path.open("r+b") as file:
            file.write(content)
            file.truncate()
            os.fsync(file.fileno())


def require_all(journal: Journal, acknowledged: int | None) -> None:
    if journal.length < (acknowledged or 0):
        raise DamagedError(journal.db.path, f"it has only {journal.length:,} of its {acknowledged:,} actions")


class JournalInPlay(Journal):
    """A journal that gives a receipt for each action, and takes none once its files have gone."""

    def __init__(self, path: Path) -> None:
        check_header(path)
        super().__init__(path)
        self._files: dict[Path, os.stat_result] = {}

    def begin(self) -> None:
        """Notes which files it is in, and gives a receipt for what they hold."""
        self._give_receipt()
        self._files = {each: each.stat() for each in (self.db.path, write_ahead_log(self.db.path)) if each.exists()}

    def require_its_files(self) -> None:
        """Reports damage if a file has been deleted or replaced. SQLite would go on writing to it unaware."""
        for path, as_opened in self._files.items():
            with suppress(OSError):
                if os.path.samestat(path.stat(), as_opened):
                    continue
            raise DamagedError(path, "it was deleted or replaced during play")

    @contextmanager
    def transaction(self) -> Iterator[None]:
        if self.db.in_transaction:
            yield
            return
        length_before = self.length
        with super().transaction():
            yield
            self.require_its_files()
        if self.length != length_before:
            self._give_receipt()

    def _give_receipt(self) -> None:
        try:
            write_receipt(self.db.path, self.length)
        except UnavailableError as fault:
            # The action is stored, so it is too late to refuse it.
            log.warning("%s", fault)
