import re
import textwrap

import pytest

from acehigh_game.errors import MalformedError
from acehigh_game.importing.reading import read_file
from tests.game.importing.samples import DRAKE_2014, DRAKE_2024, read_text

ABILITIES = "STR DEX CON INT WIS CHA\n20 (+5) 10 (+0) 18 (+4) 10 (+0) 12 (+1) 14 (+2)\n"
LABELS = r"^(Armor Class|Hit Points|Speed|Saving Throws|Skills|Damage \w+|Condition \w+|Senses|Languages|Challenge) "


def as_markdown(label):
    table = "|STR|DEX|CON|INT|WIS|CHA|\n|:-:|:-:|:-:|:-:|:-:|:-:|\n|20 (+5)|10 (+0)|18 (+4)|10 (+0)|12 (+1)|14 (+2)|\n"
    text = re.sub(LABELS, label, DRAKE_2014.replace(ABILITIES, f"___\n{table}___\n"), flags=re.MULTILINE)
    text = re.sub(r"^(\w*\s?(?:Actions|Reactions))$", r"### \1", text, flags=re.MULTILINE)
    return "## " + re.sub(r"^(?!The )([A-Z][\w ]+(?:\(.*?\))?\.) ", r"***\1*** ", text, flags=re.MULTILINE)


WRITTEN_AS = {
    "plain": DRAKE_2014,
    "2024": DRAKE_2024,
    "2024 without markup": re.sub(r"[*|#]|^- ", "", DRAKE_2024, flags=re.MULTILINE),
    "homebrewery": "{{monster,frame\n" + as_markdown(r"**\1** :: ") + "}}\n\\page\n",
    "quoted": "___\n" + textwrap.indent(as_markdown(r"- **\1** "), "> "),
    "narrow column": "\n".join(textwrap.fill(line, 52) for line in DRAKE_2014.splitlines()),
    "web page": DRAKE_2014.replace(
        ABILITIES, "STR\n20 (+5)\nDEX\n10 (+0)\nCON\n18 (+4)\nINT\n10 (+0)\nWIS\n12 (+1)\nCHA\n14 (+2)\n"
    ).replace("\n", "\n\n"),
    "values below labels": re.sub(LABELS, r"\1\n", DRAKE_2014, flags=re.MULTILINE),
    "colons and capitals": re.sub(LABELS, lambda label: f"{label[1].upper()}: ", DRAKE_2014, flags=re.MULTILINE),
    "no-break spaces": DRAKE_2014.replace(" ", "\xa0"),
    "code fence": f"```\n{DRAKE_2014}```",
    "in a note": f"---\ntags: monster\n---\n# Act 2\nThe kiln is hot.\n\n{DRAKE_2024}\n# Act 3\n",
}


def playable(monster):
    numbers = monster.for_combatant()
    return numbers | {key: getattr(monster, key) for key in ("name", "type", "hit_dice", "senses", "languages")}


@pytest.mark.parametrize("way", WRITTEN_AS)
def test_a_stat_block_reads_the_same_however_it_is_written(way):
    contents = read_text(WRITTEN_AS[way])
    assert [playable(each) for each in contents.monsters] == [playable(read_text(DRAKE_2014).monsters[0])]
    assert contents.remarks == []


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_a_stat_block_reads_the_same_however_windows_saved_it(encoding):
    text = DRAKE_2014.replace("Kiln", "Crème")
    assert read_file(text.replace("\n", "\r\n").encode(encoding)).monsters == read_text(text).monsters


@pytest.mark.parametrize("name", ["Crème 火竜蜂巣", "Дракон", "🔥 Drake"])
def test_utf_8_with_any_letters_is_read_as_utf_8(name):
    assert read_text(DRAKE_2014.replace("Kiln Drake", name)).monsters[0].name == name


def test_the_whole_stat_block_is_read():
    (drake,) = read_text(DRAKE_2014).monsters
    assert (drake.name, drake.type, drake.ac, drake.max_hp, drake.hit_dice) == (
        "Kiln Drake",
        "dragon",
        17,
        133,
        "14d10+56",
    )
    assert drake.scores == {"str": 20, "dex": 10, "con": 18, "int": 10, "wis": 12, "cha": 14}
    assert (drake.speed, drake.magic_resistance, drake.evasion) == ("40 ft., fly 60 ft.", True, False)
    assert (drake.resistances, drake.condition_immunities) == (["cold", "piercing from nonmagical attacks"], ["prone"])
    assert [(move.name, move.section, move.kind) for move in drake.moves] == [
        ("Multiattack", "action", "multiattack"),
        ("Bite", "action", "attack"),
        ("Claws", "action", "attack"),
        ("Cinder Breath", "action", "save"),
        ("Roar", "bonus", "save"),
        ("Flinch", "reaction", "text"),
        ("Snap", "legendary", "multiattack"),
        ("Tail Sweep", "legendary", "text"),
    ]
    assert drake.move("Flinch").text == "It adds 2 to its AC against one attack."


def test_several_stat_blocks_are_read_and_a_bad_one_is_skipped():
    contents = read_text(f"{DRAKE_2014}\nGnat\nAC 12\nHP lots\n\nLarge Eft\nTiny beast\nAC 11, HP 3\n")
    assert [(each.name, each.max_hp) for each in contents.monsters] == [("Kiln Drake", 133), ("Large Eft", 3)]
    assert contents.remarks[0].startswith('Skipped. Line 32, "Gnat": Max HP "lots"')


def test_lair_actions_need_no_names():
    lair = "### Lair Actions\nOn count 20:\n- Smoke: each makes a DC 12 Con save or is blinded.\n- It gets dark.\n"
    moves = read_text(DRAKE_2024 + lair).monsters[0].moves
    assert [(move.name, move.save_dc) for move in moves if move.section == "lair"] == [
        ("Lair action 1", 12),
        ("Lair action 2", None),
    ]


def test_a_block_with_only_modifiers_has_saves_and_no_scores():
    (eft,) = read_text("Eft CR 2\nAC 12\nHP 9\nSTR DEX CON INT WIS CHA\n+4 +2 +3 -2 +0 -1\n").monsters
    assert (eft.name, eft.cr, eft.scores, list(eft.saves.values())) == ("Eft", "2", {}, [4, 2, 3, -2, 0, -1])


def test_a_block_with_no_name_asks_for_one():
    with pytest.raises(MalformedError, match="no name"):
        read_text(DRAKE_2014.removeprefix("Kiln Drake\n"))


def test_a_table_of_monsters_is_still_a_table():
    table = "| Name | AC | HP |\n|---|---|---|\n| Eft | 12 | 9 |\n| Gnat | 10 | 1 |\n"
    assert [(each.name, each.ac) for each in read_text(table).monsters] == [("Eft", 12), ("Gnat", 10)]


def test_a_list_that_has_two_lines_keeps_both():
    lines = b"Imp\nAC 12\nResistances fire\nResistances cold\nSaves Dex +5\nSaves Con +3\nHP 10"
    (imp,) = read_file(lines).monsters
    assert (imp.resistances, imp.saves) == (["fire", "cold"], {"dex": 5, "con": 3})


def test_a_number_that_a_later_line_replaces_is_reported():
    contents = read_file(b"Imp (CR 1)\nAC 12\nHP 10\nHP 20\nChallenge 1 (200 XP)")
    assert contents.monsters[0].max_hp == 20
    assert contents.remarks == ['Numbers replaced by a later line: Imp’s "10".']
