"""Focuses a Pi camera's lens, and then holds it still, so that hands cannot pull it."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from acehigh_firmware.camera.tuning import Place, change_tuning, read_tuning
from acehigh_game.errors import UnavailableError

_SEARCH_WAIT_S, _METADATA_WAIT_S = 6.0, 2.0
_WINDOWS_ACROSS = 8
"""A window is about a card's length at the usual distance."""
_MOST_WINDOWS = 10
"""libcamera takes no more."""
# libcamera's AfModeManual and AfMeteringWindows.
_MANUAL_FOCUS, _METER_IN_WINDOWS = 0, 1


def focus(camera: Any, cards: Sequence[Place], data_folder: Path) -> None:
    """Focuses on the cards, or with none on the whole picture. If that fails, the last focus found is used."""
    if "AfMode" not in camera.camera_controls:
        _keep(data_folder, last_focus="no motor")
        return
    # Left to itself, it looks only at the middle of the picture.
    camera.set_controls({"AfMetering": _METER_IN_WINDOWS, "AfWindows": _windows(cards, *camera.sensor_resolution)})
    if (position := _search(camera)) is not None:
        _keep(data_folder, last_focus="found", lens_position=position)
    else:
        _keep(data_folder, last_focus="failed")
        position = read_tuning(data_folder).held_position
    camera.set_controls({"AfMode": _MANUAL_FOCUS, "LensPosition": position})


def _windows(cards: Sequence[Place], width: int, height: int) -> list[tuple[int, int, int, int]]:
    """Returns left, top, width and height in the sensor's own pixels, of which the picture shows all."""
    side = width // _WINDOWS_ACROSS

    def start(share: float, length: int) -> int:
        return min(max(0, round(share * length - side / 2)), length - side)

    around_cards = [(start(x, width), start(y, height), side, side) for x, y in cards[:_MOST_WINDOWS]]
    return around_cards or [(0, 0, width, height)]


def _search(camera: Any) -> float | None:
    try:
        if not camera.autofocus_cycle(wait=_SEARCH_WAIT_S):
            return None
    except TimeoutError:
        camera.cancel_all_and_flush()
        return None
    return float(camera.capture_metadata(wait=_METADATA_WAIT_S)["LensPosition"])


def _keep(data_folder: Path, **outcome: object) -> None:
    # A full disk must not stop the camera.
    with suppress(UnavailableError):
        change_tuning(data_folder, **outcome)
