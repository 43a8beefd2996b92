"""Says in plain words what would make a picture easier to read."""

import statistics

import cv2
import numpy as np

from acehigh_vision.assembling.verdict import ReadCard
from acehigh_vision.detecting.encoding import cut_index
from acehigh_vision.pixels import Image

TOO_FAR = "Too far: move the camera closer, until the corners of the cards are easy to read."
TOO_DARK = "Too dark: put more light on the cards."
OUT_OF_FOCUS = "Out of focus: refocus the camera, hold it still, or wipe its lens."
GLARE = "Glare: move the lamp or the camera until the cards stop shining."

_EASY_INDEX_PX = 17
_DARKEST_WHITE, _GLARING_PAPER = 60, 225
"""Levels, from 0 to 255."""
_SOFTEST_EDGE = 0.2
"""As `_edge_steepness` measures it."""
_PALEST_INK = 0.6
"""As a share of the paper's brightness."""


def advise(image: Image, cards: list[ReadCard]) -> list[str]:
    """What is wrong with a picture in which these cards were read, if anything."""
    if np.percentile(image[::8, ::8].max(axis=2), 99.7) < _DARKEST_WHITE:
        return [TOO_DARK]
    if not cards:
        return []
    if statistics.median(card.index_px for card in cards) < _EASY_INDEX_PX:
        return [TOO_FAR]
    indices = [cut_index(image, corner.spot)[8:-8, 10:-10, 1] for card in cards for corner in card.corners]
    advice = []
    if not indices or statistics.median(map(_edge_steepness, indices)) < _SOFTEST_EDGE:
        advice.append(OUT_OF_FOCUS)
    if any(map(_is_washed_out, indices)):
        advice.append(GLARE)
    return advice


def _edge_steepness(index: Image) -> float:
    """The steepest step between two pixels, as a share of the whole way from ink to paper."""
    steps = cv2.morphologyEx(index, cv2.MORPH_GRADIENT, np.ones((2, 2), np.uint8))
    return float(np.percentile(steps, 98)) / max(1, int(np.ptp(index)))


def _is_washed_out(index: Image) -> bool:
    ink, paper = np.percentile(index, (2, 90))
    return bool(paper > _GLARING_PAPER and ink > _PALEST_INK * paper)
