"""Breathers, short rests and long rests, on a game clock that the GM moves."""

from typing import Annotated, Any, Literal, Unpack

from pydantic import Field

from acehigh_game.engine.changes import DayChanges
from acehigh_game.engine.command import Command
from acehigh_game.engine.event import Event, patch
from acehigh_game.engine.fields import Waive
from acehigh_game.engine.play import Play
from acehigh_game.engine.rule import Rule
from acehigh_game.engine.signals import FightBegins, Rested, TimePasses
from acehigh_game.errors import RuleError
from acehigh_game.model.state import State
from acehigh_game.rules.combat.hit_points import restore
from acehigh_game.rules.downtime import hit_dice

_DAY_MIN = 24 * 60
Kind = Literal["breather", "hurried", "short", "long"]
Minutes = Annotated[int, Field(ge=0, le=365 * _DAY_MIN)]
NAMES: dict[Kind, str] = {
    "breather": "breather",
    "hurried": "hurried short rest",
    "short": "short rest",
    "long": "long rest",
}
# A watch broken by one fight should not make the next night's rest start late.
_BREAK_THAT_DELAYS_NOTHING_MIN = 60


class DayChanged(Event):
    """The game clock moved, or the count of rests changed."""

    changes: dict[str, Any]

    def apply(self, state: State) -> None:
        patch(state.day, self.changes)


def clock_in_words(minutes: int) -> str:
    return f"day {minutes // _DAY_MIN + 1}, {minutes // 60 % 24:02}:{minutes % 60:02}"


def is_offered(state: State, kind: Kind) -> bool:
    return {"breather": state.settings.breathers, "hurried": state.settings.hurried_rests}.get(kind, True)


def limit_reached(state: State, kind: Kind) -> str | None:
    """Returns why the day's limits do not allow this rest, or None."""
    settings, day = state.settings, state.day
    if kind == "hurried" and day.hurried:
        return "The party has had its hurried rest since the last long rest"
    if kind == "hurried" and (spent := [each.name for each in state.party() if not hit_dice.dice_left(each)]):
        return f"Every character must spend a Hit Die, and {spent[0]} has none left"
    if kind in ("hurried", "short") and not _has_a_short_rest_left(state):
        return f"The party has had its {settings.short_rests_per_day} short rests since the last long rest"
    if kind == "long" and settings.rest_limits and not _can_resume(state) and day.now_min < _next_long_rest_min(state):
        apart = f"Long rests start {settings.hours_between_long_rests} hours apart"
        return f"{apart}, so the next can start on {clock_in_words(_next_long_rest_min(state))}"
    return None


def minutes_needed(state: State, kind: Kind) -> int:
    settings = state.settings
    if kind == "long":
        return max(1, settings.long_rest_hours * 60 - (minutes_slept(state) or 0))
    return settings.short_rest_min if kind == "short" else settings.breather_min


def _has_a_short_rest_left(state: State) -> bool:
    return not state.settings.rest_limits or state.day.short_rests < state.settings.short_rests_per_day


def _next_long_rest_min(state: State) -> int:
    began_min = state.day.long_rest_began_min
    return 0 if began_min is None else began_min + state.settings.hours_between_long_rests * 60


def minutes_slept(state: State) -> int | None:
    """Returns how much has been slept of a long rest that can still be finished, or None if there is none."""
    return state.day.slept_min if _can_resume(state) else None


def _can_resume(state: State) -> bool:
    """Returns whether there is an interrupted long rest that can still be finished."""
    day = state.day
    if day.slept_min is None:
        return False
    awake_min = day.now_min - (day.long_rest_began_min or 0) - day.slept_min
    return awake_min < _DAY_MIN


def _change_the_day(play: Play, **changes: Unpack[DayChanges]) -> None:
    play.emit(DayChanged(changes=dict(changes)))


def _require_peace(state: State) -> None:
    if state.phase != "idle":
        raise RuleError("A fight is under way: end it first.")


def pass_time(play: Play, minutes: int, resting: bool = False) -> None:
    """Moves the game clock. Unless the time is spent resting, it breaks a row of breathers."""
    _require_peace(play.state)
    day = play.state.day
    _change_the_day(play, now_min=day.now_min + minutes, breathers_in_a_row=day.breathers_in_a_row if resting else 0)
    play.signal(TimePasses(minutes))


def _end_breather(play: Play) -> None:
    state = play.state
    in_a_row = state.day.breathers_in_a_row + 1
    row_is_full = in_a_row >= state.settings.breathers_per_short_rest
    if row_is_full and _has_a_short_rest_left(state):
        _end_short_rest(play, f"{in_a_row} breathers in a row make a short rest")
        return
    _change_the_day(play, breathers_in_a_row=0 if row_is_full else in_a_row)
    for character in state.party():
        play.edit(character, hit_dice_allowed=1)
    play.tell("The party takes a breather", working="Each may spend one Hit Die")
    if row_is_full:
        play.tell(f"{in_a_row} in a row make no short rest, as the day’s are used up")


