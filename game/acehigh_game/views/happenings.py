"""What has happened, as each audience may see it: lines, the cards of actions, moments, and who owes a roll."""

from collections.abc import Iterable, Iterator
from typing import Literal, cast

from typing_extensions import TypedDict

from acehigh_game.engine import questions
from acehigh_game.engine.edges import Edge
from acehigh_game.engine.prompts import Form, PublicPrompt
from acehigh_game.model.actions import Action, ActionKind, MomentKind, Row, RowEntry, RowOutcome
from acehigh_game.model.creatures import Creature
from acehigh_game.model.records import Answered, Ask, Line
from acehigh_game.model.state import State
from acehigh_game.rules.moves.legendary import resistances_left
from acehigh_game.views.snapshot import GM, Audience


class EffectLine(TypedDict):
    """One line of what has just happened, with the sum behind it."""

    text: str
    working: str
    in_action: bool
    """Whether the card of the view's `action` tells it too."""


class RowView(TypedDict):
    """One attack, or one target of a save, with what has come of it so far."""

    id: int
    name: str
    combatant: str
    member: int
    by: str | None
    move: str
    outcome: RowOutcome | Literal["skipped"] | None
    damage: int | None
    marks: list[str]
    working: str
    waiting: bool
    """Whether a question of this row is open."""


class ActionView(TypedDict):
    """One use of a move, or one typed attack or call for saves, with every target's result."""

    id: int
    by: str | None
    name: str
    title: str
    kind: ActionKind
    save: str | None
    rows: list[RowView]


class MomentView(TypedDict):
    """Something that deserves a flourish. Ids rise, but for Undo."""

    id: int
    kind: MomentKind
    who: str
    text: str


class RollOwed(TypedDict):
    """A character whose dice the table is waiting for."""

    name: str
    what: str


class AnswerGiven(TypedDict, total=False):
    """The dice or the word that an answer gave."""

    d20: int
    second_d20: int
    edge: Edge
    ignore_conditions: bool
    portent_reversed: bool
    bonus: int
    passed: bool
    rolled: list[int]
    amount: int


class AnsweredView(Form):
    """An answer that can still be changed, with the form of its question."""

    prompt: int
    kind: str
    who: str
    name: str
    action: int | None
    row: int | None
    text: str
    working: str
    given: AnswerGiven
    passed: bool | None
    """Whether the save was made, or the attack hit."""
    resistances_left: int
    """Above 0 only on a failed save that Legendary Resistance can turn."""


def _working_for(audience: Audience, state: State, told: Line | RowEntry) -> str:
    """Returns a working, without a foe's dice and bonuses unless this audience may see them."""
    may_see_all = audience.gm or state.settings.show_foe_rolls
    return told.working if may_see_all or told.public_working is None else told.public_working


def lines_for(audience: Audience, state: State, lines: Iterable[Line]) -> list[Line]:
    """Returns the lines that this audience may read, holding nothing that it may not."""
    return [
        Line(text=line.text, working=_working_for(audience, state, line), secret=line.secret, heading=line.heading)
        for line in lines
        if audience.gm or not line.secret
    ]


def effect(state: State, audience: Audience, shown: ActionView | None) -> list[EffectLine]:
    shown_id = shown["id"] if shown else None
    return [
        {
            "text": line.text,
            "working": _working_for(audience, state, line),
            "in_action": line.on_card and line.action == shown_id,
        }
        for line in state.effect
    ]


def moments(state: State) -> list[MomentView]:
    return [{"id": each.id, "kind": each.kind, "who": each.who, "text": each.text} for each in state.moments]


def action_on_show(state: State, audience: Audience) -> ActionView | None:
    """Returns the action that was last spoken of, or else the latest that still waits for a roll."""
    spoken_of = [line.action for line in reversed(state.effect)]
    waiting = [each.action for each in reversed(state.asks) if questions.Question.kinds[each.kind].is_public]
    for action in filter(None, map(state.action, dict.fromkeys([*spoken_of, *waiting]))):
        if view := _action(state, action, audience):
            return view
    return None


def actions_in_hand(state: State) -> list[ActionView]:
    """Lists this turn's actions for the GM, with any older ones that still have questions or answers to change."""
    wanted = {each.action for each in state.unsettled_asks()}
    in_hand = (each for each in state.actions if each.turn == state.turn or each.id in wanted)
    return [view for action in in_hand if (view := _action(state, action, GM))]


