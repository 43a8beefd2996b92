import pytest

from acehigh_game.importing.contents import Contents
from acehigh_game.model.monsters import Monster, Trait
from tests.game.bestiary import import_the_bog_lurker
from tests.game.telling import all_that_players_see, next_round, refused, workings

LADDER = [
    ["Hit Dice", "6"],
    ["Senses", "tremorsense 30 ft."],
    ["Attacks", "Root +5 (2d6 + 3); Sink"],
    ["Resistances", "cold"],
    ["Immunities", "poison"],
    ["Weaknesses", "fire"],
]


@pytest.fixture
def swamp(party):
    import_the_bog_lurker(party)
    party.foe("Lurkers", monster="bog lurker", count=2)
    party.do("know", who="Mao", monster="BOG LURKER", how="start")
    return party


def recall(game, total, who="Mao", **fields):
    game.do("recall", who=who, d20=1, bonus=total - 1, **{"monster": "Lurkers", **fields})
    return [list(part) for part in game.display["lore"]["parts"]] if game.display["lore"] else []


@pytest.mark.parametrize(("total", "lines"), [(4, 0), (5, 1), (9, 1), (10, 2), (15, 3), (20, 5), (25, 6), (29, 6)])
def test_the_total_reveals_just_the_part_that_it_earns(swamp, total, lines):
    assert recall(swamp, total) == LADDER[:lines]
    assert workings(swamp)[0].startswith("Nature: ")
    assert "peat" not in all_that_players_see(swamp)


@pytest.mark.parametrize(("ignore_conditions", "lines"), [(False, 0), (True, 3)])
def test_the_poisoned_recall_at_disadvantage_unless_the_gm_sets_that_aside(swamp, ignore_conditions, lines):
    swamp.do("condition", to="Mao", name="poisoned")
    swamp.do("recall", who="Mao", monster="Lurkers", d20=15, second_d20=2, ignore_conditions=ignore_conditions)
    assert len(swamp.display["lore"]["parts"] if swamp.display["lore"] else []) == lines


def test_the_next_turn_gives_the_display_back_to_the_fight(swamp):
    swamp.deal(Mao="KH", Brenna="9S", Ogre="5D", Lurkers="2C")
    assert recall(swamp, 10)
    swamp.next()
    assert swamp.display["lore"] is None


def test_30_reveals_everything_until_the_gm_hides_it(swamp):
    assert recall(swamp, 30)[6:9] == [["Armor Class", "13"], ["Hit Points", "6d8 + 12"], ["Speed", "20 ft."]]
    swamp.do("hide_lore")
    assert swamp.display["lore"] is None


@pytest.mark.parametrize(
    ("skill", "types"),
    [
        ("arcana", ["aberration", "elemental", "fey", "monstrosity"]),
        ("history", ["construct", "dragon", "giant", "humanoid"]),
        ("nature", ["beast", "ooze", "plant", "swarm of Tiny beasts"]),
        ("religion", ["celestial", "fiend", "undead", "swarm of Medium undead"]),
    ],
)
def test_each_type_has_its_skill(party, skill, types):
    for monster_type in types:
        party.do("edit", who="Ogre", monster_type=monster_type)
        assert party.who("Ogre")["recall_skill"] == skill


def test_the_gm_says_so_where_a_character_could_not_know(swamp):
    with refused("could not know"):
        recall(swamp, 5, who="Brenna")
    assert recall(swamp, 5, who="Brenna", waive=True) == LADDER[:1]


def test_a_character_starts_with_10_monsters(swamp):
    for number in range(9):
        swamp.do("know", who="Mao", monster=f"Beast {number}", how="start")
    with refused("has chosen 10 to start with"):
        swamp.do("know", who="Mao", monster="Ogre", how="start")
    swamp.do("know", who="Mao", monster="beast 0", how="forget")
    swamp.do("know", who="Mao", monster="Ogre", how="start")
    assert swamp.seat(1)["combatants"][0]["starting_monsters"][-2:] == ["Beast 8", "Ogre"]


def test_studying_takes_a_minute_outside_combat(swamp):
    swamp.do("know", who="Brenna", monster="Lurkers", how="studied")
    assert (swamp.who("Brenna")["learned_monsters"], swamp.gm["day"]["clock"]) == (["Bog Lurker"], "day 1, 08:01")
    swamp.do("start")
    with refused("A fight is under way"):
        swamp.do("know", who="Brenna", monster="Ogre", how="studied")


def test_those_fought_are_learned_but_not_those_only_glimpsed(swamp):
    next_round(swamp, "Lurkers", "Mao", "Brenna", "Ogre")
    swamp.do("end")
    assert [swamp.who(name)["learned_monsters"] for name in ("Mao", "Brenna")] == [[], ["Bog Lurker"]]


def test_recalling_is_free_in_anyones_turn_and_needs_no_imported_stat_block(fight):
    fight.do("edit", who="Ogre", vulnerabilities=["psychic"])
    assert recall(fight, 25, who="Brenna", monster="Ogre", waive=True)[-1] == ["Weaknesses", "psychic"]
    assert fight.play_out_the_round() == ["Brenna", "Ogre"]


def test_it_takes_the_campaigns_numbers_and_can_be_switched_off(swamp):
    swamp.do("settings", knowledge_step=2, starting_monsters=1)
    assert recall(swamp, 6) == LADDER[:3]
    with refused("has chosen 1 to start with"):
        swamp.do("know", who="Mao", monster="Ogre", how="start")
    swamp.do("settings", monster_knowledge=False)
    with refused("switched off"):
        recall(swamp, 6)


def test_defences_and_weaknesses_that_are_printed_as_traits_are_recalled_as_such_and_once(party):
    traits = {
        "Magic Resistance": "Spells slide off it.",
        "Regeneration": "It knits itself up. After radiant damage this trait doesn’t function for a turn.",
        "Count’s Weaknesses": "It must count any spilled rice.",
        "Sunlight Hypersensitivity": "Daylight burns it.",
        "Wall Walk": "It strolls up walls.",
    }
    count = Monster(name="Pale Count", traits=[Trait(name=name, text=text) for name, text in traits.items()])
    party.table.take_in("crypt.json", Contents([count.summarised()]))

    def headings(total):
        return [heading for heading, _ in recall(party, total, monster="Pale Count", waive=True)][3:]

    assert headings(20) == ["Resistances", "Immunities", "Magic Resistance"]
    assert headings(25)[3:] == ["Regeneration", "Count’s Weaknesses", "Sunlight Hypersensitivity"]
    assert "spilled rice" in all_that_players_see(party)
    assert headings(30)[2:] == list(traits)


def test_what_nobody_has_written_down_is_not_recalled_as_none(party):
    party.foe("Shade")
    assert {text for _, text in recall(party, 25, monster="Shade", waive=True)} == {"not recorded"}
    party.do("edit", who="Shade", resistances=["cold"], moves=[{"name": "Touch", "bonus": 4, "damage": "1d6"}])
    assert recall(party, 25, monster="Shade", waive=True)[2:] == [
        ["Attacks", "Touch +4 (1d6)"],
        ["Resistances", "cold"],
        ["Immunities", "not recorded"],
        ["Weaknesses", "not recorded"],
    ]


def test_a_whole_stat_block_with_no_weakness_has_none(party):
    party.table.take_in("moor.json", Contents([Monster(name="Moor Ox", hit_dice="4d10", senses="darkvision 30 ft.")]))
    assert recall(party, 25, monster="Moor Ox", waive=True)[-1] == ["Weaknesses", "none"]
