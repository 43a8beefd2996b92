"""One command being decided: what its rules are given, and what they make happen."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any, Literal, Protocol, Unpack

from pydantic import BaseModel
from pydantic_core import to_jsonable_python

from acehigh_game.engine.changes import CombatantChanges, MemberChanges
from acehigh_game.engine.event import AnswersFixed, DoneOnce, Edited, Event, MemberChanged, Told
from acehigh_game.errors import RuleError
from acehigh_game.model.actions import MomentKind, RowEntry, RowOutcome
from acehigh_game.model.creatures import Combatant, Creature
from acehigh_game.model.dice import Term
from acehigh_game.model.monsters import Monster
from acehigh_game.model.records import Line
from acehigh_game.model.sighting import Sighting
from acehigh_game.model.state import State


@dataclass(frozen=True, kw_only=True)
class Inputs:
    """What the table hands to the rules with a command, since they have no clock, dice, camera or storage."""

    before: State
    """The state as it was before the command. It must not be changed."""
    since_call_ms: int | None
    """From the call to this command, if a Battle Ready window was opened for the turn under way."""
    turn_ms: int | None
    """How long the turn under way has lasted, if that is known."""
    sightings: Sequence[Sighting]
    find_monster_in: Callable[[Sequence[str], str], Monster | None]
    """Looks for a monster by name under the given digests."""
    roll_die: Callable[[int], int]
    """Gives a number from 1 to this many sides. What it gave is kept in events, so a replay never calls it."""

    def roll(self, dice: Term) -> int:
        """Rolls one kind of dice, and returns what they show, added up."""
        return sum(self.roll_die(dice.sides) for _ in range(abs(dice.count)))

    def find_monster(self, name: str) -> Monster | None:
        """Looks in the bestiary as it was before the command."""
        return self.find_monster_in(self.before.monster_sources, name)


@dataclass
class Outcome:
    """What the rules hand back to the table."""

    events: list[Event] = field(default_factory=list)
    label: str = ""
    """What Undo would take back, in the GM's words."""
    note: str = ""
    """Something that the sender should know, though the command went through."""
    secret_note: str = ""
    """The first thing that was kept off the display. It becomes the note if only the GM can have sent the command."""
    seat_note: str = ""
    """What a player who declared this should know. It names nobody but those whom they named."""
    opens_window: bool = False
    """Whether the seconds for Battle Ready start once the events are stored."""
    dismissed: list[int] = field(default_factory=list)
    """Sightings that are never to be dealt."""


@dataclass
class Recording:
    """What an answer has done so far, gathered so that it can be taken back."""

    ask: int
    reversal: list[Event] = field(default_factory=list)
    """In the order of the events that they reverse."""
    touched: set[str] = field(default_factory=set)
    first_line: Line | None = None
    passed: bool | None = None


class OtherRules(Protocol):
    """How one rule reaches the others without importing them. `RuleSet` provides it."""

    def signal(self, play: "Play", signal: object) -> None: ...

    def decide_again(self, play: "Play", stored_command: Mapping[str, Any]) -> None: ...

    def read_event(self, stored_event: Mapping[str, Any]) -> Event: ...


