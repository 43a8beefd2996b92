"""Players roll everything: a defense roll in place of a foe's attack, and a saving attack in place of its save."""

from collections.abc import Sequence
from typing import Literal

from acehigh_game.engine.edges import Edge, Reason, net_edge
from acehigh_game.engine.play import Play
from acehigh_game.engine.rolls import D20Command, Part, Result, add_up
from acehigh_game.engine.rule import Rule
from acehigh_game.errors import RuleError
from acehigh_game.model.creatures import Combatant, Creature
from acehigh_game.model.settings import Settings
from acehigh_game.model.state import State
from acehigh_game.rules.combat.attack import AttackBase, AttackOutcome, Swing, Verdict

DefenseOutcome = Literal["avoided", "hit", "critical_hit"]
SavingAttackOutcome = Literal["critical_hit", "lands", "resisted", "no_effect"]
_MIRROR: dict[Edge, Edge] = {"advantage": "disadvantage", "disadvantage": "advantage"}
_AS_AN_ATTACK: dict[DefenseOutcome, AttackOutcome] = {"avoided": "miss", "hit": "hit", "critical_hit": "critical_hit"}


def _opposite_face(d20: int) -> int:
    return 21 - d20


def is_defended(state: State, attacker: Combatant, target: Combatant) -> bool:
    """Returns whether the target's player rolls the d20 of an attack between these two."""
    return state.settings.defense_rolls and target.is_character and not attacker.is_character


def defense_outcome(result: Result, attack_bonus: int, crit_on: int, settings: Settings) -> tuple[int, DefenseOutcome]:
    """Returns the number that a defense roll had to meet, and how it turned out."""
    dc = settings.players_roll_base + attack_bonus
    if result.natural and result.natural <= _opposite_face(crit_on):
        return dc, "critical_hit"
    return dc, "avoided" if result.natural == 20 or result.total >= dc else "hit"


def saving_attack_outcome(result: Result, save_bonus: int, settings: Settings) -> tuple[int, SavingAttackOutcome]:
    """Returns the number that a saving attack had to meet, and how it turned out."""
    dc = settings.players_roll_base + save_bonus
    if result.natural in (1, 20):
        return dc, "critical_hit" if result.natural == 20 else "no_effect"
    return dc, "lands" if result.total >= dc else "resisted"


def mirrored_result(state: State, roll: D20Command, parts: Sequence[Part], *foes_reasons: Reason) -> Result:
    """Adds up a roll that a player makes in a foe's place.

    The foe's advantage is the player's disadvantage, and the reverse.
    """
    reasons = [Reason(_MIRROR[each.edge], each.why) for each in roll.with_own_edge(foes_reasons)]
    edge = net_edge(each.edge for each in reasons)
    die = roll.die(edge)
    # A total of 20 would always fall short here, so an Ace sets the die whatever the setting.
    settings = state.settings.model_copy(update={"ace_sets_total": False})
    result = add_up(_opposite_face(die) if roll.portent_reversed else die, parts, roll.turned_card, settings)
    return roll.explained(result, edge, reasons)


def roll_to_defend(state: State, swing: Swing, defender: Creature, d20: D20Command) -> Verdict:
    """Adds up the d20 that a player rolls in place of their attacker.

    The public working leaves out the number to meet, which would give the attacker's bonus away.
    """
    if (ac := swing.ac_of(defender)) is None:
        raise RuleError(f"{defender.name} has no AC yet: give it.")
    result = mirrored_result(state, d20, [(ac, "AC")], *swing.circumstances(state, defender).reasons)
    dc, outcome = defense_outcome(result, swing.total_bonus(state.settings), swing.crit_on, state.settings)
    return Verdict(_AS_AN_ATTACK[outcome], f"Defense: {result.against(str(dc))}", f"Defense: {result.working}")


class Defend(AttackBase):
    """Makes an attack whose d20 the defending player rolls. Its bonus and edge are still the attacker's."""

    type: Literal["defend"] = "defend"

    def roller(self, state: State) -> Creature:
        return state.creature(self.to, self.member)

    def roll(self, play: Play, swing: Swing, target: Creature) -> Verdict:
        play.require(play.state.settings.defense_rolls, "defense rolls")
        play.state.character(self.to)
        return roll_to_defend(play.state, swing, target, self)


RULE = Rule(commands=(Defend,))
