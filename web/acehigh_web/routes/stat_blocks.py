"""What the editor of a creature's saves and moves reads. A seat may use it too, for its own character."""

from typing import Any

from flask import Blueprint
from pydantic import BaseModel

from acehigh_game.errors import NotAllowedError
from acehigh_game.importing.prose.moves import read_move
from acehigh_game.model.moves import Prose, Section, Title
from acehigh_game.model.stat_block import StatBlock
from acehigh_web import callers
from acehigh_web.bodies import json_as
from acehigh_web.services import services

blueprint = Blueprint("stat_blocks", __name__, url_prefix="/stat-blocks")


class EditableStats(StatBlock):
    """A combatant's stat block as `edit` takes it back. `level` is null if nobody has given one."""

    level: int | None


class _MoveText(BaseModel):
    name: Title
    text: Prose
    section: Section = "action"


@blueprint.get("/<who>")
def of_a_combatant(who: str) -> dict[str, Any]:
    sender, combatant = callers.sender(), services().table.snapshot().state.lookup(who)
    if not sender.gm and not (combatant and sender.owns(combatant)):
        raise NotAllowedError(callers.NOT_FOR_YOUR_SEAT)
    if combatant is None:
        return EditableStats(level=None).model_dump(mode="json")
    fields = {name: getattr(combatant, name) for name in StatBlock.model_fields}
    if combatant.con_save:
        fields["saves"] = {"con": combatant.con_save} | combatant.saves
    return EditableStats(**fields, level=combatant.level if combatant.level_is_known else None).model_dump(mode="json")


@blueprint.post("/read-move")
def move_from_text() -> dict[str, Any]:
    """Answers with the move that some printed words describe, and changes nothing."""
    callers.sender()
    typed = json_as(_MoveText, "The move")
    return read_move(typed.name, typed.text, typed.section).model_dump(mode="json")
