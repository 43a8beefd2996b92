"""The data folder's small files. Each has a spare copy beside it, with a checksum, from which a start mends it."""

from contextlib import suppress
from pathlib import Path

from acehigh_game.errors import UnavailableError
from acehigh_game.storage.files import move, name_for_damaged, read_checked, write_checked, write_whole, writing_to

_SMALL_FILES = ("access.json", "camera.json", "campaigns/in-use.txt", "decks/in-use.txt", "decks/*/*.json")
_SUFFIX = ".spare"


def write_with_spare(path: Path, data: bytes) -> None:
    """Writes a file and its spare. The old spare goes first, so that a power cut cannot leave it to undo the change."""
    _delete(_spare_of(path))
    write_whole(path, data)
    _make_spare(path, data)


def delete_with_spare(path: Path) -> None:
    _delete(_spare_of(path))
    _delete(path)


def mend_all(data_folder: Path) -> list[str]:
    """Mends every small file, and returns a sentence for each that needed it."""
    paths: set[Path] = set()
    for pattern in _SMALL_FILES:
        paths.update(data_folder.glob(pattern))
        paths.update(spare.with_suffix("") for spare in data_folder.glob(pattern + _SUFFIX))
    return [sentence for path in sorted(paths) if (sentence := mend(path))]


def mend(path: Path) -> str | None:
    """Puts a file back if it differs from a sound spare, and returns a sentence that says so.

    A file that has no sound spare is given one.
    """
    spare, found = read_checked(_spare_of(path)), None
    with suppress(OSError):
        found = path.read_bytes()
    if spare is None and found is not None:
        _make_spare(path, found)
    if spare is None or spare == found:
        return None
    fault = f"{path} was {'damaged' if path.exists() else 'missing'}"
    try:
        set_aside(path)
        write_whole(path, spare)
    except UnavailableError as refusal:
        return f"{fault}, and its spare copy could not be put back. {refusal}"
    return f"{fault}, and has been put back from its spare copy. Nothing is lost."


def set_aside(path: Path) -> None:
    """Gives a damaged file, if it is there, a name that nothing reads."""
    with writing_to(path):
        if path.exists():
            move(path, name_for_damaged(path))


def _spare_of(path: Path) -> Path:
    return path.with_name(path.name + _SUFFIX)


def _make_spare(path: Path, data: bytes) -> None:
    """Writes a spare if the disk allows. If it does not, the next start tries again."""
    with suppress(UnavailableError):
        write_checked(_spare_of(path), data)


def _delete(path: Path) -> None:
    with writing_to(path):
        path.unlink(missing_ok=True)
