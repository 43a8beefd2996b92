"""Follows each physical card by its picture, from its landing until it has gone."""

import itertools
from collections.abc import Callable, Iterator
from dataclasses import replace

from acehigh_vision.assembling.assembly import in_reading_order
from acehigh_vision.assembling.verdict import ReadCard
from acehigh_vision.detecting.corners import Corner
from acehigh_vision.detecting.encoding import Spot
from acehigh_vision.detecting.evidence import PLAIN_OUTLINE
from acehigh_vision.live.bare_table import BareTable
from acehigh_vision.live.faces import Face
from acehigh_vision.live.motion import MotionWatch
from acehigh_vision.live.patience import DOUBT_S, DOUBT_UNDER_A_HAND_S, patience_s
from acehigh_vision.live.sameness import (
    IN_HAND_S,
    TESTS,
    has_moved_to,
    is_another_card,
    is_made_of_two,
    lies_on,
    misreads,
    shows_through,
)
from acehigh_vision.live.track import SHOWING, Track, Whereabouts, apart, spot_of
from acehigh_vision.pixels import Image

_BURIED_S = 120.0
"""How long a buried card can be known again."""
_GIVEN_UP_S = 4.0
_MOST_IN_HAND = 2
"""When more cards go at once they were gathered up, and one that then lands is new, though it looks like them."""
_OVERLAPPING_CARDS = 0.5
_STILL_THERE = 0.7
"""The share of a face's print that must be in place."""

_Found = dict[ReadCard, Track]


