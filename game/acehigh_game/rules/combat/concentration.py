"""Concentration: a Constitution save for each source of damage."""

from typing import Literal

from pydantic import Field

from acehigh_game.engine.command import Command
from acehigh_game.engine.fields import MemberNumber, Name, Who
from acehigh_game.engine.play import Play
from acehigh_game.engine.questions import Answer, ask
from acehigh_game.engine.rule import Rule
from acehigh_game.engine.saving_throws import SavingThrow
from acehigh_game.engine.signals import AnswerSettled, ConcentrationEnds, Hurt, SpellHeld
from acehigh_game.errors import RuleError
from acehigh_game.model.creatures import Creature
from acehigh_game.model.state import State
from acehigh_game.rules.combat import conditions
from acehigh_game.words import possessive

_LOWEST_DC = 10
_HIGHEST_DC_2024 = 30


class ConcentrationSave(SavingThrow):
    """The save to keep a spell going after damage."""

    kind = "concentration"
    spell: str

    def title(self) -> str:
        return "concentration save"

    def stands(self, state: State, subject: Creature) -> bool:
        return subject.member.concentrating == self.spell and not subject.member.unbreakable

    def settle(self, play: Play, subject: Creature, answer: Answer) -> None:
        if not self.passes(play, subject, answer):
            _lose(play, subject)


class Concentrate(Command):
    """Starts concentration on a spell, which ends the last one. With no spell, concentration just ends."""

    type: Literal["concentrate"] = "concentrate"
    who: Who
    member: MemberNumber | None = None
    spell: Name | None = None
    unbreakable: bool = Field(default=False, description="Damage calls for no save")

    def decide(self, play: Play) -> None:
        caster = play.state.creature(self.who, self.member)
        if self.spell is None:
            if caster.member.concentrating:
                _lose(play, caster)
            return
        only_marks_it = self.spell == caster.member.concentrating and self.unbreakable != caster.member.unbreakable
        if not only_marks_it:
            begin(play, caster, self.spell)
        play.offer_label(f"Change {possessive(caster.name)} concentration")
        play.change(caster, unbreakable=self.unbreakable)


def begin(play: Play, caster: Creature, spell: str) -> None:
    """Starts concentration on a spell, which ends the last one."""
    if caster.member.is_incapacitated:
        raise RuleError(f"{caster.name} is incapacitated, and cannot concentrate.")
    if caster.member.concentrating:
        _lose(play, caster)
    play.change(caster, concentrating=spell)
    play.log(f"{caster.name} concentrates on {spell}", caster.combatant, secret=caster.combatant.side != "player")


def _lose(play: Play, caster: Creature) -> None:
    play.change(caster, concentrating=None, unbreakable=False)
    play.tell(f"{caster.name} loses concentration", caster.combatant, mark="lost concentration")
    play.signal(ConcentrationEnds(caster.combatant))
    _end_unheld_conditions(play)


def _end_unheld_conditions(play: Play) -> None:
    """Ends each condition whose caster is no longer concentrating."""
    creatures = play.state.creatures_with_effects()
    holding = {each.combatant.id for each in creatures if each.member.concentrating}
    for creature in creatures:
        conditions.end(play, creature, lambda it: it.concentration_of not in (None, *holding))


def _save_when_hurt(play: Play, hurt: Hurt) -> None:
    if (spell := hurt.target.member.concentrating) and not hurt.target.member.unbreakable:
        dc = max(_LOWEST_DC, hurt.amount // 2)
        if play.state.settings.edition == 2024:
            dc = min(dc, _HIGHEST_DC_2024)
        ask(play, hurt.target, ConcentrationSave(dc=dc, spell=spell))


def _lose_when_incapacitated(play: Play) -> None:
    for creature in play.state.creatures_with_effects():
        if creature.member.concentrating and creature.member.is_incapacitated:
            _lose(play, creature)
    _end_unheld_conditions(play)


def _lose_with_the_answer(play: Play, settled: AnswerSettled) -> None:
    if settled.subject.member.concentrating and settled.subject.member.is_incapacitated:
        _lose(play, settled.subject)


def _hold(play: Play, held: SpellHeld) -> None:
    if (held.caster.member.concentrating or "").casefold() != held.spell.casefold():
        begin(play, held.caster, held.spell)


RULE = Rule(
    commands=(Concentrate,),
    after_command=_lose_when_incapacitated,
    listens={Hurt: _save_when_hurt, AnswerSettled: _lose_with_the_answer, SpellHeld: _hold},
)
