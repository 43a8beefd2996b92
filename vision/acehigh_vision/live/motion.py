"""Tells which parts of the table are moving, and which have come to rest since they were last read.

Each cell is judged by itself, so a card is at rest while the hand that laid it still moves beside it.
"""

from collections import deque
from collections.abc import Callable

import cv2
import numpy as np

from acehigh_vision.detecting.encoding import Spot
from acehigh_vision.live.thumbnail import NEIGHBOURS, Area, Box, Thumbnail, area_holding, count, differing, unlikeness
from acehigh_vision.pixels import Floats, Image, Mask

_PRINT_REST_S = 0.15
_BLANK_REST_S = 0.7
"""A change with little new print in it is most likely an arm or a shadow, so reading it can wait."""
_REACH_CELLS = 3
"""How far a cell's print joins up with others, and how far around it its detail is judged."""
_JOIN = np.ones((2 * _REACH_CELLS + 1,) * 2, np.uint8)
_FEWEST_CELLS = 4
_SWEEP_EVERY_S = 0.45
_STUDY_REST_S = 0.3
_LEAST_PRINT_CARDS = 0.012
"""The print in one corner of a card, in squares of its length."""
_RESTING_SHARE = 0.25
"""Of a patch's new print. With less at rest, it is a moving hand of which a few cells happen to match."""
_MOVING = 0.25
"""The unlikeness of a patch to itself a moment ago. Fingers that shift on a card stay below it."""
_HISTORY_S, _HISTORY_FRAMES = 12, 200
_MIDDLE_CARDS, _SAME_LOOK = 0.3, 0.95
"""How much of a card is compared with its past, and the correlation at which it looks the same."""


