"""Questions that wait for a roll or a ruling. None blocks Next, and one left unanswered lapses after a round."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from typing import Any, ClassVar, Literal, Self

from pydantic import BaseModel, Field

from acehigh_game.engine import seat_forms, taking_back
from acehigh_game.engine.asks import close, open_ask, store
from acehigh_game.engine.command import Command
from acehigh_game.engine.edges import Circumstances, net_edge
from acehigh_game.engine.fields import (
    Card,
    DamageType,
    Difficulty,
    Feet,
    MemberNumber,
    Points,
    RiderChoice,
    Riders,
    Rolls,
    Who,
    Within5Feet,
)
from acehigh_game.engine.forms import can_roll
from acehigh_game.engine.play import Play
from acehigh_game.engine.prompts import Form
from acehigh_game.engine.rolls import D20Command
from acehigh_game.engine.signals import AnswerSettled
from acehigh_game.errors import RuleError
from acehigh_game.model.creatures import Creature
from acehigh_game.model.dice import DiceText, parse_dice
from acehigh_game.model.records import Answered, Ask
from acehigh_game.model.sighting import Sighting
from acehigh_game.model.state import State
from acehigh_game.words import possessive

_NAME_THE_QUESTION = {"id", "turn", "prompt", "kind", "who"}
# A seat's program may send these with a potion's or a Hit Die's roll, where they do nothing.
_IGNORED_BY_HEALING = {"d20", "second_d20", "edge", "portent_reversed", "bonus", "passed", "card"}
_KEPT_OF_AN_ANSWER = {*D20Command.model_fields, "passed", "rolled", "amount", "damage_type"} - {"id", "turn"}


class Question(BaseModel):
    """Something that a rule waits to be told about one creature, its subject.

    Its kind and its fields are stored, so they never change. Defining a subclass with a `kind` registers it.
    """

    kind: ClassVar[str]
    lapses: ClassVar[bool] = True
    """Whether it closes by itself after a round."""
    outlasts_the_clock: ClassVar[bool] = False
    """Whether it stays open when the GM moves the game clock."""
    is_public: ClassVar[bool] = True
    """Whether players are shown that it is open."""
    is_listed: ClassVar[bool] = True
    """Whether anyone is asked. If not, it only waits for the answer to another question."""
    is_always_the_players: ClassVar[bool] = False
    """Whether its roller's seat may answer even where the GM types the other rolls."""
    can_be_changed: ClassVar[bool] = False
    """Whether its answer can be taken back by itself, until the turn moves on."""
    finishes_a_roll: ClassVar[bool] = False
    """Whether the kit rolls it in one go with the roll that led to it, as it does a hit's damage."""
    is_damage: ClassVar[bool] = False
    kinds: ClassVar[dict[str, type["Question"]]] = {}

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        if "kind" in vars(cls):
            Question.kinds[cls.kind] = cls

    def text(self, state: State, subject: Creature) -> str:
        """Returns the question as the screens word it."""
        raise NotImplementedError

    def public_text(self, state: State, subject: Creature) -> str:
        """Returns the question without its roller's dice and bonuses, for when those are secret."""
        return self.text(state, subject)

    def in_brief(self, state: State, subject: Creature) -> str:
        """Returns what is to be rolled, in a word or two."""
        return self.kind.removesuffix("_roll").replace("_", " ")

    def form(self, state: State, subject: Creature, sightings: Sequence[Sighting]) -> Form:
        """Returns the fields that the screens offer for an answer."""
        return {}

    def circumstances(self, state: State, subject: Creature) -> Circumstances:
        """Returns what conditions do to its d20."""
        return Circumstances()

    def adjusted(self, play: Play, subject: Creature, answer: "Answer") -> tuple[Self, Creature]:
        """Returns the question and its subject with what the answer changes before any die is read.

        These changes, and what they spend, stay if the answer is taken back.
        """
        return self, subject

    def settle(self, play: Play, subject: Creature, answer: "Answer") -> None:
        """Acts on the answer. The question has been closed by then."""

    def yields_to_others(self, command: Command) -> bool:
        """Returns whether a command that fits several questions goes to any of the others first."""
        return False

    def give_back(self, play: Play, subject: Creature) -> None:
        """Returns what was spent on a roll that is dropped in the round in which it was asked for."""

    def may_be_rolled_unasked(self, subject: Creature) -> bool:
        """Returns whether a kit that rolls for foes may go ahead, without the GM's word."""
        return True

    def is_rollers_own(self, state: State, subject: Creature) -> bool:
        """Returns whether the dice are the roller's own, and did not just fall to them for want of anyone else."""
        return True

    def stands(self, state: State, subject: Creature) -> bool:
        """Returns whether the question still makes sense. It is closed once it does not."""
        return not subject.member.dead

    def roller(self, state: State, subject: Creature) -> Creature:
        """Returns who rolls the dice, who is not always the subject. Nothing else decides whose roll it is."""
        return subject


