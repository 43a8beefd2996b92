"""Reads stat blocks written as Markdown or plain text, such as those copied from a web page or a PDF."""

import re
from dataclasses import dataclass, field

from acehigh_game.errors import MalformedError, TooLargeError
from acehigh_game.importing.collector import ImportCollector
from acehigh_game.importing.contents import Contents
from acehigh_game.importing.formats import plain
from acehigh_game.importing.formats.printed_abilities import is_table_line, read_abilities
from acehigh_game.importing.limits import MAX_LINES_IN_A_STAT_BLOCK, MAX_TEXT_LINES, refuse_a_long_text
from acehigh_game.importing.markup import without_markup
from acehigh_game.importing.values import Record, quoted

# A key in lower case is a name in `columns`. One with a capital is the heading of a note.
_LABELS = {
    "ac": r"armou?r class|ac",
    "max_hp": r"hit points|hp",
    "speed": r"speed",
    "Initiative": r"initiative",
    "saves": r"saving throws|saves",
    "skills": r"skills",
    "vulnerabilities": r"(?:damage )?vulnerabilit(?:y|ies)|vulnerable",
    "resistances": r"(?:damage )?resistances?|resistant",
    "immunities": r"(?:damage )?immunit(?:y|ies)|immune",
    "condition_immunities": r"condition immunit(?:y|ies)",
    "senses": r"senses",
    "languages": r"languages?",
    "challenge": r"challenge(?: rating)?|cr",
    "Proficiency Bonus": r"proficiency(?: bonus)?",
    "Perception": r"perception(?= ?:? ?\d)",
    "Stealth": r"stealth(?= ?:? ?\d)",
    "Gear": r"gear",
    "type": r"(?:creature )?type",
    "size": r"size",
    "name": r"name(?! value$)",
}
_FIELDS = list(_LABELS)
_JOINER_OF_LIST = {
    **dict.fromkeys(("vulnerabilities", "resistances", "immunities"), "; "),
    **dict.fromkeys(("saves", "skills", "condition_immunities", "senses", "languages", "speed"), ", "),
}
_LABEL = re.compile(rf"(?:{'|'.join(f'({each})' for each in _LABELS.values())})(?:[ :=]+|$|(?=\d))", re.IGNORECASE)
_NEXT_LABEL = re.compile(r"[ ,;]+(?=(?:Initiative|Proficiency Bonus|Hit Points|HP|Speed|CR|Challenge)[ :]+[+\d])")
_ARMOR_CLASS = re.compile(
    r"^[->*_|#• \t\xa0]{0,12}(?:armou?r\sclass|ac)[*_:|= \t\xa0]{0,40}\n{0,2}"
    # More numbers on the line make it a row of a table.
    r"\d{1,2}(?!\d|[,;|\t ]+\d)",
    re.IGNORECASE | re.MULTILINE,
)
_SECTIONS = {
    **dict.fromkeys(("traits", "special traits", "special abilities", "features"), "traits"),
    **dict.fromkeys(("actions", "action", "attacks"), "actions"),
    **dict.fromkeys(("bonus actions", "bonus action"), "bonus_actions"),
    **dict.fromkeys(("reactions", "reaction"), "reactions"),
    **dict.fromkeys(("legendary actions", "mythic actions"), "legendary_actions"),
    "lair actions": "lair_actions",
    **{each.lower(): each for each in ("Regional Effects", "Description", "Villain Actions")},
}
_SIZE_AND_TYPE = re.compile(r"(?:tiny|small|medium|large|huge|gargantuan)\b.{3,100}$", re.IGNORECASE)
_LAYOUT = re.compile(r"\{\{[^{}]*$|\\(?:page|column)\w*$|</?div\b[^<>]*>$|!\[.*|[-_*:= ]+$|```.*")
_NUMBERS = ("ac", "max_hp", "challenge")
_LONGEST_NAME_LINE = 80
_LINES_ABOVE_THE_ARMOR_CLASS = 12


@dataclass(frozen=True)
class _Line:
    number: int
    marked_up: str
    words: str
    """Without markup, bullets or the bars of a table."""

    @property
    def heading_level(self) -> int:
        return len(self.marked_up) - len(self.marked_up.lstrip("#"))

    @property
    def section(self) -> str | None:
        # In a narrow column, "attacks" may have a line to itself.
        is_a_heading = self.words[0].isupper() or self.marked_up != self.words or self.words.endswith("actions")
        return _SECTIONS.get(self.words.lower().rstrip(":")) if is_a_heading else None

    @property
    def is_header(self) -> bool:
        """Whether it could stand between a creature's name and its armor class."""
        return bool(_LABEL.match(self.words) or _SIZE_AND_TYPE.match(self.words) or is_table_line(self.words))


