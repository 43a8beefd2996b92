"""The networks' mistakes on a live table, which must neither lose a card nor make one."""

import random
from dataclasses import replace

import numpy as np
import pytest

from acehigh_vision.detecting.encoding import Spot
from acehigh_vision.detecting.evidence import Evidence
from acehigh_vision.live.table_evidence import TableEvidence
from acehigh_vision.simulator.table import Laid, tiled_sheets
from tests.live_table import LiveTable, spot
from tests.vision.made_up import made_up_outline

PX_PER_MM = 1280 / 780
CLUBS = np.array([0, 0, 0, 1.0])


@pytest.fixture
def live(party, reader):
    party.do("start")
    return LiveTable(party, reader, 1280)


@pytest.fixture
def mislead(monkeypatch):
    """Has all later evidence pass through a function, in the frame's own pixels."""
    sense = TableEvidence._sense
    return lambda change: monkeypatch.setattr(TableEvidence, "_sense", lambda *args: change(sense(*args)))


def each_corner(change):
    """A change that returns None hides the corner."""
    return lambda found: replace(found, corners=[it for it in map(change, found.corners) if it])


def is_below(corner, y_mm):
    return corner.spot.y > y_mm * PX_PER_MM


def an_outline(x, y, score):
    return Evidence(
        outlines=[made_up_outline(Spot(x * PX_PER_MM, y * PX_PER_MM, 88 * PX_PER_MM, np.pi / 2), score, 240)]
    )


def read_again(live):
    live.tracker.read_everything_again()
    live.watch(1)


def on_the_sheets(live):
    live.table.sheets = tiled_sheets()
    live.watch(2.5)
    return live.table.place_centre


@pytest.mark.parametrize("style", ["plain", "four-corner"])
def test_a_dealt_card_whose_lower_corners_blur_into_another_suit_stays_one_card(party, live, mislead, style):
    live.table.style = style
    live.deal("3S", (200, 200))
    mislead(each_corner(lambda it: replace(it, suits=CLUBS, found=1.0) if is_below(it, 200) else it))
    read_again(live)
    assert (party.hands, party.prompts) == ({"Mao": ["3S"]}, [])


def test_a_card_squarely_on_one_of_its_rank_is_dealt_though_its_outline_is_missed(party, live, mislead):
    mislead(each_corner(lambda it: None if is_below(it, 200) else it))
    live.deal("5H", (200, 200))
    live.watch(1)
    mislead(lambda found: replace(found, outlines=[]))
    live.deal("5C", (200, 200))
    live.watch(1)
    assert (party.hands, party.prompts) == ({"Mao": ["5H"], "Brenna": ["5C"]}, [])


def test_a_faint_outline_with_no_index_is_no_card_of_a_deck_that_reads(party, live, mislead):
    live.deal("KH", spot(0))
    live.table.style = "no-index"
    mislead(lambda _: an_outline(*spot(3), score=0.45))
    live.table.cards = [*live.table.cards, Laid("8S", *spot(3))]
    live.watch(2)
    assert (party.hands, party.prompts) == ({"Mao": ["KH"]}, [])
    mislead(lambda _: an_outline(*spot(3), score=0.9))
    read_again(live)
    assert party.hands == {"Mao": ["KH"], "Brenna": [None]}


def test_a_card_in_doubt_keeps_its_slot_though_the_next_covers_it_at_once(party, live, mislead):
    party.do("edit", who="Mao", cards=2)
    x, y = on_the_sheets(live)("seat-1")
    either_red = np.array([0, 0.45, 0.55, 0])
    mislead(each_corner(lambda it: replace(it, suits=either_red) if it.kind == "Q" else it))
    live.deal("QD", (x - 13, y))
    live.table.cards = [*live.table.cards, Laid("9S", x + 13, y)]
    mislead(each_corner(lambda it: None if it.kind == "Q" else it))
    live.watch(2)
    assert party.hands == {"Mao": ["9S", None]}


