"""A small copy of a frame, which is cheap enough to compare at every frame."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from acehigh_vision.pixels import Floats, Image, Mask

Box = tuple[float, float, float, float]
"""Left, top, right and bottom, in the frame's pixels."""
Area = tuple[slice, slice]
"""Rows and columns of a thumbnail's cells."""
EVERYWHERE: Area = slice(None), slice(None)

VISIBLE_STEP = 17
"""The least difference in level that counts as a change. It is about a sixth of the brightness."""
FLAT = 128
"""The detail of a cell that is just like those around it."""
NEIGHBOURS = np.ones((3, 3), np.uint8)

_INVISIBLE_GAPS = np.zeros(3), np.full(3, float(VISIBLE_STEP))
_WIDTH_CELLS = 256
_BLACK_FLOOR = 24
"""Added to every brightness, so that noise in the dark does not look like contrast."""
_NEARBY_CELLS = (5, 5)
_NOISE_STEP = 2
_PRINT_STEP, _TINT_STEP = 14, 10.0
_SPOT_CHECKS: Area = slice(None, None, 8), slice(None, None, 8)
_SAME_LIGHT = 0.03
"""The largest change of brightness that is ignored, as a share."""
_WOBBLE_SHARE = 0.1
"""How far across a cell an edge may wobble between two pictures, and still be in the same place."""


def _to_levels(brightness: Floats) -> Mask:
    """A logarithmic scale, on which a card differs from the table by the same amount in any light."""
    levels: Mask = np.round(100 * np.log(brightness / _BLACK_FLOOR + 1)).astype(np.uint8)
    return levels


_LEVELS = _to_levels(np.arange(256))
_CAPPED = np.arange(256).clip(FLAT - 20, FLAT + 20).astype(np.uint8)
"""Detail with its strongest edges cut down, so that a marker beside a card does not outweigh the card."""
_BRIGHTNESS = _BLACK_FLOOR * np.expm1(np.arange(256, dtype=np.float32) / 100)


@dataclass(frozen=True, eq=False)
class Thumbnail:
    levels: Image
    cell_px: float

    @classmethod
    def of(cls, frame: Image) -> "Thumbnail":
        cell_px = max(frame.shape[:2]) / _WIDTH_CELLS
        width, height = (max(2, round(side / cell_px)) for side in frame.shape[1::-1])
        # Sampling first makes this several times cheaper than averaging every pixel.
        sampled = cv2.resize(frame, (width * 2, height * 2), interpolation=cv2.INTER_NEAREST)
        averaged = cv2.blur(cv2.resize(sampled, (width, height), interpolation=cv2.INTER_AREA), (2, 2))
        return cls(cv2.LUT(averaged, _LEVELS), cell_px)

    @property
    def shape(self) -> tuple[int, ...]:
        return self.levels.shape[:2]

    @cached_property
    def detail(self) -> Image:
        """Each cell against those around it. Light, soft shadow and flicker leave this alone."""
        return detail_of(self.levels)

    def printed(self, area: Area = EVERYWHERE) -> Mask:
        """The cells that hold thin marks, dark or light. The edge of an arm or a shadow is none."""
        green, nearby = cv2.extractChannel(self.levels[area], 1), np.ones(_NEARBY_CELLS, np.uint8)
        filled, emptied = (cv2.morphologyEx(green, way, nearby) for way in (cv2.MORPH_CLOSE, cv2.MORPH_OPEN))
        return cv2.inRange(cv2.subtract(filled, emptied), np.array(_PRINT_STEP), np.array(255))

    def around(self, x: float, y: float, radius_px: float) -> Area:
        reach_px = max(radius_px, 2 * self.cell_px)
        return self.within((x - reach_px, y - reach_px, x + reach_px, y + reach_px))

    def within(self, box: Box) -> Area:
        """The cells of a box. There is always at least one, even if the box is outside the picture."""

        def span(low_px: float, high_px: float, cells: int) -> slice:
            first = min(max(0, round(low_px / self.cell_px)), cells - 1)
            return slice(first, max(first, round(high_px / self.cell_px)) + 1)

        return span(box[1], box[3], self.shape[0]), span(box[0], box[2], self.shape[1])


def detail_of(levels: Image) -> Image:
    return cv2.addWeighted(levels, 1, cv2.blur(levels, _NEARBY_CELLS), -1, FLAT)


def differing(one: Image, other: Image) -> Mask:
    """The cells where two pictures differ by more than noise, or the shaking of a camera on its arm."""
    gap, cells = cv2.absdiff(one, other), np.zeros(one.shape[:2], np.uint8)
    if area := area_holding(gap > VISIBLE_STEP, margin=1):
        contrast = cv2.morphologyEx(one[area], cv2.MORPH_GRADIENT, NEIGHBOURS)
        cells[area] = above_a_step(cv2.addWeighted(gap[area], 1, contrast, -_WOBBLE_SHARE, 0))
    return cells


def area_holding(cells: Mask, margin: int) -> Area | None:
    """The rectangle around the cells that are set, in any colour. Working only within it saves time."""
    in_rows = cells.view(np.uint8).reshape(len(cells), -1)
    colours = in_rows.shape[1] // cells.shape[1]
    left, top, width, height = cv2.boundingRect(in_rows)
    if not width:
        return None
    first, last = left // colours, (left + width - 1) // colours
    return slice(max(0, top - margin), top + height + margin), slice(max(0, first - margin), last + 1 + margin)


def unlikeness(one: Image, other: Image) -> float:
    """Of two patches of detail: near 0 if they are the same, and 0.7 or more if they have nothing in common."""
    one, other, flat = cv2.LUT(one, _CAPPED), cv2.LUT(other, _CAPPED), np.full_like(one, FLAT)
    in_all = cv2.norm(one, flat, cv2.NORM_L2SQR) + cv2.norm(other, flat, cv2.NORM_L2SQR)
    return cv2.norm(one, other, cv2.NORM_L2SQR) / (in_all + _NOISE_STEP**2 * one.size)


def count(cells: Mask) -> int:
    return int(np.count_nonzero(cells))


def is_only_shaded(now: Image, before: Image) -> Mask:
    """The cells whose three colours have changed alike, as under a shadow and not under an arm."""
    gains = (_BRIGHTNESS[now].sum(axis=2) + 1) / (_BRIGHTNESS[before].sum(axis=2) + 1)
    shaded = _to_levels((_BRIGHTNESS[before] * gains[:, :, None]).clip(0, 255))
    return cv2.inRange(cv2.absdiff(shaded, now), np.zeros(3), np.full(3, _TINT_STEP))


def relit(before: Image, now: Image) -> Image:
    """The earlier levels as they would be in the present light, going by most of the table."""
    ratios = (_BRIGHTNESS[now[_SPOT_CHECKS]] + _NOISE_STEP) / (_BRIGHTNESS[before[_SPOT_CHECKS]] + _NOISE_STEP)
    ranked = np.sort(ratios.reshape(-1, 3), axis=0)
    gains = ranked[len(ranked) // 2]
    if abs(gains - 1).max() < _SAME_LIGHT:
        return before
    return cv2.LUT(before, _to_levels((_BRIGHTNESS[:, None, None] * gains).clip(0, 255)))


def above_a_step(gap: Image) -> Mask:
    """The cells where any colour's gap is visible."""
    return cv2.bitwise_not(cv2.inRange(gap, *_INVISIBLE_GAPS))
