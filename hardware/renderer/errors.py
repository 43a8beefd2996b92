"""The one error that the command reports without a traceback."""


class RenderError(Exception):
    """A source is wrong or a check failed. The message says which, and what to do."""
