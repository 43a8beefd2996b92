"""How corners and outlines become cards. The evidence is made up, so no network is run."""

import math

import numpy as np
import pytest

from acehigh_vision.assembling.assembly import assemble, sift
from acehigh_vision.detecting.corners import Corner
from acehigh_vision.detecting.encoding import JOKER_EMBLEM, JOKER_WORD, KINDS, SUITS, Spot
from acehigh_vision.detecting.evidence import Evidence
from tests.vision.made_up import made_up_outline

DOWN = math.pi / 2
PLACES = {"top left": (-1, -1), "top right": (1, -1), "bottom left": (-1, 1), "bottom right": (1, 1)}


def chances(names, likeliest, chance):
    return np.where(np.array(names) == likeliest, chance, (1 - chance) / (len(names) - 1))


def reading(card, clarity):
    kind, suit = (card, "S") if card in (JOKER_WORD, JOKER_EMBLEM) else (card[:-1], card[-1])
    return chances(KINDS, kind, clarity), chances(SUITS, suit, 0.999)


def corner(card, place, x=0, y=0, clarity=0.995, found=0.9, right_handed=None, **more):
    """An index of a card that is 280 pixels long, lies upright, and has its middle at x, y."""
    across, down = PLACES[place]
    spot = Spot(x + across * 80, y + down * 103, 50, -down * DOWN)
    hand = float(across != down) if right_handed is None else right_handed
    return Corner(spot, found, *reading(card, clarity), hand, **more)


def two_corners(card, x=0, y=0, **more):
    return [corner(card, place, x, y, **more) for place in ("top left", "bottom right")]


def casino_corners(card, x=0):
    ends = (Spot(x, -88, 172, 0), Spot(x, 88, 172, math.pi))
    return [Corner(spot, 0.9, *reading(card, 0.995), 0, sideways=True) for spot in ends]


def outline(x=0, y=0, score=0.9, length=280, radians=DOWN, paper=230, ink=0.7):
    return made_up_outline(Spot(x, y, length, radians), score, paper, ink)


def names(corners, outlines=()):
    return [card.card for card in assemble(Evidence(corners, list(outlines)))]


@pytest.mark.parametrize("outlines", [[], [outline()]], ids=["no outline", "outline"])
@pytest.mark.parametrize("hands", [(0, 1, 1, 0), (0, 0, 0, 0), (1, 1, 1, 1), (1, 0, 1, 0), (1, 0, 0, 1)])
def test_four_corners_are_one_card_whichever_side_the_namer_puts_them_on(hands, outlines):
    corners = [corner("3C", place, right_handed=hand) for place, hand in zip(PLACES, hands, strict=True)]
    assert names(corners, outlines) == ["3C"]


def test_a_joker_with_both_the_word_and_stars_is_one_card():
    stars = [corner(JOKER_EMBLEM, place) for place in ("top right", "bottom left")]
    assert names(two_corners(JOKER_WORD) + stars, [outline()]) == ["JOKER"]


def test_two_plain_corners_of_one_face_that_differ_make_one_unsure_card():
    [card] = assemble(Evidence([corner("6D", "top left"), corner("9D", "bottom right")], [outline()]))
    assert (card.card, set(card.guesses[:2])) == (None, {"6D", "9D"})


def test_a_corner_that_peeps_out_from_under_a_card_is_another_card():
    assert names([*two_corners("KH"), corner("4S", "top left", x=-38)], [outline()]) == ["4S", "KH"]


@pytest.mark.parametrize("outlines", [[], [outline(), outline(x=210)]], ids=["no outlines", "outlines"])
def test_casino_cards_side_by_side_each_keep_their_own_two_indices(outlines):
    cards = assemble(Evidence(casino_corners("7D") + casino_corners("7D", x=210), outlines))
    assert [(card.card, round(card.x), len(card.corners)) for card in cards] == [("7D", 0, 2), ("7D", 210, 2)]


