"""The way in for every imported file. Its format is told by its content, never by its name."""

import re
from dataclasses import replace

from acehigh_game.errors import MalformedError, TooLargeError
from acehigh_game.importing.contents import Contents
from acehigh_game.importing.csv_file import read_csv
from acehigh_game.importing.decoding import decode
from acehigh_game.importing.house_rules import read_house_rules
from acehigh_game.importing.json_file import read_json
from acehigh_game.importing.limits import MAX_BYTES

_BLANKS_AND_COMMENTS = re.compile(r"(?:\s++|(?:#|//)[^\n]*+|/\*[^*]*+\*/)*+")
_JSON = re.compile(r'\{|\[\s*(?:[-\[\]{"\d/]|null|$)')
_TOML = re.compile(r'(?!"?sep=)["\w.-]+[ \t\xa0]*=|\[[\w. -]+\][ \t]*(?:#|\n[^=\n]*\n?[^=\n]*=|\s*$)', re.IGNORECASE)
_MARKUP = re.compile(r"<(?:!doctype|html|\?xml)", re.IGNORECASE)
_LETTERS_TO_TELL_BY = 1000


def read_file(data: bytes, as_party: bool | None = None) -> Contents:
    """Reads and checks the whole file. With `as_party` None, the file says who is in the party."""
    if len(data) > MAX_BYTES:
        raise TooLargeError(f"The file is larger than {MAX_BYTES // 1_000_000} MB: split it.")
    remarks: list[str] = []
    text = decode(data, remarks)
    preamble = _BLANKS_AND_COMMENTS.match(text)
    start = text[preamble.end() if preamble else 0 :][:_LETTERS_TO_TELL_BY]
    if _MARKUP.match(start):
        raise MalformedError("This is a web page or XML: download the raw JSON, CSV or TOML file instead.")
    if _JSON.match(start):
        contents = read_json(text, as_party)
    elif _TOML.match(start):
        contents = read_house_rules(text)
    else:
        contents = read_csv(text, as_party)
    return replace(contents, remarks=remarks + contents.remarks)
