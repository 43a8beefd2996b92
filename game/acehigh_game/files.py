"""Writing a small file so that a power cut leaves the old one or the new one, never half of either."""

import os
from pathlib import Path

from acehigh_game.errors import UnavailableError


def write_whole(path: Path, data: bytes) -> None:
    """Only the owner may read the result."""
    draft = path.with_name(path.name + ".new")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with os.fdopen(os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        raise UnavailableError(f"Could not write {path} ({error.strerror}): check the disk and the folder.") from error
