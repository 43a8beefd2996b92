from dataclasses import replace

import numpy as np
import pypdfium2
import pytest

from acehigh_vision.detecting.markers import find_markers, shows_other_paper
from acehigh_vision.sheets.layout import MARKERS
from acehigh_vision.sheets.pdf import seat_sheets
from acehigh_vision.simulator.deck import BACK
from acehigh_vision.simulator.table import Laid, SimulatedTable, tiled_sheets
from tests.live_table import LiveTable


@pytest.fixture
def live(party, reader):
    party.do("start")
    live = LiveTable(party, reader)
    live.table.sheets = tiled_sheets()
    live.watch(2.5)
    return live


def deal_on(live, place, card, dx=0):
    x, y = live.table.place_centre(place)
    live.deal(card, (x + dx, y))


@pytest.mark.parametrize(("paper", "size_mm"), [("a4", (297, 210)), ("letter", (279, 216))])
def test_the_printed_pages_carry_each_marker_where_the_camera_expects_it(paper, size_mm):
    document = pypdfium2.PdfDocument(seat_sheets(paper))
    assert len(document) == 4
    for number, page in enumerate(document):
        picture = page.render(scale=3 * 25.4 / 72).to_numpy()[:, :, :3].copy()
        assert picture.shape[1::-1] == pytest.approx(np.array(size_mm) * 3, abs=3)
        found = find_markers(picture, scale=3)
        assert set(found) == {marker for marker, (on_page, _) in MARKERS.items() if on_page == number}
        offsets = np.concatenate([square - MARKERS[marker][1] for marker, square in found.items()])
        assert np.ptp(offsets, axis=0).max() < 1
    document.close()


def test_a_close_photo_of_one_seat_still_tells_the_seat(reader):
    table = SimulatedTable(2304)
    table.sheets = tiled_sheets()
    x, y = table.place_centre("seat-1")
    table.cards = [Laid("KH", x, y)]
    (whole,) = reader.read(table.frame())
    reach = round(1.3 * whole.length_px)
    left, top = max(0, round(whole.x) - reach), max(0, round(whole.y) - reach)
    (close,) = reader.read(table.frame()[top : top + 2 * reach, left : left + 2 * reach])
    assert (close.card, close.place) == ("KH", "seat-1")


@pytest.mark.parametrize(("sheets", "light"), [(tiled_sheets(), 1), (tiled_sheets(), 0.35), ([], 1)])
def test_markers_are_searched_for_in_any_light_but_not_on_bare_felt(reader, sheets, light):
    table = SimulatedTable(1280)
    table.sheets, table.cards = sheets, [Laid("KH", 300, 170)]
    picture = (table.frame() * light).astype(np.uint8)
    (card,) = reader.read(picture)
    assert shows_other_paper(picture, 1, [card.outline]) == bool(sheets) == (card.place is not None)


def test_a_card_belongs_to_the_place_it_lies_on_in_any_dealing_order(party, live):
    party.do("edit", who="Mao", cards=2)
    deal_on(live, "group-1", "5D")
    deal_on(live, "seat-1", "KH", dx=-13)
    deal_on(live, "seat-2", "9S")
    deal_on(live, "seat-1", "2C", dx=13)
    assert (party.hands, party.prompts) == ({"Mao": ["KH", "2C"], "Brenna": ["9S"], "Ogre": ["5D"]}, [])


def test_a_covered_marker_needs_no_action(party, live):
    x, y = live.table.place_centre("seat-2")
    live.table.cards = [Laid(BACK, x - 80, y)]
    live.watch(1.5)
    deal_on(live, "seat-2", "9S")
    assert party.hands == {"Brenna": ["9S"]}


def test_a_bumped_camera_and_a_moved_sheet_need_no_action(party, live):
    deal_on(live, "seat-2", "9S")
    live.table.sheets = [replace(each, x=each.x + 45, y=each.y + 6) for each in live.table.sheets]
    live.table.cards = [replace(each, x=each.x + 45, y=each.y + 6) for each in live.table.cards]
    live.watch(2.5)
    live.table.sheets[2] = replace(live.table.sheets[2], x=live.table.sheets[2].x - 90, degrees=4)
    live.watch(2.5)
    deal_on(live, "group-1", "5D")
    deal_on(live, "seat-1", "KH")
    assert (party.hands, party.prompts) == ({"Mao": ["KH"], "Brenna": ["9S"], "Ogre": ["5D"]}, [])


def test_groups_past_the_sixth_go_by_dealing_order(party, live):
    for number in range(2, 9):
        party.foe(f"Band {number}")
    deal_on(live, "off", "5D")
    live.deal("6D", (45, 220))
    assert party.hands == {"Band 7": ["5D"], "Band 8": ["6D"]}


def test_a_card_on_an_empty_seat_is_a_question(party, live):
    deal_on(live, "seat-7", "5D")
    assert (party.hands, party.prompts) == ({}, [("stray_card", None)])
    party.do("give_stray", sighting=party.gm["prompts"][0]["sighting"], to="Ogre")
    assert party.hands == {"Ogre": ["5D"]}
