"""Chooses the patch of a frame to read, so that the cards in it are whole."""

import math
from collections.abc import Callable

from acehigh_vision.detecting.encoding import Spot
from acehigh_vision.detecting.evidence import HALF_WIDTH, Evidence
from acehigh_vision.live.finds import place_of
from acehigh_vision.live.thumbnail import Box
from acehigh_vision.pixels import Image

# In card lengths.
SNUG_MARGIN, WIDE_MARGIN = 0.06, 0.16
_SMALLEST_PATCH = 1.25
_JUST_OUTSIDE = 1.2
"""A share of an outline."""

Patch = tuple[int, int, int, int]
"""Left, top, right and bottom, in whole pixels."""
PlaceTest = Callable[[float, float, float], bool]
"""Of a thing's x and y, and how far it reaches from there."""


def cards_cut_off(found: Evidence, box: Box, inside: PlaceTest) -> list[Box]:
    """Where only a part of a card has changed, the rest of it may lie outside the patch."""
    x, y = (box[0] + box[2]) / 2, (box[1] + box[3]) / 2
    cut = (each for each in found.outlines if not inside(*place_of(each)))
    return [_box_of(each.spot) for each in cut if each.holds(x, y, _JUST_OUTSIDE) or _has_its_middle(box, each.spot)]


def _has_its_middle(box: Box, card: Spot) -> bool:
    return box[0] < card.x < box[2] and box[1] < card.y < box[3]


def _box_of(card: Spot) -> Box:
    across, down = card.reach(0.5, HALF_WIDTH)
    return card.x - across, card.y - down, card.x + across, card.y + down


def patch_around(box: Box, card_px: float, frame: Image, margin_cards: float) -> Patch:
    def widened(low: float, high: float, limit: int) -> tuple[int, int]:
        margin = max(margin_cards * card_px, (_SMALLEST_PATCH * card_px - (high - low)) / 2)
        return max(0, math.floor(low - margin)), min(limit, math.ceil(high + margin))

    (left, right), (top, bottom) = widened(box[0], box[2], frame.shape[1]), widened(box[1], box[3], frame.shape[0])
    return left, top, right, bottom


def shown_by(patch: Box, frame: Image) -> PlaceTest:
    """A test for what the patch shows as much of as the frame does."""
    (left, top, right, bottom), (height, width) = patch, frame.shape[:2]

    def inside(x: float, y: float, reach: float) -> bool:
        across = (left == 0 or x - reach > left) and (right == width or x + reach < right)
        down = (top == 0 or y - reach > top) and (bottom == height or y + reach < bottom)
        return across and down

    return inside


def around(boxes: list[Box]) -> Box:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def _gap(one: Box, other: Box) -> float:
    """Negative if they overlap."""
    return max(other[0] - one[2], one[0] - other[2], other[1] - one[3], one[1] - other[3])


def merged(boxes: list[Box], card_px: float) -> list[Box]:
    """A card shows only as scraps of print. They are read as one."""
    joined: list[Box] = []
    for box in boxes:
        near = [other for other in joined if _gap(box, other) < 2 * WIDE_MARGIN * card_px]
        joined = [*(other for other in joined if other not in near), around([box, *near])]
    return joined
