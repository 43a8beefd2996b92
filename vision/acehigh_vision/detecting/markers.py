"""Finds the markers that are printed on the seat sheets."""

from functools import cache

import cv2

from acehigh_vision.detecting.evidence import Markers, Outline, paint_cards
from acehigh_vision.pixels import Image, Mask
from acehigh_vision.resizing import shrunk
from acehigh_vision.sheets.layout import DICTIONARY, MARKERS

_DARKEST_PAPER = 0.5
"""The brightness of a sheet, as a share of the dullest card's."""
_LEAST_PAPER_CARDS = 0.02
"""The white around one marker, in squares of a card's length."""
_GLIMPSE_CARD_PX = 90
"""Beside a card of this length, a marker is 20 pixels wide."""
_LARGEST_GLIMPSE_SCALE = 0.6


def shows_other_paper(view: Image, scale: float, cards: list[Outline]) -> bool:
    """Whether anything but these cards is pale enough to be a sheet. On a dark table it saves the search."""
    darkest = _DARKEST_PAPER * min(card.paper for card in cards)
    _, pale = cv2.threshold(cv2.cvtColor(view, cv2.COLOR_BGR2GRAY), darkest, 255, cv2.THRESH_BINARY)
    paint_cards(pale, [card.spot for card in cards], scale, level=0)
    card_px = min(card.spot.size for card in cards) * scale
    return cv2.countNonZero(pale) > _LEAST_PAPER_CARDS * card_px**2


def find_markers(view: Image, scale: float, card_px: float | None = None) -> Markers:
    """Looks in a view shrunk by `scale`, and answers in the pixels of the full picture.

    Searching a cloth's weave is slow, so beside large cards a smaller view first tells whether there is any marker.
    """
    grey = cv2.cvtColor(view, cv2.COLOR_BGR2GRAY)
    glimpse_scale = _GLIMPSE_CARD_PX / (card_px * scale) if card_px else 1
    if glimpse_scale < _LARGEST_GLIMPSE_SCALE and not _detect(shrunk(grey, glimpse_scale), scale * glimpse_scale):
        return {}
    return _detect(grey, scale)


def _detect(grey: Mask, scale: float) -> Markers:
    corners, ids, _ = _detector().detectMarkers(grey)
    found = zip([] if ids is None else map(int, ids.ravel()), corners, strict=True)
    return {marker: (square.reshape(4, 2) + 0.5) / scale - 0.5 for marker, square in found if marker in MARKERS}


@cache
def _detector() -> cv2.aruco.ArucoDetector:
    settings = cv2.aruco.DetectorParameters()
    settings.adaptiveThreshWinSizeMin = settings.adaptiveThreshWinSizeMax = 15
    settings.errorCorrectionRate = 0
    return cv2.aruco.ArucoDetector(DICTIONARY, settings)
