"""The house rules beside the commands: calculators, dice, the log, the rules page, and imports."""

import random
from typing import Any

from flask import Blueprint, Response, render_template, request
from pydantic import BaseModel, Field, ValidationError
from werkzeug.exceptions import NotFound

from acehigh_game import settings
from acehigh_game.calculators import CALCULATORS, calculate
from acehigh_game.dice import DAMAGE_TYPES, parse_dice
from acehigh_game.errors import MalformedError
from acehigh_game.fight_log import as_markdown
from acehigh_game.importing.house_rules import as_toml
from acehigh_game.importing.reading import read_file
from acehigh_game.monsters import SKILL_FOR_TYPE
from acehigh_game.rulebook import rules_in_force
from acehigh_game.views import GM, View
from acehigh_web import callers
from acehigh_web.api import json_body
from acehigh_web.services import services

blueprint = Blueprint("rules", __name__)


class Roll(BaseModel):
    dice: str = Field(examples=["2d6+3"])


@blueprint.app_context_processor
def _for_the_consoles_forms() -> dict[str, Any]:
    return {
        "setting_sections": settings.sections,
        "damage_types": DAMAGE_TYPES,
        "monster_types": sorted(SKILL_FOR_TYPE),
    }


@blueprint.get("/rules")
def rules_page() -> str:
    return render_template("rules.html", sections=rules_in_force(services().table.moment().state.settings))


@blueprint.post("/api/calc/<name>")
def calculator(name: str) -> View:
    if name not in CALCULATORS:
        raise NotFound(f"There is no such calculator: use one of {', '.join(CALCULATORS)}.")
    return calculate(name, json_body())


@blueprint.post("/api/roll")
def roll() -> View:
    """Changes nothing. A page puts the rolls in its fields, and they reach the game in a command like any others."""
    try:
        terms = parse_dice(Roll.model_validate(json_body()).dice).to_roll
    except ValidationError:
        raise MalformedError('Give the dice, as in {"dice": "2d6+3"}.') from None
    rolls = [sum(random.choices(range(1, term.sides + 1), k=abs(term.count))) for term in terms]
    return {"dice": [{"dice": term.dice, "label": term.label} for term in terms], "rolled": rolls}


@blueprint.get("/api/log")
def log() -> View:
    return {"lines": [line.model_dump() for line in services().table.log(callers.caller())]}


@blueprint.get("/api/log.md")
def log_as_markdown() -> Response:
    table, audience = services().table, callers.caller()
    return _download("fight.md", "text/markdown", as_markdown(table.log(audience), table.view(audience)["summary"]))


@blueprint.get("/gm/house-rules.toml")
def house_rules() -> Response:
    callers.require(GM)
    return _download("house-rules.toml", "application/toml", as_toml(services().table.moment().state.settings))


@blueprint.get("/gm/monsters")
def monsters() -> View:
    callers.require(GM)
    types = services().table.monster_types()
    return {"monsters": [{"name": name, "skill": SKILL_FOR_TYPE.get(kind or "")} for name, kind in types.items()]}


@blueprint.post("/gm/import")
def import_file() -> View:
    callers.require(GM)
    if "file" not in request.files:
        raise MalformedError('No file came: send it as the multipart field "file".')
    file = request.files["file"]
    contents = read_file(file.stream.read(), as_party=True if "party" in request.form else None)
    services().table.take_in((file.filename or "a file")[:80], contents)
    return {"read": contents.in_words(), "remarks": contents.remarks}


def _download(name: str, media_type: str, text: str) -> Response:
    return Response(text, mimetype=media_type, headers={"Content-Disposition": f"attachment; filename={name}"})
