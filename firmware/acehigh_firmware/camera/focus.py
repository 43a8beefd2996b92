"""Focuses a Pi camera's lens, and then holds it still, so that hands cannot pull it."""

from collections.abc import Sequence
from typing import Any

from acehigh_firmware.camera.messages import FocusEnded
from acehigh_firmware.camera.tuning import Place

_SEARCH_WAIT_S, _METADATA_WAIT_S = 6.0, 2.0
_WINDOWS_ACROSS = 8
"""A window is about a card's length at the usual distance."""
_MOST_WINDOWS = 10
"""libcamera takes no more."""
# libcamera's AfModeManual and AfMeteringWindows.
_MANUAL_FOCUS, _METER_IN_WINDOWS = 0, 1


def focus(camera: Any, cards: Sequence[Place], held_position: float) -> FocusEnded:
    """Focuses on the cards, or with none on the whole picture. If that fails, the lens goes to `held_position`."""
    if "AfMode" not in camera.camera_controls:
        return FocusEnded("no motor")
    # Left to itself, it looks only at the middle of the picture.
    camera.set_controls({"AfMetering": _METER_IN_WINDOWS, "AfWindows": _windows(cards, *camera.sensor_resolution)})
    found = _search(camera)
    camera.set_controls({"AfMode": _MANUAL_FOCUS, "LensPosition": held_position if found is None else found})
    return FocusEnded("failed") if found is None else FocusEnded("found", found)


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
