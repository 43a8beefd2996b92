"""Refusals. Each message is for a person, and says what to do."""

import re

from pydantic import ValidationError


class AceHighError(Exception):
    """Something could not be done, and nothing was changed."""


class MalformedError(AceHighError):
    """The input makes no sense, whatever the state of the game."""


class NotAllowedError(AceHighError):
    """The sender may not do this."""


class RuleError(AceHighError):
    """The game does not allow this now."""


class TooLargeError(AceHighError):
    """The input is past a stated limit."""


class UnavailableError(AceHighError):
    """A device, a file or the disk is not there to be used."""


def first_fault(invalid: ValidationError, subject: str) -> str:
    fault = invalid.errors()[0]
    # A field that takes several types adds the type's name to the place of the fault.
    field = ".".join(str(part) for part in fault["loc"] if not re.search(r"[\[-]|^(str|bool|int)$", str(part)))[:60]
    if fault["type"] == "missing":
        return f'{subject} needs "{field}": add it.'
    if fault["type"] == "extra_forbidden":
        return f'{subject} takes no "{str(fault["loc"][-1])[:60]}": check the spelling, or leave it out.'
    problem = fault["msg"].removeprefix("Value error, ")
    return f'{subject} has a bad "{field}": {problem[0].lower()}{problem[1:]}.'
