"""Puts motion, evidence and tracks together, to say which cards lie on the table."""

import math
import statistics
from collections.abc import Iterator

from acehigh_vision.assembling.assembly import assemble
from acehigh_vision.assembling.candidates import weight
from acehigh_vision.assembling.mat import Mat
from acehigh_vision.assembling.verdict import ReadCard, judge
from acehigh_vision.detecting.corners import Corner
from acehigh_vision.detecting.evidence import LEAST_INK, Evidence, Outline
from acehigh_vision.live.bare_table import BareTable
from acehigh_vision.live.faces import is_mostly_paper
from acehigh_vision.live.motion import MotionWatch
from acehigh_vision.live.table_evidence import TableEvidence
from acehigh_vision.live.thumbnail import Thumbnail
from acehigh_vision.live.track import Track, apart, is_among, spot_of
from acehigh_vision.live.tracks import Tracks
from acehigh_vision.pixels import Image
from acehigh_vision.reader import Reader

_FAINT_OUTLINE = 0.4
_LIKE_THE_OTHERS = (0.75, 1.3)
"""A card's length, against that of the others on the table."""
_UNMISTAKABLE_OUTLINE, _PLAINLY_AN_INDEX = 0.8, 0.8
_SOME_INDEX = 0.2
"""The summed weight of corners. The pattern of a back often gives a little less."""
_AS_PALE = 0.75
_SIZE_HOLDS_S = 10.0
"""After that, the camera may have been moved."""
_OWN_PLACE_CARDS = 0.55


