"""The reasons for which a candidate is no card, or no further card, in the order in which they are tried."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field, replace

import numpy as np

from acehigh_vision.assembling.candidates import weight
from acehigh_vision.assembling.pairing import lie_opposite
from acehigh_vision.assembling.verdict import SURE, ReadCard
from acehigh_vision.detecting.corners import Corner
from acehigh_vision.detecting.encoding import FOREIGN_RANKS
from acehigh_vision.detecting.evidence import LEAST_INK, PLAIN_OUTLINE, Outline

# The networks' scores, from 0 to 1.
_PLAIN_OUTLINE_ALONE = 0.8
"""With no card to compare it to, a poker chip can pass for one."""
_PLAIN_INDEX, _PLAIN_INDEX_OF_ODD_SIZE, _PLAIN_INDEX_OF_A_DARK_CARD = 0.85, 0.8, 0.65

# The least summed weight of corners that no outline vouches for. A clear corner weighs nearly 1.
_SURE_WEIGHT, _UNSURE_WEIGHT = 0.4, 0.6
_SURE_WEIGHT_ON_A_CARD, _UNSURE_WEIGHT_ON_A_CARD = 0.6, 0.75
_WEIGHT_OF_TWO_CORNERS = 1.2

# Sizes and distances, as shares of another card's.
_DETAIL_LENGTH, _PART_LENGTH = 0.5, 0.55
_LIKE_LENGTH, _LIKE_INDEX = (0.72, 1.5), (0.55, 1.8)
_SAME_PLACE, _VERY_SAME_PLACE = 0.3, 0.12
_ON_ITS_FACE, _UP_TO_ITS_EDGE = 0.95, 1.05
_AS_FAR_OUT = 1.15
_PAST_ITS_CORNERS_HEIGHTS = 0.4

_LEAST_PAPER, _PAPER_OF_A_WHITE_CARD = 0.65, 0.8
"""The brightness of a face, as a share of the dullest anchor's."""


@dataclass
class Company:
    """The other things in the picture that a candidate is judged by."""

    anchors: list[ReadCard]
    """The cards that are beyond doubt, which show how large and how pale a card is here."""
    taught_faces: list[Outline]
    counted: list[ReadCard] = field(default_factory=list)
    """The better candidates, which have been accepted."""

    @property
    def peers(self) -> list[ReadCard]:
        """The cards to compare a size with: the anchors or, in a deck that cannot be read, the whole faces so far."""
        return self.anchors or [card for card in self.counted if card.outline]

    def nearest(self, card: ReadCard) -> ReadCard:
        return min(self.peers, key=lambda anchor: _distance_px(anchor, card))


def is_anchor(card: ReadCard) -> bool:
    """Read for sure, and seen twice over: by two corners, or by a corner and an outline."""
    return card.sure and len(card.corners) + (card.outline is not None) > 1


def objection(card: ReadCard, company: Company) -> str | None:
    """Why a candidate is not counted, in words for whoever looks at an annotated picture."""
    if is_anchor(card) or (card.outline and card.outline.taught):
        objections = _TO_ANYTHING
    elif card.outline and weight(card.corners) < _SURE_WEIGHT:
        objections = _TO_ANYTHING + _TO_AN_OUTLINE_ALONE
    elif _is_plainly_a_face(card, company):
        objections = _TO_ANYTHING + _TO_AN_UNSURE_FACE
    else:
        objections = _TO_ANYTHING + _TO_CORNERS_ALONE
    return next((words for words, applies in objections if applies(card, company)), None)


def is_out_of_scale(card: ReadCard, others: list[ReadCard]) -> bool:
    """Whether it is a detail of a much larger sure card, or is made up of smaller ones."""
    company = Company(others, [])
    return _is_a_detail(card, company) or _is_several_cards(card, company)


def _is_a_detail(card: ReadCard, company: Company) -> bool:
    faces = (other.outline for other in company.anchors if other.outline and len(other.corners) > 1)
    return any(card.length_px < _DETAIL_LENGTH * face.spot.size and face.holds(card.x, card.y) for face in faces)


def _is_several_cards(card: ReadCard, company: Company) -> bool:
    smaller = [other for other in company.anchors if other.outline and other.length_px < _PART_LENGTH * card.length_px]
    return sum(_distance_px(other, card) < card.length_px / 2 for other in smaller) > 1


