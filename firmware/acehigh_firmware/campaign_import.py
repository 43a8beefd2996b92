"""`acehigh import`: brings a file into a campaign that no server is using."""

import json
from contextlib import closing
from pathlib import Path
from typing import Any

import click
from filelock import FileLock, Timeout

from acehigh_game.errors import UnavailableError
from acehigh_game.importing.contents import Contents
from acehigh_game.importing.limits import MAX_BYTES
from acehigh_game.importing.reading import read_file
from acehigh_game.journal import Journal
from acehigh_game.table import Table


def import_file(file: Path, data: Path, as_json: bool, as_party: bool | None = None) -> None:
    contents = read_file(_bytes_of(file), as_party)
    title = file.name.encode(errors="replace").decode()
    if not _has_campaign(data):
        # The rules may still refuse it, and a refusal must not leave a new campaign behind.
        _take_in(Path(":memory:"), title, contents)
    _store(data, title, contents)
    for line in (contents.in_words(), *contents.remarks):
        click.echo(line, err=as_json)
    if as_json:
        click.echo(json.dumps(_as_records(contents), indent=2))


def _bytes_of(file: Path) -> bytes:
    try:
        with file.open("rb") as opened:
            return opened.read(MAX_BYTES + 1)
    except OSError as error:
        raise UnavailableError(f"{file} cannot be read ({error.strerror}): check the name.") from None


def _has_campaign(data: Path) -> bool:
    try:
        return (data / "campaign.db").exists()
    except OSError:
        return False


def _store(data: Path, title: str, contents: Contents) -> None:
    try:
        data.mkdir(parents=True, exist_ok=True)
        with FileLock(data / "lock", blocking=False):
            _take_in(data / "campaign.db", title, contents)
    except Timeout:
        raise UnavailableError(
            f"Ace High is running on {data}: import the file from the GM's console, or stop the server first."
        ) from None
    except OSError as error:
        raise UnavailableError(f"{data} cannot be used ({error.strerror}): choose another --data folder.") from None


def _take_in(campaign: Path, title: str, contents: Contents) -> None:
    with closing(Journal(campaign)) as journal:
        Table(journal).take_in(title, contents)


def _as_records(contents: Contents) -> list[dict[str, Any]]:
    promised = {"name": "", "type": None, "ac": None, "max_hp": None, "con_save": 0}
    party = [{"type" if key == "monster_type" else key: each[key] for key in each} for each in contents.party]
    return [promised | each for each in (*(monster.model_dump() for monster in contents.monsters), *party)]