@dataclass
class Play:
    """One command being decided, on a copy of the state that is thrown away if the command is refused."""

    state: State
    given: Inputs
    rules: OtherRules
    outcome: Outcome = field(default_factory=Outcome)

    # What one rule leaves for another, for as long as this command lasts.
    ready_is_paid: bool = False
    """The roll spent its Battle Ready earlier, when it began to wait for an inspiration card."""
    opens_deal: bool = False
    action: int | None = None
    row: int | None = None
    """The action and the row that whatever is told or asked now belongs to."""
    recording: Recording | None = None
    has_shown_a_line: bool = False

    def emit(self, event: Event, label: str = "") -> None:
        """Applies an event and keeps it for the journal."""
        if self.recording and (reversal := event.reversal(self.state)):
            self.recording.reversal.append(reversal)
        event.apply(self.state)
        self.outcome.events.append(event)
        self.offer_label(label)

    def offer_label(self, label: str) -> None:
        """Names the action for Undo, unless it has a name already."""
        self.outcome.label = self.outcome.label or label

    def note_for_the_gm(self, text: str) -> None:
        """Leaves a note that a seat must not get. Only a command's first is kept."""
        self.outcome.secret_note = self.outcome.secret_note or text

    def record_verdict(self, passed: bool) -> None:
        """Keeps with the answer being recorded, if there is one, whether its save was made or its attack hit."""
        if self.recording:
            self.recording.passed = passed

    def signal(self, signal: object) -> None:
        """Calls every rule that listens for this kind of signal."""
        self.rules.signal(self, signal)

    def decide_again(self, stored_command: Mapping[str, Any]) -> None:
        """Carries out a command that was kept while it waited for an answer, as part of this one."""
        self.rules.decide_again(self, stored_command)

    def edit(self, combatant: Combatant, **changes: Unpack[CombatantChanges]) -> None:
        """Sets fields of a whole combatant. Only those that differ are stored."""
        self._edit(combatant, changes)

    def edit_to_match(self, combatant: Combatant, changed_copy: Combatant) -> None:
        """Sets every field in which the copy differs."""
        self._edit(combatant, dict(changed_copy))

    def change(self, creature: Creature, **changes: Unpack[MemberChanges]) -> None:
        """Sets fields of one body, such as its hit points. Only those that differ are stored."""
        if new := _differing(creature.member, changes):
            # Counters are kept apart, so that spending one leaves an answer about hit points open to change.
            part = "counters" if "spent" in new else "body"
            self.touch(f"{creature.combatant.id} {creature.index} {part}")
            self.emit(MemberChanged(who=creature.combatant.id, member=creature.index, changes=new))

    def touch(self, what: str) -> None:
        """Notes that `what` is changing, as part of the answer being recorded if there is one.

        Otherwise it makes final the answers that changed `what` before, since taking one back would lose this change.
        """
        if self.recording:
            self.recording.touched.add(what)
        else:
            self.fix_answers([each.ask.id for each in self.state.answered if what in each.touched])

    def fix_answers(self, asks: Collection[int]) -> None:
        """Makes these answers final, with the earlier ones that could be taken back only after them."""
        if not asks:
            return
        fixed: list[int] = []
        touched: set[str] = set()
        for each in reversed(self.state.answered):
            if each.ask.id in asks or not touched.isdisjoint(each.touched):
                fixed.append(each.ask.id)
                touched.update(each.touched)
        self.emit(AnswersFixed(asks=fixed))

    @contextmanager
    def within(self, action: int | None, row: int | None = None) -> Iterator[None]:
        """Makes what is told and asked inside the block part of an action, and of one of its rows."""
        outer = self.action, self.row
        self.action, self.row = action, row
        try:
            yield
        finally:
            self.action, self.row = outer

    def tell(
        self,
        text: str,
        *about: Combatant,
        working: str = "",
        public_working: str | None = None,
        outcome: RowOutcome | None = None,
        damage: int | None = None,
        mark: str | None = None,
        moment: tuple[MomentKind, str] | None = None,
        is_heading: bool = False,
    ) -> None:
        """Says something on the display and in the log. What is about someone hidden is for the GM alone.

        If the first that it is about is a foe, the working is a secret too, unless `public_working` says how much of
        it is not. `outcome`, `damage` and `mark` go on the row in hand. `is_heading` marks a line that the
        action's card has for its title.
        """
        is_secret = any(each.hidden for each in about)
        if is_secret or (public_working is None and about and about[0].side == "foe"):
            public_working = ""
        row = self.row if outcome or mark or damage is not None else None
        line = Line(
            text=text,
            working=working,
            public_working=None if public_working == working else public_working,
            secret=is_secret,
            action=self.action,
            on_card=is_heading or row is not None,
        )
        self._record(line)
        entry = None
        if row is not None:
            told = line.model_dump(include={"working", "public_working", "answer"})
            entry = row, RowEntry(outcome=outcome, damage=damage, mark=mark, **told)
        if is_secret:
            self.emit(Told(line=line, on_display="no", entry=entry), text)
            self.note_for_the_gm(text)
        else:
            on_display: Literal["first", "more"] = "more" if self.has_shown_a_line else "first"
            self.emit(Told(line=line, on_display=on_display, entry=entry, moment=moment), text)
            self.has_shown_a_line = True

    def log(
        self,
        text: str,
        *about: Combatant,
        secret: bool = False,
        heading: bool = False,
        moment: tuple[MomentKind, str] | None = None,
    ) -> None:
        """Writes a line in the log only. It is for the GM alone if it is `secret` or about someone hidden."""
        line = Line(text=text, secret=secret or any(each.hidden for each in about), heading=heading)
        self._record(line)
        self.emit(Told(line=line, on_display="no", moment=None if line.secret else moment), text)

    def first_this_round(self, what: str, creature: Creature) -> bool:
        """Returns whether the creature does this for the first time this round, and notes that it has.

        Back and held turns can start one turn twice, and what it brings must not be repeated.
        """
        key = once_key(what, creature)
        is_first = key not in self.state.round.once
        if is_first and self.state.phase != "idle":
            self.emit(DoneOnce(what=key))
        return is_first

    def require(self, is_on: bool, rule: str) -> None:
        """Refuses the command if the setting that it needs is off."""
        if not is_on:
            raise RuleError(f"The rule for {rule} is switched off: turn it on in the settings.")

    def rehearsal(self) -> "Play":
        """Returns a copy to try something on, whose events are never stored."""
        return replace(self, state=self.state.scratch_copy(), outcome=Outcome(), recording=None)

    def _record(self, line: Line) -> None:
        """Ties a line to the answer being recorded, if there is one, so that taking that back removes it."""
        if self.recording:
            line.answer = self.recording.ask
            self.recording.first_line = self.recording.first_line or line

    def _edit(self, combatant: Combatant, changes: Mapping[str, object]) -> None:
        if new := _differing(combatant, changes):
            self.emit(Edited(who=combatant.id, changes=new))


def once_key(what: str, creature: Creature) -> str:
    """Returns how `Round.once` notes that the creature has done this."""
    return f"{what} {creature.combatant.id} {creature.index}"


def _differing(model: BaseModel, changes: Mapping[str, object]) -> dict[str, Any]:
    """Returns the changes that would alter the model, in their stored form."""
    return {name: to_jsonable_python(value) for name, value in changes.items() if value != getattr(model, name)}
