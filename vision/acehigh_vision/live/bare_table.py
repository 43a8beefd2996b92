"""Remembers how the table looks with no card or hand on it, which tells what has arrived and what has gone."""

import math

import cv2
import numpy as np

from acehigh_vision.detecting.encoding import Spot
from acehigh_vision.detecting.evidence import HALF_WIDTH, paint_cards
from acehigh_vision.live.thumbnail import (
    EVERYWHERE,
    FLAT,
    Area,
    Thumbnail,
    above_a_step,
    count,
    detail_of,
    differing,
    is_only_shaded,
    relit,
    unlikeness,
)
from acehigh_vision.pixels import Mask

_SETTLED_S = 2.0
"""Whatever has lain still this long, and is no card, has become part of the table."""
_HAND_STILL_S = 1.2
"""A hand that has been quite still this long is not about to lift."""
_LEARNS_EVERY_S, _LEARNS_AT_LATEST_S = 0.24, 0.32
_HAND_REACH, _FINGER_AREA = 0.7, 0.04
"""How far from a card's middle a hand touches it, in card lengths, and the least of it that shows, in their squares."""
_MIDDLE = 0.3
_WIDTH_TO_LENGTH, _FILLS_ITS_RECTANGLE = (0.55, 0.85), 0.87
_NEW_PRINT = 0.45
_FAINT_PRINT_SHARE, _PLAIN_PRINT_SHARE = 0.01, 0.03
"""Of a card's cells."""
_BARE_SHARE, _SETTLED_SHARE = 0.15, 0.9


class BareTable:
    """Each `card` is a spot as long as the card, in its middle."""

    def __init__(self, picture: Thumbnail, now_s: float) -> None:
        self._latest, self._now_s = picture, now_s
        self._levels = picture.levels.copy()
        self._sample, self._sampled_s = picture.levels, now_s
        self._changed_s = np.full(picture.shape, now_s, float)
        self._cards: Mask = np.zeros(picture.shape, np.uint8)

    def watch(self, picture: Thumbnail, now_s: float) -> None:
        self._latest, self._now_s = picture, now_s

    def learn(self, can_wait: bool) -> None:
        """Takes in what has settled, if that is due. It `can_wait` a little, so as not to hold up a new card."""
        picture, now_s = self._latest, self._now_s
        if now_s - self._sampled_s < (_LEARNS_AT_LATEST_S if can_wait else _LEARNS_EVERY_S):
            return
        self._changed_s[differing(picture.levels, relit(self._sample, picture.levels)) > 0] = now_s
        self._sample, self._sampled_s = picture.levels, now_s
        settled = (self._changed_s <= now_s - _SETTLED_S) & (self._cards == 0)
        self._levels = relit(self._levels, picture.levels)
        cv2.copyTo(picture.levels, settled.view(np.uint8), self._levels)

    def leave_out(self, cards: list[Spot]) -> None:
        """These are cards, and never become part of the table."""
        self._cards = self._cells_of(cards)

    def _cells_of(self, cards: list[Spot]) -> Mask:
        cells = np.zeros(self._latest.shape, np.uint8)
        paint_cards(cells, cards, 1 / self._latest.cell_px, level=255)
        return cells

    def has_arrived(self, card: Spot) -> bool:
        """Its print is not the table's own, as a pattern in the cloth or a mat's lettering is."""
        area = self._latest.around(card.x, card.y, HALF_WIDTH * card.size)
        now, bare = detail_of(self._latest.levels[area]), detail_of(self._levels[area])
        new_print = differing(now, bare) & differing(now, np.full_like(now, FLAT))
        share = count(new_print) / new_print.size
        # The edge of a shadow is in both, and can make them alike in spite of a few pips.
        return share > _PLAIN_PRINT_SHARE or (share > _FAINT_PRINT_SHARE and unlikeness(now, bare) > _NEW_PRINT)

    def is_bare_at(self, card: Spot) -> bool:
        area = self._latest.around(card.x, card.y, _MIDDLE * card.size)
        now, bare = self._latest.levels[area], self._levels[area]
        # Under a card that was there from the start, the table was never seen. It most likely has its usual colour.
        usual = np.median(self._levels[::12, ::12], axis=(0, 1)).astype(np.uint8)
        covered = differing(now, bare) & differing(now, np.full_like(now, usual))
        if count(covered) and not self.has_arrived(card):
            covered &= ~is_only_shaded(now, bare)
        return count(covered) < _BARE_SHARE * covered.size

    def has_settled_at(self, card: Spot) -> bool:
        area = self._latest.around(card.x, card.y, _MIDDLE * card.size)
        return bool((self._changed_s[area] <= self._now_s - _SETTLED_S).mean() > _SETTLED_SHARE)

    def is_touched(self, card: Spot) -> bool:
        """Something that is neither card nor table has lately moved against it."""
        area = self._latest.around(card.x, card.y, _HAND_REACH * card.size)
        now, bare = self._latest.levels[area], self._levels[area]
        strange = differing(now, bare) & ~self._cards[area]
        finger_cells = _FINGER_AREA * (card.size / self._latest.cell_px) ** 2
        if count(strange) <= finger_cells:
            return False
        is_live = (self._changed_s[area] > self._now_s - _HAND_STILL_S) | (differing(now, self._sample[area]) > 0)
        return count(strange * is_live) > finger_cells

    def arrived(self, area: Area = EVERYWHERE) -> Mask:
        """The cells whose detail is not the table's own."""
        return differing(self._latest.detail[area], detail_of(self._levels[area]))

    def card_shapes(self) -> list[Spot]:
        """Pale patches on the table that have the shape of a card and are no known one. It needs no network."""
        gain = cv2.subtract(self._latest.levels, self._levels)
        paler: Mask = above_a_step(gain) & ~self._cards
        contours, _ = cv2.findContours(paler, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
        cell_px, shapes = self._latest.cell_px, []
        for contour in contours:
            (x, y), (across, down), degrees = cv2.minAreaRect(contour)
            width, length = sorted((across, down))
            is_card_shaped = _WIDTH_TO_LENGTH[0] * length < width < _WIDTH_TO_LENGTH[1] * length
            if is_card_shaped and cv2.contourArea(contour) > _FILLS_ITS_RECTANGLE * width * length:
                radians = math.radians(degrees + (90 if down > across else 0))
                shapes.append(Spot(x * cell_px, y * cell_px, (length - 1) * cell_px, radians))
        return shapes

    def arrived_beside(self, cards: list[Spot]) -> Mask:
        beside: Mask = self.arrived() & ~self._cells_of(cards)
        return beside
