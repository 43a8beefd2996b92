"""A question that is answered with a d20 against a DC."""

from collections.abc import Sequence

from acehigh_game.engine import edges
from acehigh_game.engine.forms import d20_to_roll
from acehigh_game.engine.play import Play
from acehigh_game.engine.prompts import Form
from acehigh_game.engine.questions import Answer, Question
from acehigh_game.model.creatures import Creature
from acehigh_game.model.moves import ABILITY_NAMES, Ability
from acehigh_game.model.sighting import Sighting
from acehigh_game.model.state import State

_ABILITY_BY_NAME: dict[str | None, Ability] = {name: ability for ability, name in ABILITY_NAMES.items()}


class SavingThrow(Question):
    """A question that is answered with a d20 against a DC, or with the GM's word."""

    can_be_changed = True
    dc: int

    def title(self) -> str:
        """Returns what the save is called, such as "death save"."""
        raise NotImplementedError

    def saves_with(self) -> str | None:
        """Returns the ability that the save uses, if it uses one."""
        return "Constitution"

    def is_against_magic(self) -> bool | None:
        """Returns whether Magic Resistance helps, or None where nobody has said."""
        return False

    def usual_bonus(self, subject: Creature) -> int | None:
        """Returns the creature's own bonus, or None if that is not known."""
        ability = _ABILITY_BY_NAME.get(self.saves_with())
        bonus = subject.combatant.save_bonus(ability) if ability else None
        return None if bonus is None else bonus + sum(each.save_bonus for each in subject.stances)

    def bonus(self, subject: Creature, answer: Answer) -> int:
        """Returns the answer's bonus, or else the creature's own. With neither, the die stands alone."""
        if answer.bonus is not None:
            return answer.bonus
        return self.usual_bonus(subject) or 0

    def circumstances(self, state: State, subject: Creature) -> edges.Circumstances:
        ability = _ABILITY_BY_NAME.get(self.saves_with())
        return edges.of_a_save(subject, ability, self.is_against_magic(), state.settings.edition)

    def text(self, state: State, subject: Creature) -> str:
        return f"{subject.name}: {self.title()}, DC {self.dc}"

    def in_brief(self, state: State, subject: Creature) -> str:
        return self.title()

    def form(self, state: State, subject: Creature, sightings: Sequence[Sighting]) -> Form:
        d20 = d20_to_roll(self.usual_bonus(subject), self.roller(state, subject), self.circumstances(state, subject))
        return {"d20": d20, "verdicts": ("Pass", "Fail")}

    def passes(self, play: Play, subject: Creature, answer: Answer) -> bool:
        """Works out whether the save is made, and announces it."""
        circumstances = answer.heeded(self.circumstances(play.state, subject))
        passed, working = answer.passed, ""
        if circumstances.fails and not passed:
            passed, working = False, f"{circumstances.fails}, and fails with no roll"
        elif passed is None:
            result = answer.result(play.state, [(self.bonus(subject, answer), "")], *circumstances.reasons)
            passed, working = result.total >= self.dc, result.against(f"DC {self.dc}")
        play.record_verdict(passed)
        self.announce(play, subject, passed, working)
        return passed

    def verdict(self, subject: Creature, passed: bool) -> str:
        return f"{subject.name} {'makes' if passed else 'fails'} the {self.title()}"

    def announce(self, play: Play, subject: Creature, passed: bool, working: str) -> None:
        play.tell(self.verdict(subject, passed), subject.combatant, working=working)
