"""From bytes to text, however an editor or a spreadsheet saved them."""

import codecs
import re

from acehigh_game.errors import MalformedError

_SAVE_AS_CSV = 'in the spreadsheet, choose Save As and "CSV UTF-8"'
_NOT_TEXT = {
    b"PK\x03\x04": f"This is a workbook (.xlsx or .ods) or a zip: unpack it or, {_SAVE_AS_CSV}.",
    b"\xd0\xcf\x11\xe0": f"This is an old Excel workbook (.xls): {_SAVE_AS_CSV}.",
    b"\x1f\x8b": "This file is compressed: unpack it first.",
    b"%PDF": "This is a PDF: choose a JSON, CSV or TOML file.",
    b"{\\rtf": "This is rich text (RTF): save it as plain text.",
    b"SQLite format": "This is a database, such as a campaign backup: choose a JSON, CSV or TOML file.",
}
# UTF-32's little-endian mark begins with UTF-16's, so it comes first.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")


def decode(data: bytes, remarks: list[str]) -> str:
    """The text, with every line ending in a plain newline."""
    for start, refusal in _NOT_TEXT.items():
        if data.startswith(start):
            raise MalformedError(refusal)
    encoding = _evident_encoding(data)
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError:
        if encoding:
            raise MalformedError(f"The file is not valid {encoding.upper()} text: save it again as UTF-8.") from None
        text = data.decode("cp1252", errors="replace")
        remarks.append("The file is not UTF-8, so it was read as Windows-1252: if a name looks wrong, save as UTF-8.")
    text = text.replace("\ufeff", "").rstrip("\x00\x1a")
    if _CONTROL.search(text):
        raise MalformedError("This is not a text file: choose a JSON, CSV or TOML file.")
    if not text.strip():
        raise MalformedError("The file is empty: choose another.")
    return _without_code_fence(text.replace("\r\n", "\n").replace("\r", "\n"))


def _without_code_fence(text: str) -> str:
    """Text copied from a chat or a forum often comes between two lines of backticks."""
    if not text.lstrip().startswith("```"):
        return text
    # An empty line takes the fence's place, so that messages still count lines rightly.
    return "\n" + text.strip().partition("\n")[2].removesuffix("```")


def _evident_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    # With no mark, UTF-16 shows in the zero half of each Latin letter.
    for encoding, halves in (("utf-16-le", data[1:16:2]), ("utf-16-be", data[:16:2])):
        if halves.count(0) > len(halves) / 2:
            return encoding
    return None
