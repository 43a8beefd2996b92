"""Works out which corners belong to one card, from how they read and how they lie."""

import itertools
import math
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from acehigh_vision.detecting.corners import Corner

MOST_CORNERS = 4
_REMEMBERED_PAIRS = 1024
"""A live table is assembled again for each new card, from corners that are otherwise the same."""

# Lengths, in index heights.
_FURTHEST_APART = 10
_NEAREST_EMBLEMS = 2
_ACROSS_THE_TOP = (1.1, 6.5)
_WIDEST_FAN = 2.3
_END_TO_END, _SIDEWAYS_END_TO_END = (1.1, 8), (0.6, 8)
_SIDE_TO_SIDE = (0.8, 7)
_MARGINS, _SIDEWAYS_MARGINS = (0.7, 1.4), (1.15, 0.65)
"""What a card's width and length add to the distance between the middles of its opposite indices."""
_TO_THE_MIDDLE, _SIDEWAYS_TO_THE_MIDDLE = (1.6, 1.9), (0.2, 0.7)
"""Inward and down from an index."""

# How far two corners may stray from a card's shape. Each limit is a misfit of 1.
_PARALLEL_RADIANS, _OPPOSED_RADIANS = 0.5, 0.6
_TOP_EDGE_SLOPE, _LONG_EDGE_SLOPE = 0.55, 0.25
_SHAPE_LOG_RATIO, _SIDEWAYS_SHAPE_LOG_RATIO = 0.75, 0.45
_USUAL_WIDTH_TO_LENGTH = 0.7

# Misfits.
_SNUG, _FIT_FOR_DOUBTFUL_READINGS = 0.4, 0.45
_WRONG_HANDED = 0.9

_SAME_SIZE_LOG_RATIO, _SLANTED_SIZE_LOG_RATIO = 0.3, 0.6
_DIAGONAL_WIDTH_TO_LENGTH = (0.3, 2)

# Chances, from 0 to 1.
_MAY_AGREE, _AGREE, _PLAINLY_AGREE = 0.04, 0.25, 0.75
_PLAIN_CLARITY = 1 - _MAY_AGREE / 2
_POSSIBLE_HANDS = 0.1


def group_corners(corners: list[Corner]) -> list[list[Corner]]:
    """Join the best-fitting pairs first. Every two corners of a group must fit, so it cannot outgrow a card."""
    pairs = _unless_plainly_unlike(corners)
    costs = {frozenset(pair): cost for pair in pairs if (cost := _pair_cost(*pair)) < math.inf}
    groups = {corner: [corner] for corner in corners}
    for one, other in sorted(costs, key=costs.__getitem__):
        ours, theirs = groups[one], groups[other]
        fit = all(frozenset(pair) in costs for pair in itertools.product(ours, theirs))
        if ours is not theirs and fit and len(ours) + len(theirs) <= MOST_CORNERS:
            ours += theirs
            groups.update(dict.fromkeys(theirs, ours))
    return [sorted(group, key=corners.index) for corner, group in groups.items() if corner is group[0]]


def card_centre(group: Sequence[Corner]) -> tuple[float, float]:
    """Midway between two diagonal corners, or else where a usual card's middle would be."""
    narrowest, widest = _DIAGONAL_WIDTH_TO_LENGTH
    for one, other in itertools.combinations(group, 2):
        across, along = map(abs, _offset(one, other))
        if one.sideways or narrowest * along < across < widest * along:
            return (one.spot.x + other.spot.x) / 2, (one.spot.y + other.spot.y) / 2
    x, y = np.mean([_usual_middle(each) for each in group], axis=0)
    return float(x), float(y)


def has_a_pair(corners: list[Corner]) -> bool:
    """Whether any two of these could be one card's."""
    return any(_pair_cost(*pair) < math.inf for pair in _unless_plainly_unlike(corners))


def lie_opposite(one: Corner, other: Corner) -> bool:
    """Whether two corners lie as those of one card do, whatever they read."""
    return _size_log_ratio(one, other) < _SAME_SIZE_LOG_RATIO and _misfit(one, other) < _SNUG


def read_alike(one: Corner, other: Corner) -> bool:
    return _agreement(one, other) > _AGREE


def _usual_middle(corner: Corner) -> tuple[float, float]:
    inward, down = _SIDEWAYS_TO_THE_MIDDLE if corner.sideways else _TO_THE_MIDDLE
    middle = corner.upright.corrected(-inward if corner.right_handed > 0.5 else inward, down, 0, 0)
    return middle.x, middle.y


def _unless_plainly_unlike(corners: list[Corner]) -> list[tuple[Corner, Corner]]:
    """Every two corners, but for those that plainly have different ranks, as most on a table do."""
    return [
        (one, other)
        for one, other in itertools.combinations(corners, 2)
        if one.kind == other.kind or one.clarity <= _PLAIN_CLARITY or other.clarity <= _PLAIN_CLARITY
    ]


def _agreement(one: Corner, other: Corner) -> float:
    """The chance that two readings are of the same card."""
    if one.is_joker and other.is_joker:
        return float(one.kind == other.kind)
    return float(one.kinds.dot(other.kinds)) * float(one.suits.dot(other.suits)) / (one.real * other.real)


def _offset(one: Corner, other: Corner) -> tuple[float, float]:
    return one.upright.offset_to(other.spot.x, other.spot.y)