def test_a_joker_that_lay_along_a_sheets_line_is_seen_to_go(party, live):
    x, y = on_the_sheets(live)("seat-1")
    for right_mm in range(-26, -13, 2):
        live.table.cards = [Laid("JOKER", x + right_mm, y)]
        live.watch(0.7)
        assert [each.card for each in live.tracker.cards] == ["JOKER"]
        live.table.cards = []
        live.watch(0.1)
        assert live.tracker.cards == []


def test_a_casino_deck_reads_surely_after_a_joker_with_smaller_print(party, reader):
    party.do("start")
    live = LiveTable(party, reader, 1280, random.Random(2), style="casino")
    for number, card in enumerate(("JOKER", "5D", "7D")):
        live.deal(card, spot(number), degrees=21)
    live.watch(1)
    assert (party.hands, party.prompts) == ({"Mao": ["JOKER"], "Brenna": ["5D"], "Ogre": ["7D"]}, [])


@pytest.mark.parametrize("is_shaded", [False, True], ids=["in the light", "under a shadow's edge"])
def test_cards_with_little_print_and_no_index_each_get_a_slot_on_the_sheets(party, reader, is_shaded):
    party.do("edit", who="Mao", seat=3)
    party.do("start")
    live = LiveTable(party, reader, 1280, random.Random(3), style="no-index")
    live.shadow = (470, 675) if is_shaded else None
    centre = on_the_sheets(live)
    for card, place in (("AH", "seat-2"), ("3H", "group-1"), ("2S", "seat-3")):
        live.deal(card, centre(place))
    live.watch(1.5)
    assert party.hands == {"Mao": [None], "Brenna": [None], "Ogre": [None]}


def test_an_unread_card_is_not_taken_for_a_look_alike_that_was_just_gathered_up(party, live):
    live.table.style = "no-index"
    live.deal_in_a_row("7C 2H 10D")
    live.watch(1)
    for name, card in (("Mao", "7C"), ("Brenna", "2H"), ("Ogre", "10D")):
        party.do("correct", who=name, card=card)
    party.play_out_the_round()
    live.gather()
    live.deal("7S", spot(0))
    live.watch(1)
    assert party.hands == {"Mao": [None]}


def test_a_king_laid_squarely_on_last_rounds_is_another_card(party, live, mislead):
    mislead(each_corner(lambda it: None if is_below(it, 200) else it))
    live.deal("KC", (200, 200))
    live.watch(6)
    mislead(lambda found: found)
    live.deal("KS", (200, 200))
    read_again(live)
    assert party.hands == {"Mao": ["KC"], "Brenna": ["KS"]}


def test_an_outline_on_an_emptied_seat_is_no_card(party, live, mislead):
    x, y = on_the_sheets(live)("seat-1")
    mislead(lambda _: Evidence())
    live.table.cards = [Laid("9S", x - 13, y)]
    live.watch(3)
    mislead(lambda _: an_outline(x - 32, y, score=0.75))
    live.table.cards = []
    read_again(live)
    assert (party.hands, party.prompts) == ({}, [])


@pytest.mark.parametrize(("lands", "hands"), [("AC", {"Mao": ["AC"]}), ("AH", {"Mao": ["AC"], "Brenna": [None]})])
def test_a_card_in_doubt_is_the_one_just_taken_away_only_if_it_reads_as_that(party, reader, mislead, lands, hands):
    party.do("start")
    live = LiveTable(party, reader, 1280, style="casino", cloth=(235, 235, 235))
    live.deal("AC", spot(0))
    live.watch(1)
    faintly = each_corner(lambda it: replace(it, found=0.6))
    mislead(lambda found: replace(faintly(found), outlines=[]))
    live.table.cards = []
    live.watch(0.5)
    live.table.cards = [Laid(lands, *spot(3))]
    live.watch(2)
    assert party.hands == hands
