"""Tells who sent a request."""

from flask import request
from werkzeug.exceptions import Unauthorized
from werkzeug.wrappers import Response

from acehigh_game.errors import MalformedError, NotAllowedError
from acehigh_game.model.state import SEATS
from acehigh_game.views import GM, TABLE, Audience
from acehigh_web.services import services

_VIEWS = {"gm": GM, "table": TABLE, **{f"seat-{seat}": Audience(seat=seat) for seat in SEATS}}
_COOKIE_LIFE_S = 400 * 24 * 3600
NOT_FOR_YOUR_SEAT = "That is not for your seat: ask the GM."
_SIGN_IN = "Sign in first: as the GM at /gm, or as a player with your seat's QR code."


def roles() -> list[Audience]:
    """Lists every role that the request has a token for, the GM's first. One phone may hold several seats."""
    access = services().access
    _follow_the_seats()
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    if scheme.lower() == "bearer":
        if holder := access.holder_of(token.strip()):
            return [holder]
        raise Unauthorized("That token is not known here: check ACEHIGH_GM_TOKEN, or sign in again.")
    cookies = ((role, request.cookies.get(access.cookie_name(role))) for role in _VIEWS.values() if role != TABLE)
    return [role for role, cookie in cookies if cookie and access.holder_of(cookie) == role]


def _follow_the_seats() -> None:
    """Signs out the phones of a seat that has changed hands. It comes before any token or code is believed."""
    snapshot = services().table.snapshot()
    seated = {each.seat: each.id for each in snapshot.state.combatants.values() if each.seat}
    services().access.follow_seats(snapshot.campaign or "", seated)


def may_act_as(audience: Audience) -> bool:
    return audience == TABLE or bool({GM, audience} & set(roles()))


def require(audience: Audience) -> None:
    if may_act_as(audience):
        return
    if roles():
        raise NotAllowedError(NOT_FOR_YOUR_SEAT)
    raise Unauthorized(_SIGN_IN)


def caller() -> Audience:
    """Returns whose view the request gets.

    `?view=` narrows it, so that the GM's laptop can drive the TV without showing secrets there.
    """
    asked = request.args.get("view")
    if asked is None:
        return next(iter(roles()), TABLE)
    if asked not in _VIEWS:
        raise MalformedError("There is no such view: use table, gm, or seat-1 to seat-8.")
    require(_VIEWS[asked])
    return _VIEWS[asked]


def sender() -> Audience:
    """Returns who a command is from: the GM if signed in as such, or else the seat whose page sent it."""
    held = roles()
    if not held:
        raise Unauthorized(_SIGN_IN)
    viewer = caller()
    return viewer if viewer in held and GM not in held else held[0]


def remember(response: Response, holder: Audience, token: str) -> Response:
    """Sets the cookie that keeps this device signed in."""
    name = services().access.cookie_name(holder)
    response.set_cookie(name, token, max_age=_COOKIE_LIFE_S, httponly=True, samesite="Lax")
    return response