def test_a_foreign_jack_across_another_card_is_asked_about():
    under = [corner("10C", place, y=-70) for place in ("top left", "top right")]
    across = [
        Corner(Spot(-103 * way, 80 * way, 50, DOWN - way * DOWN), 0.9, *reading("BS", 0.99), 0) for way in (1, -1)
    ]
    cards = assemble(Evidence(under + across, [outline(radians=0)]))
    assert {(card.best_guess, card.sure) for card in cards} == {("10C", True), ("JS", False)}


def test_a_face_with_no_index_across_another_card_is_asked_about():
    under = [corner("10C", place, y=-70) for place in ("top left", "top right")]
    assert set(names(under, [outline(radians=0)])) == {"10C", None}


@pytest.mark.parametrize(
    ("corners", "outlines", "reason"),
    [
        ([], [outline(x=30, score=0.7)], "where a card is counted"),
        ([], [outline(x=600, score=0.4)], "a faint outline"),
        ([], [outline(x=600, length=150)], "not the size of the cards"),
        ([], [outline(x=600, ink=0.05)], "nothing is printed on it"),
        ([], [outline(x=600, paper=90, score=0.7)], "darker than the cards"),
        ([], [outline(length=70)], "a detail of a larger card"),
        ([corner("5S", "top left", x=600, found=0.3)], [], "a faint index"),
        ([corner(JOKER_EMBLEM, "top left", x=600, found=0.7)], [], "a star with no card"),
        ([corner("KH", "top left", x=60, y=90)], [], "the same card again"),
        (two_corners("4C", x=600, found=0.5, clarity=0.3, light_on_dark=True), [], "a dark back"),
    ],
)
def test_a_likeness_beside_a_card_is_dropped_with_its_reason(corners, outlines, reason):
    cards, dropped = sift(Evidence(two_corners("KH") + corners, [outline(), *outlines]))
    assert ([card.card for card in cards], [each.reason for each in dropped]) == (["KH"], [reason])


def test_pale_clubs_on_a_back_are_no_four_of_clubs_among_white_cards():
    white = two_corners("KH") + two_corners("9S", x=600)
    assert names(white + two_corners("4C", x=1200, found=0.5, light_on_dark=True)) == ["KH", "9S"]


def test_a_plain_card_of_a_black_deck_counts_among_white_cards():
    white = two_corners("KH") + two_corners("9S", x=600)
    assert names(white + two_corners("4C", x=1200, light_on_dark=True)) == ["KH", "9S", "4C"]


def test_a_white_card_whose_mark_is_printed_as_a_negative_is_asked_about():
    mark = corner(JOKER_EMBLEM, "top left", x=600, found=0.6, light_on_dark=True)
    assert names([*two_corners("KH"), mark], [outline(), outline(x=600)]) == ["KH", None]


def test_an_unclear_card_of_a_black_deck_is_asked_about():
    unclear = two_corners("4C", x=600, found=0.5, clarity=0.3, light_on_dark=True)
    assert names(two_corners("KH", light_on_dark=True) + unclear) == ["KH", None]


def owner_of_the_outline(corners):
    return next(card.best_guess for card in assemble(Evidence(corners, [outline()])) if card.outline)


def test_an_old_corner_beyond_an_outlines_edge_does_not_name_it():
    assert owner_of_the_outline([corner("AC", "top left", x=-35, settled=True)]) is None


def test_a_faint_new_corner_on_a_face_outweighs_an_old_one_at_its_edge():
    old = corner("AD", "top left", x=-20, settled=True)
    assert owner_of_the_outline([old, corner(JOKER_WORD, "bottom right", found=0.55)]) == "JOKER"


def test_of_two_new_corners_the_one_on_the_face_names_it():
    at_its_edge = corner("QH", "bottom right", x=22, y=12, found=0.98)
    assert owner_of_the_outline([at_its_edge, corner("JH", "top left")]) == "JH"
