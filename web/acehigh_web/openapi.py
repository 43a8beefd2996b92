"""Describes the API from the same models that check its commands."""

from functools import cache
from importlib.metadata import version
from typing import Any

from flask import Blueprint

from acehigh_game.rules import COMMANDS

Json = dict[str, Any]
blueprint = Blueprint("openapi", __name__)

_ERROR = {"type": "object", "required": ["error"], "properties": {"error": {"type": "string"}}}
_STATE = {"type": "object", "required": ["round", "phase", "active", "shuffle_due", "order", "combatants", "prompts"]}
_PHOTO = {"type": "object", "required": ["photo"], "properties": {"photo": {"type": "string", "format": "binary"}}}


@blueprint.get("/api/openapi.json")
@cache
def description() -> Json:
    schemas = {name: command.model_json_schema() for name, command in COMMANDS.items()}
    for schema in schemas.values():
        schema["required"] = ["type", *schema.get("required", [])]
    command = {"oneOf": [{"$ref": f"#/components/schemas/{name}"} for name in schemas]}
    return {
        "openapi": "3.1.0",
        "info": {"title": "Ace High", "version": version("acehigh")},
        "components": {"schemas": schemas, "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}}},
        "paths": {
            "/healthz": {"get": _operation("Liveness", {"type": "object"})},
            "/api/state": {"get": _operation("The caller's view", _STATE)},
            "/api/events": {"get": _operation("The view at each change", {"type": "string"}, "text/event-stream")},
            "/api/commands": {"post": _change("One command", "application/json", command)},
            "/api/photo": {"post": _change("Deal from a photo", "multipart/form-data", _PHOTO)},
        },
    }


def _operation(summary: str, answer: Json, media_type: str = "application/json") -> Json:
    refusal = {"description": "What is wrong and what to do", "content": {"application/json": {"schema": _ERROR}}}
    success = {"description": summary, "content": {media_type: {"schema": answer}}}
    return {"summary": summary, "responses": {"200": success, "default": refusal}}


def _change(summary: str, media_type: str, body: Json) -> Json:
    request_body = {"required": True, "content": {media_type: {"schema": body}}}
    return _operation(summary, _STATE) | {"security": [{"token": []}], "requestBody": request_body}