def _repeats_a_card(card: ReadCard, company: Company) -> bool:
    """It has the name of a card that is counted, and all the corners of one of the two lie on the other."""
    namesakes = [other for other in company.counted if card.guesses and other.best_guess == card.best_guess]
    return any(_lies_wholly_on(card, other) or _lies_wholly_on(other, card) for other in namesakes)


def _is_laid_out_otherwise(card: ReadCard, company: Company) -> bool:
    """It lies on an anchor, and one of the two has sideways indices. A row of pips passes for one, and the reverse."""
    if not card.corners or (is_anchor(card) and not card.corners[0].sideways):
        return False
    anchors = [other for other in company.counted if is_anchor(other)]
    return any(it.corners[0].sideways != card.corners[0].sideways and _lies_wholly_on(card, it) for it in anchors)


def _is_a_dark_back(card: ReadCard, company: Company) -> bool:
    """Among white cards, pale print on dark is the pattern of a back, unless it is plainly another deck's index."""
    if not _is_light_on_dark(card) or (card.sure and _best_corner(card).found > _PLAIN_INDEX_OF_A_DARK_CARD):
        return False
    dark_anchors = sum(map(_is_light_on_dark, company.anchors))
    # A white card may have its Joker's mark printed as a negative.
    return dark_anchors < len(company.anchors) / 2 and not _is_as_pale(card, company, _PAPER_OF_A_WHITE_CARD)


def _is_light_on_dark(card: ReadCard) -> bool:
    return bool(card.corners) and all(corner.light_on_dark for corner in card.corners)


def _is_part_of_a_taught_face(card: ReadCard, company: Company) -> bool:
    """A taught face that is seen whole has nothing lying on it."""
    faces = [face for face in company.taught_faces if face is not card.outline]
    is_doubtful = all((each.untaught or each).clarity < SURE or each.is_joker for each in card.corners)
    are_on_one = [any(face.holds(it.spot.x, it.spot.y, _UP_TO_ITS_EDGE) for face in faces) for it in card.corners]
    return is_doubtful and bool(card.corners) and all(are_on_one) and not (card.outline and card.outline.taught)


def _is_where_a_card_is(card: ReadCard, company: Company) -> bool:
    """Its outline is a counted card's over again. One that leaves that card's corners outside lies across it."""

    def repeats(other: ReadCard) -> bool:
        is_the_same_shape = other.outline is not None or any(_lies_on(corner, card) for corner in other.corners)
        return _are_within(_SAME_PLACE if is_the_same_shape else _VERY_SAME_PLACE, card, other)

    return weight(card.corners) < _WEIGHT_OF_TWO_CORNERS and any(map(repeats, company.counted))


def _has_a_faint_outline(card: ReadCard, company: Company) -> bool:
    return not card.outline or card.outline.score <= (PLAIN_OUTLINE if company.peers else _PLAIN_OUTLINE_ALONE)


def _is_blank(card: ReadCard, company: Company) -> bool:
    return not card.outline or card.outline.ink <= LEAST_INK


def _is_too_dark(card: ReadCard, company: Company) -> bool:
    """A motif in the cloth is duller than the cards that lie on it."""
    return not _is_as_pale(card, company, _LEAST_PAPER)


def _is_as_pale(card: ReadCard, company: Company, share: float) -> bool:
    papers = [anchor.outline.paper for anchor in company.anchors if anchor.outline and anchor is not card]
    return card.outline is not None and card.outline.paper > share * min(papers, default=0)


def _has_an_odd_length(card: ReadCard, company: Company) -> bool:
    shortest, longest = _LIKE_LENGTH
    return bool(company.peers) and not shortest < card.length_px / company.nearest(card).length_px < longest


def _has_an_odd_index(card: ReadCard, company: Company) -> bool:
    if not company.anchors or (card.sure and _best_corner(card).found > _PLAIN_INDEX_OF_ODD_SIZE):
        return False
    smallest, largest = _LIKE_INDEX
    return not smallest < card.index_px / company.nearest(card).index_px < largest


def _is_another_cards_corner(card: ReadCard, company: Company) -> bool:
    """It is unsure, and lies just where a counted card would have an index."""
    if card.sure:
        return False
    best = _best_corner(card)
    lone = [other.corners[0] for other in company.counted if other.sure and len(other.corners) == 1]
    if len(card.corners) == 1 and any(lie_opposite(best, corner) for corner in lone):
        return True
    # A card that was read earlier may have had this one dealt over it.
    faces = [it.outline for it in company.counted if it.outline and not any(each.settled for each in it.corners)]
    return any(face.has_in_a_corner(best) and face.holds(best.spot.x, best.spot.y, _ON_ITS_FACE) for face in faces)