def _action(state: State, action: Action, audience: Audience) -> ActionView | None:
    """Returns an action's card, or None if the audience may see nobody in it. A hidden user's move has no name."""

    def is_seen(who: str | None) -> bool:
        return who in state.combatants and audience.sees(state.combatants[who])

    is_user_seen = is_seen(action.by)
    is_named = is_user_seen or action.by is None or audience.gm
    waiting = {each.row for each in state.asks if audience.gm or questions.Question.kinds[each.kind].is_public}
    rows = [_row(state, row, audience, row.id in waiting, is_named) for row in action.rows if is_seen(row.who)]
    if not rows and (action.rows or not is_user_seen):
        return None
    by, name = (action.by_name, action.name) if is_named else (None, "")
    if action.kind == "other":
        for row in rows:
            row["outcome"] = None
    title = ": ".join(filter(None, (by, name))) or action.save or "An attack"
    return {
        "id": action.id,
        "by": by,
        "name": name,
        "title": title,
        "kind": action.kind,
        "save": action.save,
        "rows": rows,
    }


def _row(state: State, row: Row, audience: Audience, is_waiting: bool, is_named: bool) -> RowView:
    outcomes = [each.outcome for each in row.entries if each.outcome]
    damage = [each.damage for each in row.entries if each.damage is not None]
    # The first outcome is the row's own. A later one is that of the save that followed a hit.
    marks = [f"{'made' if each == 'saved' else each} the save" for each in outcomes[1:]]
    with_no_outcome: Literal["skipped"] | None = None if is_waiting else "skipped"
    return {
        "id": row.id,
        "name": row.name,
        "combatant": row.who,
        "member": row.member + 1,
        "by": row.by if is_named else None,
        "move": row.move if is_named else "",
        "outcome": outcomes[0] if outcomes else with_no_outcome,
        "damage": sum(damage) if damage else None,
        "marks": [*marks, *(each.mark for each in row.entries if each.mark)],
        "working": "; ".join(filter(None, (_working_for(audience, state, each) for each in row.entries))),
        "waiting": is_waiting,
    }


def _public_questions(state: State, audience: Audience) -> Iterator[tuple[Ask, questions.Question, Creature, Creature]]:
    """Yields each open question that this audience may know of, with its subject and its roller."""
    for stored in state.asks:
        kind = questions.Question.kinds[stored.kind]
        if kind.is_public and kind.is_listed:
            question, subject = questions.unpack(state, stored)
            roller = question.roller(state, subject)
            if audience.sees(subject.combatant) and audience.sees(roller.combatant):
                yield stored, question, subject, roller


def public_prompts(state: State, audience: Audience) -> list[PublicPrompt]:
    """Lists the rolls that are wanted. A player gets the means to answer only for their own dice."""
    shown: list[PublicPrompt] = []
    for stored, question, subject, roller in _public_questions(state, audience):
        prompt: PublicPrompt = {
            "kind": stored.kind,
            "who": subject.combatant.name,
            "name": subject.name,
            "roller": roller.name,
            "text": questions.text_for_players(state, question, subject),
        }
        if audience.owns(roller.combatant) and (form := questions.form_for_its_seat(state, question, subject)):
            prompt = {**prompt, **form, "prompt": stored.id}
        shown.append(prompt)
    return shown


def rolls_owed(state: State, audience: Audience) -> list[RollOwed]:
    """Lists each kind of roll that a character owes, once."""
    owed = (
        (roller.name, question.in_brief(state, subject))
        for _, question, subject, roller in _public_questions(state, audience)
        if not questions.is_gms(state, question, subject)
    )
    return [{"name": name, "what": what} for name, what in dict.fromkeys(owed)]


def answers_to_change(state: State) -> list[AnsweredView]:
    return [_answered(state, each) for each in state.answered if questions.Question.kinds[each.ask.kind].is_listed]


def _answered(state: State, answered: Answered) -> AnsweredView:
    stored = answered.ask
    question, subject = questions.unpack(state, stored)
    given = {name: value for name, value in answered.given.items() if name in AnswerGiven.__optional_keys__}
    return {
        **question.form(state, subject, ()),
        "prompt": stored.id,
        "kind": stored.kind,
        "who": subject.combatant.name,
        "name": subject.name,
        "action": stored.action,
        "row": stored.row,
        "text": answered.said or question.text(state, subject),
        "working": answered.working,
        "given": cast(AnswerGiven, given),
        "passed": answered.passed,
        "resistances_left": resistances_left(answered, subject),
    }
