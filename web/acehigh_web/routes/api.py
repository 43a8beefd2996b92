"""The JSON API that the pages, and anyone's scripts, use."""

from collections.abc import Mapping
from functools import partial

from flask import Blueprint, request

from acehigh_game.commands import parse_command
from acehigh_game.errors import RuleError
from acehigh_game.tracking.photo import DealPhoto
from acehigh_game.views import GM, AnyView
from acehigh_web import callers
from acehigh_web.answers import Done, Noted
from acehigh_web.bodies import json_body, uploaded
from acehigh_web.services import services

blueprint = Blueprint("api", __name__)


@blueprint.before_app_request
def _refuse_what_was_meant_for_another_campaign() -> None:
    """Refuses a change whose `?campaign=` is not the one in use, since an id there would mean someone else."""
    meant_for, in_use = request.args.get("campaign"), services().table.snapshot().campaign
    is_about_the_game = not request.path.startswith("/gm/campaigns")
    if meant_for and in_use and meant_for != in_use and is_about_the_game and callers.roles():
        raise RuleError(f"This was for “{meant_for[:60]}”, but “{in_use}” is now in use. Nothing was changed.")


@blueprint.get("/healthz")
def health() -> Done:
    return {"ok": True}


@blueprint.get("/api/state")
def state() -> AnyView:
    return services().table.view(callers.caller())


@blueprint.post("/api/commands")
def command() -> Mapping[str, object]:
    sender = callers.sender()
    return _answer(services().table.submit(parse_command(json_body()), sender))


@blueprint.post("/api/photo")
def photo() -> Mapping[str, object]:
    callers.require(GM)
    cards = services().camera.read_photo(uploaded("photo").read())
    deal = partial(services().table.submit, DealPhoto(cards=cards))
    in_demo = services().demo_photo_deal
    return _answer(in_demo(deal) if in_demo else deal())


def _answer(note: str) -> Mapping[str, object]:
    noted: Noted = {"note": note} if note else {}
    return {**state(), **noted}
