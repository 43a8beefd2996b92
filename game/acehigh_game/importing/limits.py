"""The most that a file may hold. The limits keep a wrong file from tying up a Pi."""

from acehigh_game.errors import TooLargeError

MAX_BYTES = 30_000_000
MAX_MONSTERS = 10_000
MAX_PARTY = 54
"""Each needs a card from the deck."""
MAX_JSON_DEPTH = 40
MAX_JSON_PARTS = 3_000_000
MAX_JSON_SECTIONS = 50_000
MAX_LIST_ITEMS = 200
MAX_TEXT_LETTERS = 50_000
MAX_CSV_LINES = 1_100_000
"""A spreadsheet may save all 1,048,576 rows of its grid, most of them empty."""
MAX_CSV_LINE_LETTERS = 200_000
MAX_TEXT_LINES = 500_000
MAX_LINES_IN_A_STAT_BLOCK = 500
MAX_TOML_LETTERS = 30_000


def refuse_a_long_text(letters: int, subject: str = "A text") -> None:
    if letters > MAX_TEXT_LETTERS:
        raise TooLargeError(f"{subject} has more than {MAX_TEXT_LETTERS:,} letters: shorten it.")
