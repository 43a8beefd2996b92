"""Keeps the seat sheets located while hands and cards hide their markers."""

from dataclasses import dataclass

import numpy as np

from acehigh_vision.detecting.evidence import Markers
from acehigh_vision.live.motion import MotionWatch
from acehigh_vision.live.thumbnail import unlikeness
from acehigh_vision.pixels import Floats, Image

_HIDDEN_S = 3.0
"""A marker that is out of sight for longer may have been taken away with its sheet."""
_CHANGED = 0.3
_MOVED_SIDES = 0.15


@dataclass
class _Marker:
    square: Floats
    place: tuple[float, float, float]
    """Its middle's x and y, and half its width."""
    detail: Image
    shown_s: float


class SheetMarkers:
    def __init__(self, motion: MotionWatch) -> None:
        self.in_use: Markers = {}
        """A new object whenever it changes."""
        self._motion = motion
        self._markers: dict[int, _Marker] = {}
        self._checked_s = 0.0

    def add(self, found: Markers, now_s: float) -> None:
        for number, square in found.items():
            x, y = square.mean(axis=0).tolist()
            side_px = float(np.ptp(square[:, 0]))
            old, place = self._markers.get(number), (x, y, side_px / 2)
            if self._motion.is_moving(*place):
                continue
            if old and abs(old.square - square).max() < _MOVED_SIDES * side_px:
                square = old.square
            elif old:
                # A sheet or the camera has moved, so what is out of sight is no longer where it was.
                self._markers = {key: each for key, each in self._markers.items() if self._shows(each)}
            self._markers[number] = _Marker(square, place, self._motion.detail_at(*place).copy(), now_s)
        self._list_those_in_use(now_s)

    def check(self, now_s: float) -> bool:
        """Returns whether those in use have changed."""
        if not self._markers or now_s - self._checked_s < _HIDDEN_S / 6:
            return False
        self._checked_s, before = now_s, self.in_use
        for marker in filter(self._shows, self._markers.values()):
            marker.shown_s = now_s
        self._list_those_in_use(now_s)
        return self.in_use is not before

    def _shows(self, marker: _Marker) -> bool:
        return unlikeness(marker.detail, self._motion.detail_at(*marker.place)) < _CHANGED

    def _list_those_in_use(self, now_s: float) -> None:
        lately = {number: each.square for number, each in self._markers.items() if now_s - each.shown_s < _HIDDEN_S}
        if lately.keys() != self.in_use.keys() or any(lately[key] is not self.in_use[key] for key in lately):
            self.in_use = lately
