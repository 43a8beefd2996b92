"""What the networks saw in a picture, before anything is concluded from it."""

import math
from dataclasses import dataclass, field, replace
from functools import cached_property

import cv2
import numpy as np

from acehigh_vision.detecting.corners import Corner
from acehigh_vision.detecting.encoding import Spot, cut_upright
from acehigh_vision.pixels import Floats, Image, Mask, Points

Markers = dict[int, Floats]
"""The four corners of each seat sheet marker, by its number."""

HALF_WIDTH = 0.35
"""Of a card, as a share of its length."""
PLAIN_OUTLINE = 0.6
"""The outliner's score above which it has plainly seen a card."""
LEAST_INK = 0.25
"""With fainter print than this, an outline is blank."""

# Where an index lies on its card: its distance from the middle and its size, as shares of the card's length.
_INDEX_ACROSS, _SIDEWAYS_INDEX_ACROSS = (0.13, 0.44), (-math.inf, 0.35)
_INDEX_ALONG = (0.18, 0.56)
_INDEX_SIZE, _SIDEWAYS_INDEX_SIZE = (0.07, 0.6), (0.1, 0.85)
_ALIGNED_COSINE = 0.9

_CARD_BORDER = 1.2
"""A card is painted larger by this, to take in its shadow and any error."""

_FACE_SAMPLE_PX, _FACE_SAMPLE_CARD_PX = (20, 28), 36
_WIDEST_PRINT = np.ones((13, 13), np.uint8)
_NOISE_LEVEL = 4.0
_INKED_SHARE, _PAPER_QUANTILE = 0.01, 0.85
_MEAN_OF_COLOURS = np.full(3, 1 / 3)


@dataclass(frozen=True, eq=False)
class Outline:
    """A whole face-up card. Its spot may point either way along it."""

    spot: Spot
    score: float
    face: Image
    """A small picture of it, upright."""
    taught: str | None = None
    """The card, if a taught deck knows this face."""

    @classmethod
    def cut_from(cls, view: Image, spot: Spot, score: float, view_scale: float = 1.0) -> "Outline":
        """The spot is in the full picture's pixels. A shrunk view is enough for its face, and quicker to cut."""
        return cls(spot, score, cut_upright(view, spot.scaled(view_scale), _FACE_SAMPLE_PX, _FACE_SAMPLE_CARD_PX))

    @cached_property
    def paper(self) -> float:
        """The brightness of its palest parts, from 0 to 255."""
        return _quantile(self.face @ _MEAN_OF_COLOURS, _PAPER_QUANTILE)

    @cached_property
    def ink(self) -> float:
        """How much darker than its paper its print is, from 0 to 1."""
        # Closing wipes out print, but leaves the edge of a shadow.
        unprinted = cv2.morphologyEx(self.face, cv2.MORPH_CLOSE, _WIDEST_PRINT, borderType=cv2.BORDER_REPLICATE)
        return 1 - _quantile((self.face + _NOISE_LEVEL) / (unprinted + _NOISE_LEVEL), _INKED_SHARE)

    def holds(self, x: float, y: float, slack: float = 1.0) -> bool:
        """Whether a point is on the card, once that is scaled by `slack`."""
        right, down = self.spot.offset_to(x, y)
        return abs(right) < HALF_WIDTH * slack and abs(down) < 0.5 * slack

    def has_in_a_corner(self, corner: Corner) -> bool:
        """Whether an index has the place, size and direction of one that is printed on this card."""
        if abs(corner.spot.x - self.spot.x) > self.spot.size or abs(corner.spot.y - self.spot.y) > self.spot.size:
            return False
        right, down = self.spot.offset_to(corner.spot.x, corner.spot.y)
        across, size = (
            (_SIDEWAYS_INDEX_ACROSS, _SIDEWAYS_INDEX_SIZE) if corner.sideways else (_INDEX_ACROSS, _INDEX_SIZE)
        )
        if not (across[0] < abs(right) < across[1] and _INDEX_ALONG[0] < abs(down) < _INDEX_ALONG[1]):
            return False
        is_aligned = abs(math.cos(corner.upright.radians - self.spot.radians)) > _ALIGNED_COSINE
        points_inward = corner.upright.offset_to(self.spot.x, self.spot.y)[1] > 0
        is_upright = corner.is_emblem or (is_aligned and points_inward)
        return is_upright and size[0] < corner.spot.size / self.spot.size < size[1]


def card_tips(card: Spot, scale: float, enlarged: float = 1) -> Points:
    """The pixels at a card's four tips, in the picture shrunk by `scale`."""
    length = card.size * scale * enlarged
    rectangle = (card.x * scale, card.y * scale), (length, 2 * HALF_WIDTH * length), math.degrees(card.radians)
    return cv2.boxPoints(rectangle).round().astype(np.int32)


def paint_cards(mask: Mask, cards: list[Spot], scale: float, level: int) -> None:
    """Fills in these cards, each with a border, on a mask that is the picture shrunk by `scale`."""
    for card in cards:
        cv2.fillConvexPoly(mask, card_tips(card, scale, _CARD_BORDER), (level,))


def _quantile(levels: Floats, share: float) -> float:
    """For so few values, this is several times quicker than numpy's."""
    at = round(share * (levels.size - 1))
    return float(np.partition(levels.ravel(), at)[at])


@dataclass(frozen=True)
class Evidence:
    """The indices, whole cards and seat sheet markers in a picture."""

    corners: list[Corner] = field(default_factory=list)
    outlines: list[Outline] = field(default_factory=list)
    markers: Markers = field(default_factory=dict)

    def __add__(self, other: "Evidence") -> "Evidence":
        return Evidence(self.corners + other.corners, self.outlines + other.outlines, self.markers | other.markers)

    def shifted(self, dx: float, dy: float) -> "Evidence":
        return Evidence(
            [replace(each, spot=each.spot.shifted(dx, dy)) for each in self.corners],
            [replace(each, spot=each.spot.shifted(dx, dy)) for each in self.outlines],
            {marker: square + np.array([dx, dy]) for marker, square in self.markers.items()},
        )
