"""Giving a condition, with how long it is to last, and taking it off. `expiry` ends it when its time comes."""

from collections.abc import Callable, Sequence
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from acehigh_game.engine.fields import Difficulty, Name, NameInUse, Waive, Who
from acehigh_game.engine.play import Play
from acehigh_game.engine.prompts import Form
from acehigh_game.engine.questions import Answer, Question, ask
from acehigh_game.engine.rule import Rule
from acehigh_game.engine.signals import SpellHeld
from acehigh_game.errors import MalformedError, RuleError
from acehigh_game.model.creatures import Combatant, Condition, Creature
from acehigh_game.model.moves import MOST_ROUNDS
from acehigh_game.model.sighting import Sighting
from acehigh_game.model.state import State
from acehigh_game.rules.combat.hit_points import Targeted, require_alive
from acehigh_game.rules.initiative import order
from acehigh_game.words import possessive

AbilityName = Literal["Strength", "Dexterity", "Constitution", "Intelligence", "Wisdom", "Charisma"]
_MOST_CONDITIONS = 30


class Lasting(BaseModel):
    """The fields that say how long a condition lasts. With none of them, it lasts until it is removed."""

    until: Literal["start", "end"] | None = Field(default=None, description="Of the next turn of `turn_of`")
    turn_of: Who | None = Field(default=None, description="By default the bearer, or for `rounds` whoever is acting")
    rounds: Annotated[int, Field(ge=1, le=MOST_ROUNDS)] | None = None
    concentration_of: Who | None = Field(default=None, description="It ends when their concentration does")
    spell: Name | None = Field(default=None, description="The spell's name. Concentrating on it ends any other")

    def begin_concentrating(self, play: Play) -> None:
        if self.concentration_of and self.spell:
            play.signal(SpellHeld(play.state.creature(self.concentration_of), self.spell))

    def condition(self, state: State, name: str, bearer: Combatant) -> Condition:
        """Makes the condition, with its ending fixed to a round and to someone's turn."""
        caster = state.find(self.concentration_of).id if self.concentration_of else None
        if not (self.until or self.rounds):
            if self.turn_of:
                raise MalformedError('A condition that hangs on a turn needs "until" or "rounds": add one.')
            return Condition(name=name, concentration_of=caster)
        anchor = self._whose_turn(state, bearer)
        due_round = order.next_turn_round(state, anchor) + (self.rounds or 1) - 1
        ends = self.until or "start"
        return Condition(name=name, ends=ends, on_turn_of=anchor.id, due_round=due_round, concentration_of=caster)

    def _whose_turn(self, state: State, bearer: Combatant) -> Combatant:
        if self.turn_of:
            return state.find(self.turn_of)
        return bearer if self.until else state.active or bearer


class ConditionIf(Question):
    """Asks the GM whether a condition applies, as with one that only a small enough target gains."""

    kind = "condition_if"
    is_public = False
    can_be_changed = True
    condition: Condition

    def text(self, state: State, subject: Creature) -> str:
        return f"{subject.name} is {self.condition.name} {self.condition.only_if}."

    def form(self, state: State, subject: Creature, sightings: Sequence[Sighting]) -> Form:
        return {"approve": self.condition.name.capitalize()}

    def stands(self, state: State, subject: Creature) -> bool:
        caster = state.combatants.get(self.condition.concentration_of or "")
        is_held = caster is None or caster.is_concentrating
        return is_held and super().stands(state, subject)

    def settle(self, play: Play, subject: Creature, answer: Answer) -> None:
        if answer.passed is not False:
            inflict(play, subject, self.condition.model_copy(update={"only_if": ""}))


def is_immune(target: Creature, name: str) -> bool:
    name = name.casefold()
    return name in target.combatant.condition_immunities or (name == "poisoned" and target.member.has("petrified"))


def inflict(play: Play, target: Creature, condition: Condition, despite_immunity: bool = False) -> None:
    """Gives a condition and announces it, or says that the target is immune, or asks the GM if it applies."""
    if target.member.dead:
        return
    if is_immune(target, condition.name) and not despite_immunity:
        announce_immunity(play, target, condition.name)
    elif condition.only_if:
        ask(play, target, ConditionIf(condition=condition))
    else:
        give(play, target, condition)
        play.tell(f"{target.name}: {condition.name}", target.combatant, mark=condition.name)


def announce_immunity(play: Play, target: Creature, name: str) -> None:
    text = f"{target.name} is immune to being {name}" if name.endswith("ed") else f"{target.name} is immune: {name}"
    play.tell(text, target.combatant, mark=f"immune to {name}")
    play.note_for_the_gm(f"{text}. To give it anyway, waive that.")


def give(play: Play, target: Creature, condition: Condition) -> None:
    """Puts a condition on a creature. If it needs someone's concentration, they start concentrating."""
    conditions = [each for each in target.member.conditions if each != condition]
    if len(conditions) >= _MOST_CONDITIONS:
        raise RuleError(f"{target.name} has {_MOST_CONDITIONS} conditions: end one first.")
    play.change(target, conditions=[*conditions, condition])
    caster = play.state.combatants.get(condition.concentration_of or "")
    if caster and not caster.is_concentrating:
        play.change(play.state.creature(caster.id), concentrating=f"a spell ({condition.name})")


def end(play: Play, creature: Creature, is_over: Callable[[Condition], bool]) -> list[Condition]:
    """Ends the creature's conditions that `is_over` picks, and returns them."""
    over = [each for each in creature.member.conditions if is_over(each)]
    if over:
        play.change(creature, conditions=[each for each in creature.member.conditions if each not in over])
    for name in dict.fromkeys(each.name for each in over if not creature.member.has(each.name.casefold())):
        play.tell(f"{creature.name}: {name} ends", creature.combatant)
    return over


def ending_in_words(state: State, condition: Condition, may_name: Callable[[Combatant], bool]) -> str:
    """Says when a condition ends, unless that would name someone whom the reader may not see."""
    parts = [f"{condition.save_ability or 'a'} save ends"] if condition.save_dc is not None else []
    if condition.escape_dc is not None:
        parts.append(f"escape DC {condition.escape_dc}")
    anchor = state.combatants.get(condition.on_turn_of or "")
    if condition.ends and anchor and may_name(anchor):
        rounds = condition.due_round - order.next_turn_round(state, anchor) + 1
        parts.append(f"{rounds} rounds" if rounds > 1 else f"to the {condition.ends} of {possessive(anchor.name)} turn")
    return ", ".join(parts)


class AddCondition(Targeted, Lasting):
    """Puts a condition on one creature or many."""

    type: Literal["condition"] = "condition"
    name: Name
    save_dc: Difficulty | None = Field(default=None, description="A save at the end of each of its turns ends it")
    save_ability: AbilityName | None = None
    waive: Waive = False

    def decide(self, play: Play) -> None:
        self.begin_concentrating(play)
        for target in self.targets(play.state):
            require_alive(target)
            condition = self.condition(play.state, self.name, target.combatant)
            condition.save_dc, condition.save_ability = self.save_dc, self.save_ability
            inflict(play, target, condition, despite_immunity=self.waive)


class EndCondition(Targeted):
    """Ends a condition, by its name, on one creature or many."""

    type: Literal["end_condition"] = "end_condition"
    name: NameInUse

    def decide(self, play: Play) -> None:
        targets, ended = self.targets(play.state), []
        for target in targets:
            ended += end(play, target, lambda it: it.name.casefold() == self.name.casefold())
        if not ended:
            raise RuleError(f'{targets[0].name} has no condition "{self.name}": check its name.')


RULE = Rule(commands=(AddCondition, EndCondition))
