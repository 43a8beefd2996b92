"""Live updates as server-sent events. Each carries the whole view, so a screen cannot go stale."""

import json
import threading
from collections.abc import Iterator
from typing import NamedTuple

from flask import Blueprint, Response, current_app, request, stream_with_context
from werkzeug.exceptions import HTTPException, ServiceUnavailable

from acehigh_game.table import Table
from acehigh_game.views import GM, Audience
from acehigh_web import callers
from acehigh_web.services import services

MAX_GUEST_STREAMS = 24
MAX_OWN_STREAMS = 12
_HEARTBEAT_S = 2.0
_SHARED_FOR_S = 0.03
# A sleeping phone may never hang up, so every stream ends by itself and is opened again.
_LIFE_S = 60.0

blueprint = Blueprint("streams", __name__)


class _MadeView(NamedTuple):
    version: int
    at_s: float
    text: str


class SharedViews:
    """Makes each audience's view once for all its screens, since one change wakes every stream at once."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._latest: dict[Audience, _MadeView] = {}

    def text(self, table: Table, audience: Audience) -> str:
        with self._lock:
            version, now_s = table.version, table.clock()
            made = self._latest.get(audience)
            # A view holds the time left to be Battle Ready, so it goes stale even while nothing changes.
            if made is None or made.version != version or now_s - made.at_s > _SHARED_FOR_S:
                made = self._latest[audience] = _MadeView(version, now_s, json.dumps(table.view(audience)))
            return made.text


class StreamLimits:
    """Counts the open streams, as each holds a server thread.

    The GM and this machine's own screen have places that guests cannot take.
    """

    def __init__(self) -> None:
        self.guests = threading.Semaphore(MAX_GUEST_STREAMS)
        self.own = threading.Semaphore(MAX_OWN_STREAMS)


@blueprint.get("/api/events")
def events() -> Response:
    audience = callers.caller()
    limits: StreamLimits = current_app.extensions["acehigh.streams"]
    is_own = GM in callers.roles() or request.remote_addr in ("127.0.0.1", "::1")
    pools = [limits.guests, limits.own] if is_own else [limits.guests]
    pool = next((each for each in pools if each.acquire(blocking=False)), None)
    if pool is None:
        raise ServiceUnavailable("Too many screens are open: close one, and try again.")
    response = Response(stream_with_context(_stream(audience)), mimetype="text/event-stream")
    response.call_on_close(pool.release)
    return response


def _stream(audience: Audience) -> Iterator[str]:
    """Yields the view at each change and a heartbeat between, until the stream is old or its token is revoked."""
    table = services().table
    views: SharedViews = current_app.extensions["acehigh.views"]
    ends_s, seen_version = table.clock() + _LIFE_S, -1
    yield "retry: 100\n\n"
    while table.clock() < ends_s:
        changed = table.wait_for_change(seen_version, _HEARTBEAT_S)
        if not _still_allowed(audience):
            return
        if changed:
            seen_version = table.version
            yield f"data: {views.text(table, audience)}\n\n"
        else:
            yield "event: alive\ndata:\n\n"


def _still_allowed(audience: Audience) -> bool:
    try:
        return callers.may_act_as(audience)
    except HTTPException:
        return False
