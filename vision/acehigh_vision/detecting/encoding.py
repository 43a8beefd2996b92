"""What the networks take in and give out. Training and reading share it, so they cannot drift apart."""

import math
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from acehigh_vision.pixels import Floats, Image

STRIDE_PX = 8
INDEX_SIZES_PX = (12.5, 40.0)
"""The heights of index that the finder is trained to see."""
SIDEWAYS_STRETCH = 1.4
"""How much longer an index with its suit beside the rank must be than an upright one, to be as legible."""
CARD_SIZES_PX = (26.0, 64.0)
"""The lengths of card that the outliner is trained to see."""
UNIT_SIZE_PX = 28.0

CROP_WIDTH_PX, CROP_HEIGHT_PX = 40, 64
CROP_INDEX_PX = 46
FINE_SAMPLES, QUICK_SAMPLES = 4, 2
"""The most that `cut_upright` takes along a pixel's side: for a picture that is kept, and for one that is only read."""

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUITS = ("S", "H", "D", "C")
FOREIGN_RANKS = ("B", "D", "R", "V", "C", "F", "H", "T", "E", "N", "P", "M", "1", "Д")
"""Letters of other countries' decks. Knowing them apart keeps them from passing as the nearest rank."""
JOKER_WORD, JOKER_EMBLEM, NOTHING = "joker word", "joker emblem", "nothing"
KINDS = (*RANKS, JOKER_WORD, JOKER_EMBLEM, NOTHING, *FOREIGN_RANKS)

KIND_SCORES = slice(0, len(KINDS))
SUIT_SCORES = slice(KIND_SCORES.stop, KIND_SCORES.stop + len(SUITS))
RIGHT_HANDED = SUIT_SCORES.stop
CORRECTION = slice(RIGHT_HANDED + 1, RIGHT_HANDED + 5)
SIDEWAYS = CORRECTION.stop
NAMER_OUTPUTS = SIDEWAYS + 1
CORRECTION_GAIN = 8.0

# On a log scale a change of light adds a constant, which a convolution cancels easily.
_LOG_LEVELS = (np.log(np.arange(256) + 14.0) - 4.4).astype(np.float32)


@dataclass(frozen=True)
class Spot:
    """The middle of an index or a card, its length in pixels, and the direction in which that length runs.

    An index runs from its rank to its suit, so with the suit beside the rank its "down" is the right of the card.
    """

    x: float
    y: float
    size: float
    radians: float

    @cached_property
    def down(self) -> tuple[float, float]:
        return math.cos(self.radians), math.sin(self.radians)

    def offset_to(self, x: float, y: float) -> tuple[float, float]:
        """How far right and down a point lies, as this spot sees it, in its own heights."""
        (cos, sin), dx, dy = self.down, x - self.x, y - self.y
        return (dx * sin - dy * cos) / self.size, (dx * cos + dy * sin) / self.size

    def reach(self, along: float, across: float) -> tuple[float, float]:
        """How far in x and in y a rectangle reaches from this spot, given its half sides as shares of the size."""
        cos, sin = map(abs, self.down)
        return self.size * (along * cos + across * sin), self.size * (along * sin + across * cos)

    def shifted(self, dx: float, dy: float) -> "Spot":
        return Spot(self.x + dx, self.y + dy, self.size, self.radians)

    def scaled(self, scale: float) -> "Spot":
        """The same spot in a picture that has been resized."""
        return Spot((self.x + 0.5) * scale - 0.5, (self.y + 0.5) * scale - 0.5, self.size * scale, self.radians)

    def corrected(self, right: float, down: float, growth: float, turn: float) -> "Spot":
        cos, sin = self.down
        return Spot(
            self.x + (right * sin + down * cos) * self.size,
            self.y + (down * sin - right * cos) * self.size,
            self.size * math.exp(growth),
            self.radians + turn,
        )

    def correction_to(self, other: "Spot") -> tuple[float, float, float, float]:
        turn = math.remainder(other.radians - self.radians, math.tau)
        return (*self.offset_to(other.x, other.y), math.log(other.size / self.size), turn)


def scene_input(image: Image) -> Floats:
    planes = np.empty((3, *image.shape[:2]), np.float32)
    for plane, levels in zip(planes, cv2.split(image), strict=True):
        cv2.LUT(levels, _LOG_LEVELS, dst=plane)
    return planes


def cut_index(image: Image, spot: Spot) -> Image:
    """An index, as the namer is shown it."""
    return cut_upright(image, spot, (CROP_WIDTH_PX, CROP_HEIGHT_PX), CROP_INDEX_PX, QUICK_SAMPLES)


def cut_upright(
    image: Image, spot: Spot, size: tuple[int, int], spot_px: float, most_samples: int = FINE_SAMPLES
) -> Image:
    """Cut a spot out, upright and spot_px tall.

    Each pixel is the mean of a square of samples, with up to `most_samples` along its side.
    """
    step = spot.size / spot_px
    oversample = min(most_samples, max(1, round(step)))
    width, height = size[0] * oversample, size[1] * oversample
    cos, sin = spot.down
    down_x, down_y = cos * step / oversample, sin * step / oversample
    half_width, half_height = (width - 1) / 2, (height - 1) / 2
    to_image = [
        (down_y, down_x, spot.x - (down_y * half_width + down_x * half_height)),
        (-down_x, down_y, spot.y - (down_y * half_height - down_x * half_width)),
    ]
    crop = cv2.warpAffine(image, np.array(to_image), (width, height), flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP)
    return cv2.resize(crop, size, interpolation=cv2.INTER_AREA) if oversample > 1 else crop


def may_be_light_on_dark(crop: Image) -> bool:
    """Whether most of a crop's middle is nearer to its darkest level than to its brightest."""
    levels = np.sort(crop[8:-8:2, 8:-8:2].max(axis=2), axis=None)
    dark, usual, bright = (int(levels[round(share * levels.size)]) for share in (0.05, 0.5, 0.95))
    return usual - dark < bright - usual


def negative(crop: Image) -> Image:
    """Swap light and dark but keep each hue, so that red on black becomes red on white."""
    planes = crop.transpose(2, 0, 1).astype(np.int16, order="C")
    planes += planes.max() - planes.max(axis=0) - planes.min(axis=0)
    swapped: Image = cv2.merge(list(planes.clip(0, 255).astype(np.uint8)))
    return swapped


def crops_input(crops: list[Image]) -> Floats:
    """Make each crop's paper white and its ink strong, whatever the light."""
    batch = np.stack(crops).transpose(0, 3, 1, 2).astype(np.float32, order="C")
    middle = np.sort(batch[:, :, 8:-8:2, 8:-8:2].reshape(len(crops), 3, -1), axis=2)
    count = middle.shape[2]
    paper = middle[:, :, count * 7 // 8] + 4
    contrast = (1 - middle[:, :, count // 16] / paper).max(axis=1) + 0.1
    batch *= (2 / paper / contrast[:, None])[:, :, None, None]
    batch -= (2 / contrast - 0.6)[:, None, None, None]
    return np.clip(batch, -3, 2, out=batch)
