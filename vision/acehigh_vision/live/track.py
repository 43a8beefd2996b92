"""One physical card, as the camera follows it."""

import itertools
import math
from dataclasses import dataclass, field
from enum import Enum, auto

from acehigh_vision.assembling.pairing import read_alike
from acehigh_vision.assembling.verdict import SURE, ReadCard
from acehigh_vision.detecting.corners import Corner, overlap
from acehigh_vision.detecting.encoding import Spot
from acehigh_vision.live.faces import Face

BEING_LAID_S = 5.0
"""For so long after it is noticed, fingers may have spoilt a card's picture or its reading."""
_SAME_CORNER_INDICES = 0.15
_FAINT_OUTLINE = 0.5


class Whereabouts(Enum):
    IN_SIGHT = auto()
    UNREAD = auto()
    """The networks have lost it, but its picture is still there."""
    COVERED = auto()
    """By something that came lately, such as a hand."""
    BURIED = auto()
    """Under another card, or something that has stayed."""
    TAKEN_AWAY = auto()


SHOWING = (Whereabouts.IN_SIGHT, Whereabouts.UNREAD)


@dataclass(eq=False)
class Track:
    number: int
    reading: ReadCard
    landed_s: float
    noticed_s: float
    changed_s: float
    """When its whereabouts last changed."""
    whereabouts: Whereabouts = Whereabouts.IN_SIGHT
    is_confirmed: bool = False
    """It has been watched long enough to be dealt or asked about."""
    is_passed_over: bool = False
    """It was watched, and stayed too faint to be a card of this deck. A better reading can still confirm it."""
    face: Face | None = None
    face_was_touched: bool = True
    """There may be fingers in its picture, which is taken again once they have gone."""
    corners: list[Corner] = field(default_factory=list)
    """Every corner that it has been surely read by, though some are covered now."""
    glimpses: list[Corner] = field(default_factory=list)
    """And those that were clear, whether or not they made it sure."""
    doubted_s: float | None = None
    """When it stopped reading surely, until it has been watched for long enough since."""

    def take(self, reading: ReadCard, now_s: float) -> None:
        if self.reading.sure or reading.sure:
            self.doubted_s = None if reading.sure else now_s
        self.reading, self.whereabouts = reading, Whereabouts.IN_SIGHT
        self.glimpses += [each for each in reading.corners if each.clarity > SURE and not is_among(each, self.glimpses)]
        if reading.sure:
            self.corners += [each for each in reading.corners if not is_among(each, self.corners)]

    def is_contradicted_by(self, reading: ReadCard, now_s: float) -> bool:
        """The reading is surely of another card. Only one just read by a single corner may have been misread."""
        if not (reading.sure and self.corners) or any(is_among(each, self.corners) for each in reading.corners):
            return False
        is_an_older_cards = any(each.settled for each in reading.corners)
        is_past_renaming = len(self.corners) > 1 or now_s - self.noticed_s > BEING_LAID_S
        return is_an_older_cards or is_past_renaming

    def reads_otherwise(self, other: "Track") -> bool:
        """Both have shown a clear corner, and no two of those agree."""
        pairs = list(itertools.product(self.glimpses, other.glimpses))
        return bool(pairs) and not any(read_alike(*pair) for pair in pairs)

    def has_a_corner_under(self, reading: ReadCard) -> bool:
        return any(overlap(old.spot, new.spot, _SAME_CORNER_INDICES) for old in self.corners for new in reading.corners)

    @property
    def is_seen_whole(self) -> bool:
        return self.reading.outline is not None or len(self.reading.corners) > 1

    @property
    def is_faint(self) -> bool:
        """No corner of it has been clear, and the outliner doubts it. A resting hand can look like that."""
        outline = self.reading.outline
        return not self.glimpses and outline is not None and outline.score < _FAINT_OUTLINE

    @property
    def is_being_watched(self) -> bool:
        return not self.is_confirmed or self.doubted_s is not None

    @property
    def spot(self) -> Spot:
        return self.face.spot if self.face else spot_of(self.reading)


def is_among(corner: Corner, others: list[Corner]) -> bool:
    """Whether one of the others is the very same find, or lies in its place and reads like it."""
    near = (each for each in others if overlap(each.spot, corner.spot, _SAME_CORNER_INDICES))
    return corner in others or any(each.kind == corner.kind and not _plainly_differ(each, corner) for each in near)


def _plainly_differ(one: Corner, other: Corner) -> bool:
    return min(one.clarity, other.clarity) > SURE and not read_alike(one, other)


def spot_of(card: ReadCard) -> Spot:
    upright = card.outline or card.corners[0]
    return Spot(card.x, card.y, card.length_px, upright.spot.radians)


def apart(one: Spot, other: Spot) -> float:
    """Between two cards' middles, in card lengths."""
    return math.hypot(one.x - other.x, one.y - other.y) / max(one.size, other.size)
