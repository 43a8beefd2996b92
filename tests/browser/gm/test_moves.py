"""A fight on a laptop with the book closed: moves, the grid of rolls, bosses and states."""

import pytest
from playwright.sync_api import expect

from acehigh_game.views import GM
from tests.browser.chromium import LAPTOP
from tests.browser.fights import call, start_a_boss_fight
from tests.browser.hands import answer, button, complete, fill_in, open_row, roll_line, tap
from tests.browser.test_accessibility import serious_faults


@pytest.fixture
def party(game):
    return start_a_boss_fight(game)


@pytest.fixture
def console(visit, server, site):
    return visit(server + site.link(GM), LAPTOP)


def row_of(console, name):
    return console.locator("#prompts .result", has_text=name)


def test_ten_rows_and_three_panes_are_in_view_with_the_marks_of_the_order(party, console):
    party.foe("Wolf", max_hp=11)
    party.deal(Wolf="3C")
    party.next()
    party.foe("Latecomer")
    party.do("move", who="Hexer", before="Mao")
    party.do("condition", to="Goblins", member=2, name="stunned")
    rows = console.locator("#roster > li")
    expect(rows.nth(9)).to_be_in_viewport(ratio=1)
    expect(rows.filter(has_text="Hexer")).to_contain_text("moved")
    expect(rows.filter(has_text="Goblins")).to_contain_text("1 stunned")
    expect(console.locator("#now")).to_contain_text("Latecomer has no card")
    expect(console.locator("#creature .abilities")).to_be_in_viewport()
    tap(console, "Goblins #3: 24 hp")
    complete(console, {"Amount": 5}, "Damage")
    assert [each["hp"] for each in party.who("Goblins")["members"]] == [24, 24, 19, 24, 24, 24]


def test_one_grid_settles_a_fireball_and_any_answer_can_be_changed(party, console):
    call(party, "Mao")
    tap(console, "Fireball")
    fill_in(console.locator("#sheet"), {"Wyrm": True, "Hexer": True, "Tock": True, "8d6 fire": 18})
    assert serious_faults(console) == []
    complete(console, {}, "Ask for the saves")
    expect(roll_line(console, "Wyrm: Dex")).to_contain_text("+5")
    expect(roll_line(console, "Hexer: Dex").get_by_label("Bonus")).to_have_value("")
    party.dice.load(2, 19)
    tap(console, "Roll for foes (2)")
    expect(row_of(console, "Wyrm")).to_contain_text("Failed, 18 damage")
    assert serious_faults(console) == []
    tap(console, "Legendary Resistance (2 left)")
    expect(row_of(console, "Wyrm")).to_contain_text("Saved, 9 damage")

    party.do("answer", who="Tock", d20=3, second_d20=2, edge="advantage")
    expect(row_of(console, "Tock")).to_contain_text("Failed, 18 damage")
    roll_line(console, "Tock").get_by_label("Second d20").fill("13")
    console.keyboard.press("Enter")
    expect(row_of(console, "Tock")).to_contain_text("Saved, 9 damage")
    tap(console, "Undo")
    expect(row_of(console, "Tock")).to_contain_text("Failed, 18 damage")
    assert [party.who(name)["hp"] for name in ("Wyrm", "Hexer", "Tock")] == [221, 31, 52]


def test_a_breath_needs_only_the_keyboard_and_is_then_spent(party, console):
    party.next()
    expect(button(console, "Hail Breath")).to_be_visible()
    for key in ("m", *["Tab"] * 4, "Enter"):
        console.keyboard.press(key)
    expect(console.locator("#sheet")).to_contain_text("Hailstones")
    for key in ("Tab", "Tab", "Space", "Tab", "Space", "Enter"):
        console.keyboard.press(key)
    for question, typed in (("damage of Hail Breath", "30"), ("Mao: Dex", "17"), ("Brenna: Dex", "4")):
        expect(roll_line(console, question).locator("input")).to_be_focused()
        console.keyboard.type(f"{typed}\n")
    expect(row_of(console, "Brenna")).to_contain_text("Failed, 30 damage")
    assert party.who("Mao")["hp"] == 55
    tap(console, "Hail Breath: not recharged")
    complete(console, {"Tock": True}, "Ask for the saves anyway (not recharged)")
    assert ("save", "Tock") in party.prompts


def test_a_spell_is_given_its_numbers_once_and_is_then_a_move(party, console):
    call(party, "Mao")
    tap(console, "Hold Person")
    complete(
        console, {"Wis": True, "A condition": "paralyzed", "Concentration": True, "Ogre": True}, "Ask for the saves"
    )
    roll_line(console, "Ogre: Wisdom save, DC 15").get_by_role("button", name="Fail").click()
    expect(console.locator("#creature")).to_contain_text("concentrating on Hold Person")
    expect(console.locator("#creature .move", has_text="Hold Person")).to_contain_text("DC 15 Wis, paralyzed")

    party.next()
    tap(console, "Longsword")
    fill_in(console.locator("#sheet"), {"Ogre": True})
    expect(console.locator("#sheet .reasons")).to_contain_text("Advantage: Ogre is paralyzed")
    complete(console, {"d20": 2, "Second d20": 9}, "Attack")
    expect(row_of(console, "Ogre")).to_contain_text("Critical hit")
    fill_in(roll_line(console, "damage to Ogre"), {"Smite: 2d8 radiant": True})
    answer(console, "damage to Ogre", {"1d8 slashing": 1, "2d8 radiant": 2})
    expect(row_of(console, "Ogre")).to_contain_text("Critical hit, 31 damage")


