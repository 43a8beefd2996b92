"""Monster knowledge: which monsters a character knows, and the roll to recall one."""

from typing import Literal

from pydantic import Field

from acehigh_game.engine.command import Command
from acehigh_game.engine.event import Event
from acehigh_game.engine.fields import NameInUse, Who
from acehigh_game.engine.play import Play
from acehigh_game.engine.rule import Rule
from acehigh_game.engine.signals import FightEnds, TurnStarts
from acehigh_game.errors import RuleError
from acehigh_game.model.creatures import Combatant, Stats
from acehigh_game.model.monsters import SKILL_FOR_TYPE, Monster
from acehigh_game.model.records import Lore
from acehigh_game.model.state import State
from acehigh_game.rules.characters import lore
from acehigh_game.rules.characters.checks import AbilityCheck
from acehigh_game.rules.downtime import rests

_MOST_KNOWN = 1000


def knows(character: Combatant, monster: str) -> bool:
    return monster.casefold() in map(str.casefold, character.starting_monsters + character.learned_monsters)


def kind_of(state: State, foe_or_monster: str) -> str:
    """Returns the monster that a foe on the table is one of. Any other name is returned as it is."""
    foe = state.lookup(foe_or_monster)
    return foe.monster_name if foe else foe_or_monster


class Recalled(Event):
    """Part of a stat block was put on the display, or taken off it."""

    lore: Lore | None

    def apply(self, state: State) -> None:
        state.lore = self.lore


class Recall(AbilityCheck):
    """Rolls to recall what a character knows of `monster`, which is a foe on the table or an imported monster."""

    type: Literal["recall"] = "recall"
    monster: NameInUse

    def settle(self, play: Play) -> None:
        state = play.state
        play.require(state.settings.monster_knowledge, "monster knowledge")
        character, monster = state.character(self.who), self._stat_block(play)
        if not knows(character, monster.name) and not self.waive:
            raise RuleError(f"{character.name} has not fought or studied {monster.name}, and could not know: say so.")
        result = self.result(state, self.parts(play), *self.edges(state))
        parts = lore.recalled(monster, result.total, state.settings)
        skill = SKILL_FOR_TYPE.get(monster.type or "", "knowledge").title()
        text = f"{character.name} recalls {'something' if parts else 'nothing'} of {monster.name}"
        play.tell(text, character, working=f"{skill}: {result.working}")
        play.emit(Recalled(lore=Lore(monster=monster.name, parts=parts) if parts else None))

    def _stat_block(self, play: Play) -> Monster:
        foe, name = play.state.lookup(self.monster), kind_of(play.state, self.monster)
        if imported := play.given.find_monster(name):
            return imported
        if foe is None:
            raise RuleError(f'There is no monster called "{name}": import it, or add it to the table.')
        typed_in = Monster(name=name, type=foe.monster_type, **foe.model_dump(include=set(Stats.model_fields)))
        return typed_in.summarised() if typed_in.moves else typed_in


class HideLore(Command):
    """Takes a recalled stat block off the display."""

    type: Literal["hide_lore"] = "hide_lore"

    def decide(self, play: Play) -> None:
        if play.state.lore:
            play.emit(Recalled(lore=None), "Hide the stat block")


class Know(Command):
    """Adds a monster to those that a character knows, or takes it off the list."""

    type: Literal["know"] = "know"
    who: Who
    monster: NameInUse
    how: Literal["start", "studied", "fought", "forget"] = Field(description="Studying takes a minute, outside combat")

    def decide(self, play: Play) -> None:
        settings, character = play.state.settings, play.state.character(self.who)
        play.require(settings.monster_knowledge, "monster knowledge")
        name = self.monster if knows(character, self.monster) else kind_of(play.state, self.monster)
        name = imported.name if (imported := play.given.find_monster(name)) else name
        if self.how == "forget" and not knows(character, name):
            raise RuleError(f"{character.name} does not know {name}.")
        if self.how != "forget" and knows(character, name):
            raise RuleError(f"{character.name} already knows {name}.")
        play.outcome.label = f"Change the monsters that {character.name} knows"
        if self.how == "forget":
            play.edit(character, starting_monsters=_without(name, character.starting_monsters))
            play.edit(character, learned_monsters=_without(name, character.learned_monsters))
        elif self.how == "studied":
            rests.pass_time(play, minutes=1, resting=True)
            _learn(play, character, [name])
        elif self.how == "fought":
            _learn(play, character, [name])
        elif len(character.starting_monsters) < settings.starting_monsters:
            play.edit(character, starting_monsters=[*character.starting_monsters, name])
        else:
            raise RuleError(
                f"{character.name} has chosen {settings.starting_monsters} to start with: study or fight more."
            )


def _without(monster: str, monsters: list[str]) -> list[str]:
    return [each for each in monsters if each.casefold() != monster.casefold()]


def _learn(play: Play, character: Combatant, monsters: list[str]) -> None:
    new = [name for name in monsters if not knows(character, name)]
    play.edit(character, learned_monsters=[*character.learned_monsters, *new][-_MOST_KNOWN:])


def _learn_those_fought(play: Play, _: FightEnds) -> None:
    if play.state.settings.monster_knowledge:
        for character in play.state.party():
            _learn(play, character, play.state.tally.monsters_met)


def _hide_lore(play: Play, _: TurnStarts) -> None:
    HideLore().decide(play)


RULE = Rule(
    commands=(Recall, HideLore, Know),
    events=(Recalled,),
    listens={FightEnds: _learn_those_fought, TurnStarts: _hide_lore},
)