def _is_print_on_an_unread_face(card: ReadCard, company: Company) -> bool:
    """Where no card can be read, a doubtful index on a face is only a part of its design."""
    return not company.anchors and not card.sure and _is_on_a_face(card, company)


def _is_a_stray_emblem(card: ReadCard, company: Company) -> bool:
    """A screw head looks like a Joker's star."""
    has_witnesses = len(card.corners) > 1 and card.outline is not None
    return _best_corner(card).is_emblem and not has_witnesses and not _is_plainly_an_index(card, company)


def _has_faint_corners(card: ReadCard, company: Company) -> bool:
    is_clear = card.sure or (_best_corner(card).kind in FOREIGN_RANKS and _best_corner(card).clarity > SURE)
    if _is_on_a_face(card, company):
        enough = _SURE_WEIGHT_ON_A_CARD if is_clear else _UNSURE_WEIGHT_ON_A_CARD
    else:
        enough = _SURE_WEIGHT if is_clear else _UNSURE_WEIGHT
    return weight(card.corners) <= enough and not _is_plainly_an_index(card, company)


_Objections = tuple[tuple[str, Callable[[ReadCard, Company], bool]], ...]
_TO_ANYTHING: _Objections = (
    ("a detail of a larger card", _is_a_detail),
    ("several smaller cards", _is_several_cards),
    ("part of a taught face", _is_part_of_a_taught_face),
    ("the same card again", _repeats_a_card),
    ("pips, not an index", _is_laid_out_otherwise),
    ("a dark back", _is_a_dark_back),
)
_TO_AN_UNSURE_FACE: _Objections = (("where a card is counted", _is_where_a_card_is),)
_TO_AN_OUTLINE_ALONE: _Objections = (
    ("where a card is counted", _is_where_a_card_is),
    ("a faint outline", _has_a_faint_outline),
    ("not the size of the cards", _has_an_odd_length),
    ("nothing is printed on it", _is_blank),
    ("darker than the cards", _is_too_dark),
)
_TO_CORNERS_ALONE: _Objections = (
    ("not the size of the indices", _has_an_odd_index),
    ("another card's corner", _is_another_cards_corner),
    ("print on a face", _is_print_on_an_unread_face),
    ("a star with no card", _is_a_stray_emblem),
    ("a faint index", _has_faint_corners),
)


def _is_plainly_a_face(card: ReadCard, company: Company) -> bool:
    is_plain = card.outline is not None and card.outline.score > PLAIN_OUTLINE
    return is_plain and not _is_blank(card, company) and not _is_too_dark(card, company)


def _is_plainly_an_index(card: ReadCard, company: Company) -> bool:
    """The finder is sure of it, and it lies among cards but on none. It is asked about even if it cannot be read."""
    return bool(company.anchors) and _best_corner(card).found > _PLAIN_INDEX and not _is_on_a_face(card, company)


def _is_on_a_face(card: ReadCard, company: Company) -> bool:
    spot = _best_corner(card).spot
    return any(other.outline and other.outline.holds(spot.x, spot.y, _ON_ITS_FACE) for other in company.counted)


def _lies_on(corner: Corner, card: ReadCard) -> bool:
    """Whether a corner is within a card's outline or, for want of one, the rectangle that its own corners span."""
    if card.outline:
        return card.outline.holds(corner.spot.x, corner.spot.y, _AS_FAR_OUT)
    if len(card.corners) == 1:
        return False
    middle = replace(card.corners[0].upright, x=card.x, y=card.y)
    offsets = np.abs([middle.offset_to(each.spot.x, each.spot.y) for each in (corner, *card.corners)])
    return bool((offsets[0] < offsets[1:].max(axis=0) + _PAST_ITS_CORNERS_HEIGHTS).all())


def _lies_wholly_on(card: ReadCard, other: ReadCard) -> bool:
    if not card.corners:
        return _are_within(_SAME_PLACE, card, other)
    return all(_lies_on(corner, other) for corner in card.corners)


def _are_within(lengths: float, card: ReadCard, other: ReadCard) -> bool:
    return _distance_px(card, other) < lengths * max(card.length_px, other.length_px)


def _best_corner(card: ReadCard) -> Corner:
    return max(card.corners, key=lambda corner: corner.weight)


def _distance_px(card: ReadCard, other: ReadCard) -> float:
    return math.hypot(card.x - other.x, card.y - other.y)
