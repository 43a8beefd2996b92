"""Keeps the networks' evidence for the whole table up to date, by reading only the patches that changed."""

import statistics
from collections.abc import Callable

from acehigh_game.model.cards import JOKER
from acehigh_vision.assembling.verdict import INDEX_TO_CARD, SMALLEST_INDEX_PX, ReadCard
from acehigh_vision.detecting.corners import Corner, overlap
from acehigh_vision.detecting.encoding import Spot
from acehigh_vision.detecting.evidence import PLAIN_OUTLINE, Evidence, Outline
from acehigh_vision.live.bare_table import BareTable
from acehigh_vision.live.finds import SAME_OUTLINE, Find, best_of, place_of
from acehigh_vision.live.motion import MotionWatch
from acehigh_vision.live.patches import (
    SNUG_MARGIN,
    WIDE_MARGIN,
    Patch,
    around,
    cards_cut_off,
    merged,
    patch_around,
    shown_by,
)
from acehigh_vision.live.sheet_markers import SheetMarkers
from acehigh_vision.live.thumbnail import Box
from acehigh_vision.pixels import Image
from acehigh_vision.reader import Reader

_CARDS_ACROSS_A_FRAME = 4
"""A generous guess at a card's length, until one has been read."""
_SMALLEST_CARD_PX = SMALLEST_INDEX_PX / INDEX_TO_CARD
_SHAPE_SCORE = 0.5
"""Given to a card's shape that the outliner did not mark. It may yet be a back or a note."""
_CLEAR_CORNER = 0.8
"""One that was found on the move is read again once it rests, though little around it may change."""
_PLAINLY_FOUND, _LIKE_SIZE = 0.7, (0.75, 1.33)
"""The finder's score, and an index's size against the usual one."""
_BORDER_SLACK = 1.2
"""What lies on a patch's very border is kept as well as read again, or it could fall between the two."""


