"""Watches a thumbnail of the table for change, so that only what changed is read."""

from collections import deque
from dataclasses import dataclass

import cv2
import numpy as np

from acehigh_vision.pixels import Floats, Image, Mask


def _to_log(levels: Floats) -> Mask:
    """On this scale a card differs from the table by the same amount in any light."""
    logs: Mask = np.round(100 * np.log(levels / 24 + 1)).astype(np.uint8)
    return logs


_LOG_LEVELS = _to_log(np.arange(256))
_LINEAR = 24 * np.expm1(np.arange(256, dtype=np.float32) / 100)
_WIDTH_CELLS = 256
_CHANGE, _TINT = 17, 10
_JOIN = np.ones((7, 7), np.uint8)
_EDGES = (np.s_[0], np.s_[-1], np.s_[:, 0], np.s_[:, -1])
_FINGER_CELLS = 4
"""Less than this at the picture's edge is noise, and no part of an arm."""
_HISTORY_S = 12
_SAME_LOOK = 0.9

Box = tuple[float, float, float, float]
"""Left, top, right and bottom, in the frame's pixels."""


@dataclass(frozen=True)
class Change:
    """A connected area that differs from when it was last read."""

    cells: Mask
    box: Box
    still_for_s: float
    age_s: float
    may_be_an_arm: bool


class MotionWatch:
    def __init__(self, frame: Image, now_s: float) -> None:
        self._cell_px = max(frame.shape[:2]) / _WIDTH_CELLS
        self._size = (max(2, round(frame.shape[1] / self._cell_px)), max(2, round(frame.shape[0] / self._cell_px)))
        self._latest = self._thumbnail(frame)
        self._as_read = self._latest.copy()
        self._without_arms = self._latest.copy()
        self._arm_was_read = False
        self._unread = np.full(self._latest.shape[:2], 255, np.uint8)
        self._moved_s = np.full(self._unread.shape, now_s, float)
        self._changed_s = np.full(self._unread.shape, now_s, float)
        self._history: deque[tuple[float, Mask]] = deque([(now_s, self._latest[:, :, 1].copy())], maxlen=200)
        self._light_as_read = _light(self._latest)

    @property
    def is_dark(self) -> bool:
        return int(self._latest[::2, ::2].max()) < int(_LOG_LEVELS[28])

    def changes(self, frame: Image, now_s: float) -> list[Change]:
        thumbnail = self._thumbnail(frame)
        moving = _differs(thumbnail, self._latest)
        self._latest = thumbnail
        if cv2.countNonZero(moving):
            self._moved_s[moving > 0] = now_s
            self._history.append((now_s, thumbnail[:, :, 1].copy()))
        if abs(_light(thumbnail) - self._light_as_read) > 2 * _CHANGE:
            self.read_everything_again()
        changed = _differs(thumbnail, self._as_read) | self._unread
        if not cv2.countNonZero(changed):
            self._changed_s.fill(now_s)
            return []
        joined = cv2.dilate(changed, _JOIN)
        self._changed_s[joined == 0] = now_s
        count, labels, boxes, _ = cv2.connectedComponentsWithStats(joined)
        intruding = self._intruding(changed)
        return [self._change(labels == label, boxes[label], intruding, now_s) for label in range(1, count)]

    def lies_in(self, change: Change, x: float, y: float) -> bool:
        return bool(change.cells[self._cell_at(x, y)])

    def read_everything_again(self) -> None:
        self._unread.fill(255)
        self._light_as_read = _light(self._latest)

    def mark_read(self, change: Change, now_s: float) -> None:
        self._as_read = _relit(self._as_read, self._latest)
        if change.may_be_an_arm and not self._arm_was_read:
            self._without_arms = self._as_read.copy()
        self._arm_was_read = change.may_be_an_arm
        self._as_read[change.cells] = self._latest[change.cells]
        self._unread[change.cells] = 0
        self._changed_s[change.cells] = now_s

    def first_seen_s(self, x: float, y: float, radius_px: float, now_s: float) -> float:
        """When this part of the table first looked as it does now."""
        area = self._area(x, y, radius_px)
        recent = [(at_s, grey[area]) for at_s, grey in self._history if now_s - at_s < _HISTORY_S]
        patches = _standardised(np.array([*(patch for _, patch in recent), self._latest[:, :, 1][area]]))
        alike = patches[:-1] @ patches[-1] > _SAME_LOOK
        return recent[int(alike.argmax())][0] if alike.any() else now_s

    def _intruding(self, changed: Mask) -> Mask:
        """The changes that are more than a shadow where they meet the picture's edge."""
        if not any(changed[edge].any() for edge in _EDGES):
            return changed
        # An arm that rested and is now gone has left the edge as it was before.
        intruding: Mask = changed & (_differs(self._latest, self._without_arms) | self._unread)
        as_read = _relit(self._as_read, self._latest)
        for edge in _EDGES:
            intruding[edge] *= ~_is_only_shaded(self._latest[edge], as_read[edge]) | (self._unread[edge] > 0)
        return intruding

    def _area(self, x: float, y: float, radius_px: float) -> tuple[slice, slice]:
        reach, (row, column) = max(3, round(radius_px / self._cell_px)), self._cell_at(x, y)
        return np.s_[max(0, row - reach) : row + reach + 1, max(0, column - reach) : column + reach + 1]

    def _cell_at(self, x: float, y: float) -> tuple[int, int]:
        column, row = (
            min(max(0, round(at / self._cell_px)), most - 1) for at, most in zip((x, y), self._size, strict=True)
        )
        return row, column

    def _thumbnail(self, frame: Image) -> Image:
        # Sampling first makes this several times cheaper than averaging every pixel.
        sampled = cv2.resize(frame, (self._size[0] * 2, self._size[1] * 2), interpolation=cv2.INTER_NEAREST)
        return cv2.LUT(cv2.blur(cv2.resize(sampled, self._size, interpolation=cv2.INTER_AREA), (2, 2)), _LOG_LEVELS)

    def _change(self, cells: Mask, box: Floats, intruding: Mask, now_s: float) -> Change:
        left, top, width, height = (box[:4] * self._cell_px).tolist()
        reaches_edge = any(np.count_nonzero(intruding[edge][cells[edge]]) >= _FINGER_CELLS for edge in _EDGES)
        return Change(
            cells,
            (left, top, left + width, top + height),
            still_for_s=now_s - float(self._moved_s[cells].max()),
            age_s=now_s - float(self._changed_s[cells].min()),
            may_be_an_arm=reaches_edge and not cells.all(),
        )


