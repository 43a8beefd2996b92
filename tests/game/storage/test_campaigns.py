import io
import json
import random
import time
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from acehigh_firmware.cli import campaigns
from acehigh_game.errors import MalformedError, RuleError, TooLargeError, UnavailableError
from acehigh_game.importing.contents import Contents
from acehigh_game.model.monsters import Monster
from acehigh_game.storage.exports import MAX_UNPACKED_MB, export, restore
from acehigh_game.storage.files import move
from acehigh_game.storage.folder import FIRST, DataFolder
from acehigh_game.storage.last_export import DAY_S
from acehigh_vision.taught_decks.decks import DeckStore, Lesson, read_lesson
from acehigh_web.access import Access
from tests.game.storage.evenings import disk_takes_no_more, evening, notices
from tests.story import FakeClock


def teach(folder, deck, title):
    DeckStore(folder).add(deck, "one", Lesson(title=title, examples=[]))


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def repacked(packed, name, change, level=1):
    """An export with one of its files changed, or left out."""
    result = io.BytesIO()
    with ZipFile(io.BytesIO(packed)) as old, ZipFile(result, "w", ZIP_DEFLATED, compresslevel=level) as new:
        for each in old.namelist():
            if (content := change(old.read(each)) if each == name else old.read(each)) is not None:
                new.writestr(each, content)
    return result.getvalue()


def test_two_campaigns_keep_their_own_parties_and_the_last_one_played_comes_back(data):
    with evening(data) as game:
        game.campaigns.switch_to(game.campaigns.folder.create("Curse / of ../Straße"))
        game.player("Brenna")
        game.campaigns.switch_to(FIRST)
        assert (game.gm["campaign"], game.names) == (FIRST, ["Mao", "Ogre"])
        assert (game.seat(1)["campaign"], "campaign" in game.display) == (FIRST, False)
        game.campaigns.switch_to("Curse / of ../Straße")
    with evening(data) as game:
        assert (game.gm["campaign"], game.names) == ("Curse / of ../Straße", ["Brenna"])
        assert game.campaigns.folder.names() == [FIRST, "Curse / of ../Straße"]


@pytest.mark.parametrize(
    ("name", "problem"), [("first CAMPAIGN", "already"), (" ", "one letter"), ("x" * 41, "than 40")]
)
def test_a_new_campaign_needs_a_name_of_its_own(data, name, problem):
    with pytest.raises((RuleError, MalformedError), match=problem):
        DataFolder(data).create(name)


def test_a_renamed_campaign_plays_on_and_keeps_its_backups_and_its_last_export(data):
    with evening(data) as game:
        game.campaigns.export(FIRST)
        game.campaigns.folder.create("A one-shot")
        game.do("damage", to="Ogre", amount=9)
        game.campaigns.rename(FIRST, " The  Ogre [Wars] 1.5 ")
        game.do("undo")
        assert (game.gm["campaign"], game.hp("Ogre"), notices(game)) == ("The Ogre [Wars] 1.5", 19, "")
        game.campaigns.rename("The Ogre [Wars] 1.5", "The ogre [wars] 1.5")
    with evening(data) as game:
        listed = [(each["name"], bool(each["exported_at_s"])) for each in game.campaigns.summary()["campaigns"]]
        assert listed == [("A one-shot", False), ("The ogre [wars] 1.5", True)]
        game.campaigns.go_back("The ogre [wars] 1.5", 2)
        assert game.hp("Ogre") == 10
    assert list(data.glob("campaign.*")) == []


@pytest.mark.parametrize("moves_made", [0, 1, 2])
def test_a_renaming_that_a_power_cut_interrupts_is_finished_at_the_next_start(data, monkeypatch, moves_made):
    moves = iter([move] * moves_made)
    with monkeypatch.context() as power, pytest.raises(StopIteration):
        power.setattr("acehigh_game.storage.folder.move", lambda *paths: next(moves)(*paths))
        DataFolder(data).rename(FIRST, "Ogres")
    with evening(data) as game:
        assert (game.campaigns.folder.names(), game.hp("Ogre"), notices(game)) == (["Ogres"], 19, "")


def test_a_name_that_is_taken_is_refused_and_play_goes_on(data):
    with evening(data) as game:
        game.campaigns.folder.create("One-shot")
        with pytest.raises(RuleError, match="already a campaign"):
            game.campaigns.rename(FIRST, "one-SHOT")
        game.campaigns.rename("One-shot", "Another")
        game.do("damage", to="Ogre", amount=9)
        assert (game.gm["campaign"], game.campaigns.folder.names()) == (FIRST, [FIRST, "Another"])


