import os
import random
import subprocess
import sys
from collections import Counter

import cv2
import numpy as np
import pytest

from acehigh_game.model.cards import TURN_ORDER
from acehigh_vision import advice
from acehigh_vision.annotate import annotated
from acehigh_vision.assembling.assembly import sift
from acehigh_vision.detecting.encoding import Spot
from acehigh_vision.detecting.evidence import Evidence
from acehigh_vision.detecting.networks import MODELS, Spotter
from acehigh_vision.simulator.deck import BACK, face_of
from acehigh_vision.simulator.printing import Face
from acehigh_vision.simulator.table import WIDTH_MM, Laid, SimulatedTable
from tests.live_table import spot
from tests.vision.made_up import made_up_outline


def photo_of(*cards, width_px=1536, **surface):
    table = SimulatedTable(width_px, **surface)
    table.cards = list(cards)
    return table.frame().copy()


def row_of(cards, **camera):
    return photo_of(*(Laid(card, *spot(number)) for number, card in enumerate(cards.split())), **camera)


def sure_cards(reader, photo):
    return [card.card for card in reader.read(photo) if card.sure]


@pytest.mark.parametrize(("third", "cloth"), [(0, (58, 88, 36)), (1, (225, 228, 230)), (2, (30, 30, 30))])
def test_every_card_is_read_once_at_any_angle_on_any_table(reader, third, cloth):
    cards, chance = TURN_ORDER[third::3], random.Random(third)
    laid = [Laid(card, *spot(number), chance.uniform(0, 360)) for number, card in enumerate(cards)]
    read = reader.read(photo_of(*laid, cloth=cloth))
    assert [(card.card, card.sure) for card in read] == [(card, True) for card in cards]


@pytest.mark.parametrize(
    "second", [(370, 200, 0), (300, 295, 0), (322, 203, -4), (600, 330, 130)], ids=["beside", "below", "over", "apart"]
)
@pytest.mark.parametrize("card", ["7H", "JOKER"])
def test_two_copies_of_a_card_are_reported_as_two(reader, card, second):
    assert sure_cards(reader, photo_of(Laid(card, 300, 200), Laid(card, *second))) == [card, card]


def test_a_fan_is_read_from_the_one_corner_that_each_card_shows(reader):
    cards = ["AS", "10H", "QD", "3C", "9S"]
    fan = [Laid(card, 300 + 22 * number, 220, 16 - 8 * number) for number, card in enumerate(cards)]
    assert sorted(sure_cards(reader, photo_of(*fan))) == sorted(cards)


def test_backs_and_a_blank_note_are_no_cards(reader):
    note = Laid("note", *spot(3), face=Face.blank((235, 240, 240)))
    read = reader.read(photo_of(Laid(BACK, *spot(1)), Laid("KH", *spot(2)), note))
    assert [card.card for card in read] == ["KH"]


def test_a_face_up_card_with_no_index_is_not_passed_over_in_silence(reader):
    face = Face.blank((238, 244, 247))
    face.paste(face_of("KH").image[36:-36, 48:-48], 48, 36)
    read = reader.read(photo_of(Laid("9S", *spot(1)), Laid("picture", *spot(2), face=face)))
    assert [card.sure for card in read] == [True, False]


def in_style(style, cards, chance, **surface):
    laid = [
        Laid(card, *spot(number), chance.uniform(0, 360), face_of(card, style)) for number, card in enumerate(cards)
    ]
    return photo_of(*laid, **surface)


@pytest.mark.parametrize("style", ["four-corner", "jumbo", "casino", "black"])
def test_another_makers_deck_is_read_untaught_and_its_back_is_no_card(reader, style):
    cards = list(TURN_ORDER[::4])
    read = reader.read(in_style(style, [*cards, BACK], random.Random(1), width_px=1920))
    assert [card.card for card in read] == cards


def test_each_card_of_a_deck_with_no_indices_is_one_unsure_card(reader):
    read = reader.read(in_style("no-index", TURN_ORDER[::4], random.Random(1)))
    assert [card.card for card in read] == [None] * 14


def test_four_corner_cards_at_a_slant_and_half_in_shadow_are_each_read_once(reader):
    cards = TURN_ORDER[2::4]
    photo = in_style("four-corner", cards, random.Random(2), width_px=2304)
    for left in range(0, photo.shape[1], 330):
        photo[:, left : left + 165] //= 2
    from_one_side = np.array([(1, 0.15, 0), (0, 0.85, 60), (0, 0.00012, 1)])
    slanted = cv2.warpPerspective(photo, from_one_side, photo.shape[1::-1], borderMode=cv2.BORDER_REPLICATE)
    assert Counter(card.card for card in reader.read(slanted)) == Counter(cards)