class TableEvidence:
    def __init__(self, reader: Reader, motion: MotionWatch) -> None:
        self._reader, self._motion = reader, motion
        self._finds: list[Find] = []
        self.markers = SheetMarkers(motion)
        self._index_px: float | None = None
        self._card_px: float | None = None

    def in_sight(self) -> Evidence:
        """Leaves out what a hand has covered or taken. If it is uncovered unmoved, it needs no reading again."""
        things = [each.thing for each in self._finds if each.shows]
        return Evidence(
            [each for each in things if isinstance(each, Corner)],
            [each for each in things if isinstance(each, Outline)],
            self.markers.in_use,
        )

    def check_what_shows(self, frame: Image) -> None:
        for each in self._finds:
            each.check(frame)

    def learn_the_scale(self, cards: list[ReadCard]) -> None:
        sure = [card for card in cards if card.sure]
        # A Joker's print is often unlike the rest of its deck's.
        if suited := [card for card in sure if card.card != JOKER]:
            self._index_px = statistics.median(card.index_px for card in suited)
        if whole := [card for card in sure if card.outline] or [card for card in cards if card.outline] or suited:
            self._card_px = statistics.median(card.length_px for card in whole)

    def read_what_has_come_to_rest(self, frame: Image, table: BareTable) -> bool:
        """Returns whether there was anything to read."""
        card_px = self._patch_scale_px(frame)
        boxes = self._motion.boxes_to_read(self._card_px or _SMALLEST_CARD_PX, table.arrived)
        for box in merged(boxes, card_px):
            patch = patch_around(box, card_px, frame, WIDE_MARGIN)
            # The hard edge of a shadow can keep a place looking much the same after its card has gone.
            inside = shown_by(patch, frame)
            is_near_a_card = any(each.shows and inside(*each.place) for each in self._finds)
            is_worth_reading = is_near_a_card or self._motion.has_print(box)
            self._motion.mark_read(box)
            if is_worth_reading:
                found, patch = self._sense_whole_cards(frame, box, SNUG_MARGIN)
                self._replace(found, frame, patch)
        if boxes:
            self._finds = [each for each in self._finds if not self._has_gone(each)]
        return bool(boxes)

    def study_what_is_unexplained(self, frame: Image, table: BareTable, explained: Callable[[], list[Spot]]) -> bool:
        """Looks again at every scale. The camera may have been raised, or the card be a Joker with smaller print."""
        boxes = self._motion.boxes_to_study(
            self._card_px or _SMALLEST_CARD_PX, lambda: table.arrived_beside(explained())
        )
        for box in merged(boxes, self._patch_scale_px(frame)):
            found, patch = self._sense_whole_cards(frame, box, WIDE_MARGIN)
            if self._card_px:
                found = best_of(found, self._sense(frame, patch, None, None))
            if index_px := _other_index_px(found, self._index_px):
                found = best_of(found, self._sense(frame, patch, index_px, self._card_px))
            outlined = [each.spot for each in found.outlines if each.score >= _SHAPE_SCORE]
            shapes = [it for it in table.card_shapes() if not any(overlap(it, each, SAME_OUTLINE) for each in outlined)]
            found += Evidence(outlines=[Outline.cut_from(frame, each, _SHAPE_SCORE) for each in shapes])
            self._replace(found, frame, patch, keeps_the_rest=True)
        return bool(boxes)

    def _patch_scale_px(self, frame: Image) -> float:
        return self._card_px or max(frame.shape[:2]) / _CARDS_ACROSS_A_FRAME

    def _sense_whole_cards(self, frame: Image, box: Box, margin_cards: float) -> tuple[Evidence, Patch]:
        """Reads a patch around the box at the usual scale, and then a larger one if that cut a card off."""
        patch = patch_around(box, self._patch_scale_px(frame), frame, margin_cards)
        found = self._sense(frame, patch, self._index_px, self._card_px)
        if cut_off := cards_cut_off(found, box, shown_by(patch, frame)):
            patch = patch_around(around([box, *cut_off]), self._patch_scale_px(frame), frame, WIDE_MARGIN)
            found = self._sense(frame, patch, self._index_px, self._card_px)
        return found, patch

    def _sense(self, frame: Image, patch: Patch, index_px: float | None, card_px: float | None) -> Evidence:
        left, top, right, bottom = patch
        found = self._reader.sense(frame[top:bottom, left:right], index_px, max(frame.shape[:2]), card_px)
        return found.shifted(left, top)

    def _has_gone(self, find: Find) -> bool:
        """Its place has been read since, and it does not show there."""
        return not find.shows and not self._motion.is_partly_unread(*find.place)

    def _replace(self, found: Evidence, frame: Image, patch: Patch, keeps_the_rest: bool = False) -> None:
        """Puts what was found at rest in a patch in the place of what was there."""
        inside = shown_by(patch, frame)

        def is_old(x: float, y: float, reach: float) -> bool:
            return keeps_the_rest or not inside(x, y, reach * _BORDER_SLACK) or self._motion.is_moving(x, y, reach)

        things: list[Corner | Outline] = [*found.corners, *found.outlines]
        moving = [each for each in things if self._motion.is_moving(*place_of(each))]
        new = [Find(each, self._motion, frame) for each in things if each not in moving and inside(*place_of(each))]
        better = [each for each in self._finds if any(each.is_better_than(it) for it in new)]
        new = better + [it for it in new if not any(each.is_same_as(it) for each in better)]
        old = [each for each in self._finds if is_old(*each.place) and not any(each.is_same_as(it) for it in new)]
        self._finds = old + new
        for each in filter(_is_plain, moving):
            self._motion.read_again(*place_of(each))
        self.markers.add(found.markers, self._motion.now_s)


def _is_plain(thing: Corner | Outline) -> bool:
    return thing.clarity > _CLEAR_CORNER if isinstance(thing, Corner) else thing.score > PLAIN_OUTLINE


def _other_index_px(found: Evidence, usual_px: float | None) -> float | None:
    """The size of the clear indices that the finder doubts, if the table is not being read at that size."""
    doubted = [it.index_px for it in found.corners if it.clarity > _CLEAR_CORNER and it.found < _PLAINLY_FOUND]
    if not doubted:
        return None
    size_px = statistics.median(doubted)
    return None if usual_px and _LIKE_SIZE[0] < size_px / usual_px < _LIKE_SIZE[1] else size_px