def _end_short_rest(play: Play, text: str) -> None:
    _change_the_day(play, short_rests=play.state.day.short_rests + 1, breathers_in_a_row=0)
    for character in play.state.party():
        play.edit(character, hit_dice_allowed=character.level)
    play.tell(text, working="Each may spend any of their Hit Dice")
    play.signal(Rested(is_long=False))


def _end_hurried_rest(play: Play) -> None:
    _change_the_day(play, hurried=True)
    _end_short_rest(play, "The party takes a hurried short rest")
    for character in filter(hit_dice.dice_left, play.state.party()):
        hit_dice.spend(play, character, [])


def _date_a_broken_rest_from_its_end(play: Play) -> None:
    """Counts a long rest with a long break as slept in one piece up to now, so that the next is a day away."""
    day = play.state.day
    unbroken_start_min = day.now_min - play.state.settings.long_rest_hours * 60
    if unbroken_start_min - (day.long_rest_began_min or 0) > _BREAK_THAT_DELAYS_NOTHING_MIN:
        _change_the_day(play, long_rest_began_min=unbroken_start_min)


def _end_long_rest(play: Play) -> None:
    state = play.state
    _date_a_broken_rest_from_its_end(play)
    _change_the_day(play, short_rests=0, breathers_in_a_row=0, hurried=False, slept_min=None)
    resting = [each for each in state.combatants.values() if each.side != "foe" and not each.away]
    for each in resting:
        regained = each.level if state.settings.edition == 2024 else max(1, each.level // 2)
        play.edit(each, hit_dice_spent=max(0, each.hit_dice_spent - regained))
        for creature in each.living:
            restore(play, creature, creature.max_hp or 0)
            play.change(creature, temp_hp=0)
    share = "all" if state.settings.edition == 2024 else "half"
    play.tell("A long rest ends, and a new day starts", working=f"All hit points and {share} of the Hit Dice come back")
    play.signal(Rested(is_long=True))


class Rest(Command):
    """Has the party rest, and moves the clock. A long rest that was interrupted is finished by resting again."""

    type: Literal["rest"] = "rest"
    kind: Kind
    interrupted_after: Minutes | None = Field(default=None, description="Minutes until combat or exertion broke it")
    waive: Waive = False

    def decide(self, play: Play) -> None:
        state, name = play.state, NAMES[self.kind]
        play.require(is_offered(state, self.kind), f"a {name}")
        _require_peace(state)
        if not self.waive and (reason := limit_reached(state, self.kind)):
            raise RuleError(f"{reason}: wait, or waive the limit.")
        needed = minutes_needed(state, self.kind)
        if self.interrupted_after is not None and self.interrupted_after >= needed:
            raise RuleError(f"This {name} is over after {needed} minutes: give an earlier interruption, or none.")
        if self.kind == "long" and not _can_resume(state):
            _change_the_day(play, long_rest_began_min=state.day.now_min, slept_min=0)
        play.outcome.label = f"A {name}"
        if self.interrupted_after is None:
            pass_time(play, needed, resting=True)
            self._end(play)
        else:
            pass_time(play, self.interrupted_after)
            self._break_off(play, self.interrupted_after)

    def _end(self, play: Play) -> None:
        match self.kind:
            case "breather":
                _end_breather(play)
            case "hurried":
                _end_hurried_rest(play)
            case "short":
                _end_short_rest(play, "The party takes a short rest")
            case "long":
                _end_long_rest(play)

    def _break_off(self, play: Play, minutes: int) -> None:
        """Gives what an interrupted rest is worth, if anything."""
        state, text = play.state, f"The {NAMES[self.kind]} is interrupted after {minutes} minutes"
        if self.kind == "long":
            _change_the_day(play, slept_min=(state.day.slept_min or 0) + minutes)
            play.tell(text, working=f"{minutes_needed(state, 'long')} more minutes of rest will finish it")
        elif self.kind == "short" and state.settings.breathers and minutes >= state.settings.breather_min:
            play.tell(text, working="It counts as a breather")
            _end_breather(play)
            _change_the_day(play, breathers_in_a_row=0)
        else:
            play.tell(text, working="It gives nothing")


class GiveUpRest(Command):
    """Gives up a long rest that was interrupted. It gives nothing, and does not count as the day's."""

    type: Literal["give_up_rest"] = "give_up_rest"

    def decide(self, play: Play) -> None:
        if not _can_resume(play.state):
            raise RuleError("No long rest is waiting to be finished, so there is none to give up.")
        _change_the_day(play, slept_min=None, long_rest_began_min=None)
        play.tell("The party gives up its long rest", working="The next starts afresh")


class PassTime(Command):
    """Moves the game clock on between fights, which runs timed conditions down."""

    type: Literal["pass_time"] = "pass_time"
    minutes: Minutes

    def decide(self, play: Play) -> None:
        pass_time(play, self.minutes)
        play.log(f"Time passes, until {clock_in_words(play.state.day.now_min)}")


def _break_the_row_of_breathers(play: Play, _: FightBegins) -> None:
    if play.state.day.breathers_in_a_row:
        _change_the_day(play, breathers_in_a_row=0)


RULE = Rule(
    commands=(Rest, GiveUpRest, PassTime), events=(DayChanged,), listens={FightBegins: _break_the_row_of_breathers}
)
