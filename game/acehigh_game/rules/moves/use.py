"""The `use` command: spends a move, and opens a question for each attack or save that it makes."""

from collections.abc import Sequence
from itertools import cycle
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from acehigh_game.engine import actions
from acehigh_game.engine.command import Command
from acehigh_game.engine.edges import Edge
from acehigh_game.engine.fields import (
    MAX_CREATURES,
    Difficulty,
    Feet,
    MemberNumber,
    Riders,
    Rolls,
    Waive,
    Who,
    Within5Feet,
)
from acehigh_game.engine.play import Play
from acehigh_game.engine.questions import Answer, ask
from acehigh_game.engine.rolls import D20, Inspiration
from acehigh_game.engine.rule import Rule
from acehigh_game.errors import MalformedError, RuleError
from acehigh_game.model.creatures import Combatant, Creature
from acehigh_game.model.dice import Term, parse_dice
from acehigh_game.model.moves import ABILITY_NAMES, Move, Title
from acehigh_game.model.state import State
from acehigh_game.rules.combat import concentration, conditions, counters, riders, saves, shared_damage
from acehigh_game.rules.combat.attack import CritRange, Swing, require_flanking_rule, use_the_run_up
from acehigh_game.rules.combat.defences import DamageOrigin, DefenceSwitches, conditional_defences
from acehigh_game.rules.combat.hit_points import Targets, creatures_named, each_once, require_alive
from acehigh_game.rules.initiative import battle_ready, hiding
from acehigh_game.rules.moves import effects, keeping, kit_rolls, repertoire
from acehigh_game.rules.moves.attack_roll import AttackRoll

_MOST_ATTACKS = 500
_CLOSE_FT = 5


class _Planned(NamedTuple):
    """One attack of a routine or a volley."""

    attacker: Creature
    move: Move
    target: Creature
    is_its_first: bool


def _note_those_left_over(play: Play, planned: Sequence[_Planned], targets: Sequence[Creature]) -> None:
    """Tells of targets who get no attack, since more were named than there are attackers or attacks."""
    attacked = {each.target.key for each in planned}
    if names := [each.name for each in each_once(targets) if each.key not in attacked]:
        play.note_for_the_gm(f"No attack was left for {', '.join(names)}: if one was meant, Undo and aim again.")
        play.outcome.seat_note = f"No attack is left for {', '.join(names)}: if one was meant, tell the GM."