class TableView:
    """All that is known of the table through frames of one size."""

    def __init__(self, reader: Reader, frame: Image, now_s: float, numbers: Iterator[int]) -> None:
        picture = Thumbnail.of(frame)
        self.frame_shape = frame.shape
        self.showing: list[Track] = []
        """In reading order."""
        self._motion, self._table = MotionWatch(picture, now_s), BareTable(picture, now_s)
        self.evidence = TableEvidence(reader, self._motion)
        self.tracks = Tracks(self._motion, self._table, numbers, now_s)
        self._assembled: Evidence | None = None
        self._settled: set[Corner] = set()
        self._confirmed: list[ReadCard] = []
        self._card_px, self._sized_s = 1.0, -math.inf

    @property
    def cards(self) -> list[ReadCard]:
        return [each.reading for each in self.showing]

    def read_everything_again(self) -> None:
        self._motion.read_everything_again()

    def watch(self, frame: Image, now_s: float) -> bool:
        """Returns whether the look may have changed."""
        picture = Thumbnail.of(frame)
        self._motion.watch(picture, now_s)
        self._table.watch(picture, now_s)
        if self._motion.has_moved:
            self.evidence.check_what_shows(frame)
        was_read = self._read(frame)
        self._table.learn(can_wait=was_read)
        if self._assembled is None and not was_read:
            return False
        is_news = False
        if self.evidence.markers.check(now_s) or was_read or self._motion.has_moved:
            in_sight = self.evidence.in_sight()
            is_news = self._assembled is None or not _is_the_same(in_sight, self._assembled)
            if is_news:
                self._assembled = in_sight
                self._assemble(in_sight, frame, now_s)
        if not (self.tracks.review(frame, now_s) or is_news):
            return False
        self.showing = self.tracks.in_sight
        self._confirmed = [each.reading for each in self.showing if each.is_confirmed]
        self.evidence.learn_the_scale(self._confirmed)
        return True

    def _read(self, frame: Image) -> bool:
        if not self._motion.is_as_read and self.evidence.read_what_has_come_to_rest(frame, self._table):
            return True
        return self.evidence.study_what_is_unexplained(frame, self._table, lambda: self.tracks.explained)

    def _assemble(self, evidence: Evidence, frame: Image, now_s: float) -> None:
        self._note_the_size(now_s)
        self._mark_the_settled(evidence.corners)
        cards = assemble(evidence)
        cards = [card for card in cards if card.sure or self._may_be_a_card(card, cards, frame)]
        spare = [each for each in evidence.outlines if not any(each is card.outline for card in cards)]
        for outline in sorted(spare, key=lambda each: -each.score):
            if self._is_a_faint_card(outline, cards, frame) and (mat := Mat(evidence.markers)).could_be_a_card(outline):
                cards.append(mat.placed(judge([], outline)))
        # What was noticed before the first card had no size to be held to.
        self.tracks.drop_the_unconfirmed(
            lambda it: bool(it.face) and not (it.corners or self._is_card_sized(it.spot.size))
        )
        self.tracks.follow(cards, frame, now_s)

    def _mark_the_settled(self, corners: list[Corner]) -> None:
        """A card that is dealt over still shows a corner, which must not be taken for part of the new one."""
        known = self.tracks.known_corners()
        for each in corners:
            each.settled = each in self._settled or is_among(each, known)
        self._settled = {each for each in corners if each.settled}

    def _may_be_a_card(self, card: ReadCard, cards: list[ReadCard], frame: Image) -> bool:
        """A knuckle can pass for a doubtful corner, and the ends of several cards or backs for an outline."""
        if card.outline is None:
            is_half_covered = any(other.outline and apart(spot_of(card), spot_of(other)) < 1 for other in cards)
            return is_half_covered or sum(corner.found for corner in card.corners) > _PLAINLY_AN_INDEX
        if not (card.corners or _has_ink(frame, card.outline)):
            return False
        is_marked = weight(card.corners) > _SOME_INDEX or card.outline.score > _UNMISTAKABLE_OUTLINE
        is_plain = is_marked and card.outline.paper >= _AS_PALE * statistics.median(self._papers(card.outline, cards))
        return self._is_card_sized(card.length_px) and (is_plain or is_mostly_paper(frame, card.outline))

    def _is_a_faint_card(self, outline: Outline, cards: list[ReadCard], frame: Image) -> bool:
        """One picture leaves a strange deck's outline in doubt. Having seen it arrive settles that."""
        spot = outline.spot
        if outline.score < _FAINT_OUTLINE or any(apart(spot, spot_of(card)) < _OWN_PLACE_CARDS for card in cards):
            return False
        if outline.ink < LEAST_INK or outline.paper < _AS_PALE * min(self._papers(outline, cards)):
            return False
        if not self._is_card_sized(spot.size):
            return False
        return self._table.has_arrived(spot) and _has_ink(frame, outline) and is_mostly_paper(frame, outline)

    def _papers(self, outline: Outline, cards: list[ReadCard]) -> list[float]:
        """How pale the other faces are. A hand, or a dark back with pips on it, is darker."""
        faces = [card for card in (*cards, *self.cards) if card.outline and card.outline is not outline]
        sure = [card for card in faces if card.sure]
        return [card.outline.paper for card in sure or faces if card.outline] or [0]

    def _is_card_sized(self, length_px: float) -> bool:
        """Like the others that are on the table, or were lately."""
        if self._motion.now_s - self._sized_s > _SIZE_HOLDS_S:
            return True
        return _LIKE_THE_OTHERS[0] < length_px / self._card_px < _LIKE_THE_OTHERS[1]

    def _note_the_size(self, now_s: float) -> None:
        if lengths_px := [card.length_px for card in self._confirmed if card.outline]:
            self._card_px, self._sized_s = statistics.median(lengths_px), now_s


def _has_ink(frame: Image, outline: Outline) -> bool:
    """Measured afresh, as an outline can outlast its card if much of what lay in it was the mat's own print."""
    return Outline.cut_from(frame, outline.spot, outline.score).ink >= LEAST_INK


def _is_the_same(one: Evidence, other: Evidence) -> bool:
    return one.corners == other.corners and one.outlines == other.outlines and one.markers is other.markers