def ask(play: Play, subject: Creature, question: Question, replacing: int | None = None) -> int:
    """Opens a question about the subject, and returns its id."""
    state = play.state
    new = Ask(
        id=replacing or state.ever_asked + 1,
        kind=question.kind,
        who=subject.combatant.id,
        member=subject.index,
        facts=question.model_dump(mode="json"),
        turn=state.turn,
        round=state.round.number,
        turns_done=len(state.round.position.acted),
        action=play.action,
        row=play.row,
    )
    store(play, new)
    return new.id


def revise(play: Play, stored: Ask, question: Question, subject: Creature) -> Ask:
    """Changes an open question, which keeps its id, its row and its age."""
    facts = question.model_dump(mode="json")
    revised = stored.model_copy(update={"facts": facts, "who": subject.combatant.id, "member": subject.index})
    store(play, revised)
    return revised


def is_asked(state: State, subject: Creature, kind: type[Question]) -> bool:
    return any(each.kind == kind.kind for each in state.asks_about(subject))


def unpack(state: State, stored: Ask) -> tuple[Question, Creature]:
    """Returns a stored question as its own class, with its subject."""
    question = Question.kinds[stored.kind].model_validate(stored.facts)
    return question, Creature(state.combatants[stored.who], stored.member)


def is_gms(state: State, question: Question, subject: Creature) -> bool:
    """Returns whether the GM rolls it. Every roll is the GM's but a character's own."""
    return not (question.roller(state, subject).combatant.is_character and question.is_rollers_own(state, subject))


def form_for_its_seat(state: State, question: Question, subject: Creature) -> Form | None:
    """Returns the form that the roller's seat gets, or None if the question is not for a seat to answer."""
    is_open_to_seats = question.is_always_the_players or state.settings.seats_roll
    if not (is_open_to_seats and question.is_public and question.is_listed and question.is_rollers_own(state, subject)):
        return None
    if subject.combatant.hidden and subject.combatant is not question.roller(state, subject).combatant:
        return None
    return seat_forms.without_secrets(question.form(state, subject, ()))


def text_for_players(state: State, question: Question, subject: Creature) -> str:
    """Returns the question's words, without dice that may be a foe's, unless those are shown."""
    is_a_foes = question.roller(state, subject).combatant.side == "foe"
    may_be_a_foes = is_a_foes or not question.is_rollers_own(state, subject)
    is_secret = may_be_a_foes and not state.settings.show_foe_rolls
    return question.public_text(state, subject) if is_secret else question.text(state, subject)


