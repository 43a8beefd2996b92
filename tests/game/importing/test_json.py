import json

import pytest

from acehigh_game.errors import MalformedError
from acehigh_game.model.dice import parse_dice
from tests.game.importing.samples import (
    BITE,
    DATABASE,
    EVERY_FORMAT,
    FIVE_ETOOLS,
    IMPROVED_INITIATIVE,
    MUNDANE,
    OPEN5E,
    SULK,
    read_json,
    read_text,
)


def only_monster(document):
    (monster,) = read_json(document).monsters
    return monster


@pytest.mark.parametrize("record", EVERY_FORMAT)
def test_every_format_gives_the_same_stat_block(record):
    monster = only_monster([record])
    expected = {
        "name": "Kiln Newt",
        "type": "dragon",
        "ac": 16,
        "max_hp": 135,
        "hit_dice": "18d8+54",
        "con_save": 6,
        "resistances": ["acid", MUNDANE],
        "immunities": ["fire"],
        "vulnerabilities": ["cold"],
        "condition_immunities": ["prone"],
        "senses": "darkvision 60 ft.",
        "weapons": [{"name": "Bite", "bonus": 7, "damage": str(parse_dice("2d6 + 4 piercing + 1d6 fire"))}],
        "actions": {"Bite": BITE},
        "legendary": True,
    }
    assert monster.model_dump(include=set(expected)) == expected
    assert monster.details["Sulk (legendary)"] == SULK
    assert monster.details["Saving Throws"] == "Con +6"


@pytest.mark.parametrize(
    "document",
    [
        *EVERY_FORMAT,
        {"count": 1, "next": None, "results": [OPEN5E]},
        {"_meta": {"sources": []}, "monster": [FIVE_ETOOLS]},
        {"Creatures.a1": IMPROVED_INITIATIVE},
        {"ImprovedInitiative.Creatures": '["a1"]', "ImprovedInitiative.Creatures.a1": json.dumps(IMPROVED_INITIATIVE)},
    ],
)
def test_each_wrapper_is_opened(document):
    assert only_monster(document).max_hp == 135


@pytest.mark.parametrize(
    "record",
    [
        DATABASE | {"proficiencies": []},
        OPEN5E | {"constitution_save": None},
        IMPROVED_INITIATIVE | {"Saves": []},
        FIVE_ETOOLS | {"save": {"dex": "+9"}},
    ],
)
def test_with_no_con_save_it_comes_from_the_score(record):
    assert only_monster(record).con_save == 3


def test_a_save_of_zero_is_not_a_missing_one():
    assert only_monster(OPEN5E | {"constitution_save": 0}).con_save == 0


def test_a_swarm_is_its_members_kind_and_may_have_no_actions():
    swarm = only_monster(DATABASE | {"type": "swarm of Tiny beasts", "actions": None})
    assert (swarm.type, swarm.actions, swarm.weapons) == ("beast", {}, [])


def test_a_shield_counts_towards_armor_class():
    armor = [{"type": "natural", "value": 13}, {"type": "armor", "value": 15}, {"type": "spell", "value": 17}]
    assert only_monster(DATABASE | {"armor_class": armor}).ac == 15


def test_a_summoned_creature_keeps_its_formulas_as_text():
    spirit = only_monster(FIVE_ETOOLS | {"ac": [{"special": "9 + level"}], "hp": {"special": "five times the level"}})
    assert (spirit.ac, spirit.max_hp) == (None, None)
    assert spirit.details["Hit Points formula"] == "five times the level"


def test_what_is_skipped_is_named_with_the_reason():
    spell = {"name": "Ember Song", "level": 2, "school": "V"}
    copy = {"name": "Old Newt", "_copy": {"name": "Moss Newt"}}
    contents = read_json({"monster": [DATABASE, spell, copy, 7, OPEN5E | {"armor_class": 9}], "item": [], "next": "p2"})
    assert [monster.ac for monster in contents.monsters] == [9]
    assert contents.remarks == [
        'Skipped. Entry 3, "Old Newt": It copies "Moss Newt", which is not in this file: '
        "copy its stat block from 5etools as Markdown, and paste that.",
        "This is one page of a longer list: import the other pages too.",
        'Parts ignored: "item".',
        'Skipped, as there is no stat block: "Ember Song", entry 4.',
        'Repeated names, of which the last was kept: "Kiln Newt".',
    ]


def test_a_long_name_is_cut_to_fit():
    contents = read_json(DATABASE | {"name": "N" * 70})
    assert contents.monsters[0].name == "N" * 60
    assert "cut to 60 letters" in contents.remarks[0]


def test_improved_initiatives_characters_join_the_party():
    mao = {"Name": "Mao", "Player": "player", "HP": {"Value": 30}}
    contents = read_json({"PersistentCharacters.x": {"StatBlock": mao}, "Creatures.y": IMPROVED_INITIATIVE})
    assert contents.party == [{"name": "Mao", "side": "player", "max_hp": 30}]
    assert contents.in_words() == "Read 1 monster and 1 party member."


def test_a_monster_on_each_line_is_read():
    assert len(read_text(f"{json.dumps(DATABASE)}\n{json.dumps(OPEN5E | {'name': 'Eft'})}\n").monsters) == 2


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[]", "holds no monster"),
        ('{"spell": [{"name": "Ember Song"}]}', 'holds no monster.*Parts ignored: "spell"'),
        ('[7, {"name": "Gnat", "ac": "tough"}]', 'Entry 2, "Gnat": AC "tough" is not a whole number'),
        ('[{"name": "Gnat", "max_hp": NaN}]', "not a whole number"),
        ('[{"name": "Gnat"},\n]', "remove the comma"),
        ('// mine\n[{"name": "Gnat"}]', "line 1.*remove the comment"),
        ('[{"name": "Gn', "stops short"),
        ('{"name": "Gnat", "ac": 1, "ac": 2}', '"ac" two values'),
    ],
)
def test_a_refusal_names_the_cause(text, cause):
    with pytest.raises(MalformedError, match=cause):
        read_text(text)


def test_traits_with_one_name_or_none_are_all_kept():
    traits = [
        {"name": "Curse", "desc": "One."},
        {"name": "Curse", "desc": "Two."},
        {"desc": "Three."},
        {"desc": "Four."},
    ]
    (imp,) = read_json({"name": "Imp", "max_hp": 10, "traits": traits}).monsters
    assert [trait.text for trait in imp.traits] == ["One.", "Two.", "Three.", "Four."]
