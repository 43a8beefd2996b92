"""Builds the Flask application."""

from urllib.parse import urlsplit

from flask import Flask, Response, request
from werkzeug.exceptions import HTTPException

from acehigh_game import errors
from acehigh_web import api, camera_routes, campaign_routes, kit_routes, openapi, pages, rule_routes, streams
from acehigh_web.services import Services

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
    413: f"That is too large: a photo may have {api.MAX_UPLOAD_MB} MB, and a command 64 kB.",
    500: "Something went wrong inside Ace High: try again, and see the terminal for the cause.",
}
_POLICY = "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"


def create_app(services: Services) -> Flask:
    app = Flask(__name__)
    app.config["MAX_CONTENT_LENGTH"] = api.MAX_UPLOAD_MB * 2**20
    app.extensions["acehigh"] = services
    app.extensions["acehigh.streams"] = streams.StreamLimits()
    for module in (pages, api, streams, camera_routes, campaign_routes, kit_routes, rule_routes, openapi):
        app.register_blueprint(module.blueprint)
    app.before_request(_refuse_other_sites)
    app.after_request(_add_safety_headers)
    app.register_error_handler(errors.AceHighError, lambda error: ({"error": str(error)}, _STATUS[type(error)]))
    app.register_error_handler(HTTPException, _http_error)
    return app


def _http_error(error: HTTPException) -> tuple[dict[str, str | None], int]:
    status = error.code or 500
    return {"error": _PLAIN_WORDS.get(status, error.description)}, status


def _refuse_other_sites() -> None:
    if request.method not in ("GET", "HEAD") and request.origin and urlsplit(request.origin).netloc != request.host:
        raise errors.NotAllowedError("That came from another site: use Ace High's own pages.")


def _add_safety_headers(response: Response) -> Response:
    response.headers["Content-Security-Policy"] = _POLICY
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "same-origin"
    response.headers.setdefault("Cache-Control", "no-store")
    return response