def _size_log_ratio(one: Corner, other: Corner) -> float:
    return abs(math.log(one.spot.size / other.spot.size))


@lru_cache(_REMEMBERED_PAIRS)
def _pair_cost(one: Corner, other: Corner) -> float:
    """Lower for a likelier pair, and infinite for two corners that cannot be one card's."""
    apart = math.hypot(one.spot.x - other.spot.x, one.spot.y - other.spot.y) / one.spot.size
    if apart > _FURTHEST_APART or _size_log_ratio(one, other) > _SLANTED_SIZE_LOG_RATIO:
        return math.inf
    if (agreement := _agreement(one, other)) < _MAY_AGREE:
        return math.inf
    if one.is_emblem and other.is_emblem:
        # A star has no way up, so only the distance tells.
        misfit = _SNUG if apart > _NEAREST_EMBLEMS else math.inf
    else:
        # Shadow and slant mislead the namer about which corner it sees, and a deck has only one of each suited card.
        misfit = _misfit(one, other, any_hands=agreement > _PLAINLY_AGREE and not one.is_joker)
    # Corners that read alike get more slack, since a slanted photo bends a card's shape.
    if misfit >= (1 if agreement > _AGREE else _FIT_FOR_DOUBTFUL_READINGS):
        return math.inf
    return misfit - math.log(agreement) + (2 - one.clarity - other.clarity) / 2


def _misfit(one: Corner, other: Corner, any_hands: bool = False) -> float:
    """0 where two corners lie exactly as on one card, and 1 at the limit of belief.

    With `any_hands`, corners that the namer places on the wrong side of the card are a poor fit, but a possible one.
    """
    if one.sideways != other.sideways:
        return math.inf
    turn = abs(math.remainder(one.spot.radians - other.spot.radians, math.tau))
    if one.sideways:
        return _sideways_misfit(one, other, turn)
    wrong_handed = _WRONG_HANDED if any_hands else math.inf
    layouts = (_across_the_top,) if turn < math.pi / 2 else (_along_one_edge, _diagonal)
    fits = [layout(one, other, turn) for layout in layouts]
    return min(misfit if hands >= _POSSIBLE_HANDS else max(misfit, wrong_handed) for misfit, hands in fits)


# Each layout gives the misfit, and the chance that the corners are on the sides of the card that it needs.


def _across_the_top(one: Corner, other: Corner, turn: float) -> tuple[float, float]:
    (right, down), (back_right, back_down) = _offset(one, other), _offset(other, one)
    across, drop = (right - back_right) / 2, (down - back_down) / 2
    if not _within(abs(across), _ACROSS_THE_TOP):
        return math.inf, 0
    on_the_left, on_the_right = (one, other) if across > 0 else (other, one)
    misfit = max(turn / _PARALLEL_RADIANS, abs(drop / across) / _TOP_EDGE_SLOPE)
    hands = (1 - on_the_left.right_handed) * on_the_right.right_handed
    is_a_fan = hands < _POSSIBLE_HANDS and abs(across) < _WIDEST_FAN
    return math.inf if is_a_fan else misfit, hands


def _along_one_edge(one: Corner, other: Corner, turn: float) -> tuple[float, float]:
    across, along = _end_to_end(one, other)
    if not _within(along, _END_TO_END):
        return math.inf, 0
    misfit = max((math.pi - turn) / _OPPOSED_RADIANS, abs(across) / along / _LONG_EDGE_SLOPE)
    return misfit, one.right_handed * (1 - other.right_handed) + other.right_handed * (1 - one.right_handed)


def _diagonal(one: Corner, other: Corner, turn: float) -> tuple[float, float]:
    across, along = _end_to_end(one, other)
    if not _within(along, _END_TO_END) or not _within(abs(across), _SIDE_TO_SIDE):
        return math.inf, 0
    misfit = max((math.pi - turn) / _OPPOSED_RADIANS, _misshape(abs(across), along, _MARGINS) / _SHAPE_LOG_RATIO)
    right_handed = (one.right_handed + other.right_handed) / 2
    return misfit, 1 - right_handed if across > 0 else right_handed


def _sideways_misfit(one: Corner, other: Corner, turn: float) -> float:
    """A card has two sideways indices, one at each end. Those that fill its width lie straight opposite each other."""
    across, along = _end_to_end(one, other)
    if not _within(along, _SIDEWAYS_END_TO_END) or across <= -_SIDEWAYS_MARGINS[0]:
        return math.inf
    misshape = _misshape(across, along, _SIDEWAYS_MARGINS)
    return max((math.pi - turn) / _OPPOSED_RADIANS, misshape / _SIDEWAYS_SHAPE_LOG_RATIO)


def _end_to_end(one: Corner, other: Corner) -> tuple[float, float]:
    """How far right and down each of two opposed corners sees the other."""
    (right, down), (back_right, back_down) = _offset(one, other), _offset(other, one)
    return (right + back_right) / 2, (down + back_down) / 2


def _misshape(across: float, along: float, margins: tuple[float, float]) -> float:
    """The log ratio between the shape of a card with corners so far apart and a usual card's."""
    return abs(math.log((across + margins[0]) / (along + margins[1]) / _USUAL_WIDTH_TO_LENGTH))


def _within(value: float, limits: tuple[float, float]) -> bool:
    return limits[0] < value < limits[1]
