"""Whatever the GM and the players do, in any order, these hold."""

import random
from collections import Counter
from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from acehigh_game.cards import FULL_DECK
from acehigh_game.errors import AceHighError
from tests.story import Game

NAMES = ["Mao", "Brenna", "Tock", "Ogre", "Zombies", "Wolf"]
seeds = st.integers(0, 2**32)


def new_fight(chance):
    game = Game()
    game.do("settings", edition=chance.choice([2014, 2024]), keep_cards=chance.random() < 0.2)
    game.player("Mao", max_hp=30, cards=2)
    game.player("Brenna", max_hp=44)
    game.foe("Ogre", max_hp=59)
    game.foe("Zombies", max_hp=22, count=3, hidden=True)
    game.do("start")
    return game


def deal_from_the_deck(game, chance):
    while game.gm["dealing_to"]:
        if game.gm["shuffle_due"]:
            game.do("shuffled")
        left = list(game.table.moment().state.deck().elements())
        game.do("deal", card="JOKER" if "JOKER" in left and chance.random() < 0.15 else chance.choice(left))


def do_anything(game, chance):
    who, other, card = chance.choice(NAMES), chance.choice(NAMES), chance.choice(list(FULL_DECK))
    kind, fields = chance.choice(
        [
            *[("next", {})] * 8,
            *[(kind, {}) for kind in ("back", "undo", "redo", "shuffled", "deal_again", "new_round", "end", "start")],
            *[(kind, {"who": who}) for kind in ("remove", "interrupt", "discard")],
            *[(kind, {"seat": chance.randint(1, 2)}) for kind in ("press", "hold")],
            *[(kind, {"to": who, "amount": chance.randint(0, 40)}) for kind in ("damage", "heal")],
            ("add", {"name": who, "side": "foe", "max_hp": 11, "cards": chance.randint(1, 2)}),
            ("edit", {"who": who, chance.choice(["away", "surprised", "hidden"]): chance.random() < 0.5}),
            ("edit", {"who": who, "acts_with": other}),
            ("deal", {"card": card}),
            ("correct", {"who": who, "card": card}),
            ("swap", {"who": who, "to": other}),
        ]
    )
    with suppress(AceHighError):
        if chance.random() < 0.5:
            deal_from_the_deck(game, chance)
    with suppress(AceHighError):
        game.do(kind, **fields)


def states_of_a_wild_game(seed, steps=60):
    chance = random.Random(seed)
    game = new_fight(chance)
    for _ in range(steps):
        do_anything(game, chance)
        yield game
    game.table.close()


@settings(max_examples=60)
@given(seeds)
def test_everyone_dealt_in_acts_once_a_round(seed):
    chance = random.Random(seed)
    game = new_fight(chance)
    game.do("settings", keep_cards=False)
    for this_round in (1, 2, 3):
        called, resuming, left = [], [], set()
        while game.gm["round"] == this_round:
            if chance.random() < 0.15:
                game.foe(f"Wolf {game.table.version}")
            deal_from_the_deck(game, chance)
            view = game.gm
            if chance.random() < 0.1 and len(view["order"]) > 2:
                leaver = chance.choice(view["order"])["name"]
                game.do("remove", who=leaver)
                left.add(leaver)
                continue
            dealt_in = {place["name"] for place in view["order"]}
            jokers = [place["name"] for place in view["order"] if place["can_interrupt"]]
            if jokers and chance.random() < 0.4:
                resuming.append(view["active"])
                game.do("interrupt", who=jokers[0])
            else:
                game.next()
            if (active := game.gm["active"]) and active in resuming:
                resuming.remove(active)
            elif active:
                called.append(active)
        assert len(called) == len(set(called))
        assert set(called) - left == dealt_in - left


@settings(max_examples=60)
@given(seeds)
def test_each_card_is_in_one_place(seed):
    for game in states_of_a_wild_game(seed):
        view = game.gm
        slots = [card for each in view["combatants"] for card in each["hand"]]
        out = Counter([*view["deck"]["used"], *filter(None, slots)])
        assert not out - FULL_DECK
        assert view["deck"]["left"] + len(view["deck"]["used"]) + len(slots) == 54


@settings(max_examples=25)
@given(seeds)
def test_undo_then_redo_changes_nothing(seed):
    for game in states_of_a_wild_game(seed, steps=30):
        before = game.table.moment().state
        game.do("undo")
        game.do("redo")
        assert game.table.moment().state == before


@settings(max_examples=25)
@given(seeds)
def test_replaying_the_journal_gives_the_live_state(seed):
    for step, game in enumerate(states_of_a_wild_game(seed), 1):
        if step % 15 == 0:
            assert game.journal.replay(use_snapshots=False) == game.table.moment().state == game.journal.replay()