def has_stat_block(text: str) -> bool:
    return bool(_ARMOR_CLASS.search(text))


def read_text(text: str, as_party: bool | None) -> Contents:
    if text.count("\n") > MAX_TEXT_LINES:
        raise TooLargeError(f"The text has more than {MAX_TEXT_LINES:,} lines: split it.")
    lines, collector = _lines_of(text), ImportCollector(as_party)
    armor = [at for at, line in enumerate(lines) if _is_armor_class(line)]
    starts = [_start_of_block(lines, at, earliest + 1) for earliest, at in zip([-1, *armor], armor, strict=False)]
    for start, end in zip(starts, [*starts[1:], len(lines)], strict=False):
        block = _Block()
        place = f"line {lines[start].number}"
        with collector.entry(place, "" if lines[start].is_header else lines[start].words):
            block.read(lines[start:end])
            draft = plain.read(block.values, block.notes)
            if not draft.name:
                raise MalformedError("The stat block has no name: put one on the line above it.")
            if block.left_out:
                collector.remark("Text left out, as it follows a stat block", quoted(block.left_out))
            for value in block.replaced:
                collector.remark("Numbers replaced by a later line", f"{draft.name}’s {quoted(value)}")
            collector.add(draft, place)
    return collector.contents()


def _lines_of(text: str) -> list[_Line]:
    lines: list[_Line] = []
    for number, line in enumerate(text.replace("\xa0", " ").split("\n"), 1):
        line = line.lstrip("> \t").rstrip()
        if not line or (_LAYOUT.match(line) and not re.fullmatch(r"[-–—]", line)):
            continue
        refuse_a_long_text(len(line), f"Line {number}")
        words = " ".join(without_markup(re.sub(r"^(?:#+|[-*+•] )|\||::", " ", line)).split())
        label = _LABEL.fullmatch(lines[-1].words) if lines else None
        if label and not _LABEL.match(words) and not line.startswith(("#", "|")):
            # Copied from a web page, a value may have the line below its label.
            earlier = lines.pop()
            lines.append(_Line(earlier.number, f"{earlier.marked_up} {line}", f"{earlier.words} {words}"))
        elif words:
            lines.append(_Line(number, line, words))
    return lines


def _is_armor_class(line: _Line) -> bool:
    """Whether the line gives an AC. The end of a wrapped sentence, such as "AC 15 and 10 hit points.", does not."""
    found = re.match(r"(?:armou?r class|ac)[ :=]*\d{1,2}\b(.*)", line.words, re.IGNORECASE)
    return bool(found and not re.match(r"[.;)]|,? (?:and|\d+ h)|, [a-z]{4}", found[1]))


def _start_of_block(lines: list[_Line], armor: int, earliest: int) -> int:
    """The line with the name: the nearest one above the header, or a heading a little further up."""
    start = armor
    earliest = max(earliest, armor - _LINES_ABOVE_THE_ARMOR_CLASS)
    has_size = False
    while start > earliest and lines[start - 1].is_header and not lines[start - 1].heading_level:
        is_size = bool(_SIZE_AND_TYPE.match(lines[start - 1].words))
        if is_size and has_size:
            # "Giant" is no size, but a name may well begin with "Large".
            break
        has_size |= is_size
        start -= 1
        if lines[start].words.lower().startswith("name "):
            return start if lines[start].words.lower() != "name value" else max(earliest, start - 1)
    above = lines[start - 1] if start > earliest else None
    if above and (above.heading_level or _could_be_a_name(above)):
        return start - 1
    headings = (at for at in range(start - 1, earliest - 1, -1) if lines[at].heading_level)
    nearest = next(headings, None)
    return start if nearest is None or lines[nearest].section else nearest


def _could_be_a_name(line: _Line) -> bool:
    is_a_table_heading = line.marked_up.startswith("|")
    return len(line.words) <= _LONGEST_NAME_LINE and not line.words.endswith(".") and not is_a_table_heading


