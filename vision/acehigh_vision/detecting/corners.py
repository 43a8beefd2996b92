"""Reads corner indices, each by itself."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache, cached_property, partial

import numpy as np

from acehigh_vision.detecting import encoding
from acehigh_vision.detecting.encoding import KINDS, NOTHING, Spot, cut_index
from acehigh_vision.detecting.networks import Hit, Namer
from acehigh_vision.pixels import Floats, Image

_NOTHING = KINDS.index(NOTHING)
_IS_SOMETHING = np.array([kind != NOTHING for kind in KINDS], np.float32)

# Chances, from 0 to 1. "Found" is the finder's score, and "real" and "clarity" are the namer's.
_CLEAR_AT_FIRST_LOOK = 0.95
_REAL_FOR_A_SECOND_LOOK, _FOUND_FOR_A_SECOND_LOOK = 0.03, 0.4
_FOUND_FOR_A_WIDER_LOOK, _CLARITY_FOR_A_WIDER_LOOK, _CLEAR_AT_A_WIDER_LOOK = 0.6, 0.9, 0.97
_LIKELY = 0.5
_REAL_TO_KEEP, _FOUND_TO_KEEP = 0.15, 0.5

# Lengths, in index heights. A growth is the logarithm of a ratio.
_SECOND_LOOK_GROWTHS = (0, -0.08, 0.08)
_WIDER_LOOK_GROWTHS, _WIDER_LOOK_SHIFTS = (-0.35, 0, 0.25), (-0.15, 0.15)
_LARGEST_CORRECTION = 0.4
_INDEX_HALF_WIDTH, _JOKER_WORD_HALF_WIDTH = 0.3, 0.12

_Cutter = Callable[[Spot], Image]
"""Cuts a spot out of the picture that is being read."""


@dataclass(eq=False)
class Corner:
    """One index: a rank and its suit, or a Joker's mark."""

    spot: Spot
    found: float
    """The finder's score."""
    kinds: Floats
    """The chance of each of KINDS."""
    suits: Floats
    right_handed: float
    """The chance that it is in its card's top right corner, as on a four-corner deck."""
    sideways: bool = False
    """Its suit is beside its rank."""
    light_on_dark: bool = False
    taught: str | None = None
    """The card, if a taught deck knows this corner."""
    untaught: "Corner | None" = None
    """How it read before a taught deck had its say."""
    settled: bool = False
    """A card that was read earlier had such a corner just here. No other field may change, as readings are cached."""

    @cached_property
    def real(self) -> float:
        """The namer's chance that it is an index at all."""
        return max(1e-6, 1 - float(self.kinds[_NOTHING]))

    @property
    def weight(self) -> float:
        """How much both networks take it for an index. A lesson says which card, but is only half a vote on that."""
        return self.found * (self.real + (self.untaught or self).real) / 2

    @cached_property
    def kind(self) -> str:
        """Its likeliest rank, letter or Joker's mark."""
        return KINDS[(self.kinds * _IS_SOMETHING).argmax()]

    @property
    def is_emblem(self) -> bool:
        return self.kind == encoding.JOKER_EMBLEM

    @property
    def is_joker(self) -> bool:
        return self.kind in (encoding.JOKER_WORD, encoding.JOKER_EMBLEM)

    @cached_property
    def clarity(self) -> float:
        """The chance that its likeliest reading is right."""
        return float(self.kinds[KINDS.index(self.kind)] * (1 if self.is_joker else self.suits.max()))

    @cached_property
    def upright(self) -> Spot:
        """Its spot, turned if need be to point down its card."""
        return self.spot.corrected(0, 0, 0, math.pi / 2) if self.sideways else self.spot

    @property
    def index_px(self) -> float:
        """Its height. For a sideways index, that of an upright one which is as legible."""
        return self.spot.size / (encoding.SIDEWAYS_STRETCH if self.sideways else 1)


def overlap(one: Spot, other: Spot, apart: float) -> bool:
    """Whether two spots are within `apart` of the smaller one's size of each other."""
    return math.hypot(one.x - other.x, one.y - other.y) < apart * min(one.size, other.size)


def read_corners(namer: Namer, image: Image, hits: list[Hit]) -> list[Corner]:
    """Name what the finder found, looking harder at whatever is not clear at first."""
    # Cutting costs more than naming, and the later looks share many of their crops.
    cut = cache(partial(cut_index, image))
    corners = _name(namer, cut, [_Look(hit.spot, hit.score) for hit in hits])
    for look_harder in (_as_negatives, _better_centred, _framed_otherwise):
        if unclear := [each for each in corners if each.clarity < _CLEAR_AT_FIRST_LOOK]:
            improved = look_harder(namer, cut, unclear)
            corners = [improved.get(each, each) for each in corners]
    return without_repeats([each for each in corners if each.real > _REAL_TO_KEEP or each.found > _FOUND_TO_KEEP])


