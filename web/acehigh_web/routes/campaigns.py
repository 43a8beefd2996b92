"""Campaigns: keeping, exporting and restoring them, and their backups. These serve our own page, for the GM alone."""

import io
from collections.abc import Mapping
from contextlib import suppress
from urllib.parse import quote

from flask import Blueprint, redirect, render_template, request, send_file, url_for
from flask.typing import ResponseReturnValue
from pydantic import BaseModel

from acehigh_game.campaigns import Campaigns
from acehigh_game.errors import AceHighError, TooLargeError, UnavailableError
from acehigh_game.storage import exports, listing
from acehigh_game.storage.listing import BackupList, CampaignList
from acehigh_game.views import GM
from acehigh_web import callers
from acehigh_web.answers import Noted
from acehigh_web.bodies import json_as, name_sent, uploaded
from acehigh_web.services import services

_MAX_UPLOAD_MB = 100

blueprint = Blueprint("campaigns", __name__, url_prefix="/gm/campaigns")
gm_only = Blueprint("gm", __name__)
gm_only.before_request(lambda: callers.require(GM))


class _Renaming(BaseModel):
    name: str
    new_name: str


class _GoingBack(BaseModel):
    name: str
    backup: int


@blueprint.get("")
def page() -> ResponseReturnValue:
    return render_template("campaigns.html") if callers.may_act_as(GM) else redirect(url_for("pages.console"))


@gm_only.get("/list")
def summary() -> CampaignList:
    return _campaigns().summary()


@gm_only.post("/list")
def create() -> CampaignList:
    _campaigns().switch_to(_campaigns().folder.create(name_sent("campaign")))
    return summary()


@gm_only.delete("/list")
def delete() -> CampaignList:
    _campaigns().delete(name_sent("campaign"))
    return summary()


@gm_only.post("/rename")
def rename() -> CampaignList:
    asked = json_as(_Renaming, "A renaming")
    services().access.follow_renaming(asked.name, _campaigns().rename(asked.name, asked.new_name))
    return summary()


@gm_only.get("/backups")
def backups() -> BackupList:
    campaigns = _campaigns()
    return listing.backups_of(campaigns.folder, request.args.get("name", campaigns.in_use))


@gm_only.post("/go-back")
def go_back() -> CampaignList:
    asked = json_as(_GoingBack, "Going back")
    _campaigns().go_back(asked.name, asked.backup)
    return summary()


@gm_only.delete("/mended")
def dismiss_mending() -> CampaignList:
    _campaigns().dismiss_mending()
    return summary()


@gm_only.put("/in-use")
def switch() -> CampaignList:
    _campaigns().switch_to(name_sent("campaign"))
    return summary()


@gm_only.post("/recover")
def recover() -> CampaignList:
    _campaigns().recover()
    return summary()


@gm_only.get("/export")
def export() -> ResponseReturnValue:
    campaigns = _campaigns()
    name = request.args.get("name", campaigns.in_use)
    packed = campaigns.export(name)
    response = send_file(io.BytesIO(packed), "application/zip", as_attachment=True, download_name=name + exports.SUFFIX)
    if lack := exports.what_it_lacks(io.BytesIO(packed)):
        response.headers["X-Note"] = quote(lack)
    return response


@gm_only.post("/restore")
def restore() -> Mapping[str, object]:
    request.max_content_length = _MAX_UPLOAD_MB * 2**20
    if (request.content_length or 0) > request.max_content_length:
        raise TooLargeError(f"The page takes an export of up to {_MAX_UPLOAD_MB} MB: use acehigh restore.")
    packed = uploaded("file").stream
    name = exports.restore(_campaigns().folder, packed)
    # The deck in use may just have arrived, and the reader loads a deck only when it is chosen.
    with suppress(AceHighError):
        services().camera.use_deck(services().camera.decks()["in_use"])
    return {**summary(), **Noted(note=f"Restored as “{name}”. {exports.what_it_lacks(packed)}".strip())}


def _campaigns() -> Campaigns:
    if campaigns := services().campaigns:
        return campaigns
    raise UnavailableError("This game has no data folder: start it with acehigh serve.")


blueprint.register_blueprint(gm_only)
