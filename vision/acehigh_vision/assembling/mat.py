"""Locates the seat sheets by their markers, and tells which place a card lies on.

Each page is located by itself from whichever of its eight markers show, so nothing is calibrated.
"""

import math
from dataclasses import replace
from functools import lru_cache, partial

import cv2
import numpy as np

from acehigh_game.model.sighting import BETWEEN_PLACES, OFF_THE_SHEETS
from acehigh_vision.assembling.verdict import ReadCard
from acehigh_vision.detecting.evidence import Markers, Outline
from acehigh_vision.pixels import Floats
from acehigh_vision.sheets.layout import CELL_MM, CELLS, MARKERS, PAGE_MM, STRIP_MM

_Marker = tuple[int, tuple[float, ...]]
"""Its number, and the x and y of each corner."""
_REMEMBERED_FITS = 32
"""A live table is assembled again for each new card, on sheets that have not moved."""
_PAPER_MARGIN_MM = 25
_LINE_MM = 8
_FIT_MM = 4
_CARD_LENGTHS_MM = (55, 135)
_CARD_OVER_A_MARKER = 0.7
"""The outliner's score. A live table remembers a marker that a card has since covered."""
_PRINT_TO_MIDDLE_MM = (28, 40)
"""From the outer corner of an index to the middle of its card."""
_INDEX_HALF_WIDTH = 0.2
"""In index heights."""


class Mat:
    def __init__(self, markers: Markers) -> None:
        by_page: dict[int, list[_Marker]] = {}
        for number, square in markers.items():
            by_page.setdefault(MARKERS[number][0], []).append((number, tuple(square.ravel().tolist())))
        # One marker alone may be a chance pattern on a card or a tablecloth.
        fits = {page: _fit(tuple(on_it)) for page, on_it in by_page.items() if len(on_it) > 1}
        self._to_page = {page: matrix for page, matrix in fits.items() if matrix is not None}
        self._marker_middles = [square.mean(axis=0).tolist() for square in markers.values()]

    @property
    def pages(self) -> list[int]:
        return sorted(self._to_page)

    def could_be_a_card(self, outline: Outline) -> bool:
        """False for an outline of the wrong size by the sheets' scale, or a faint one that has a marker inside it."""
        if not self._to_page:
            return True
        if outline.score < _CARD_OVER_A_MARKER and any(outline.holds(x, y) for x, y in self._marker_middles):
            return False
        ends = [outline.spot.corrected(0, way, 0, 0) for way in (-0.5, 0.5)]
        lengths_mm = [math.dist(*(_on_page(end.x, end.y, matrix) for end in ends)) for matrix in self._to_page.values()]
        return any(_CARD_LENGTHS_MM[0] < length < _CARD_LENGTHS_MM[1] for length in lengths_mm)

    def placed(self, card: ReadCard) -> ReadCard:
        """The card with its place, if any sheet is in view."""
        return replace(card, place=self._place_of(card)) if self._to_page else card

    def _place_of(self, card: ReadCard) -> str:
        on_each_page = (_place(page, *_centre_mm(card, matrix)) for page, matrix in self._to_page.items())
        places = {place for place in on_each_page if place}
        named = places - {BETWEEN_PLACES}
        if len(named) == 1:
            return named.pop()
        return BETWEEN_PLACES if places else OFF_THE_SHEETS


@lru_cache(_REMEMBERED_FITS)
def _fit(markers: tuple[_Marker, ...]) -> Floats | None:
    ids, squares = zip(*markers, strict=True)
    seen = np.array(squares, np.float32).reshape(-1, 2)
    printed = np.concatenate([MARKERS[marker][1] for marker in ids])
    if len({round(MARKERS[marker][1][0, 0]) for marker in ids}) > 1 and len(ids) > 3:
        matrix, _ = cv2.findHomography(seen, printed, cv2.RANSAC, _FIT_MM)
        return matrix
    # Markers in one column say too little about perspective.
    affine, _ = cv2.estimateAffine2D(seen, printed, ransacReprojThreshold=_FIT_MM)
    return None if affine is None else np.vstack([affine, (0, 0, 1)])


def _on_page(x: float, y: float, to_page: Floats) -> Floats:
    point: Floats = cv2.perspectiveTransform(np.array([[(x, y)]]), to_page)[0, 0]
    return point


def _centre_mm(card: ReadCard, to_page: Floats) -> tuple[float, float]:
    on_page = partial(_on_page, to_page=to_page)
    centre = on_page(card.x, card.y)
    if len(card.corners) == 1 and not card.outline and not (card.corners[0].is_emblem or card.corners[0].sideways):
        # The page gives the scale, so one corner locates a card whatever the size of its index.
        spot, side = card.corners[0].spot, -1 if card.corners[0].right_handed > 0.5 else 1
        index_mm = math.dist(on_page(spot.x, spot.y), on_page(spot.x + spot.size, spot.y))
        across_mm, down_mm = _PRINT_TO_MIDDLE_MM
        middle = spot.corrected(side * (across_mm / index_mm - _INDEX_HALF_WIDTH), down_mm / index_mm - 0.5, 0, 0)
        centre = on_page(middle.x, middle.y)
    return float(centre[0]), float(centre[1])


def _place(page: int, x: float, y: float) -> str | None:
    if not all(-_PAPER_MARGIN_MM < at < length + _PAPER_MARGIN_MM for at, length in zip((x, y), PAGE_MM, strict=True)):
        return None
    for cell in CELLS:
        across, down = x - cell.origin[0], y - cell.origin[1]
        if (
            cell.page == page
            and STRIP_MM < across < CELL_MM[0] - _LINE_MM / 2
            and _LINE_MM < down < CELL_MM[1] - _LINE_MM
        ):
            return cell.place
    return BETWEEN_PLACES