class MotionWatch:
    def __init__(self, picture: Thumbnail, now_s: float) -> None:
        self._latest, self._now_s = picture, now_s
        self._as_read = picture.detail.copy()
        self._changed: Mask = np.zeros(picture.shape, np.uint8)
        self._arrived_print: Mask | None = None
        """Worked out at most once for each comparison, and not for each frame in which a card lies still."""
        self._unread: Mask = np.full(picture.shape, 255, np.uint8)
        self._unstudied: Mask = np.zeros(picture.shape, np.uint8)
        self._moved_s = np.full(picture.shape, now_s, float)
        self._history: deque[tuple[float, Mask]] = deque(maxlen=_HISTORY_FRAMES)
        self._swept_s = self._studied_s = self._compared_s = now_s
        self.has_moved = True
        """Since the frame before."""
        self._lately: deque[tuple[float, Thumbnail]] = deque()
        """The frames before the latest, as far back as a card must have rested."""
        self._remember()

    def watch(self, picture: Thumbnail, now_s: float) -> None:
        moving = differing(picture.detail, self._latest.detail)
        self._lately.append((self._now_s, self._latest))
        while len(self._lately) > 1 and now_s - self._lately[1][0] >= _PRINT_REST_S:
            self._lately.popleft()
        self._latest, self._now_s = picture, now_s
        self.has_moved = count(moving) > 0
        if self.has_moved:
            moving = cv2.dilate(moving, NEIGHBOURS)
            self._moved_s[moving > 0] = now_s
            self._unstudied |= moving
            self._remember()
        # Light can also change too slowly to count as motion.
        if self.has_moved or now_s - self._compared_s >= _SWEEP_EVERY_S:
            self._changed, self._compared_s = differing(picture.detail, self._as_read), now_s
            self._arrived_print = None

    @property
    def picture(self) -> Thumbnail:
        return self._latest

    @property
    def now_s(self) -> float:
        return self._now_s

    @property
    def is_as_read(self) -> bool:
        return not count(self._changed | self._unread)

    def boxes_to_read(self, card_px: float, arrived: Callable[[Area], Mask]) -> list[Box]:
        """Where enough print has `arrived` and come to rest to be a card, and now and then any other change."""
        unread = self._changed | self._unread
        if self._arrived_print is None:
            self._arrived_print = np.zeros_like(unread)
            if area := area_holding(self._changed, _REACH_CELLS):
                self._arrived_print[area] = self._latest.printed(area) & arrived(area)
        new_print = self._changed & self._arrived_print | self._unread
        resting = new_print & ~self._moved_within(_PRINT_REST_S)
        boxes = self._boxes_around(resting, new_print, self._least_print_cells(card_px))
        if not boxes and self._now_s - self._swept_s >= _SWEEP_EVERY_S:
            self._swept_s = self._now_s
            long_resting = unread & ~self._moved_within(_BLANK_REST_S)
            return self._boxes_around(long_resting, long_resting, _FEWEST_CELLS)
        return boxes

    def boxes_to_study(self, card_px: float, unexplained: Callable[[], Mask]) -> list[Box]:
        """Where a card's worth of print has rested with no sure card to explain it. Each is given once."""
        if self._now_s - self._studied_s < _STUDY_REST_S / 2:
            return []
        self._studied_s = self._now_s
        due = self._unstudied & ~self._moved_within(_STUDY_REST_S)
        if count(due) < _FEWEST_CELLS:
            return []
        self._unstudied &= ~due
        wanted = self._latest.printed() & unexplained() & ~self._moved_within(_STUDY_REST_S)
        boxes = self._boxes_around(wanted, wanted, self._least_print_cells(card_px))
        return [box for box in boxes if count((due & wanted)[self._latest.within(box)]) >= _FEWEST_CELLS]

    def _least_print_cells(self, card_px: float) -> float:
        return max(_FEWEST_CELLS, _LEAST_PRINT_CARDS * (card_px / self._latest.cell_px) ** 2)

    def _boxes_around(self, resting: Mask, wanted: Mask, fewest: float) -> list[Box]:
        """Around each cluster of the wanted cells of which enough are resting."""
        area = area_holding(wanted, _REACH_CELLS)
        if area is None or count(resting) < fewest:
            return []
        clusters, labels, stats, _ = cv2.connectedComponentsWithStats(cv2.dilate(wanted[area], _JOIN))
        at_rest, in_all = (np.bincount(labels[cells[area] > 0], minlength=clusters) for cells in (resting, wanted))
        ripe = stats[at_rest >= np.maximum(fewest, _RESTING_SHARE * in_all), :4] + (area[1].start, area[0].start, 0, 0)
        in_px = (ripe * self._latest.cell_px).tolist()
        return [(left, top, left + width, top + height) for left, top, width, height in in_px]

    def mark_read(self, box: Box) -> None:
        area = self._latest.within(box)
        still = self._moved_s[area] <= self._now_s - _PRINT_REST_S
        cv2.copyTo(self._latest.detail[area], still.view(np.uint8), self._as_read[area])
        self._unread[area][still] = self._changed[area][still] = 0

    def read_again(self, x: float, y: float, radius_px: float) -> None:
        self._unread[self._latest.around(x, y, radius_px)] = 255

    def read_everything_again(self) -> None:
        self._unread.fill(255)

    def detail_at(self, x: float, y: float, radius_px: float) -> Image:
        return self._latest.detail[self._latest.around(x, y, radius_px)]

    def is_moving(self, x: float, y: float, radius_px: float) -> bool:
        area = self._latest.around(x, y, radius_px)
        if not (self._lately and self.has_moved_since(area, self._lately[0][0])):
            return False
        return any(unlikeness(each.detail[area], self._latest.detail[area]) > _MOVING for _, each in self._lately)

    def has_moved_since(self, area: Area, since_s: float) -> bool:
        return bool(self._moved_s[area].max() > since_s)

    def has_print(self, box: Box) -> bool:
        """Whether any print in the box has not been read as it now is."""
        area = self._latest.within(box)
        unread = self._changed[area] | self._unread[area]
        if self._arrived_print is not None and count(self._arrived_print[area] & unread) >= _FEWEST_CELLS:
            return True
        return count(self._latest.printed(area) & unread) >= _FEWEST_CELLS

    def is_partly_unread(self, x: float, y: float, radius_px: float) -> bool:
        return count(self._changed[self._latest.around(x, y, radius_px)]) >= _FEWEST_CELLS

    def first_seen_s(self, spot: Spot) -> float:
        """When the middle of a card first looked as it does now. A hand may have hidden it since."""
        area = self._latest.around(spot.x, spot.y, _MIDDLE_CARDS * spot.size)
        recent = [(at_s, green[area]) for at_s, green in self._history if self._now_s - at_s < _HISTORY_S]
        patches = _standardised(np.array([*(patch for _, patch in recent), self._latest.levels[:, :, 1][area]]))
        alike = patches[:-1] @ patches[-1] > _SAME_LOOK
        return recent[int(alike.argmax())][0] if alike.any() else self._now_s - _PRINT_REST_S

    def _moved_within(self, seconds: float) -> Mask:
        return (self._moved_s > self._now_s - seconds).view(np.uint8) * np.uint8(255)

    def _remember(self) -> None:
        self._history.append((self._now_s, cv2.extractChannel(self._latest.levels, 1)))


def _standardised(patches: Floats) -> Floats:
    rows = patches.reshape(len(patches), -1).astype(np.float32)
    rows -= rows.mean(axis=1, keepdims=True)
    rows /= np.linalg.norm(rows, axis=1, keepdims=True) + 1e-6
    return rows