@dataclass
class _Block:
    """Sorts one stat block's lines into values under the names in `columns`."""

    values: Record = field(default_factory=dict)
    notes: dict[str, str] = field(default_factory=dict)
    left_out: str = ""
    replaced: list[str] = field(default_factory=list)
    """Values that a later line gave differently."""

    def read(self, lines: list[_Line]) -> None:
        name = lines[0]
        if name.heading_level or not (_LABEL.match(name.words) or _is_only_a_size_line(lines)):
            title = re.fullmatch(r"(.+?),? \(?(?:CR|CHALLENGE|Challenge) ([\d/]+)\)?(?: [A-Za-z]+)?", name.words)
            self.values |= {"name": title[1], "challenge": title[2]} if title else {"name": name.words}
            lines = lines[1:]
        lines = self._up_to_the_end(lines, name.heading_level)
        if len(lines) > MAX_LINES_IN_A_STAT_BLOCK:
            raise TooLargeError(f"The stat block has more than {MAX_LINES_IN_A_STAT_BLOCK} lines: shorten it.")
        body = self._read_header(lines)
        sections: dict[str, list[str]] = {}
        section = "traits"
        for line in body:
            if line.section:
                section = line.section
            else:
                sections.setdefault(section, []).append(line.marked_up)
        for section, texts in sections.items():
            self._set(section, "\n".join(texts) if section.islower() else without_markup(texts))

    def _up_to_the_end(self, lines: list[_Line], name_level: int) -> list[_Line]:
        """Returns the block's own lines. It ends with its frame, or at a heading as large as its name."""
        for at, line in enumerate(lines):
            if line.marked_up == "}}" or (0 < line.heading_level <= name_level and not line.section):
                rest = [each.words for each in lines[at:] if each.marked_up != "}}" and not each.heading_level]
                self.left_out = rest[0] if rest else ""
                return lines[:at]
        return lines

    def _read_header(self, lines: list[_Line]) -> list[_Line]:
        """Reads the labelled lines and the abilities, and returns the lines after them."""
        table, last, end = [], "", len(lines)
        for at, line in enumerate(lines):
            label = _LABEL.match(line.words)
            if line.section:
                end = at
                break
            if label and not _starts_a_trait(line.words[label.end() :]):
                last = self._read_labelled(line.words)
            elif is_table_line(line.words) and not str(self.values.get(last, "")).endswith((",", "Perception")):
                table.append(line.words)
                last = ""
            elif "ac" not in self.values:
                self._set("description" if _SIZE_AND_TYPE.match(line.words) or at == 0 else "Description", line.words)
            elif last in self.values and _runs_on(self.values[last], line.words):
                self.values[last] += f" {line.words}"
            elif any(_LABEL.match(each.words) for each in lines[at + 1 : at + 3]) and "challenge" not in self.values:
                self._set("Other", line.words)
            else:
                end = at
                break
        self.values |= read_abilities(table)
        return lines[end:]

    def _read_labelled(self, words: str) -> str:
        name = ""
        for piece in _NEXT_LABEL.split(words):
            if (label := _LABEL.match(piece)) and label.lastindex:
                self._set(name := _FIELDS[label.lastindex - 1], piece[label.end() :].rstrip(" ;"))
        return name

    def _set(self, name: str, text: str) -> None:
        """Keeps a value or a note. Given twice, a note or a list grows, and any other value is replaced."""
        kept, joiner = (self.values, _JOINER_OF_LIST.get(name)) if name.islower() else (self.notes, "\n")
        earlier = kept.get(name)
        if earlier and joiner:
            text = earlier + joiner + text
        elif earlier and name in _NUMBERS and _first_number(earlier) != _first_number(text):
            self.replaced.append(earlier)
        kept[name] = text


def _first_number(text: str) -> list[str]:
    return re.findall(r"[\d/]+", text)[:1]


def _is_only_a_size_line(lines: list[_Line]) -> bool:
    """Whether the block begins with its size and type, and so has no name."""
    return bool(_SIZE_AND_TYPE.match(lines[0].words)) and not _SIZE_AND_TYPE.match(lines[1].words)


def _starts_a_trait(after_label: str) -> bool:
    """Whether the label is only the first word of a trait, such as Speed Burst."""
    return bool(re.match(r"(?:(?:of |to |the )?[A-Z][\w'’]+ ?){1,3}(?:\([^()]*\))?\. \w", after_label))


def _runs_on(value: str, words: str) -> bool:
    return value.endswith((",", ";", " and", " from", "assive", "Perception")) or words[0].islower() or words[0] == "("
