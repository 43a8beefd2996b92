"""The campaigns in a data folder. A campaign's name is its file's name, so there is no list that could be lost."""

import glob
import json
import re
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import unquote

from filelock import FileLock

from acehigh_game.errors import RuleError
from acehigh_game.model.names import new_name
from acehigh_game.storage import last_export
from acehigh_game.storage.backups import backups_folder
from acehigh_game.storage.database import Database, side_files, write_ahead_log
from acehigh_game.storage.files import move, name_for_damaged, read_checked, write_checked, writing_to
from acehigh_game.storage.receipts import receipt_file
from acehigh_game.storage.spares import write_with_spare
from acehigh_game.words import unused_name

FIRST = "First campaign"
LONGEST_CAMPAIGN_NAME = 40
_NOT_IN_FILE_NAMES = re.compile(r'[%./\\:*?"<>|]')


class DataFolder:
    def __init__(self, root: Path) -> None:
        self.root = root
        self._others = root / "campaigns"
        self._in_use = self._others / "in-use.txt"
        self._renaming = self._others / "renaming"

    def path(self, name: str) -> Path:
        if name == FIRST:
            return self.root / "campaign.db"
        return self._others / (_NOT_IN_FILE_NAMES.sub(lambda found: f"%{ord(found[0]):02X}", name) + ".db")

    def names(self) -> list[str]:
        others = {unquote(path.stem) for path in self._others.glob("*.*")} - {FIRST}
        return [name for name in (FIRST, *sorted(others, key=str.casefold)) if self._has(name)]

    def in_use(self) -> str:
        names = self.names()
        with suppress(OSError, ValueError):
            if (name := self._in_use.read_text("utf-8")) in names:
                return name
        return names[0] if names else FIRST

    def use(self, name: str) -> None:
        if name != self.in_use() or not self._in_use.exists():
            write_with_spare(self._in_use, name.encode())

    def require(self, name: str) -> None:
        if name not in self.names():
            raise RuleError(f'No campaign is called "{name[:LONGEST_CAMPAIGN_NAME]}": choose one from the list.')

    def is_lost(self, name: str) -> bool:
        """Tells whether a campaign has left traces here, such as backups, but has no file now."""
        return self._has(name) and not self.path(name).exists()

    def create(self, name: str) -> str:
        name = new_name(name, LONGEST_CAMPAIGN_NAME)
        with self._naming():
            self._require_free(name)
            Database(self.path(name)).close()
        return name

    def rename(self, name: str, wanted: str) -> str:
        """Renames a closed campaign with all its files, and returns the new name as it was tidied."""
        wanted = new_name(wanted, LONGEST_CAMPAIGN_NAME)
        with self._naming():
            self._require_free(wanted, but_for=name)
            in_use = self.in_use()
            plan = [name, wanted, wanted if in_use == name else in_use]
            write_checked(self._renaming, json.dumps(plan).encode())
            self.finish_renaming()
        return wanted

    def finish_renaming(self) -> None:
        """Carries out the renaming that is written down, if any is. A power cut may have left it half done."""
        if plan := read_checked(self._renaming):
            name, wanted, in_use = json.loads(plan)
            with writing_to(self._others):
                for part in self._parts(name):
                    target = self.path(wanted).with_suffix(part.suffix)
                    # Some disks ignore case, and there the new name may be the same file.
                    if not target.exists() or target.samefile(part):
                        move(part, target)
                self.use(in_use)
                self._renaming.unlink()

    def delete(self, name: str) -> None:
        """Deletes a closed campaign with all its files. The journal is last, so a power cut leaves it playable."""
        with self._naming():
            for part in sorted(self._parts(name), key=lambda part: part == self.path(name)):
                if part.is_dir():
                    shutil.rmtree(part)
                else:
                    part.unlink()

    @contextmanager
    def scratch_file(self) -> Iterator[Path]:
        """Yields a temporary path. It is on the campaigns' own disk, so that `adopt` can move it in one step."""
        with writing_to(self.root):
            self.root.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(prefix=".restoring-", dir=self.root) as scratch:
                yield Path(scratch) / "campaign.db"

    def adopt(self, file: Path, name: str) -> str:
        """Moves a campaign's file in under a free name, never over another, and returns that name."""
        with self._naming():
            name = self._free_name(name)
            if self.names():
                # Writes down which campaign is in use, so that a new name that sorts first cannot take over.
                self.use(self.in_use())
            move(file, self.path(name))
        return name

    def set_aside(self, name: str) -> None:
        """Moves a damaged campaign's files into a folder of their own.

        Call it before closing the campaign: SQLite does not fold its log into a file that has moved.
        """
        path = self.path(name)
        parts = [each for each in (path, *side_files(path)) if each.exists()]
        if parts:
            folder = name_for_damaged(path.with_suffix(""))
            with writing_to(folder):
                folder.mkdir()
                for part in parts:
                    move(part, folder / part.name)

    def _parts(self, name: str) -> list[Path]:
        """Lists a campaign's files and folders."""
        path = self.path(name)
        set_aside = path.parent.glob(f"{glob.escape(path.stem)}.damaged-*")
        parts = (path, *side_files(path), receipt_file(path), backups_folder(path), last_export.record_file(path))
        return [each for each in (*parts, *set_aside) if each.exists()]

    def _has(self, name: str) -> bool:
        path = self.path(name)
        traces = (path, write_ahead_log(path), receipt_file(path), backups_folder(path), path.with_suffix(".damaged-1"))
        return any(each.exists() for each in traces)

    def _require_free(self, name: str, but_for: str | None = None) -> None:
        if self._free_name(name, but_for) != name:
            raise RuleError(f'There is already a campaign called "{name}": choose another name.')

    def _free_name(self, name: str, but_for: str | None = None) -> str:
        taken = self.names() if name == FIRST else [FIRST, *self.names()]
        return unused_name(name, set(taken) - {but_for}, LONGEST_CAMPAIGN_NAME)

    @contextmanager
    def _naming(self) -> Iterator[None]:
        """Holds a lock while a name is chosen, since `acehigh restore` may run beside a server."""
        with writing_to(self._others):
            self._others.mkdir(parents=True, exist_ok=True)
            with FileLock(self._others / "lock"):
                yield
