"""Builds the Flask application."""

import errno
import mimetypes
from functools import partial

from flask import Flask
from werkzeug.exceptions import HTTPException

from acehigh_game import errors
from acehigh_web import guards, openapi, streams
from acehigh_web.answers import Refusal
from acehigh_web.bodies import MAX_UPLOAD_MB, TOO_LARGE, no_room_on_the_disk
from acehigh_web.routes import (
    access,
    api,
    bestiary,
    camera,
    campaigns,
    imports,
    kit,
    pages,
    portraits,
    previews,
    rules,
    stat_blocks,
)
from acehigh_web.services import Services

_WITH_ROUTES = (
    *(pages, api, streams, openapi),
    *(access, bestiary, camera, campaigns, imports, kit, portraits, previews, rules, stat_blocks),
)
_STATUS = {
    errors.MalformedError: 400,
    errors.NotAllowedError: 403,
    errors.RuleError: 409,
    errors.TooLargeError: 413,
    errors.UnavailableError: 503,
}
_PLAIN_WORDS = {
    404: "There is nothing at this address: the screens are /, /gm and /seat/1 to /seat/8.",
    405: "This address does not take that method: see /api/openapi.json.",
    413: TOO_LARGE,
    500: "Something went wrong inside Ace High: try again, and see the terminal for the cause.",
}
# Python asks the system, and Windows' registry can call a script plain text, which no browser will run.
_STATIC_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def create_app(services: Services) -> Flask:
    for suffix, media_type in _STATIC_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    app = Flask(__name__)
    app.config["MAX_CONTENT_LENGTH"] = MAX_UPLOAD_MB * 2**20
    app.extensions["acehigh"] = services
    app.extensions["acehigh.streams"] = streams.StreamLimits()
    app.extensions["acehigh.views"] = streams.SharedViews()
    for module in _WITH_ROUTES:
        app.register_blueprint(module.blueprint)
    app.before_request(guards.refuse_other_sites)
    app.after_request(guards.add_safety_headers)
    for kind, status in _STATUS.items():
        app.register_error_handler(kind, partial(_refusal, status))
    app.register_error_handler(HTTPException, _http_error)
    app.register_error_handler(OSError, _full_disk)
    return app


def _refusal(status: int, error: errors.AceHighError) -> tuple[Refusal, int]:
    if isinstance(error, errors.FieldError):
        return {"error": str(error), "field": error.field, "advice": error.advice}, status
    return {"error": str(error)}, status


def _full_disk(error: OSError) -> tuple[Refusal, int]:
    if error.errno not in (errno.ENOSPC, errno.EDQUOT):
        raise error
    return {"error": no_room_on_the_disk(error)}, 503


def _http_error(error: HTTPException) -> tuple[Refusal, int, list[tuple[str, str]]]:
    """Answers in JSON, with plain words in place of werkzeug's stock ones."""
    status = error.code or 500
    has_own_words = error.description != type(error).description
    words = error.description if has_own_words else _PLAIN_WORDS.get(status, error.description)
    allowed_methods = [(name, value) for name, value in error.get_headers() if name == "Allow"]
    return {"error": words or error.name}, status, allowed_methods