def _light(thumbnail: Image) -> float:
    return float(thumbnail[::6, ::6].mean())


def _relit(before: Image, now: Image) -> Image:
    """The earlier picture as it would look in the present light, going by most of the table."""
    ratios = np.sort(((_LINEAR[now[::8, ::8]] + 2) / (_LINEAR[before[::8, ::8]] + 2)).reshape(-1, 3), axis=0)
    gains = ratios[len(ratios) // 2]
    if abs(gains - 1).max() < 0.03:
        return before
    return cv2.LUT(before, _to_log((_LINEAR[:, None, None] * gains).clip(0, 255)))


def _is_only_shaded(now: Image, before: Image) -> Mask:
    """A shadow changes all three colours alike, and an arm does not."""
    gains = (_LINEAR[now].sum(axis=1) + 1) / (_LINEAR[before].sum(axis=1) + 1)
    shaded = _to_log((_LINEAR[before] * gains[:, None]).clip(0, 255))
    alike: Mask = cv2.absdiff(shaded, np.ascontiguousarray(now)).max(axis=1) < _TINT
    return alike


def _differs(now: Image, before: Image) -> Mask:
    gap = cv2.absdiff(now, _relit(before, now))
    return cv2.bitwise_not(cv2.inRange(gap, np.zeros(3), np.full(3, float(_CHANGE))))


def _standardised(patches: Floats) -> Floats:
    rows = patches.reshape(len(patches), -1).astype(np.float32)
    rows -= rows.mean(axis=1, keepdims=True)
    rows /= np.linalg.norm(rows, axis=1, keepdims=True) + 1e-6
    return rows
