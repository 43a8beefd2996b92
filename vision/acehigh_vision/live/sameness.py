"""Tells by their pictures whether a reading shows a card that is already being followed."""

import itertools

from acehigh_vision.assembling.pairing import read_alike
from acehigh_vision.assembling.verdict import ReadCard
from acehigh_vision.detecting.corners import Corner, overlap
from acehigh_vision.detecting.evidence import HALF_WIDTH
from acehigh_vision.live.track import BEING_LAID_S, SHOWING, Track, Whereabouts, apart, is_among, spot_of
from acehigh_vision.pixels import Image

IN_HAND_S = 2.0
"""How long a card can be on its way from one place to another."""
_TOUCHING_INDICES, _JUST_OUTSIDE = 0.6, 1.25
_SAME_PLACE_CARDS, _PUSHED_CARDS = 0.35, 0.2

# Shares of a face's print that must match.
_UNMOVED, _WHOLLY_UNMOVED = 0.4, 0.85
_MOVED, _MOVED_FROM_UNDER_FINGERS = 0.92, 0.55


def _is_read_as_before(track: Track, card: ReadCard, _: Image) -> bool:
    """From the very same evidence, which saves comparing pictures."""
    old = track.reading
    if card.outline or old.outline:
        return card.outline is old.outline
    return card.corners[0] is old.corners[0]


def _is_unmoved(track: Track, card: ReadCard, frame: Image) -> bool:
    if not (track.face and card.outline):
        return False
    is_near = apart(track.spot, card.outline.spot) < _SAME_PLACE_CARDS
    return is_near and track.face.share_in_place(frame, card.outline) >= _UNMOVED


def _shows_its_corner(track: Track, card: ReadCard, _: Image) -> bool:
    """For a card that is not seen whole, now or before. Two whole faces are told apart by their pictures."""
    if track.face and card.outline:
        return False
    return any(is_among(each, [*track.corners, *track.reading.corners]) for each in card.corners)


def lies_on(track: Track, card: ReadCard, frame: Image) -> bool:
    """The reading is of something inside a face that still shows, so no other card is there."""
    if track.face is None:
        return False
    marks = [card.outline.spot] if card.outline else [corner.spot for corner in card.corners]
    offsets = [track.spot.offset_to(mark.x, mark.y) for mark in marks]
    is_inside = all(abs(right) < HALF_WIDTH and abs(down) < 0.5 for right, down in offsets)
    return is_inside and track.face.share_in_place(frame) >= _WHOLLY_UNMOVED


def misreads(track: Track, showing: ReadCard, card: ReadCard) -> bool:
    """Some corners of a card still show as they did, and the reading is of others, blurred or clipped.

    A new card whose corner lay just there would hide all of the old one's that are inside its outline.
    """
    if not (track.has_a_corner_under(card) and _is_half_right(card, track.corners)):
        return False
    if not any(is_among(each, track.corners) for each in showing.corners):
        return False
    return len(card.corners) == 1 or (len(showing.corners) > 1 and all(_is_inside(card, it) for it in showing.corners))


def is_made_of_two(card: ReadCard, above: list[ReadCard], known: list[Corner]) -> bool:
    """A lone corner at a card's edge, where an older card had one, may be a part of each: the rank of one, say."""
    if card.outline or len(card.corners) > 1:
        return False
    (corner,) = card.corners
    beneath = [each for each in known if overlap(each.spot, corner.spot, _TOUCHING_INDICES)]
    is_at_an_edge = any(_is_inside(each, corner, _JUST_OUTSIDE) for each in above)
    return is_at_an_edge and _is_half_right(card, beneath) and not any(read_alike(each, corner) for each in beneath)


def _is_half_right(card: ReadCard, corners: list[Corner]) -> bool:
    pairs = itertools.product(card.corners, corners)
    return any(new.kind == old.kind or new.suits.argmax() == old.suits.argmax() for new, old in pairs)


def _is_inside(card: ReadCard, corner: Corner, slack: float = 1) -> bool:
    return card.outline is not None and card.outline.holds(corner.spot.x, corner.spot.y, slack)


def shows_through(track: Track, card: ReadCard, frame: Image) -> bool:
    """A card that has just landed lies on top. An outline with an older card's print in it is only a pile's edges."""
    if not (track.face and card.outline):
        return False
    return apart(track.spot, card.outline.spot) < 1 and track.face.share_in_place(frame, card.outline) >= _UNMOVED


TESTS = (_is_read_as_before, _shows_its_corner, _is_unmoved, lies_on)
"""Of whether a reading shows a track's card, strongest first."""


def is_another_card(old: Track, new: Track, frame: Image) -> bool:
    """The new card has landed on the old one, and is not that card pushed a little way."""
    if not old.face or new.noticed_s < old.noticed_s:
        return False
    moved_cards = apart(spot_of(old.reading), spot_of(new.reading))
    if old.reads_otherwise(new):
        return moved_cards > _PUSHED_CARDS / 2
    return moved_cards > _PUSHED_CARDS and old.face.share_found_at(frame, new.spot) < _MOVED_FROM_UNDER_FINGERS


def has_moved_to(old: Track, new: Track, frame: Image, is_touched: bool) -> bool:
    """The new card is the old one, slid or put back. Two that can both be read are left to their names."""
    if not old.is_confirmed or (old.corners and new.reading.sure):
        return False
    if old.whereabouts in SHOWING or old.reads_otherwise(new):
        return False
    if old.whereabouts is not Whereabouts.COVERED and new.noticed_s - old.changed_s >= IN_HAND_S:
        return False
    if old.whereabouts is Whereabouts.TAKEN_AWAY and _shows_the_name_of(old, new):
        return True
    if not (old.face and (outline := new.reading.outline)):
        return False
    if old.whereabouts is Whereabouts.TAKEN_AWAY:
        return old.face.share_found_at(frame, outline.spot) >= _MOVED
    is_being_laid = old.face_was_touched and new.noticed_s - old.noticed_s < BEING_LAID_S
    needed = _MOVED_FROM_UNDER_FINGERS if is_being_laid or is_touched else _MOVED
    return apart(old.spot, new.spot) < 1 and old.face.share_found_at(frame, outline.spot) >= needed


def _shows_the_name_of(old: Track, new: Track) -> bool:
    """The new card is in doubt, but each clear corner of it reads as the old one surely did. Jokers come in pairs."""
    named = [each for each in old.corners if not each.is_joker]
    return bool(new.glimpses) and all(any(read_alike(glimpse, each) for each in named) for glimpse in new.glimpses)