class AboutAQuestion(Command):
    """The fields that say which open question a command means."""

    prompt: int | None = Field(default=None, description="Its id. Without one, the oldest that fits kind and who")
    kind: str | None = None
    who: Who | None = None

    def stored(self, state: State) -> Ask:
        """Returns the open question that this command means, or refuses."""
        who = state.find(self.who).id if self.who else None
        last_resort = None
        for each in state.asks:
            fits = self.prompt in (None, each.id) and self.kind in (None, each.kind) and who in (None, each.who)
            if fits and Question.kinds[each.kind].is_listed:
                if not Question.kinds[each.kind].model_validate(each.facts).yields_to_others(self):
                    return each
                last_resort = last_resort or each
        if last_resort is None:
            raise RuleError("That question is no longer open: look at the console again.")
        return last_resort


class Answer(AboutAQuestion, D20Command):
    """Answers an open question with a d20, dice totals, a card or the GM's word, whichever it asks for."""

    type: Literal["answer"] = "answer"
    passed: bool | None = Field(default=None, description="The GM's word, in place of a d20")
    rolled: Rolls = []
    card: Card | None = None
    roll: bool = Field(default=False, description="The kit rolls the dice")
    change: bool = Field(default=False, description="Takes back the answer that `prompt` has had, and gives this one")

    amount: Points | None = Field(default=None, description="For damage: its total, in place of the dice")
    damage: DiceText | None = Field(
        default=None, description="For damage: other dice than the weapon's or the move's own"
    )
    damage_type: DamageType | None = None
    riders: Riders = []
    flanking: bool | None = None
    straight_ft: Feet | None = None
    battle_ready: bool = False
    within_5_ft: Within5Feet = None
    ac: Difficulty | None = None
    to: Who | None = Field(default=None, description="For an attack: another target")
    member: MemberNumber | None = None

    # One wording for every case, so that it tells nothing of a question that the seat cannot see.
    refusal_for_a_seat = "A seat acts only for itself. That roll is settled, or is not yours to give: ask the GM."

    def own_seat(self, state: State) -> int | None:
        """Returns the roller's seat, if this answer holds nothing but what that seat's form asks for."""
        stored = None if self.change else open_ask(state, self.prompt)
        if stored is None or self.turned_card or any(isinstance(each, RiderChoice) for each in self.riders):
            return None
        question, subject = unpack(state, stored)
        form = form_for_its_seat(state, question, subject)
        if form is None or (self.who and state.lookup(self.who) is not subject.combatant):
            return None
        given = self.model_dump(exclude_defaults=True).keys() - _NAME_THE_QUESTION
        if question.is_always_the_players:
            given -= _IGNORED_BY_HEALING
        return question.roller(state, subject).combatant.seat if given <= seat_forms.fields_of(form) else None

    def pinned(self, state: State) -> Self:
        return self.model_copy(update={"prompt": self.stored(state).id, "who": None})

    def roller(self, state: State) -> Creature:
        question, subject = unpack(state, self.stored(state))
        if "d20" not in question.form(state, subject, ()) or self.passed is not None:
            raise RuleError("An inspiration card goes on an attack, a check or a save: leave it out here.")
        return question.roller(state, subject)

    def decide(self, play: Play) -> None:
        if not self.change:
            super().decide(play)
            return
        earlier = taking_back.find(play.state, self.prompt)
        play.outcome.label = f"Change an answer: {earlier.said}"
        with reopened(play, earlier):
            card = earlier.given.get("inspiration")
            if card and self.inspiration is False:
                # The card that was spent on the roll stays on it.
                self.model_copy(update={"inspiration": card}).settle(play)
            else:
                self.model_copy(update={"change": False}).decide(play)

    def settle(self, play: Play) -> None:
        self.give(play, self.stored(play.state))

    def give(self, play: Play, stored: Ask, is_final: bool = False) -> None:
        """Settles one open question. Unless it `is_final`, the answer is kept so that it can be changed."""
        state = play.state
        asked, first_subject = unpack(state, stored)
        play.offer_label(f"Answer: {asked.text(state, first_subject)}")
        with play.within(stored.action, stored.row):
            question, subject = asked.adjusted(play, first_subject, self)
            if question is not asked:
                stored = revise(play, stored, question, subject)
            answer = self._with_the_kits_dice(play, question, subject) if self.roll else self
            given = answer.model_dump(mode="json", include=_KEPT_OF_AN_ANSWER, exclude_defaults=True)
            is_kept = question.can_be_changed and not is_final
            with taking_back.recorded(play, stored, given) if is_kept else nullcontext():
                close(play, stored)
                question.settle(play, subject, answer)
                play.signal(AnswerSettled(subject))
                if subject.member.dead:
                    close_those_that_are_moot(play, state.asks_about(subject))

    def _with_the_kits_dice(self, play: Play, question: Question, subject: Creature) -> Self:
        """Returns this answer with every die that the question's form asks for."""
        state, roll_die = play.state, play.given.roll_die
        form = question.form(state, subject, ())
        if not can_roll(form):
            raise RuleError("That question has no dice for the kit to roll: answer it on the console.")
        dice: dict[str, object] = {}
        if d20 := form.get("d20"):
            dice["d20"] = roll_die(20)
            circumstances = self.heeded(question.circumstances(state, subject))
            if net_edge(each.edge for each in self.with_own_edge(circumstances.reasons)):
                dice["second_d20"] = roll_die(20)
            if d20["bonus"] is None and self.bonus is None and not circumstances.fails:
                roll = f"{possessive(subject.name)} {question.in_brief(state, subject)}"
                play.note_for_the_gm(f"No bonus is known for {roll}, so none was added.")
        if terms := [parse_dice(each["dice"]).terms[0] for each in form.get("dice", [])]:
            if question.is_damage and state.settings.average_damage and is_gms(state, question, subject):
                dice["rolled"] = [sum(term.span) // 2 for term in terms]
            else:
                dice["rolled"] = [play.given.roll(term) for term in terms]
        return self.model_copy(update=dice)


@contextmanager
def reopened(play: Play, answered: Answered) -> Iterator[None]:
    """Takes an answer back for the block to answer anew. Later answers that had to go with it are then given again."""
    later = taking_back.take_back(play, answered)
    yield
    for each in later:
        stored = open_ask(play.state, each.ask.id)
        if stored and not is_moot(play.state, stored):
            Answer.model_validate(each.given).give(play, stored)


def drop(play: Play, stored: Ask, has_lapsed: bool = False) -> None:
    """Closes a question that has had no answer."""
    close(play, stored)
    if _subject_has_gone(play.state, stored):
        return
    question, subject = unpack(play.state, stored)
    if stored.round == play.state.round.number:
        question.give_back(play, subject)
    if has_lapsed and question.is_listed and question.stands(play.state, subject):
        about = subject.combatant, question.roller(play.state, subject).combatant
        text = f"Lapsed with no answer: {question.public_text(play.state, subject)}"
        play.log(text, *about, secret=not question.is_public)


def _subject_has_gone(state: State, stored: Ask) -> bool:
    return stored.who not in state.combatants or stored.member >= len(state.combatants[stored.who].members)


def is_moot(state: State, stored: Ask) -> bool:
    """Returns whether a question should be closed: its subject has gone, it no longer stands, or it has lapsed."""
    if _subject_has_gone(state, stored):
        return True
    question, subject = unpack(state, stored)
    return not question.stands(state, subject) or (question.lapses and _a_round_has_passed(state, stored))


def _a_round_has_passed(state: State, stored: Ask) -> bool:
    """Returns whether the next round has got as far as the one in which the question was asked."""
    if state.round.number != stored.round + 1:
        return state.round.number > stored.round + 1
    return state.phase == "acting" and len(state.round.position.acted) >= stored.turns_done


def close_those_that_are_moot(play: Play, asks: Sequence[Ask]) -> None:
    for stored in [each for each in asks if is_moot(play.state, each)]:
        drop(play, stored, has_lapsed=True)
