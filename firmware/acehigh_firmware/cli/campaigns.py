"""`acehigh export` and `acehigh restore`. Neither takes the data folder's lock, so both work beside a running game."""

import io
import time
from pathlib import Path

import click

from acehigh_game.errors import MalformedError, UnavailableError
from acehigh_game.storage import exports, last_export
from acehigh_game.storage.files import write_whole
from acehigh_game.storage.folder import DataFolder


def export(file: Path, data_folder: Path) -> None:
    folder = DataFolder(data_folder)
    if file.exists() and file.resolve().is_relative_to(data_folder.resolve()) and file.suffix != exports.SUFFIX:
        raise MalformedError(f"{file} is one of Ace High's own files: export under another name.")
    name = folder.in_use()
    packed = exports.export(folder, name)
    write_whole(file, packed)
    last_export.record(folder.path(name), time.time())
    click.echo(f'Exported "{name}" to {file}.')
    _warn(exports.what_it_lacks(io.BytesIO(packed)))


def restore(file: Path, data_folder: Path) -> None:
    folder = DataFolder(data_folder)
    try:
        with file.open("rb") as packed:
            name = exports.restore(folder, packed)
            lack = exports.what_it_lacks(packed)
    except OSError as error:
        raise UnavailableError(f"Could not read {file} ({error.strerror}): check the name.") from None
    advice = "It is the campaign in use." if name == folder.in_use() else "Switch to it at /gm/campaigns."
    click.echo(f'Restored as "{name}". {advice}')
    _warn(lack)


def _warn(sentence: str) -> None:
    if sentence:
        click.echo(sentence, err=True)
