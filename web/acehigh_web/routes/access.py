"""Handing out and revoking the seats' codes and the PIN. All of it is the GM's alone."""

from ipaddress import ip_address
from urllib.parse import urlsplit

import segno
from flask import Blueprint, jsonify, request, url_for
from flask.typing import ResponseReturnValue

from acehigh_game.views import GM, Audience
from acehigh_web import callers
from acehigh_web.answers import GmPin, SeatInvitation
from acehigh_web.routes.pages import SEAT_IN_PATH
from acehigh_web.services import services

blueprint = Blueprint("access", __name__, url_prefix="/gm")
blueprint.before_request(lambda: callers.require(GM))


@blueprint.get(f"/seats/{SEAT_IN_PATH}")
def seat_invitation(seat: int) -> SeatInvitation:
    base = _url_for_phones()
    path = url_for("pages.seat_page", seat=seat, code=services().access.code(Audience(seat=seat)))
    link = (base or request.host_url.rstrip("/")) + path
    return {"link": link, "qr": segno.make(link).svg_data_uri(light="#fff", scale=8), "reachable": base is not None}


@blueprint.delete(f"/seats/{SEAT_IN_PATH}")
def revoke_seat(seat: int) -> SeatInvitation:
    services().access.revoke(Audience(seat=seat))
    return seat_invitation(seat)


@blueprint.get("/pin")
def pin() -> GmPin:
    return {"pin": services().access.pin}


@blueprint.delete("/pin")
def change_pin() -> ResponseReturnValue:
    """Makes a new PIN, which signs out every other GM device."""
    access = services().access
    access.revoke(GM)
    return callers.remember(jsonify(pin()), GM, access.new_token(GM))


def _url_for_phones() -> str | None:
    """Returns this server's address on the GM's network, or None if phones cannot reach it.

    A `.local` name is swapped for the number that the display shows, since a sign-in holds for one address only.
    """
    host, as_used = urlsplit(request.host_url).hostname or "", request.host_url.rstrip("/")
    if host in ("localhost", "127.0.0.1", "::1"):
        return next((each.url for each in services().addresses()), None)
    if host.endswith(".local") and request.remote_addr:
        gm = ip_address(request.remote_addr)
        return next((each.url for each in services().addresses() if gm in each.own.network), as_used)
    return as_used