def without_repeats(corners: list[Corner]) -> list[Corner]:
    """Of the corners that cover one another, keep the clearest."""
    kept: list[Corner] = []
    for corner in sorted(corners, key=lambda each: -each.clarity * (1 + each.found)):
        near = [other for other in kept if abs(other.spot.x - corner.spot.x) < other.spot.size + corner.spot.size]
        if not any(_covers(other, corner) or _covers(corner, other) for other in near):
            kept.append(corner)
    return kept


def _covers(corner: Corner, other: Corner) -> bool:
    right, down = corner.spot.offset_to(other.spot.x, other.spot.y)
    half_width = _JOKER_WORD_HALF_WIDTH if corner.kind == encoding.JOKER_WORD else _INDEX_HALF_WIDTH
    return abs(right) < half_width and abs(down) < 0.5


@dataclass(frozen=True)
class _Look:
    """One crop to show the namer."""

    spot: Spot
    found: float
    as_negative: bool = False

    @classmethod
    def near(cls, corner: Corner, down: float, growth: float) -> "_Look":
        return cls(corner.spot.corrected(0, down, growth, 0), corner.found, corner.light_on_dark)

    def crop(self, cut: _Cutter) -> Image:
        crop = cut(self.spot)
        return encoding.negative(crop) if self.as_negative else crop


def _as_negatives(namer: Namer, cut: _Cutter, unclear: list[Corner]) -> dict[Corner, Corner]:
    """Read the dark ones with light and dark swapped, since the namer knows only dark print on light."""
    dark = [each for each in unclear if encoding.may_be_light_on_dark(cut(each.spot))]
    negatives = _name(namer, cut, [_Look(each.spot, each.found, as_negative=True) for each in dark])
    return {first: second for first, second in zip(dark, negatives, strict=True) if second.real > first.real}


def _better_centred(namer: Namer, cut: _Cutter, unclear: list[Corner]) -> dict[Corner, Corner]:
    """Cut each out again where the first look placed it, at a few sizes, and average the readings."""
    worthy = [each for each in unclear if each.real > _REAL_FOR_A_SECOND_LOOK or each.found > _FOUND_FOR_A_SECOND_LOOK]
    looks = _name(namer, cut, [_Look.near(each, 0, growth) for each in worthy for growth in _SECOND_LOOK_GROWTHS])
    count = len(_SECOND_LOOK_GROWTHS)
    return {first: _averaged(looks[number * count : (number + 1) * count]) for number, first in enumerate(worthy)}


def _framed_otherwise(namer: Namer, cut: _Cutter, unclear: list[Corner]) -> dict[Corner, Corner]:
    """Try larger and smaller cuts of what the finder is sure of, since it may have taken in too much or too little."""
    improved = {}
    for first in unclear:
        if first.found > _FOUND_FOR_A_WIDER_LOOK and first.clarity < _CLARITY_FOR_A_WIDER_LOOK:
            looks = [_Look.near(first, down, growth) for down in _WIDER_LOOK_SHIFTS for growth in _WIDER_LOOK_GROWTHS]
            best = max(_name(namer, cut, looks), key=lambda each: each.clarity)
            # The best of several looks may confirm a likely reading, but not overturn one.
            is_confirmed = (best.kind, best.suits.argmax()) == (first.kind, first.suits.argmax())
            if best.clarity > _CLEAR_AT_A_WIDER_LOOK and (is_confirmed or first.clarity < _LIKELY):
                improved[first] = best
    return improved


def _averaged(looks: list[Corner]) -> Corner:
    return replace(
        looks[0],
        kinds=np.mean([each.kinds for each in looks], axis=0),
        suits=np.mean([each.suits for each in looks], axis=0),
    )


def _name(namer: Namer, cut: _Cutter, looks: list[_Look]) -> list[Corner]:
    if not looks:
        return []
    rows = namer.scores([look.crop(cut) for look in looks])
    corrections = (rows[:, encoding.CORRECTION] / encoding.CORRECTION_GAIN).clip(
        -_LARGEST_CORRECTION, _LARGEST_CORRECTION
    )
    kinds, suits = _softmax(rows[:, encoding.KIND_SCORES]), _softmax(rows[:, encoding.SUIT_SCORES])
    return [
        Corner(
            look.spot.corrected(*corrections[number].tolist()),
            look.found,
            kinds[number],
            suits[number],
            right_handed=(1 + math.tanh(rows[number, encoding.RIGHT_HANDED] / 2)) / 2,
            sideways=bool(rows[number, encoding.SIDEWAYS] > 0),
            light_on_dark=look.as_negative,
        )
        for number, look in enumerate(looks)
    ]


def _softmax(rows: Floats) -> Floats:
    weights = np.exp(rows - rows.max(axis=1, keepdims=True))
    chances: Floats = weights / weights.sum(axis=1, keepdims=True)
    return chances