@pytest.mark.parametrize("name", [FIRST, "in-use"])
def test_deleting_takes_all_of_one_campaign_and_never_the_one_in_use(data, name):
    with evening(data) as game:
        game.campaigns.rename(FIRST, name)
        game.campaigns.folder.path(name).with_suffix(".damaged-1").mkdir()
        with pytest.raises(RuleError, match="switch to another"):
            game.campaigns.delete(name)
        game.campaigns.switch_to(game.campaigns.folder.create("One-shot"))
        game.campaigns.delete(name)
    with evening(data) as game:
        assert (game.campaigns.folder.names(), notices(game)) == (["One-shot"], "")
        game.campaigns.switch_to(game.campaigns.folder.create(name))
        assert (game.names, notices(game)) == ([], "")


def reminder(game):
    game.campaigns.back_up()
    return game.gm["devices"].get("export", {}).get("message", "")


def test_the_console_says_when_the_last_export_is_long_past_but_not_if_nothing_was_played(data):
    calendar = FakeClock()
    calendar.now_s = time.time()
    with evening(data, clock=calendar) as game:
        assert reminder(game) == ""
        calendar.wait(31 * DAY_S)
        assert "no export on record" in reminder(game)
        game.campaigns.export(FIRST)
        assert "export" not in game.gm["devices"]
        calendar.wait(45 * DAY_S)
        assert reminder(game) == ""
        game.do("damage", to="Ogre", amount=1)
        assert "last exported 45 days ago" in reminder(game)


def test_much_play_brings_the_reminder_though_the_clock_stands_still(data, tmp_path, monkeypatch):
    monkeypatch.setattr("acehigh_game.storage.last_export._LONG_PAST_ACTIONS", 3)
    campaigns.export(tmp_path / "keep.acehigh", data)
    with evening(data) as game:
        for _ in range(3):
            assert reminder(game) == ""
            game.do("damage", to="Ogre", amount=1)
        assert "last exported 3 actions ago" in reminder(game)


def titles(folder):
    decks = DeckStore(folder)
    return {deck: {path.stem: read_lesson(path).title for path in decks.lesson_paths(deck)} for deck in decks.names()}


def test_a_second_server_on_the_same_data_refuses_to_start(data):
    with evening(data), pytest.raises(UnavailableError, match="already running"), evening(data):
        pass


def test_a_campaign_exported_in_mid_play_goes_on_at_another_table(data, tmp_path, capsys):
    teach(data, "Dragon.deck", "Hearts")
    DeckStore(data).use("Dragon.deck")
    with evening(data) as game:
        game.table.take_in("Caves.json", Contents([Monster(name="Troll", max_hp=84)]))
        game.deal(Mao="KH", Ogre="5D")
        campaigns.export(tmp_path / "keep.acehigh", data)
        state = game.table.snapshot().state

    campaigns.restore(tmp_path / "keep.acehigh", tmp_path / "laptop")
    assert 'Restored as "First campaign". It is the campaign in use.' in capsys.readouterr().out
    assert (DeckStore(tmp_path / "laptop").in_use(), titles(tmp_path / "laptop")) == ("Dragon.deck", titles(data))
    with evening(tmp_path / "laptop") as game:
        assert game.table.snapshot().state == state
        game.do("undo")
        game.foe("Troll", monster="Troll")
        assert (game.order, game.hp("Troll")) == ([("Mao", "KH")], 84)


def test_an_export_holds_no_pin_or_code(data):
    pin = Access(data / "access.json").pin
    code = json.loads((data / "access.json").read_text())["gm"]["code"]
    with ZipFile(io.BytesIO(export(DataFolder(data), FIRST))) as archive:
        unpacked = b"".join(map(archive.read, archive.namelist())).decode()
    assert "Ogre" in unpacked and pin not in unpacked and code not in unpacked


def test_restoring_beside_a_running_game_replaces_neither_its_campaign_nor_its_deck(data, tmp_path):
    teach(data, "My deck", "Hearts")
    campaigns.export(tmp_path / "keep.acehigh", data)
    teach(data, "My deck", "Spades")
    with evening(data) as game:
        game.do("damage", to="Ogre", amount=10)
        for _ in range(2):
            campaigns.restore(tmp_path / "keep.acehigh", data)
        assert game.campaigns.folder.names() == [FIRST, "First campaign 2", "First campaign 3"]
        assert game.hp("Ogre") == 9
        game.campaigns.switch_to("First campaign 3")
        assert game.hp("Ogre") == 19
    assert titles(data) == {
        "My deck": {"one": "Spades"},
        "My deck 2": {"one": "Hearts"},
    }


