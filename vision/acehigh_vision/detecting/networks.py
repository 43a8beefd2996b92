"""Runs the three small networks that ship with the package."""

import math
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from acehigh_vision.detecting.encoding import STRIDE_PX, UNIT_SIZE_PX, Spot, crops_input, scene_input
from acehigh_vision.detecting.runtime import Network
from acehigh_vision.pixels import Floats, Image

MODELS = Path(__file__).with_name("models")
_NAMER_BATCH = 32
_OWN_CELL_STRIDES = 0.55
_NEIGHBOURS = np.ones((3, 3), np.uint8)
_BAND_PIXELS = 1_000_000
_SIGHT_STRIDES = 5
"""How far from itself a cell of a heat map can see."""


@dataclass(frozen=True)
class Hit:
    """Something that a heat-map network spotted, with its score from 0 to 1."""

    spot: Spot
    score: float


class Spotter:
    """A heat-map network: the finder spots indices, and the outliner spots whole face-up cards.

    A card looks the same either way up, so the outliner gives twice its angle (symmetry 2).
    """

    def __init__(self, path: Path, symmetry: int = 1) -> None:
        self._network = Network(path)
        self._symmetry = symmetry

    def spot(self, image: Image, floor: float) -> list[Hit]:
        below, beside = (-length % STRIDE_PX for length in image.shape[:2])
        padded = cv2.copyMakeBorder(image, 0, below, 0, beside, cv2.BORDER_REPLICATE)
        maps = self._maps(padded)
        rows, columns = np.nonzero(maps[0] > math.log(floor / (1 - floor)))
        hottest_nearby = cv2.dilate(maps[0], _NEIGHBOURS)[rows, columns]
        hot_cells = np.vstack([rows, columns, hottest_nearby, maps[:, rows, columns]]).T.tolist()
        hits = []
        for row, column, hottest, heat, dx, dy, cos, sin, growth in hot_cells:
            # Of two indices that touch, only one can be a peak. The other still puts its centre in its own cell.
            if heat >= hottest or max(abs(dx), abs(dy)) < _OWN_CELL_STRIDES:
                x, y = (column + dx) * STRIDE_PX, (row + dy) * STRIDE_PX
                spot = Spot(x, y, UNIT_SIZE_PX * math.exp(growth), math.atan2(sin, cos) / self._symmetry)
                hits.append(Hit(spot, 1 / (1 + math.exp(-heat))))
        return hits

    def _maps(self, image: Image) -> Floats:
        """The network's output. A large picture is run in overlapping bands, which gives the same in less memory."""
        rows = len(image) // STRIDE_PX
        band_rows = math.ceil(rows / math.ceil(image.shape[0] * image.shape[1] / _BAND_PIXELS))
        bands = []
        for first in range(0, rows, band_rows):
            above = min(first, _SIGHT_STRIDES)
            band = image[(first - above) * STRIDE_PX : (first + band_rows + _SIGHT_STRIDES) * STRIDE_PX]
            bands.append(self._network.run(scene_input(band)[None])[0, :, above : above + band_rows])
        return np.concatenate(bands, axis=1)


class Namer:
    """Reads crops of one index each."""

    def __init__(self, path: Path) -> None:
        self._network = Network(path)

    def scores(self, crops: list[Image]) -> Floats:
        """One row per crop, laid out as `encoding` says."""
        batches = (crops[first : first + _NAMER_BATCH] for first in range(0, len(crops), _NAMER_BATCH))
        return np.concatenate([self._network.run(crops_input(batch)) for batch in batches])
