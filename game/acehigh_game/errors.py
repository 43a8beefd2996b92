"""Refusals. Each message is for a person, and says what to do."""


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