class Tracks:
    def __init__(self, motion: MotionWatch, table: BareTable, numbers: Iterator[int], now_s: float) -> None:
        self._motion, self._table, self._numbers, self._started_s = motion, table, numbers, now_s
        self._tracks: list[Track] = []
        self._first_look_s: float | None = None

    @property
    def in_sight(self) -> list[Track]:
        """In reading order."""
        shown = {each.reading: each for each in self._tracks if each.whereabouts in SHOWING and not each.is_passed_over}
        return [shown[card] for card in in_reading_order(list(shown))]

    @property
    def under_a_hand(self) -> list[Track]:
        return [each for each in self._tracks if each.whereabouts is Whereabouts.COVERED]

    @property
    def under_another_card(self) -> list[Track]:
        above = [each.spot for each in self._tracks if each.whereabouts in (*SHOWING, Whereabouts.COVERED)]
        buried = (each for each in self._tracks if each.whereabouts is Whereabouts.BURIED)
        return [each for each in buried if any(apart(each.spot, spot) < _OVERLAPPING_CARDS for spot in above)]

    @property
    def explained(self) -> list[Spot]:
        """Where the cards lie that need no closer look: the sure ones, and those that have had several."""
        shown = (each for each in self._tracks if each.whereabouts in SHOWING)
        on_top = (each for each in shown if each.is_seen_whole)
        return [each.spot for each in on_top if each.reading.sure or self._motion.now_s - each.noticed_s > _GIVEN_UP_S]

    def known_corners(self) -> list[Corner]:
        """Of the cards that were read earlier, and have not been taken away."""
        return [corner for each in self._on_the_table() for corner in each.corners]

    def was_found_lying(self, track: Track) -> bool:
        return track.landed_s <= self._started_s

    def drop_the_unconfirmed(self, is_no_card: Callable[[Track], bool]) -> None:
        self._tracks = [each for each in self._tracks if each.is_confirmed or not is_no_card(each)]

    def follow(self, readings: list[ReadCard], frame: Image, now_s: float) -> None:
        """Gives each reading the track of the card that it shows, or a new one."""
        if self._first_look_s is None:
            self._first_look_s = now_s
        readings = [self._without_anothers_outline(card, now_s) for card in readings]
        known = self._on_the_table()
        found = _recognised(readings, known, frame, now_s)
        for card in sorted((card for card in readings if card not in found), key=lambda card: card.outline is None):
            self._account_for(card, found, readings, frame, now_s)
        for track in known:
            if track.whereabouts is Whereabouts.IN_SIGHT and track not in found.values():
                track.whereabouts, track.changed_s = Whereabouts.COVERED, now_s
        for card, track in found.items():
            is_a_fresh_view = track.face_was_touched and card.outline is not track.reading.outline
            track.take(card, now_s)
            if card.outline and (track.face is None or (is_a_fresh_view and card.outline.score > PLAIN_OUTLINE)):
                track.face = Face.cut(frame, card.outline.spot)
        self._mark_the_table()

    def review(self, frame: Image, now_s: float) -> bool:
        """Looks for cards that went out of sight, and confirms new ones that stayed. Returns whether any changed."""
        before = self._summary()
        for track in self._tracks:
            if track.whereabouts in (Whereabouts.COVERED, Whereabouts.UNREAD):
                self._look_for(track, frame, now_s)
        for track in list(self._tracks):
            if track.whereabouts in SHOWING and (track.is_being_watched or track.face_was_touched):
                self._watch(track, frame, now_s)
        self._tracks = [each for each in self._tracks if _can_be_known_again(each, now_s)]
        return self._summary() != before

    def _account_for(self, card: ReadCard, found: _Found, readings: list[ReadCard], frame: Image, now_s: float) -> None:
        """Adds a reading of no known card to those `found`, unless it is only a part or a misreading of one."""
        if any(misreads(track, showing, card) for showing, track in found.items()):
            return
        if is_made_of_two(card, list(found), self.known_corners()):
            return
        # One card can give two readings, such as an outline and a corner that a finger makes read otherwise.
        other_reading = next((showing for showing, track in found.items() if lies_on(track, card, frame)), None)
        stands_alone = card.sure and (card.outline is not None or len(card.corners) > 1)
        if other_reading and card.sure and not other_reading.sure:
            found[card] = found.pop(other_reading)
        elif (not other_reading or stands_alone) and (track := self._begin(card, readings, frame, now_s)):
            found[card] = track

    def _without_anothers_outline(self, card: ReadCard, now_s: float) -> ReadCard:
        """When a finger hides a card's corner, its outline may be given one that peeps out from beneath it."""
        owner = next((each for each in self._tracks if card.outline and each.reading.outline is card.outline), None)
        is_from_beneath = owner and owner.is_contradicted_by(card, now_s) and any(each.settled for each in card.corners)
        return replace(card, outline=None) if is_from_beneath else card

    def _on_the_table(self) -> list[Track]:
        return [each for each in self._tracks if each.whereabouts is not Whereabouts.TAKEN_AWAY]

    def _summary(self) -> list[tuple[Whereabouts, bool, bool, bool]]:
        return [(it.whereabouts, it.is_confirmed, it.is_being_watched, it.is_passed_over) for it in self._tracks]

    def _begin(self, card: ReadCard, readings: list[ReadCard], frame: Image, now_s: float) -> Track | None:
        """What cannot be read is a card if it was put there. At the start, it needs a plain outline or company."""
        spot = spot_of(card)
        is_vouched_for = card.outline is not None or any(each.sure for each in readings)
        if not (card.sure or self._table.has_arrived(spot) or (is_vouched_for and now_s == self._first_look_s)):
            return None
        is_read_twice = card.sure and len(card.corners) > 1
        if not is_read_twice and any(shows_through(each, card, frame) for each in self._on_the_table()):
            return None
        self._tracks.append(Track(next(self._numbers), card, self._motion.first_seen_s(spot), now_s, changed_s=now_s))
        if card.outline:
            self._tracks[-1].face = Face.cut(frame, card.outline.spot)
        return self._tracks[-1]

    def _look_for(self, track: Track, frame: Image, now_s: float) -> None:
        spot, was = track.spot, track.whereabouts
        read = (each for each in self._tracks if each.whereabouts is Whereabouts.IN_SIGHT and each.is_confirmed)
        above = [each for each in read if _lies_over(each, track)]
        is_believed = track.is_confirmed or not track.is_faint
        was_being_watched = not (track.is_confirmed or track.is_faint or track.is_passed_over)
        if above and was_being_watched and all(is_another_card(track, each, frame) for each in above):
            # The next card came while it was being watched, so this look is the last chance to report it.
            track.whereabouts, track.is_confirmed = Whereabouts.UNREAD, True
        elif above:
            track.whereabouts = Whereabouts.BURIED
        elif track.face and is_believed and track.face.share_in_place(frame) >= _STILL_THERE:
            track.whereabouts = Whereabouts.UNREAD
        elif self._table.is_bare_at(spot):
            track.whereabouts = Whereabouts.TAKEN_AWAY
            self._tracks = [each for each in self._tracks if not self._has_gone_from_under(each)]
        elif self._table.has_settled_at(spot) and now_s - track.changed_s > DOUBT_S:
            track.whereabouts = Whereabouts.BURIED
        else:
            track.whereabouts = Whereabouts.COVERED
        if track.whereabouts is not was:
            track.changed_s = now_s
            self._mark_the_table()

    def _has_gone_from_under(self, track: Track) -> bool:
        return track.whereabouts is Whereabouts.BURIED and self._table.is_bare_at(track.spot)

    def _watch(self, track: Track, frame: Image, now_s: float) -> None:
        card, spot = track.reading, track.spot
        is_touched = self._table.is_touched(spot)
        if track.face_was_touched and not is_touched:
            self._retake_the_face(track, frame, now_s)
        if not track.is_being_watched:
            return
        is_on_a_pile = any(it.is_confirmed and apart(spot, it.spot) < _OVERLAPPING_CARDS for it in self._on_the_table())
        wait_s = patience_s(card, is_touched, is_on_a_pile)
        if track.doubted_s is not None and now_s - track.doubted_s >= wait_s:
            track.doubted_s = None
            if not self._was_put_there(track):
                track.whereabouts, track.changed_s = Whereabouts.TAKEN_AWAY, now_s
                self._mark_the_table()
        if not track.is_confirmed and now_s - track.noticed_s >= wait_s:
            self._confirm(track, frame, is_touched)

    def _retake_the_face(self, track: Track, frame: Image, now_s: float) -> None:
        """Once the fingers have gone, and its place has been read since."""
        outline, spot = track.reading.outline, track.spot
        if self._motion.is_partly_unread(spot.x, spot.y, spot.size / 2):
            return
        track.face_was_touched = False
        was_just_cut = track.noticed_s == now_s and outline and outline.spot is spot
        if outline and not was_just_cut:
            track.face = Face.cut(frame, outline.spot)

    def _confirm(self, track: Track, frame: Image, is_touched: bool) -> None:
        """It becomes a card of its own, unless it is too faint, or is a known one that has moved."""
        track.is_passed_over = not self._was_put_there(track) or (track.is_faint and self._can_read_the_deck())
        if track.is_passed_over:
            return
        track.is_confirmed = True
        others = (each for each in reversed(self._tracks) if not self._was_gathered(each))
        if moved := next((old for old in others if has_moved_to(old, track, frame, is_touched)), None):
            track.number, track.landed_s = moved.number, moved.landed_s
            self._tracks.remove(moved)

    def _was_put_there(self, track: Track) -> bool:
        """An outline that a hand made on the mat can outlast the hand."""
        return track.reading.sure or track.noticed_s == self._first_look_s or self._table.has_arrived(track.spot)

    def _can_read_the_deck(self) -> bool:
        cards = [each for each in self._tracks if each.is_confirmed]
        return 2 * sum(bool(each.corners) for each in cards) > len(cards)

    def _was_gathered(self, track: Track) -> bool:
        taken = [each for each in self._tracks if each.whereabouts is Whereabouts.TAKEN_AWAY and each.is_confirmed]
        return track in taken and sum(abs(it.changed_s - track.changed_s) < DOUBT_S for it in taken) > _MOST_IN_HAND

    def _mark_the_table(self) -> None:
        on_it = (each for each in self._tracks if each.whereabouts in (*SHOWING, Whereabouts.COVERED))
        self._table.leave_out([each.spot for each in on_it if not each.is_passed_over])


