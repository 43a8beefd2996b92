"""Undo and Redo. They act on the journal, so the table service carries them out."""

from typing import Literal

from acehigh_game.rules.base import Command, Rule


class Undo(Command):
    type: Literal["undo"] = "undo"


class Redo(Command):
    type: Literal["redo"] = "redo"


RULE = Rule((Undo, Redo))
