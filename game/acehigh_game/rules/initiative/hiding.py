"""A hidden combatant appears when it is called or attacks. Back takes back a call, and so hides it again."""

from acehigh_game.engine.event import Event
from acehigh_game.engine.play import Play
from acehigh_game.engine.rule import Rule
from acehigh_game.model.creatures import Combatant
from acehigh_game.model.state import Reveal, State


class RevealedByCall(Event):
    """A hidden combatant's turn came."""

    who: str

    def apply(self, state: State) -> None:
        combatant = state.combatants[self.who]
        combatant.hidden = False
        was_met = combatant.monster_name in state.tally.monsters_met
        state.round.position.just_revealed.append(Reveal(who=self.who, was_met=was_met))


class RevealedForGood(Event):
    """A combatant that its call revealed has attacked, which Back does not take back."""

    who: str

    def apply(self, state: State) -> None:
        for position in (state.round.position, *state.round.earlier):
            position.just_revealed = [each for each in position.just_revealed if each.who != self.who]


class HiddenAgain(Event):
    """The call that revealed a combatant was taken back. The fight's summary and the characters forget it too."""

    reveal: Reveal

    def apply(self, state: State) -> None:
        combatant, tally = state.combatants[self.reveal.who], state.tally
        combatant.hidden = True
        if score := tally.scores.get(combatant.id):
            score.hidden = True
        if not self.reveal.was_met:
            tally.monsters_met = [each for each in tally.monsters_met if each != combatant.monster_name]


def reveal_by_call(play: Play, combatant: Combatant) -> None:
    if combatant.hidden:
        play.emit(RevealedByCall(who=combatant.id))


def reveal_for_good(play: Play, combatant: Combatant) -> None:
    play.edit(combatant, hidden=False)
    positions = (play.state.round.position, *play.state.round.earlier)
    if any(each.who == combatant.id for position in positions for each in position.just_revealed):
        play.emit(RevealedForGood(who=combatant.id))


def hide_those_just_revealed(play: Play) -> None:
    """Hides those whom the last call revealed. Back does this before it leaves that point of the round."""
    for reveal in play.state.round.position.just_revealed:
        if reveal.who in play.state.combatants:
            play.emit(HiddenAgain(reveal=reveal))


RULE = Rule(events=(RevealedByCall, RevealedForGood, HiddenAgain))
