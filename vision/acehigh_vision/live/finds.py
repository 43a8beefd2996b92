"""Remembers a corner or an outline that the networks found, and tells without them whether it still shows."""

import cv2

from acehigh_vision.assembling.pairing import read_alike
from acehigh_vision.detecting.corners import Corner, overlap, without_repeats
from acehigh_vision.detecting.encoding import QUICK_SAMPLES, cut_upright
from acehigh_vision.detecting.evidence import Evidence, Outline
from acehigh_vision.detecting.scales import distinct
from acehigh_vision.live.motion import MotionWatch
from acehigh_vision.live.thumbnail import unlikeness
from acehigh_vision.pixels import Image

_UNCHANGED, _CHANGED_CORNER, _CHANGED_OUTLINE = 0.04, 0.2, 0.45
"""The unlikeness below which something is just as it was read, and above which it is no longer that."""
_STRICTER_ONCE_HIDDEN = 0.25
"""Another card may have been laid on the very same spot, with its edges where the old one's were."""
_PRINT_PX, _SAME_PRINT = (8, 14), 0.45
"""The size of a corner's own picture, and the correlation with it below which the corner has gone."""
_CORNER_REACH, _OUTLINE_REACH = 0.6, 0.45
"""From its middle, as a share of its size."""
_AROUND_A_CORNER = 2.5
"""In reaches. Fine print can go unnoticed in the thumbnail, but the card around it cannot."""
_OWN_PRINT = 0.75
"""The share of its reach within which the print is a thing's own, and not a neighbour's."""
_SAME_CORNER, SAME_OUTLINE = 0.2, 0.15


class Find:
    """A corner or an outline, with how its part of the table looked when it was found."""

    def __init__(self, thing: Corner | Outline, motion: MotionWatch, frame: Image) -> None:
        self.thing, self.place, self._motion = thing, place_of(thing), motion
        x, y, reach = self.place
        self._area = motion.picture.around(x, y, _OWN_PRINT * reach)
        self._watched = motion.picture.around(x, y, reach * (_AROUND_A_CORNER if isinstance(thing, Corner) else 1))
        self._detail = motion.picture.detail[self._area].copy()
        self._print = _print_of(thing, frame) if isinstance(thing, Corner) else None
        self.shows, self._checked_s = True, motion.now_s

    def is_same_as(self, other: "Find") -> bool:
        apart = _SAME_CORNER if isinstance(self.thing, Corner) else SAME_OUTLINE
        return type(self.thing) is type(other.thing) and overlap(self.thing.spot, other.thing.spot, apart)

    def is_better_than(self, later: "Find") -> bool:
        """The networks' scores vary with the patch that they are shown, so what is unchanged keeps its best reading."""
        before, now = self.thing, later.thing
        if not (self.shows and self.is_same_as(later) and before.taught == now.taught):
            return False
        if unlikeness(self._detail, self._motion.picture.detail[self._area]) > _UNCHANGED:
            return False
        if isinstance(before, Corner) and isinstance(now, Corner):
            return read_alike(before, now) and before.found * before.clarity > now.found * now.clarity
        return isinstance(before, Outline) and isinstance(now, Outline) and before.score > now.score

    def check(self, frame: Image) -> None:
        """Looks whether it still shows, if anything has moved there."""
        if not self._motion.has_moved_since(self._watched, self._checked_s):
            return
        limit = _CHANGED_CORNER if isinstance(self.thing, Corner) else _CHANGED_OUTLINE
        if not self.shows:
            limit *= _STRICTER_ONCE_HIDDEN
        is_alike = unlikeness(self._detail, self._motion.picture.detail[self._area]) < limit
        self.shows, self._checked_s = is_alike and self._has_its_print(frame), self._motion.now_s

    def _has_its_print(self, frame: Image) -> bool:
        """In the thumbnail, a marker or a line beside a corner can outweigh the corner itself."""
        if self._print is None:
            return True
        likeness = cv2.matchTemplate(_print_of(self.thing, frame), self._print, cv2.TM_CCOEFF_NORMED)
        return float(likeness[0, 0]) > _SAME_PRINT


def _print_of(thing: Corner | Outline, frame: Image) -> Image:
    return cut_upright(frame, thing.spot, _PRINT_PX, _PRINT_PX[1], QUICK_SAMPLES)


def place_of(thing: Corner | Outline) -> tuple[float, float, float]:
    """Its x and y, and how far it reaches from there."""
    reach = _CORNER_REACH if isinstance(thing, Corner) else _OUTLINE_REACH
    return thing.spot.x, thing.spot.y, thing.spot.size * reach


def best_of(one: Evidence, other: Evidence) -> Evidence:
    """Of two readings of one patch, the better view of each thing."""
    both = one + other
    return Evidence(without_repeats(both.corners), distinct(both.outlines, SAME_OUTLINE), both.markers)
