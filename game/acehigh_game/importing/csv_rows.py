"""Finds the table in a CSV: its separator, its headings and its rows."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain, islice

from acehigh_game.errors import MalformedError, TooLargeError
from acehigh_game.importing.columns import field_of
from acehigh_game.importing.limits import MAX_CSV_LINE_LETTERS, MAX_CSV_LINES
from acehigh_game.importing.values import quoted

_SEPARATORS = ",;\t|"
_NAMED_SEPARATOR = re.compile(r'\s*"?sep=([^\w\n"])"?[,;\t ]*\n', re.IGNORECASE)
_ROWS_TO_SEARCH = 50
_LETTERS_TO_SEARCH = 200_000
# Decoding refuses this character, so no file has it.
_END = "\x01"


@dataclass(frozen=True)
class Row:
    number: int
    """As a spreadsheet counts them."""
    cells: list[str]


@dataclass(frozen=True)
class Sheet:
    separator: str
    titles: list[Row]
    headings: Row
    rows: Iterator[Row]


def find_sheet(text: str) -> Sheet:
    if text.count("\n") > MAX_CSV_LINES:
        raise TooLargeError(f"The file has more than {MAX_CSV_LINES:,} lines: remove the empty ones, or split it.")
    if max(map(len, text.split("\n"))) > MAX_CSV_LINE_LETTERS:
        raise TooLargeError(f"A line has more than {MAX_CSV_LINE_LETTERS:,} letters: save the file as a plain CSV.")
    separators = _SEPARATORS
    if named := _NAMED_SEPARATOR.match(text):
        separators, text = named[1] + _SEPARATORS, text[named.end() :]
    best = _likeliest_headings(text, separators)
    if best is None or not _fields_in(best[0]) & {"name", "player"}:
        raise MalformedError(
            f'No row has a "Name" heading, and this is no JSON, TOML or stat block (it begins {quoted(text.lstrip())})'
            ": give the table a Name column, or the stat block its Armor Class line."
        )
    headings, separator = best
    rows, titles = _rows(text, separator), []
    while (row := next(rows)).number < headings.number:
        titles.append(row)
    return Sheet(separator, titles, row, rows)


def has_headings(text: str) -> bool:
    """Whether one of the first rows names a creature's name and something else of it, as a table's headings do."""
    best = _likeliest_headings(text, _SEPARATORS)
    return best is not None and "name" in (fields := _fields_in(best[0])) and len(fields) > 1


def _likeliest_headings(text: str, separators: str) -> tuple[Row, str] | None:
    """The earliest row with the most known headings, and the separator that shows them."""
    candidates = [(row, separator) for separator in separators for row in _first_rows(text, separator)]

    def likeness(candidate: tuple[Row, str]) -> tuple[int, bool, int, int]:
        fields = _fields_in(row := candidate[0])
        return len(fields), "name" in fields, -row.number, len(row.cells)

    return max(candidates, key=likeness, default=None)


def _fields_in(row: Row) -> set[str]:
    return {field for cell in row.cells if (field := field_of(cell))}


def _first_rows(text: str, separator: str) -> list[Row]:
    rows = []
    # The wrong separator, or the cut, may leave a quotation open.
    with suppress(MalformedError):
        for row in islice(_rows(text[:_LETTERS_TO_SEARCH], separator), _ROWS_TO_SEARCH):
            rows.append(row)
    return rows


def _rows(text: str, separator: str) -> Iterator[Row]:
    """Yields the rows that hold anything."""
    # Strict mode would refuse a space after a closing quote. So a quote that never closes is found another way: it
    # swallows a last line that we add.
    reader = csv.reader(chain(io.StringIO(text), [_END]), delimiter=separator, skipinitialspace=separator != " ")
    number = 0
    with suppress(csv.Error):
        for cells in reader:
            if cells == [_END]:
                return
            if cells and cells[-1].endswith(_END):
                break
            number += 1
            if "".join(cells).strip():
                yield Row(number, cells)
    raise MalformedError(f"Row {number + 1} has a quotation mark that never closes, or a huge cell: correct it.")
