"""Every rule of the game, in the order in which they are asked. A new rule is one module, listed here."""

from acehigh_game.engine import actions, history, question_rule, taking_back
from acehigh_game.engine.rule import RuleSet
from acehigh_game.rules.characters import (
    checks,
    drawn_inspiration,
    inspiration,
    knowledge,
    languages,
    mulligans,
    nominations,
)
from acehigh_game.rules.combat import (
    attack,
    concentration,
    conditions,
    damage,
    dying,
    expiry,
    hit_points,
    players_roll,
    potions,
    saves,
    shared_damage,
    system_shock,
)
from acehigh_game.rules.downtime import encounters, hit_dice, portraits, preparation, rests, settings
from acehigh_game.rules.initiative import (
    battle_ready,
    dealing,
    deck,
    groups,
    hiding,
    jokers,
    kit_deck,
    misdeals,
    player_button,
    reordering,
    roster,
    rounds,
    summary,
    turns,
    typed_deal,
)
from acehigh_game.rules.moves import keeping, kit_rolls, legendary, regrouping, renewal, stances, use
from acehigh_game.rules.seats import own_moves, own_turn
from acehigh_game.tracking import camera, inspiration_camera, unreadable_deck

# The rules hear each signal, follow up each command and list their prompts in this order. A rule that only has commands
# can go anywhere, so it stands with those on its subject. A new house rule usually goes just before `summary`.
RULES = RuleSet(
    # First, because the roll that each settles can change anything that the others look after.
    inspiration_camera.RULE,
    drawn_inspiration.RULE,
    kit_rolls.RULE,
    # Who is at the table. `roster` refuses a command that would need more cards than the deck has.
    settings.RULE,
    roster.RULE,
    groups.RULE,
    encounters.RULE,
    preparation.RULE,
    portraits.RULE,
    # The deal and the turns. Their prompts come first on the console, as a card in question holds up the round.
    deck.RULE,
    unreadable_deck.RULE,
    dealing.RULE,
    typed_deal.RULE,
    misdeals.RULE,
    rounds.RULE,
    turns.RULE,
    legendary.RULE,
    hiding.RULE,
    # After `dealing` has taken cards back, as a move by hand goes with them.
    reordering.RULE,
    battle_ready.RULE,
    jokers.RULE,
    player_button.RULE,
    inspiration.RULE,
    nominations.RULE,
    # After `dealing` has taken back the cards that are no longer due, so that they deal to the hands as they now are.
    kit_deck.RULE,
    camera.RULE,
    # Blows. The commands announce the damage themselves, before any rule hears `Hurt`.
    hit_points.RULE,
    damage.RULE,
    attack.RULE,
    players_roll.RULE,
    saves.RULE,
    shared_damage.RULE,
    use.RULE,
    keeping.RULE,
    own_turn.RULE,
    own_moves.RULE,
    regrouping.RULE,
    actions.RULE,
    # What follows from a blow. After `dying`, a rule can tell whether the target died. The save for system shock is
    # asked before the one for concentration, because a stun ends concentration anyway.
    dying.RULE,
    system_shock.RULE,
    conditions.RULE,
    expiry.RULE,
    concentration.RULE,
    stances.RULE,
    renewal.RULE,
    # Healing, rests and checks. None of these depends on another's place.
    potions.RULE,
    hit_dice.RULE,
    rests.RULE,
    checks.RULE,
    languages.RULE,
    mulligans.RULE,
    # At a fight's end, `summary` adds the last foe to those met, and then `knowledge` teaches them to the party.
    summary.RULE,
    knowledge.RULE,
    taking_back.RULE,
    # After every rule that can ask a question or make one pointless, since it closes those and carries the rest over.
    question_rule.RULE,
    history.RULE,
)