def newer(text):
    return json.dumps(json.loads(text) | {"version": 2})


BAD_EXPORTS = {
    "a photo": (lambda packed: b"\xff\xd8\xff" * 100, "not an Ace High export"),
    "cut short": (lambda packed: packed[:-200], "cut short"),
    "another zip": (lambda packed: repacked(packed, "manifest.json", lambda _: None), "not an Ace High export"),
    "a flipped byte": (lambda packed: packed[:200] + bytes([packed[200] ^ 1]) + packed[201:], "damaged"),
    "newer": (lambda packed: repacked(packed, "manifest.json", newer), "newer Ace High"),
    "a newer deck": (lambda packed: repacked(packed, "decks/My deck/one.json", newer), "newer Ace High"),
    "a lesson missing": (lambda packed: repacked(packed, "decks/My deck/one.json", lambda _: None), "is missing"),
    "the last action missing": (
        lambda packed: repacked(packed, "actions.jsonl", lambda text: b"".join(text.splitlines(True)[:-1])),
        "actions are missing",
    ),
    "a blow to nobody": (
        lambda packed: repacked(packed, "actions.jsonl", lambda text: text.replace(b"id-2", b"id-9", 1)),
        "damaged",
    ),
    "too large": (
        lambda packed: repacked(packed, "notes.jsonl", lambda _: bytes(MAX_UNPACKED_MB * 2**20)),
        "unpacks to at most",
    ),
    "small, but unpacks large": (
        lambda packed: repacked(packed, "notes.jsonl", lambda _: b"[" + b"0," * 15_000_000 + b"0]", level=9),
        "times its size",
    ),
    "a record of too many parts": (
        lambda packed: repacked(packed, "notes.jsonl", lambda _: b"[" + b"0," * 1_000_000 + b"0]"),
        "1,000,000 parts",
    ),
}


@pytest.mark.parametrize(("spoil", "problem"), BAD_EXPORTS.values(), ids=BAD_EXPORTS)
def test_a_bad_export_is_refused_with_its_cause_and_leaves_nothing_behind(data, tmp_path, spoil, problem):
    teach(data, "My deck", "Hearts")
    spoiled = spoil(export(DataFolder(data), FIRST))
    with pytest.raises((MalformedError, TooLargeError), match=problem):
        restore(DataFolder(tmp_path / "laptop"), io.BytesIO(spoiled))
    assert files_in(tmp_path / "laptop") == {}


def test_an_export_with_any_byte_changed_is_refused_or_restores_the_same_history(data, tmp_path):
    def history(packed):
        return ZipFile(io.BytesIO(packed)).read("actions.jsonl")

    packed, chance, laptop = export(DataFolder(data), FIRST), random.Random(1), DataFolder(tmp_path / "laptop")
    for _ in range(60):
        spoiled = bytearray(packed)
        spoiled[chance.randrange(len(packed))] ^= 1 << chance.randrange(8)
        try:
            name = restore(laptop, io.BytesIO(spoiled))
        except (MalformedError, TooLargeError):
            continue
        assert history(export(laptop, name)) == history(packed)


def test_a_restore_that_does_not_fit_blames_the_disk_and_adds_no_campaign(data):
    packed = export(DataFolder(data), FIRST)
    with disk_takes_no_more(36_000), pytest.raises(UnavailableError, match="disk is full"):
        restore(DataFolder(data), io.BytesIO(packed))
    assert DataFolder(data).names() == [FIRST]


def test_export_never_writes_over_the_campaign_or_makes_one_up(data, tmp_path):
    with pytest.raises(MalformedError, match="own files"):
        campaigns.export(data / "campaign.db", data)
    with pytest.raises(UnavailableError, match="no campaign at"):
        campaigns.export(tmp_path / "keep.acehigh", tmp_path / "typo")
    assert not (tmp_path / "typo").exists()


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("cut.json", "{"),
        ("newer.json", '{"version": 2}'),
        ("a copy.json", '{"title": "Hearts", "examples": []}'),
    ],
)
def test_the_commands_name_a_lesson_that_an_export_lacks(data, tmp_path, capsys, file, text):
    keep = tmp_path / "keep.acehigh"
    campaigns.export(keep, data)
    assert capsys.readouterr().err == ""
    (data / "decks/Spare").mkdir(parents=True)
    (data / "decks/Spare" / file).write_text(text)
    for command, folder in ((campaigns.export, data), (campaigns.restore, tmp_path / "laptop")):
        command(keep, folder)
        warning = capsys.readouterr().err
        assert warning.startswith("The export lacks 1 taught lesson") and f"decks/Spare/{file}" in warning
