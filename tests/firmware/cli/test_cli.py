import json
import socket
from unittest.mock import Mock

import cv2
import pytest
from click.testing import CliRunner

from acehigh_firmware.cli import main
from acehigh_game.opening import open_campaigns
from acehigh_game.views import GM
from acehigh_vision.simulator.deck import face_of
from tests.vision.teaching.test_teaching import french, shot
from tests.vision.test_reader import row_of


@pytest.fixture
def acehigh(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    cv2.imwrite("deal.png", row_of("5D KH JOKER 5S"))
    return lambda *arguments: CliRunner().invoke(main, arguments, catch_exceptions=False)


def test_read_prints_the_turn_order_and_draws_what_it_saw(acehigh):
    assert acehigh("read", "deal.png", "--annotate", "seen").output == "deal.png: JOKER KH 5S 5D\n"
    assert (cv2.imread("seen/deal.jpg").astype(int) - cv2.imread("deal.png")).max() > 100


def test_a_file_that_cannot_be_read_does_not_stop_the_others(acehigh, tmp_path):
    (tmp_path / "notes.jpg").write_text("not a photo")
    (tmp_path / "deal.png").rename("misnamed.txt")
    result = acehigh("read", "notes.jpg", "missing.jpg", "misnamed.txt", "--json")
    notes, missing, photo = map(json.loads, result.output.splitlines())
    assert (result.exit_code, set(notes), set(missing)) == (1, {"file", "error"}, {"file", "error"})
    king = photo["cards"][1]
    assert (king["card"], king["sure"]) == ("KH", True)
    assert (king["x"], king["y"]) == pytest.approx((352, 167), abs=8)


def test_a_deck_is_taught_from_named_photos(acehigh, tmp_path):
    (tmp_path / "photos").mkdir()
    for card in ("JS", "QS", "KS"):
        (tmp_path / "photos" / f"{card}.jpg").write_bytes(shot([card], french))
    (tmp_path / "play.jpg").write_bytes(shot(["QS", "KS", "JS"], french, degrees=200))
    assert "knows 3 of 53" in acehigh("teach", "Paris", "photos", "--data", "data").output
    assert acehigh("read", "play.jpg", "--deck", "paris", "--data", "data").output == "play.jpg: KS QS JS\n"


@pytest.fixture
def crossed_photos(tmp_path):
    (tmp_path / "photos").mkdir()
    for name, card in (("5D", "KH"), ("KH", "5D")):
        (tmp_path / "photos" / f"{name}.jpg").write_bytes(shot([card], face_of))
    return "teach", "Crossed", "photos", "--data", "data"


def test_a_script_that_teaches_against_sure_readings_is_warned_and_nothing_reads_wrong(acehigh, crossed_photos):
    taught = acehigh(*crossed_photos)
    assert (taught.exit_code, "5♦ reads as K♥, K♥ reads as 5♦" in taught.output) == (0, True)
    read = acehigh("read", "deal.png", "--deck", "Crossed", "--data", "data").output
    assert "may be wrong" in read
    assert [name for name in read.splitlines()[-1].split()[1:] if "?" not in name] == ["JOKER", "5S"]


def test_misread_gives_the_word_in_advance(acehigh, crossed_photos):
    assert "may be wrong" not in acehigh(*crossed_photos, "--misread").output


def test_in_a_terminal_the_gm_is_asked_and_no_teaches_nothing(acehigh, crossed_photos, tmp_path, monkeypatch):
    monkeypatch.setattr("acehigh_firmware.cli.photos.sys", Mock(**{"stdin.isatty.return_value": True}))
    refused = CliRunner().invoke(main, crossed_photos, input="n\n")
    assert (refused.exit_code, (tmp_path / "data" / "decks").exists()) == (1, False)
    agreed = CliRunner().invoke(main, crossed_photos, input="y\n").output
    assert "knows 2 of 53" in agreed and "may be wrong" not in agreed


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (("read", "deal.png", "--deck", "Dragons"), 'No deck is called "Dragons"'),
        (("teach", "Dragons", "."), "deal.png is not named for a card"),
        (("serve", "--camera", "nikon"), 'There is no camera "nikon"'),
    ],
)
def test_a_mistake_gets_one_sentence(acehigh, arguments, words):
    result = acehigh(*arguments)
    assert (result.exit_code, len(result.output.splitlines())) == (1, 1)
    assert words in result.output


def test_a_port_in_use_is_named_and_nothing_is_created(acehigh, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        result = acehigh("serve", "--host", "127.0.0.1", "--port", port, "--data", "campaign")
    assert f"Port {port} is in use" in result.output
    assert not (tmp_path / "campaign").exists()


def test_seats_writes_a_pdf(acehigh, tmp_path):
    acehigh("seats", "sheets.pdf", "--paper", "Letter")
    assert (tmp_path / "sheets.pdf").read_bytes().startswith(b"%PDF")


def test_an_imported_party_is_exported_and_restored_elsewhere(acehigh, tmp_path):
    (tmp_path / "party.csv").write_text("Name,Max HP\nMao,30\n")
    [mao] = json.loads(acehigh("import", "party.csv", "--party", "--json", "--data", "old pi").stdout)
    assert (mao["name"], mao["max_hp"]) == ("Mao", 30)
    assert acehigh("export", "our.campaign", "--data", "old pi").exit_code == 0
    assert acehigh("restore", "our.campaign", "--data", "new pi").exit_code == 0
    with open_campaigns(tmp_path / "new pi") as campaigns:
        table = campaigns.table
        assert [(each["name"], each["seat"], each["hp"]) for each in table.view(GM)["combatants"]] == [("Mao", 1, 30)]


def test_a_mistyped_pin_map_stops_the_start_before_anything_is_made(acehigh, tmp_path):
    result = acehigh("serve", "--data", "data", "--port", "0", "--camera", "none", "--pins", "pnis.toml")
    assert (result.exit_code, "pnis.toml cannot be opened" in result.output) == (1, True)
    assert not (tmp_path / "data").exists()