def _recognised(readings: list[ReadCard], known: list[Track], frame: Image, now_s: float) -> _Found:
    """Pairs readings with known tracks: sure readings first, each by its strongest test, and the newest track first."""
    found: _Found = {}
    free = known[::-1]
    for is_sure, is_same in itertools.product((True, False), TESTS):
        for card in (card for card in readings if card.sure == is_sure and card not in found):
            same = (each for each in free if is_same(each, card, frame))
            if track := next((each for each in same if not each.is_contradicted_by(card, now_s)), None):
                found[card] = track
                free.remove(track)
    return found


def _lies_over(one: Track, other: Track) -> bool:
    """It came later, or is seen whole where the other was only glimpsed."""
    is_on_top = one.noticed_s > other.noticed_s or (one.is_seen_whole and not other.is_confirmed)
    return is_on_top and apart(one.spot, other.spot) < _OVERLAPPING_CARDS


def _can_be_known_again(track: Track, now_s: float) -> bool:
    if track.whereabouts is Whereabouts.TAKEN_AWAY:
        return track.is_confirmed and now_s - track.changed_s < IN_HAND_S + DOUBT_UNDER_A_HAND_S
    if track.whereabouts is Whereabouts.BURIED:
        return track.is_confirmed and now_s - track.changed_s < _BURIED_S
    return True
