"""Knows a card again by its picture, whether or not it can be read."""

import math
from dataclasses import dataclass, replace

import cv2
import numpy as np

from acehigh_vision.detecting.encoding import QUICK_SAMPLES, Spot, cut_upright
from acehigh_vision.detecting.evidence import PLAIN_OUTLINE, Outline
from acehigh_vision.pixels import Floats, Image, Mask

_CARD_PX, _BLOCK_PX = 80, 12
_COLUMNS, _ROWS = 4, 6
_SIZE = (_COLUMNS * _BLOCK_PX, _ROWS * _BLOCK_PX)
"""Just inside a card's edges, since all cards have those in common."""
_BLOCK_MIDDLES = [
    ((column - (_COLUMNS - 1) / 2) * _BLOCK_PX / _CARD_PX, (row - (_ROWS - 1) / 2) * _BLOCK_PX / _CARD_PX)
    for row in range(_ROWS)
    for column in range(_COLUMNS)
]
_WELL_INSIDE = 0.85
_SEARCH_PX = 8
_TURNS = [half_turn + math.radians(degrees) for half_turn in (0, math.pi) for degrees in (-6, -4, -2, 0, 2, 4, 6)]
_INKED = 0.08
"""The spread of brightness in a block that has print in it, as a share of the paper's."""
_FEWEST_BLOCKS = 4
_SAME_BLOCK, _SAME_BLOCK_ONCE_ALIGNED = 0.75, 0.88
"""Correlations. The second is stricter, since aligning two cards of one deck makes much of them match."""
_AROUND_A_CARD, _CLOTH_SHARE = 1.6, 0.2
_DEEPEST_SHADE = 0.4
_PALEST, _PAPER_SPREAD, _PAPER_SHARE = 0.7, 0.08, 0.4


@dataclass(frozen=True, eq=False)
class Face:
    spot: Spot
    picture: Image

    @classmethod
    def cut(cls, frame: Image, spot: Spot) -> "Face":
        return cls(spot, cut_upright(frame, spot, _SIZE, _CARD_PX, QUICK_SAMPLES))

    def share_in_place(self, frame: Image, within: Outline | None = None) -> float:
        """How much of its print still lies exactly where it did. Another card never lands that exactly."""
        blocks = (self.spot.corrected(right, down, 0, 0) for right, down in _BLOCK_MIDDLES)
        counted = np.array([within is None or within.holds(each.x, each.y, _WELL_INSIDE) for each in blocks])
        return _share_alike(self.picture, Face.cut(frame, self.spot).picture, _SAME_BLOCK, counted)

    def share_found_at(self, frame: Image, outline: Spot) -> float:
        """How much of its print the card in this outline has, either way up."""
        width, height = _SIZE
        best_score, best = -math.inf, self.picture
        for turn in _TURNS:
            spot = replace(outline, size=self.spot.size, radians=outline.radians + turn)
            wider = cut_upright(frame, spot, (width + 2 * _SEARCH_PX, height + 2 * _SEARCH_PX), _CARD_PX, QUICK_SAMPLES)
            scores = cv2.matchTemplate(wider[:, :, 1], self.picture[:, :, 1], cv2.TM_CCOEFF_NORMED)
            _, score, _, (left, top) = cv2.minMaxLoc(scores)
            if score > best_score:
                best_score, best = score, wider[top : top + height, left : left + width]
        return _share_alike(self.picture, best, _SAME_BLOCK_ONCE_ALIGNED)


def _share_alike(one: Image, other: Image, alike: float, counted: Mask | bool = True) -> float:
    """The share of the inked blocks that match. Block by block, so that a finger or a shadow spoils only a few."""
    ours, theirs = _blocks(one), _blocks(other)
    our_ink, their_ink = ours.std(axis=1), theirs.std(axis=1)
    inked = (np.maximum(our_ink, their_ink) > _INKED) & counted
    correlation = (ours * theirs).mean(axis=1) / (our_ink * their_ink + 1e-6)
    return int((correlation[inked] > alike).sum()) / max(int(inked.sum()), _FEWEST_BLOCKS)


def _blocks(picture: Image) -> Floats:
    """One row for each block: its pixels against its own palest, less their mean."""
    grid = cv2.blur(picture, (3, 3)).reshape(_ROWS, _BLOCK_PX, _COLUMNS, _BLOCK_PX, 3)
    pixels = grid.transpose(0, 2, 4, 1, 3).reshape(_ROWS * _COLUMNS, 3, -1).astype(np.float32) + 8
    pixels /= pixels.max(axis=2, keepdims=True)
    pixels -= pixels.mean(axis=2, keepdims=True)
    return pixels.reshape(_ROWS * _COLUMNS, -1)


def is_mostly_paper(frame: Image, outline: Outline) -> bool:
    """A face is print on plain paper. A back is patterned all over, and the cloth shows through a mat's lettering."""
    pixels = Face.cut(frame, outline.spot).picture.reshape(-1, 3).astype(np.float32)
    brightness = pixels.sum(axis=1)
    paper = np.median(pixels[brightness >= np.quantile(brightness, _PALEST)], axis=0)
    if outline.score > PLAIN_OUTLINE:
        pixels = _out_of_the_shade(pixels, paper)
    wider = Face.cut(frame, replace(outline.spot, size=_AROUND_A_CARD * outline.spot.size)).picture
    cloth = np.median(np.concatenate([wider[0], wider[-1], wider[:, 0], wider[:, -1]]), axis=0)
    is_paper, is_cloth = (abs(pixels - each).max(axis=1) < _PAPER_SPREAD * paper.max() for each in (paper, cloth))
    return bool(is_paper.mean() > _PAPER_SHARE and (is_cloth & ~is_paper).mean() < _CLOTH_SHARE)


def _out_of_the_shade(pixels: Floats, paper: Floats) -> Floats:
    """Lights up the pixels that are the paper's colour, only darker, as where a shadow lies across a card."""
    shade = (pixels.sum(axis=1, keepdims=True) + 1) / (paper.sum() + 1)
    is_shaded_paper = (shade > _DEEPEST_SHADE) & (abs(pixels / shade - paper) < _PAPER_SPREAD * paper.max())
    return np.where(is_shaded_paper.all(axis=1, keepdims=True), paper, pixels)
