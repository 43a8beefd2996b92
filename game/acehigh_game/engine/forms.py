"""Builds the parts of a question's form: the d20 and the dice to roll."""

from collections.abc import Sequence

from acehigh_game.engine.edges import Circumstances, net_edge
from acehigh_game.engine.prompts import D20ToRoll, DiceToRoll, Form
from acehigh_game.model.creatures import Creature
from acehigh_game.model.dice import Term


def d20_to_roll(bonus: int | None, roller: Creature, circumstances: Circumstances) -> D20ToRoll:
    return {
        "bonus": bonus,
        "inspired": roller.combatant.inspired,
        "edge": net_edge(each.edge for each in circumstances.reasons),
        "reasons": [each.in_words for each in circumstances.reasons],
        "reminders": circumstances.reminders,
        "fails": circumstances.fails,
    }


def dice_to_roll(terms: Sequence[Term]) -> list[DiceToRoll]:
    return [{"dice": term.dice, "label": term.label} for term in terms]


def dice_form(terms: Sequence[Term]) -> Form:
    return {"dice": dice_to_roll(terms)}


def can_roll(form: Form) -> bool:
    return "d20" in form or bool(form.get("dice"))
