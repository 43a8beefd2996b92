"""Runs a heat-map network on a picture at one scale or at all of them, and answers in the picture's own pixels."""

from typing import TypeVar

from acehigh_vision.detecting.corners import overlap
from acehigh_vision.detecting.evidence import Outline
from acehigh_vision.detecting.networks import Hit, Spotter
from acehigh_vision.pixels import Image
from acehigh_vision.resizing import shrunk

_MOST_HITS = 400
_SMALLEST_LEVEL_PX = 56

_Spotted = TypeVar("_Spotted", Hit, Outline)


def spot_at_scale(spotter: Spotter, image: Image, scale: float, floor: float) -> list[Hit]:
    return unscaled(spotter.spot(shrunk(image, scale), floor), scale)


def pyramid(image: Image) -> dict[float, Image]:
    """The picture at its own size, at half of that, and so on, by scale."""
    levels, scale = {}, 1.0
    while max(image.shape[:2]) > _SMALLEST_LEVEL_PX:
        levels[scale] = image
        image, scale = shrunk(image, 0.5), scale / 2
    return levels


def spot_at_every_scale(spotter: Spotter, levels: dict[float, Image], largest_scale: float, floor: float) -> list[Hit]:
    scales = (scale for scale in levels if scale <= largest_scale)
    return [hit for scale in scales for hit in unscaled(spotter.spot(levels[scale], floor), scale)]


def unscaled(hits: list[Hit], scale: float) -> list[Hit]:
    return [Hit(hit.spot.scaled(1 / scale), hit.score) for hit in hits]


def distinct(hits: list[_Spotted], apart: float) -> list[_Spotted]:
    """Keep the best of the hits that lie within `apart` of their size of each other."""
    kept: list[_Spotted] = []
    for hit in sorted(hits, key=lambda each: -each.score)[:_MOST_HITS]:
        if not any(overlap(hit.spot, each.spot, apart) for each in kept):
            kept.append(hit)
    return kept
