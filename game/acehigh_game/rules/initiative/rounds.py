"""Starting a fight, moving from round to round, and ending it."""

from collections import Counter
from typing import Literal

from acehigh_game.engine.command import Command
from acehigh_game.engine.event import Event
from acehigh_game.engine.play import Play
from acehigh_game.engine.rule import Rule
from acehigh_game.engine.signals import FightBegins, FightEnds, RoundEnds
from acehigh_game.errors import RuleError
from acehigh_game.model.state import Round, State
from acehigh_game.rules.initiative import deck
from acehigh_game.rules.initiative.dealing import require_fight
from acehigh_game.rules.initiative.roster import Left


class DealOpened(Event):
    """A new round began. The last round's cards are used, unless the hands are kept."""

    hands_kept: bool = False

    def apply(self, state: State) -> None:
        ended = state.round
        state.round = Round(number=ended.number + 1, hands_kept=self.hands_kept, once=list(ended.once_in_the_next))
        if self.hands_kept:
            state.round.hands, state.round.moved = ended.model_copy(deep=True).hands, dict(ended.moved)
        state.discards += ended.spent + ([] if self.hands_kept else ended.held())
        state.last_round = ended if ended.number else None
        state.turn += 1


class RoundReopened(Event):
    """Back went from a deal to the round before it. Cards that were already dealt anew count as not dealt."""

    def apply(self, state: State) -> None:
        assert state.last_round is not None
        reopened, abandoned = state.last_round, state.round
        carried = {slot.sighting for slot in reopened.slots()}
        undealt = {slot.sighting for slot in abandoned.slots()} - carried
        state.sightings_used = [each for each in state.sightings_used if each not in undealt]
        reopened.once_in_the_next = abandoned.once
        state.round, state.last_round = reopened, None
        for card in reopened.spent + ([] if abandoned.hands_kept else reopened.held()):
            if card in state.discards:
                state.discards.remove(card)
        # A kept card that has been given up since is in its hand again, and so is not spent as well.
        given_up = Counter(reopened.held() if abandoned.hands_kept else ()) - Counter(abandoned.held())
        reopened.spent += (Counter(abandoned.spent) - given_up).elements()
        state.turn += 1


class FightEnded(Event):
    """The fight ended. Its cards stay out until a shuffle."""

    def apply(self, state: State) -> None:
        state.discards += state.round.spent + state.round.held()
        state.round, state.last_round = Round(number=0), None
        state.turn += 1
        for combatant in state.combatants.values():
            combatant.surprised_in_round = None


def needs_no_new_deal(state: State) -> bool:
    return state.settings.keep_cards or not state.settings.card_initiative


def open_deal(play: Play) -> None:
    """Begins the next round, or the first of a fight."""
    state = play.state
    hands_kept = needs_no_new_deal(state) and state.phase != "idle"
    play.offer_label(f"Open round {state.round.number + 1}")
    play.signal(FightBegins() if state.phase == "idle" else RoundEnds())
    gathered = state.round.gathered
    play.emit(DealOpened(hands_kept=hands_kept))
    deck.return_gathered_cards(play, gathered)
    play.log(f"Round {state.round.number}", heading=True)
    play.opens_deal = True


class Start(Command):
    """Starts a fight, and opens its first deal."""

    type: Literal["start"] = "start"
    quiet_when_stale = True

    def decide(self, play: Play) -> None:
        if play.state.phase != "idle":
            raise RuleError("A fight is under way: end it before starting another.")
        if not any(each.in_play and not each.lair_rank for each in play.state.combatants.values()):
            raise RuleError("Nobody is here to take a card: add players or foes first.")
        open_deal(play)


class NewRound(Command):
    """Ends the round early, and opens the next deal."""

    type: Literal["new_round"] = "new_round"
    quiet_when_stale = True

    def decide(self, play: Play) -> None:
        require_fight(play.state)
        if play.state.phase == "dealing":
            raise RuleError("This round has not begun: tap Next, or deal again.")
        open_deal(play)


class End(Command):
    """Ends the fight. Fallen foes are removed, and with `clear_foes` all foes are."""

    type: Literal["end"] = "end"
    clear_foes: bool = False

    def decide(self, play: Play) -> None:
        require_fight(play.state)
        play.log("The fight ends", heading=True)
        play.signal(FightEnds())
        gathered = play.state.round.gathered
        play.emit(FightEnded())
        deck.return_gathered_cards(play, gathered)
        for combatant in list(play.state.combatants.values()):
            if combatant.side == "foe" and (self.clear_foes or not combatant.standing):
                play.emit(Left(who=combatant.id))


RULE = Rule(commands=(Start, NewRound, End), events=(DealOpened, RoundReopened, FightEnded))
