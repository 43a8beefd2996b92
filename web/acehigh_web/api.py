"""The JSON API that the pages, and anyone's scripts, use."""

import json
from functools import partial

from flask import Blueprint, request

from acehigh_game.commands import parse_command
from acehigh_game.errors import MalformedError
from acehigh_game.rules.photo import DealPhoto
from acehigh_game.views import GM, View
from acehigh_web import callers
from acehigh_web.services import services

MAX_UPLOAD_MB = 30
_MAX_COMMAND_BYTES = 64 * 1024

blueprint = Blueprint("api", __name__)


@blueprint.get("/healthz")
def health() -> View:
    return {"ok": True}


@blueprint.get("/api/state")
def state() -> View:
    return services().table.view(callers.caller())


@blueprint.post("/api/commands")
def command() -> View:
    sender = callers.sender()
    return _answer(services().table.submit(parse_command(json_body()), sender))


@blueprint.post("/api/photo")
def photo() -> View:
    callers.require(GM)
    deal = partial(services().table.submit, DealPhoto(cards=services().camera.read_photo(uploaded_photo())))
    in_demo = services().demo_photo_deal
    return _answer(in_demo(deal) if in_demo else deal())


def uploaded_photo() -> bytes:
    if "photo" not in request.files:
        raise MalformedError('No photo came: send it as the multipart field "photo".')
    return request.files["photo"].stream.read()


def json_body() -> object:
    request.max_content_length = _MAX_COMMAND_BYTES
    try:
        return json.loads(request.get_data())
    except (ValueError, RecursionError):
        raise MalformedError('That is not JSON: send an object such as {"type": "next"}.') from None


def _answer(note: str) -> View:
    return state() | ({"note": note} if note else {})
