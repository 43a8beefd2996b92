"""What a move would ask for, found by using it on a copy of the game. The console draws this while the GM aims."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from pydantic import ValidationError
from typing_extensions import TypedDict

from acehigh_game.engine.play import Inputs, Play
from acehigh_game.engine.prompts import D20ToRoll, DiceToRoll, Form
from acehigh_game.engine.questions import Question, unpack
from acehigh_game.errors import MalformedError, RuleError
from acehigh_game.model.creatures import Creature
from acehigh_game.model.state import State
from acehigh_game.rule_list import RULES
from acehigh_game.rules.combat.damage import DamageRoll
from acehigh_game.rules.combat.shared_damage import EffectDamage
from acehigh_game.rules.moves.attack_roll import AttackRoll
from acehigh_game.rules.moves.use import Use
from acehigh_game.views.previews import run_ups_offered

_D20S = ("d20", "second_d20")


class UsePreview(TypedDict):
    """What to know, and what can be typed, before a move is used. A draft that cannot be used yet gives blanks."""

    d20: D20ToRoll | None
    """Only for a single attack."""
    dice: list[DiceToRoll]
    """The damage of that attack if it hits, or the damage that all the targets share."""
    has_dice: bool
    """Whether the user has anything to roll."""
    roller: str | None
    """The id of whoever rolls the first die."""
    verdict: str
    """How a single attack would turn out with the d20 that was typed."""
    notes: list[str]
    """What conditions do to the rolls, and what the GM must judge."""
    defences: list[str]
    """The phrases of the targets' conditional defences that apply unless the GM says otherwise."""
    run_ups_ft: list[int]


class _Asked(NamedTuple):
    question: Question
    subject: Creature
    form: Form


def preview_of_use(state: State, draft: Mapping[str, Any]) -> UsePreview:
    """Tries out `draft`, the fields of a `use` command. With no target yet, the user stands in, to learn the dice."""
    preview: UsePreview = {
        "d20": None,
        "dice": [],
        "has_dice": False,
        "roller": None,
        "verdict": "",
        "notes": [],
        "defences": [],
        "run_ups_ft": run_ups_offered(state.settings),
    }
    aimed = {name: value for name, value in draft.items() if name not in _D20S} | {"waive": True}
    is_aimed = bool(draft.get("to"))
    if not is_aimed:
        aimed["to"] = draft.get("who")
    with suppress(ValidationError, MalformedError, RuleError):
        after = _after(state, aimed)
        asked = list(_asked_since(state, after))
        attacks = [each for each in asked if isinstance(each.question, AttackRoll)]
        shared = [each for each in asked if isinstance(each.question, EffectDamage)]
        if is_aimed:
            preview["notes"] = list(dict.fromkeys(note for each in asked for note in _notes(each.form)))
            preview["defences"] = Use.model_validate(aimed).defences_met(state)
        if attacks or shared:
            question, subject, form = (attacks or shared)[0]
            preview["has_dice"], preview["roller"] = True, question.roller(after, subject).combatant.id
            preview["dice"] = form.get("dice", [])
        if len(attacks) == 1:
            preview["d20"] = attacks[0].form.get("d20")
            preview["dice"] = _dice_of_a_hit(state, aimed)
            if is_aimed and draft.get("d20"):
                rolled = aimed | {name: draft.get(name) for name in _D20S}
                preview["verdict"] = _verdict(_after(state, rolled))
                preview["dice"] = _dice_of_a_hit(state, rolled)
    return preview


def _after(state: State, fields: Mapping[str, Any]) -> State:
    """Returns a copy of the game in which the move has been used, and nothing has been rolled for anyone."""
    given = Inputs(
        before=state, since_call_ms=None, turn_ms=None, sightings=(), find_monster_in=lambda *_: None, roll_die=_no_die
    )
    play = Play(state.scratch_copy(), given, RULES)
    Use.model_validate(fields).decide(play)
    return play.state


def _no_die(sides: int) -> int:
    raise RuleError(f"A preview rolls no d{sides}: send the command.")


def _asked_since(before: State, after: State) -> Iterator[_Asked]:
    for stored in after.asks:
        if stored.id > before.ever_asked:
            question, subject = unpack(after, stored)
            yield _Asked(question, subject, question.form(after, subject, ()))


def _notes(form: Form) -> list[str]:
    if not (d20 := form.get("d20")):
        return []
    return [f"{d20['fails']}: the save fails"] if d20["fails"] else [*d20["reasons"], *d20["reminders"]]


def _dice_of_a_hit(state: State, fields: Mapping[str, Any]) -> list[DiceToRoll]:
    asked = _asked_since(state, _after(state, {**fields, "hit": True}))
    return next((form["dice"] for question, _, form in asked if isinstance(question, DamageRoll)), [])


def _verdict(after: State) -> str:
    for entry in after.actions[-1].rows[0].entries:
        if entry.outcome:
            return f"{entry.outcome.replace('_', ' ').capitalize()}: {entry.working}"
    return ""
