"""Whatever the GM and the players do, in any order, these hold."""

import random
from pathlib import Path
from tempfile import TemporaryDirectory

from hypothesis import given, settings
from hypothesis import strategies as st

from acehigh_game.rule_list import RULES
from acehigh_game.views import GM
from tests.game.always_true import (
    check_that_a_seat_sees_no_foes_numbers,
    check_that_players_read_no_secret,
    check_that_the_round_can_be_finished,
    check_the_screens,
    has_changed_sides,
)
from tests.game.wild_game import any_command, deal_from_the_deck, new_fight, states_of_a_wild_game

seeds = st.integers(0, 2**32)


@settings(max_examples=30)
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


@settings(max_examples=6)
@given(seeds)
def test_every_screen_can_be_built_and_makes_sense(seed):
    """`make fuzz` checks the same in 400 games."""
    for game in states_of_a_wild_game(seed, steps=120):
        check_the_screens(game)


@settings(max_examples=6)
@given(seeds)
def test_no_stat_block_counter_note_or_bonus_of_a_foe_reaches_a_player(seed):
    for step, game in enumerate(states_of_a_wild_game(seed, steps=100)):
        if has_changed_sides(game):
            return
        check_that_a_seat_sees_no_foes_numbers(game)
        if step % 4 == 0:
            check_that_players_read_no_secret(game)


@settings(max_examples=6)
@given(seeds)
def test_the_gm_can_always_finish_the_round(seed):
    for step, game in enumerate(states_of_a_wild_game(seed, steps=100), 1):
        if step % 25 == 0:
            check_that_the_round_can_be_finished(game, random.Random(step))


def test_a_wild_game_sends_every_type_of_command():
    chance = random.Random(0)
    state = new_fight(chance).table.snapshot().state
    assert {any_command(state, chance)[0] for _ in range(1500)} == set(RULES.commands)


@settings(max_examples=15)
@given(seeds)
def test_undo_then_redo_changes_nothing(seed):
    for game in states_of_a_wild_game(seed, steps=50):
        before = game.table.snapshot().state
        game.do("undo")
        game.do("redo")
        assert game.table.snapshot().state == before


@settings(max_examples=6)
@given(seeds)
def test_an_answer_that_is_taken_back_leaves_no_trace(seed):
    def all_that_counts(state):
        scores = {who: (each.dealt, each.taken) for who, each in state.tally.scores.items() if each.dealt or each.taken}
        return [each.members for each in state.combatants.values()], state.asks, scores

    for game in states_of_a_wild_game(seed, steps=80):
        before, log = game.table.snapshot().state, game.table.log(GM)
        kinds = ("save", "attack_roll", "damage_roll", "system_shock", "concentration")
        asked = [each for each in game.gm["prompts"] if each["kind"] in kinds and each["can_roll"]]
        if asked and before.phase != "idle" and not any(each.kind == "inspiration_card" for each in before.asks):
            game.do("answer", prompt=asked[0]["prompt"], roll=True)
            game.do("take_back", prompt=asked[0]["prompt"])
            assert (all_that_counts(game.table.snapshot().state), game.table.log(GM)) == (all_that_counts(before), log)


@settings(max_examples=15)
@given(seeds)
def test_replaying_the_journal_gives_the_live_state(seed):
    for step, game in enumerate(states_of_a_wild_game(seed, steps=120), 1):
        if step % 30 == 0:
            assert game.journal.replay(use_snapshots=False) == game.table.snapshot().state == game.journal.replay()


@settings(max_examples=4)
@given(seeds)
def test_a_restart_changes_nothing_and_the_game_plays_on(seed):
    def all_that_is_kept(game):
        snapshot = game.table.snapshot()
        return snapshot.state, snapshot.undo, snapshot.redo, game.table.log(GM), game.gm["prompts"], game.gm["answered"]

    with TemporaryDirectory() as folder:
        for step, game in enumerate(states_of_a_wild_game(seed, steps=80, path=Path(folder, "campaign.db")), 1):
            if step % 8 == 0:
                before = all_that_is_kept(game)
                game.restart()
                assert all_that_is_kept(game) == before
