"""Finds the traits and actions in printed text, where each begins with its name and a full stop."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from acehigh_game.importing.markup import with_line_breaks, without_markup
from acehigh_game.importing.prose.moves import Feature
from acehigh_game.model.moves import Section

_BULLET = re.compile(r"[-*+•] +")
_STRONG_TITLE = re.compile(
    r"(?:[*_]{2,3}|(?:<(?:em|strong|b|i)>){1,2})(?P<title>[^*_<>]{1,150}?)(?:[*_]{2,3}|(?:</\w+>){1,2})[.:]?"
    r"|#{1,6} (?P<heading>.{1,150})$"
)
_CAPITALISED = r"[^\W\d_a-z][\w'’/-]*+[,!?]?"
_SMALL_WORD = r"(?:of|the|and|or|a|an|in|on|to|from|with|for|by|at|as|into|&)"
_ASIDE = r" ?[(\[{][^()\[\]{}]{1,80}[)\]}]"
_PLAIN_TITLE = re.compile(
    rf"({_CAPITALISED}(?: (?:{_SMALL_WORD} ){{0,3}}{_CAPITALISED}){{0,5}}(?:{_ASIDE}){{0,2}})[.:!](?: |$)"
)
_SENTENCE_CASE_TITLE = re.compile(
    r"(?!(?:The|It|Its|An?|This|They|He|She|No|On|If|See|Half|Each|One|Save|Target|Roll)\b)"
    rf"([A-Z][a-z'’-]+(?: [a-z'’-]+){{1,2}}(?<!damage)(?<!throw)(?<!condition)(?:{_ASIDE})?)[.:] "
    r"(?=(?:The|Each|One|All|An?|\w+ Saving Throw)\b)"
)
# Typed by hand, a name may be in lower case, and is then known by the attack that follows it.
_TYPED_TITLE = re.compile(
    r"([\w'’ ]{1,30}(?:\([^()]{1,80}\))?)(?: ?[.:–—-] ?(?=melee\b|ranged\b|[+-]\d+ to hit)| (?=\+\d+ to hit, \d+d))",
    re.I,
)
_AN_ATTACK = re.compile(r"(?:melee|ranged)[\w ]{0,25} attack(?: roll)?:|[+-]\d+ to hit", re.IGNORECASE)
_NOT_A_TITLE = re.compile(
    r"(?:hit|miss|hit or miss|fail(?:ure)?\b.*|\w+ failures?|success|trigger|response|at will|cantrips?\b.*|\d.*"
    r"|\w+ saving throw|(?:melee|ranged)\b.* attack(?: roll)?|legendary action uses.*)$",
    re.IGNORECASE,
)
_SPELL_LIST = r"(?:will\)?|day(?: each)?|slots?\)):"
_LONGEST_SHORT_LINE = 25
"""A longer line with no full stop was broken by the column's edge."""
_ENDS_A_SENTENCE = (".", "!", "?", ":", ")", '"', "”")


@dataclass
class PrintedSection:
    introduction: str = ""
    features: list[Feature] = field(default_factory=list)


def read_section(text: str, section: Section) -> PrintedSection:
    """Splits a section at its names. If any is bold, only bold ones count; if not, a few capitalised words do."""
    lines = [line.strip() for line in with_line_breaks(text).split("\n") if line.strip()]
    first_bold = next((line for line in lines if _bold_title(line)), None)
    pieces: list[tuple[str, list[str]]] = [("", [])]
    for line in lines:
        bullet = _BULLET.match(line)
        words = line[bullet.end() :] if bullet else line
        title, earlier = pieces[-1]
        if first_bold:
            # A bullet begins a feature only where the first feature has one too.
            is_within_a_feature = bullet and title and not _BULLET.match(first_bold)
            start = None if is_within_a_feature else _bold_title(words)
        else:
            start = _plain_title(without_markup(words), earlier)
        if start:
            pieces.append((start[0], [start[1]]))
        elif bullet and section == "lair":
            pieces.append((f"Lair action {len(pieces)}", [words]))
        else:
            earlier.append(words)
    features = [Feature(section, title, _joined(each)) for title, each in pieces[1:]]
    return PrintedSection(_joined(pieces[0][1]), [_in_its_section(each) for each in features])


def _in_its_section(feature: Feature) -> Feature:
    """Makes an action of an attack among the traits, where it stands if no Actions heading was typed."""
    is_an_action = feature.section == "trait" and (feature.title == "Multiattack" or _AN_ATTACK.match(feature.text))
    return replace(feature, section="action") if is_an_action else feature


def _bold_title(line: str) -> tuple[str, str] | None:
    """The title at the start of the line, and the words after it."""
    line = line[bullet.end() :] if (bullet := _BULLET.match(line)) else line
    found = _STRONG_TITLE.match(line)
    title = without_markup(found["title"] or found["heading"]).strip(" .:") if found else ""
    if not (found and title) or _NOT_A_TITLE.match(title):
        return None
    rest = line[found.end() :].strip()
    if aside := re.match(r"[*_]*(\([^()]{1,80}\))[*_]*[.:][*_]* ", rest):
        return f"{title} {aside[1]}", rest[aside.end() :]
    return title, rest


def _plain_title(line: str, earlier: list[str]) -> tuple[str, str] | None:
    found = _PLAIN_TITLE.match(line) or _TYPED_TITLE.match(line) or _SENTENCE_CASE_TITLE.match(line)
    if found is None or _NOT_A_TITLE.match(found[1].strip()):
        return None
    is_surely_new = _TYPED_TITLE.match(line) or "(" in found[1] or found[1] == "Multiattack"
    if earlier and not is_surely_new and _leads_on(earlier[-1]):
        return None
    return found[1].strip(), line[found.end() :]


def _leads_on(line: str) -> bool:
    """Whether the next line belongs with this one: as a choice after a colon, or as the rest of a sentence.

    Copied from a PDF, a sentence may run on to a line that begins "Frightful Presence. It then".
    """
    if line.endswith(":"):
        return True
    is_finished = line.endswith((*_ENDS_A_SENTENCE, "damage")) or re.search(_SPELL_LIST, line, re.IGNORECASE)
    return not is_finished and len(line) > _LONGEST_SHORT_LINE and " " in line


def _joined(lines: Iterable[str]) -> str:
    """Joins lines that a narrow column broke, and keeps the breaks between paragraphs and between lists of spells."""
    text = ""
    for line in filter(None, map(without_markup, lines)):
        starts_a_list = re.match(r"[^:]{1,30}" + _SPELL_LIST, line, re.IGNORECASE)
        ends_a_paragraph = text.endswith((".", ":")) and not text.endswith("ft.") and not line[0].islower()
        if re.search(r"[a-z]-$", text[-2:]) and line[0].islower():
            text = text[:-1] + line
        else:
            text += ("\n" if starts_a_list or ends_a_paragraph else " ") + line
    return text.strip()
