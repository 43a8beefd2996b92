"""The house rules as a TOML file that one table can hand to another."""

import json
import re
import tomllib
from difflib import get_close_matches
from typing import Any

from pydantic import ValidationError

from acehigh_game.errors import MalformedError, TooLargeError, first_fault
from acehigh_game.importing.contents import Contents
from acehigh_game.importing.limits import MAX_TOML_LETTERS
from acehigh_game.importing.values import quoted
from acehigh_game.model.settings import Settings, sections

VERSION = 1
_MOST_DOTS_IN_A_LINE = 200


def as_toml(settings: Settings) -> str:
    lines = ["# House rules for Ace High. A setting that is left out goes back to its default.", f"version = {VERSION}"]
    for title, schemas in sections().items():
        lines += ["", f"## {title}"]
        for name, schema in schemas.items():
            # JSON and TOML write numbers, booleans and plain strings alike.
            lines += [
                "",
                f"# {schema['title']} ({_choices(schema)})",
                f"{name} = {json.dumps(getattr(settings, name))}",
            ]
    return "\n".join(lines) + "\n"


def read_house_rules(text: str) -> Contents:
    given = {name: _unquoted(name, value) for name, value in _parsed(text).items()}
    _check_version(given.pop("version", 1))
    for name, value in given.items():
        _check_setting(name, value)
    left_out = len(Settings.model_fields) - len(given)
    remarks = [f"Settings that the file leaves out go back to their defaults: {left_out} of them."] if left_out else []
    return Contents(settings=Settings.model_validate(given).model_dump(), remarks=remarks)


def _choices(schema: dict[str, Any]) -> str:
    default = f"default {json.dumps(schema['default'])}"
    if "enum" in schema:
        return f"one of {', '.join(map(json.dumps, schema['enum']))}; {default}"
    return f"{schema['minimum']} to {schema['maximum']}; {default}" if "maximum" in schema else default


def _parsed(text: str) -> dict[str, Any]:
    # The parser's time and memory grow with the square of a dotted key's length.
    if len(text) > MAX_TOML_LETTERS or any(line.count(".") > _MOST_DOTS_IN_A_LINE for line in text.split("\n")):
        raise TooLargeError(f"This TOML is too large for house rules ({MAX_TOML_LETTERS:,} letters): choose another.")
    try:
        return tomllib.loads(text.replace("\xa0", " "))
    except tomllib.TOMLDecodeError as fault:
        raise MalformedError(
            f"The TOML is broken: {str(fault)[:200]}. Write each setting once, as name = value, "
            "with true and false in lower case and dice in straight double quotes."
        ) from None
    except (RecursionError, ValueError):
        raise MalformedError("The TOML has a value far too long or too nested: correct it.") from None


def _unquoted(name: str, value: object) -> object:
    """Turns a number in quotes into a number, unless the setting takes text, as dice do."""
    takes_text = name in Settings.model_fields and Settings.model_fields[name].annotation is str
    return int(value) if isinstance(value, str) and re.fullmatch(r"\d{1,9}", value) and not takes_text else value


def _check_version(version: object) -> None:
    if type(version) is not int or not 1 <= version < 1_000_000:
        raise MalformedError(f'The house rules have a bad "version": write version = {VERSION}.')
    if version > VERSION:
        raise MalformedError(
            f"These house rules are version {version}, from a newer Ace High than this one, "
            f"which reads version {VERSION}: upgrade to use them."
        )


def _check_setting(name: str, value: object) -> None:
    if isinstance(value, dict):
        raise MalformedError(f"The house rules have no section {quoted(name)}: write settings under no [heading].")
    if name not in Settings.model_fields:
        likely = get_close_matches(name[:60].lower(), Settings.model_fields, n=1)
        advice = f'did you mean "{likely[0]}"?' if likely else "check the spelling, or leave it out."
        raise MalformedError(f"The house rules have no setting {quoted(name)}: {advice}")
    if isinstance(value, bool) and Settings.model_fields[name].annotation is not bool:
        raise MalformedError(f'The file has a bad "{name}": it is not a setting to turn on or off.')
    try:
        Settings.model_validate({name: value})
    except ValidationError as invalid:
        raise MalformedError(first_fault(invalid, "The file")) from None
    except MalformedError as refusal:
        raise MalformedError(f'The file has a bad "{name}": {refusal}') from None