@pytest.mark.parametrize("style", ["plain", "casino"])
@pytest.mark.parametrize("fingertip", [(-24, -32), (0, -25), (24, -32)])
def test_a_card_is_read_once_with_a_finger_on_its_index(reader, style, fingertip):
    photo = photo_of(Laid("8H", 300, 200, face=face_of("8H", style)))
    x, y = np.add((300, 200), fingertip) * photo.shape[1] / WIDTH_MM
    cv2.line(photo, (round(x), round(y)), (round(x) - 60, 0), (132, 162, 212), 34)
    assert [card.card for card in reader.read(photo)] == ["8H"]


@pytest.mark.parametrize("known", ["index_px", "card_px"])
def test_either_size_that_is_known_from_earlier_cards_is_enough_to_read_by(reader, known):
    photo = row_of("KH 9S 5D")
    first = reader.read(photo)[0]
    size = {"index_px": first.index_px, "card_px": first.length_px}[known]
    assert [card.card for card in reader.read(photo, **{known: size})] == ["KH", "9S", "5D"]


def test_an_annotated_picture_marks_what_was_dropped(reader):
    photo = row_of("KH")
    evidence = reader.sense(photo) + Evidence(outlines=[made_up_outline(Spot(1000, 500, 170, 0), 0.4)])
    cards, dropped = sift(evidence)
    marks = (annotated(photo, cards, dropped=dropped) != annotated(photo, cards)).any(axis=2)
    assert "a faint outline" in [each.reason for each in dropped]
    assert marks[430:580, 900:1100].any()


def test_a_picture_that_is_searched_in_bands_to_save_memory_gives_the_same_hits(monkeypatch):
    finder, photo = Spotter(MODELS / "finder.onnx"), row_of("KH 9S 4D", width_px=1000)[:300, :500]
    whole = finder.spot(photo, 0.05)
    monkeypatch.setattr("acehigh_vision.detecting.networks._BAND_PIXELS", 20_000)
    in_bands = finder.spot(photo, 0.05)
    assert len(whole) >= 6
    assert [hit.score for hit in in_bands] == pytest.approx([hit.score for hit in whole], abs=1e-5)
    assert [hit.spot.y for hit in in_bands] == pytest.approx([hit.spot.y for hit in whole], abs=1e-3)


def test_reading_turns_the_telemetry_of_onnx_runtime_off_before_it_is_imported():
    script = """
import os, sys
def note(event, details):
    if event == "import" and details[0] == "onnxruntime":
        print(os.environ["ORT_DISABLE_TELEMETRY"], flush=True)
        os._exit(0)
sys.addaudithook(note)
import acehigh_vision.reader
"""
    environment = os.environ | {"ORT_DISABLE_TELEMETRY": "0"}
    assert subprocess.check_output([sys.executable, "-c", script], env=environment, text=True) == "1\n"


def with_glare(photo):
    photo[:, 250:450] = 255 - (255 - photo[:, 250:450]) // 3
    return photo


@pytest.mark.parametrize(
    ("spoil", "expected"),
    [
        (lambda photo: photo, []),
        (lambda photo: cv2.resize(photo, None, fx=0.38, fy=0.38, interpolation=cv2.INTER_AREA), [advice.TOO_FAR]),
        (lambda photo: photo // 7, [advice.TOO_DARK]),
        (lambda photo: cv2.GaussianBlur(photo, (0, 0), 2.6), [advice.OUT_OF_FOCUS]),
        (with_glare, [advice.GLARE]),
    ],
    ids=["good", "far", "dark", "soft", "glare"],
)
def test_a_poor_picture_gets_advice_and_never_a_wrong_sure_card(reader, spoil, expected):
    photo = np.ascontiguousarray(spoil(row_of("KH 9S 5D 3C")))
    read = reader.read(photo)
    assert advice.advise(photo, read) == expected
    assert {card.card for card in read if card.sure} <= {"KH", "9S", "5D", "3C"}


def test_the_models_fit_in_four_megabytes():
    assert 0 < sum(path.stat().st_size for path in MODELS.glob("*.onnx")) <= 4_000_000
