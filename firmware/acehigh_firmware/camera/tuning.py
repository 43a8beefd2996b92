"""What is kept about the camera. Only the server writes the file, and the capture process follows it."""

import threading
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from acehigh_game.storage.spares import write_with_spare

_USUAL_DISTANCE_CM = 60
_FILE = "camera.json"
_CHANGING = threading.Lock()
"""Several of the server's threads change the file, and none may write back what another has just changed."""
FocusOutcome = Literal["found", "failed", "no motor"]
Place = tuple[float, float]
"""A point in the picture, in shares of its width and height."""


class Tuning(BaseModel):
    model_config = ConfigDict(frozen=True)

    webcam: int | None = Field(default=None, ge=0, le=999, strict=True)
    """The one chosen on the console, if any."""
    mains_hz: Literal[50, 60] | None = None
    lens_position: float | None = Field(default=None, ge=0)
    """The last focus that was found, in dioptres."""
    last_focus: FocusOutcome | None = None
    """How the latest search ended. None until it has."""
    focus_requests: int = 0
    """Counted, so that the capture process sees each new one."""
    focus_on: list[Place] = []
    """Where the cards lay at the latest request."""

    @property
    def held_position(self) -> float:
        """Where the lens is held, in dioptres: at the last focus found, or else at the usual distance."""
        return 100 / _USUAL_DISTANCE_CM if self.lens_position is None else self.lens_position


def read_tuning(data_folder: Path) -> Tuning:
    try:
        return Tuning.model_validate_json((data_folder / _FILE).read_bytes())
    except (OSError, ValidationError):
        # Nothing in it is worth going without a camera for, and the doctor shows what is in force.
        return Tuning()


def change_tuning(data_folder: Path, **changes: object) -> None:
    with _CHANGING:
        changed = Tuning.model_validate(read_tuning(data_folder).model_dump() | changes)
        write_with_spare(data_folder / _FILE, changed.model_dump_json().encode())