class Use(Command, repertoire.MoveChanges, DefenceSwitches):
    """Uses a move or a spell: spends it, and asks for its attack rolls or saves. A group attacks as a volley."""

    type: Literal["use"] = "use"
    who: Who
    move: Title
    to: Targets | None = Field(default=None, description="Attacks are dealt round these in turn")
    member: MemberNumber | None = None
    source_member: MemberNumber | None = None
    members: list[MemberNumber] = Field(
        default=[], max_length=MAX_CREATURES, description="Those of a group who take part"
    )
    times: int = Field(default=1, ge=1, le=20, description="How often an attack is made, as with Extra Attack")
    parts: Annotated[list[Title], Field(max_length=40, description="In place of a Multiattack's own")] = []

    flanking: bool = False
    straight_ft: Feet = 0
    battle_ready: bool = Field(default=False, description="On the first attack, or on the DC")
    edge: Edge | None = Field(default=None, description="On every attack")
    within_5_ft: Within5Feet = None
    ignore_conditions: bool = False
    riders: Riders = []
    ac: Difficulty | None = Field(default=None, description="In place of the targets' own, as with cover")
    crit_on: CritRange = 20

    d20: D20 | None = Field(default=None, description="For the first attack")
    second_d20: D20 | None = None
    inspiration: Inspiration = False
    hit: bool | None = Field(default=None, description="The GM's word on the first attack")
    rolled: Rolls = []
    roll: bool = Field(default=False, description="The kit rolls all of the user's dice")
    keep: bool = Field(default=False, description="Keeps the move, with these numbers")
    waive: Waive = False

    def decide(self, play: Play) -> None:
        state = play.state
        combatant, asked_before = state.find(self.who), state.ever_asked
        move = self._move(combatant)
        steps = self._steps(combatant, move)
        attacks = [each for each in steps if each.bonus is not None]
        others = {each.name: each for each in steps if each.bonus is None}
        users = self._users(state, combatant, move, is_volley=bool(attacks))
        targets = self._targets(state, move, steps)
        play.outcome.label = f"{combatant.name}: {move.name}"
        if self.keep:
            keeping.keep(play, combatant, move)
        for user in users:
            self._pay(play, user, move, steps)
        if attacks or (targets and move.takes_effort):
            hiding.reveal_for_good(play, combatant)
        for step in others.values():
            self._affect(play, users[0], step, each_once(targets), is_alone=not attacks)
        if attacks:
            planned = self._plan(users, attacks, targets)
            _note_those_left_over(play, planned, targets)
            self._attack(play, move, planned)
        if self.roll:
            kit_rolls.roll_for(play, combatant, asked_before)

    def defences_met(self, state: State) -> list[str]:
        """Lists the phrases of the targets' conditional defences that the rules would apply to this move's damage."""
        user = state.creature(self.who)
        move = self._move(user.combatant)
        steps = self._steps(user.combatant, move)
        origins = [origin for step in steps if (origin := self._origin(step, user))]
        targets = self._targets(state, move, steps)
        defences = [each for target in targets for each in conditional_defences(target.combatant)]
        met = (each.phrase for each in defences for origin in origins if origin.meets(each.phrase, each.meaning))
        return list(dict.fromkeys(met))

    def _origin(self, move: Move, user: Creature) -> DamageOrigin | None:
        if move.bonus is None:
            return effects.strike_of(move, user, self, None)
        switches = self.model_dump(include=set(DefenceSwitches.model_fields))
        return DamageOrigin(sort=effects.sort_of_attack(move, user), **switches)

    def _move(self, combatant: Combatant) -> Move:
        """Returns the move with this once's numbers. A routine's go on its parts instead."""
        if self.changes_a_number() and repertoire.find(combatant, self.move) is None:
            return self.applied_to(Move(name=self.move), combatant)
        move = repertoire.require(combatant, self.move)
        return move if self._is_a_routine(move) else self.applied_to(move, combatant)

    def _is_a_routine(self, move: Move) -> bool:
        return bool(self.parts) or move.kind == "multiattack"

    def _steps(self, combatant: Combatant, move: Move) -> list[Move]:
        """Returns the moves that are run: a Multiattack's parts, or else the move itself."""
        if not self._is_a_routine(move):
            return [move]
        parts = [repertoire.require(combatant, name) for name in self.parts]
        parts = parts or repertoire.routine(combatant, move.parts)
        return [self.applied_to(each, combatant) for each in parts] or [Move(name=move.name)]

    def _users(self, state: State, combatant: Combatant, move: Move, is_volley: bool) -> list[Creature]:
        """Returns the members who take part: those named, or else all who can. Only a volley has more than one."""
        numbers = self.members or ([self.source_member] if self.source_member else [])
        users = each_once(state.creature(combatant.id, number) for number in numbers)
        known = counters.counters_of(combatant)
        if not users:
            users = [each for each in combatant.creatures if not repertoire.obstacle(each, move, known)]
        users = users or [state.creature(combatant.id)]
        for user in users:
            if not self.waive and (reason := repertoire.obstacle(user, move, known)):
                raise RuleError(f"{user.name} cannot use {move.name} ({reason}): choose something else, or waive that.")
        return users if is_volley else users[:1]

    def _targets(self, state: State, move: Move, steps: Sequence[Move]) -> list[Creature]:
        if self.to is None and any(map(repertoire.needs_a_target, steps)):
            raise MalformedError(f'{move.name} needs a target: name one with "to".')
        targets = [] if self.to is None else creatures_named(state, self.to, self.member)
        for target in targets:
            require_alive(target)
        return targets

    def _pay(self, play: Play, user: Creature, move: Move, steps: Sequence[Move]) -> None:
        """Spends the move, and any parts that have limits of their own, and starts any concentration."""
        counters.spend(play, user, counters.costs_of(user.combatant, move))
        parts = steps if self._is_a_routine(move) else []
        for part in parts:
            costs = dict(counters.costs_of(user.combatant, part))
            costs.pop(counters.LEGENDARY_ACTIONS, None)  # The whole has paid for its parts.
            if not self.waive:
                counters.require(user, costs, part.name)
            counters.spend(play, user, costs)
        if held := next((each for each in steps if each.concentration), None):
            concentration.begin(play, user, held.name)

    def _plan(self, users: Sequence[Creature], attacks: list[Move], targets: Sequence[Creature]) -> list[_Planned]:
        """Deals the attacks round the targets. Each member of a volley keeps one target for all of its own."""
        routine = attacks * self.times
        if len(users) == 1:
            # One attack that names three targets is three attacks.
            routine = routine * len(targets) if len(routine) == 1 else routine
            pairs = enumerate(zip(routine, cycle(targets)))
            planned = [_Planned(users[0], move, target, number == 0) for number, (move, target) in pairs]
        else:
            planned = [
                _Planned(user, move, target, number == 0)
                for user, target in zip(users, cycle(targets))
                for number, move in enumerate(routine)
            ]
        if len(planned) > _MOST_ATTACKS:
            raise RuleError(f"That is {len(planned):,} attacks, and {_MOST_ATTACKS} is the most: use fewer members.")
        return planned

    def _attack(self, play: Play, move: Move, planned: Sequence[_Planned]) -> None:
        """Asks for each attack's d20, and answers the first if its dice came with the command."""
        combatant = planned[0].attacker.combatant
        require_flanking_rule(play, self.flanking)
        battle_ready.spend(play, combatant, self.battle_ready)
        is_volley = planned[0].attacker.key != planned[-1].attacker.key
        name = combatant.name if is_volley else planned[0].attacker.name
        aims = [actions.Aim(each.target, each.attacker.name, each.move.name) for each in planned]
        action = actions.begin(play, "attack", aims, (combatant.id, name), move.name)
        with play.within(action.id):
            play.tell(f"{name}: {move.name}", combatant, is_heading=True)
        asked: list[int] = []
        for each, row in zip(planned, action.rows, strict=True):
            swing = self._swing(play, each)
            swing.battle_ready = self.battle_ready and not asked
            rolled = [] if asked else self.rolled
            swing.dice(play.state, critical=True).check(rolled)
            question = AttackRoll(swing=swing, target_was_up=each.target.member.hp != 0, rolled=rolled)
            with play.within(action.id, row.id):
                asked.append(ask(play, each.target, question))
        if self.d20 is not None or self.hit is not None or self.inspiration:
            dice = self.model_dump(include={"d20", "second_d20", "inspiration"})
            Answer(prompt=asked[0], passed=self.hit, **dice).decide(play)

    def _swing(self, play: Play, planned: _Planned) -> Swing:
        attacker, move = planned.attacker, planned.move
        is_melee = move.reach is not None or move.range is None
        stances = [each for each in attacker.stances if is_melee or not each.melee_only]
        weapon = list(parse_dice(move.damage).terms) if move.damage else []
        if weapon:
            weapon += [
                Term(each.damage_bonus, 0, weapon[0].damage_type, each.name) for each in stances if each.damage_bonus
            ]
        is_close = move.range is None and move.reach is not None and move.reach <= _CLOSE_FT
        swing = Swing(
            by=attacker.combatant.id,
            by_member=attacker.number,
            move=move.without_text(),
            bonus=move.bonus or 0,
            boosts=[(each.attack_bonus, each.name) for each in stances],
            within_5_ft=True if self.within_5_ft is None and is_close else self.within_5_ft,
            weapon=weapon,
            during=play.state.round_and_actor,
            sort=effects.sort_of_attack(move, attacker),
            **self.model_dump(include={"flanking", "edge", "ignore_conditions", "ac", "crit_on"}),
            **self.model_dump(include=set(DefenceSwitches.model_fields)),
        )
        if planned.is_its_first:
            use_the_run_up(play, attacker, self.straight_ft, is_counted=not self.waive)
            swing.straight_ft = self.straight_ft
            swing.riders = riders.chosen(attacker, swing.riders_offered(play.state), self.riders, self.waive)
        return swing

    def _affect(self, play: Play, user: Creature, move: Move, targets: Sequence[Creature], is_alone: bool) -> None:
        """Runs a move that is no attack. It calls for saves, or else simply does what its numbers say, if anything."""
        state, combatant = play.state, user.combatant
        ready, _ = battle_ready.spend(play, combatant, self.battle_ready and is_alone and move.save_dc is not None)
        dc = (move.save_dc or 0) + ready
        abilities = " or ".join(ABILITY_NAMES[each] for each in move.save_abilities)
        title = f"{abilities} save, DC {dc}" if abilities else None
        strike = effects.strike_of(move, user, self, state.round_and_actor) if targets else None
        if strike and self.rolled and is_alone:
            strike.dice.check_complete(self.rolled)
            strike.rolled = self.rolled
        aims = [actions.Aim(each) for each in targets]
        action = actions.begin(play, "save" if title else "other", aims, (combatant.id, user.name), move.name, title)
        with play.within(action.id):
            play.tell(f"{user.name}: {move.name}", combatant, is_heading=True)
            if title:
                saves.announce_the_call(play, targets, title, dc, ready)
            if strike and strike.dice.to_roll and not strike.rolled:
                ask(play, user, shared_damage.EffectDamage(action=action.id, move=move.name, terms=strike.terms))
        for target, row in zip(targets, action.rows, strict=True):
            with play.within(action.id, row.id):
                if save := effects.save_against(state, move, user, target, strike):
                    # The repeats of the save keep the plain DC.
                    saves.call_for(play, target, save.model_copy(update={"dc": dc}), combatant)
                    continue
                if strike:
                    shared_damage.deliver(play, target, strike)
                for condition in effects.conditions_given(state, move, user, target, None):
                    conditions.inflict(play, target, condition)


RULE = Rule(commands=(Use,))