def test_rage_a_kept_attack_and_a_private_note(party, console, display):
    call(party, "Tock")
    tap(console, "Rage")
    expect(button(console, "Rage")).to_have_attribute("aria-pressed", "true")
    tap(console, "Tock: 70 hp")
    complete(console, {"Amount": 10, "slashing": True}, "Damage")
    assert party.who("Tock")["hp"] == 65

    tap(console, "Attack")
    fill_in(console.locator("#sheet"), {"Ogre": True, "d20": 20, "Attack bonus": 6, "Damage": "9"})
    expect(console.locator("#sheet")).to_contain_text("A critical hit adds to the dice")
    complete(console, {"d20": 2, "Damage": "1d12+4"}, "Attack")
    tap(console, "Keep the last attack")
    complete(console, {"Its name": "Greataxe"}, "Keep it")
    expect(button(console, "Greataxe")).to_contain_text("+6, 1d12 + 4")

    open_row(console, "Ogre")
    tap(console, "Note")
    console.keyboard.type("Flees at half")
    complete(console, {}, "Save")
    expect(console.locator("#creature")).to_contain_text("Flees at half")
    expect(display.locator("body")).not_to_contain_text("Flees")
    party.do("back")
    expect(console.locator("#creature")).to_have_accessible_name("Ilsabet")


def test_a_save_is_no_weapon_and_its_damage_can_be_given_a_type(party, console):
    party.foe("Golem", max_hp=100, immunities=["poison", "bludgeoning from nonmagical weapons"])
    for kind, left in (("other", 72), ("poison", 72)):
        tap(console, "Save")
        complete(console, {"Golem": True, "DC": 14, "Damage, if any": "28", kind: True}, "Ask for the saves")
        answer(console, "Golem: Dex", {"d20": 2})
        assert party.who("Golem")["hp"] == left


def test_an_attack_is_turned_on_a_bare_name_and_a_smite_takes_a_higher_slot(party, console):
    party.foe("Stranger")
    party.deal(Stranger="3C")
    party.do("counter", who="Brenna", key="slot:1", left=0)
    call(party, "Brenna")
    tap(console, "Longsword")
    fill_in(console.locator("#sheet"), {"Wyrm": True, "Smite: 2d8 radiant": True, "Smite: slot": "Level 2 (3 left)"})
    complete(console, {"Smite: damage": "3d8 radiant", "d20": 15, "1d8 slashing": 1, "3d8 radiant": 20}, "Attack")
    assert party.who("Wyrm")["hp"] == 205
    expect(console.get_by_role("button", name="Level 2 2 of 3 left")).to_be_visible()

    tap(console, "New move")
    complete(
        console, {"Name": "Shove", "Attack": True, "Attack bonus": 4, "A condition": "prone", "Ogre": True}, "Attack"
    )
    roll_line(console, "Shove on Ogre").get_by_role("button", name="More").click()
    answer(console, "Shove on Ogre", {"Another target": "Stranger", "d20": 9})
    roll_line(console, "does 13 hit?").and_(console.locator(".open")).get_by_role(
        "button", name="Hit", exact=True
    ).click()
    expect(row_of(console, "Stranger")).to_contain_text("prone")
    roll_line(console, "hits Stranger").get_by_role("button", name="More").click()
    console.get_by_role("button", name="Take back: Brenna hits Stranger").click()
    expect(console.locator("#roster > li", has_text="Stranger")).not_to_contain_text("prone")


def test_each_riders_total_goes_to_its_own_dice_whichever_was_tapped_first(party, console):
    riders = [{"name": "Ember", "damage": "1d4 fire"}, {"name": "Smite", "damage": "2d8 radiant"}]
    sword = {"name": "Sword", "bonus": 5, "damage": "1d8 slashing"}
    party.do("edit", who="Mao", moves=[sword, *({"section": "rider"} | each for each in riders)])
    party.foe("Salamander", max_hp=50, immunities=["fire"])
    party.do("use", who="Mao", move="Sword", to="Salamander", hit=True)
    taps = {"Smite: 2d8 radiant": True, "Ember: 1d4 fire": True}
    answer(console, "Roll the damage", taps | {"1d8 slashing": 5, "1d4 fire": 2, "2d8 radiant": 4})
    assert party.who("Salamander")["hp"] == 50 - 5 - 4


def test_the_plain_attack_sheet_advises_on_the_attack_that_will_be_played(party, console):
    party.do("condition", to="Goblins", member=2, name="poisoned")
    call(party, "Goblins")
    expect(console.locator("#now")).to_contain_text("Goblins")
    console.keyboard.press("a")
    sheet = console.locator("#sheet")
    sheet.locator("summary").click()
    fill_in(sheet, {"Mao": True, "Which of them": "#2"})
    expect(sheet).to_contain_text("Disadvantage: Goblins #2 is poisoned")
    fill_in(sheet, {"Ignore conditions": True})
    expect(sheet).not_to_contain_text("is poisoned")
