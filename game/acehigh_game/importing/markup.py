"""Removes the HTML and Markdown that files leave in a stat block's text, and keeps its lines."""

import html
import re

from acehigh_game.importing.limits import refuse_a_long_text
from acehigh_game.importing.values import items_of, text_of

_LINE_BREAK = re.compile(r"</?(?:br|p|div|section|li|ul|ol|tr|h[1-6]|hr)\b[^<>]{0,200}>|\\n", re.IGNORECASE)
_STYLE = re.compile(r"</?(?:em|strong|b|i|u|span|a|td|th|table|tbody|thead|sup|sub)\b[^<>]{0,200}>", re.IGNORECASE)
_LINK = re.compile(r"\[([^\[\]]{1,200})\]\([^()\s]{1,500}\)")
_EMPHASIS = re.compile(r"\\?\*+|(?<![^\W_])_++|_++(?![^\W_])")
_ENTITY = re.compile(r"&#?\w{1,8};")


def without_markup(value: object) -> str:
    """The words, with a newline between paragraphs. Each item of a list is a paragraph."""
    if not isinstance(value, str):
        return "\n".join(map(without_markup, items_of(value))) if isinstance(value, list) else text_of(value)
    refuse_a_long_text(len(value))
    text = _EMPHASIS.sub("", _LINK.sub(r"\1", _STYLE.sub("", with_line_breaks(value))))
    return "\n".join(filter(None, map(text_of, unescaped(text).split("\n"))))


def with_line_breaks(text: str) -> str:
    return _LINE_BREAK.sub("\n", text)


def unescaped(text: str) -> str:
    """Turns "&amp;" and its like into letters."""
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)
