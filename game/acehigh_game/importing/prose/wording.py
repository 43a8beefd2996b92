"""Prepares a feature's text for reading, and holds the pieces of wording that several readers look for."""

import re
from collections.abc import Sequence

from acehigh_game.importing.values import with_plain_minus
from acehigh_game.model.moves import ABILITY_NAMES, LONGEST_TITLE

MOST_LETTERS_READ = 4000
"""No printed action is this long. The rest is kept but not read, which bounds the time that any text can take."""
ABILITY = rf"(?:{'|'.join(f'{short}(?:{name[3:]})?' for short, name in ABILITY_NAMES.items())})\b"
NUMBER_WORDS = {
    word: number
    for number, word in enumerate(["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"], 1)
}

_NUMBER_WORD = re.compile(rf"\b(?:{'|'.join(NUMBER_WORDS)})\b", re.IGNORECASE | re.ASCII)
_ABBREVIATION = re.compile(r"\b(ft|vs|lbs?|approx|etc) ?\.")
_FEET_ENDING_A_SENTENCE = re.compile(r"\bft\. (?=(?:The|If|Each|On|It|An?|Any|This|While|Until|Target|Fail\w*)\b)")
_SENTENCE_END = re.compile(r"\.(?!\d)(?![^()]{0,80}\))|\n")
_CLAUSE_START = r"(?:if|when(?:ever)?|while|unless|until|once|after|each time|at (?:the )?(?:start|end) of)\b"
# Abridged books leave out the comma, so a clause also ends where the main one begins.
_MAIN_CLAUSE = (
    r" (?:it|they|(?:the |that )?(?:target|creature)(?<! a creature))(?::| (?:must|is|has|takes|makes|knocked)\b)"
)
# Any other comma parts a list within the clause, as in "if it is prone, stunned, or asleep".
_SUBJECT = r" (?:its?|the|that|this|they|he|she|target|(?:a )?creature|each|any|then|all|you)\b"
_LEADING_CLAUSE = re.compile(
    rf"(?:^ ?|\band,? |, )({_CLAUSE_START}(?: (?:the|it|a|an)\b)? ?\S+.*?)(?::|,(?={_SUBJECT})|(?={_MAIN_CLAUSE})|$)"
)
_ALWAYS_TRUE = re.compile(r"if (?:the )?(?:target|it) is a creature")


def for_reading(text: str) -> str:
    """Lower case, with plain signs, and with full stops only at the ends of sentences."""
    text = _FEET_ENDING_A_SENTENCE.sub("feet. ", with_plain_minus(text[:MOST_LETTERS_READ]))
    return _ABBREVIATION.sub(r"\1", text.lower().replace("’", "'"))


def with_digits(text: str) -> str:
    """Turns "Costs Two Actions" into "Costs 2 Actions"."""
    return _NUMBER_WORD.sub(lambda word: str(NUMBER_WORDS[word[0].lower()]), text)


def sentence_end(text: str, at: int) -> int:
    """Where the sentence that includes this place ends."""
    end = _SENTENCE_END.search(text, at)
    return end.start() if end else len(text)


def sentence_start(text: str, at: int) -> int:
    return max((end.end() for end in _SENTENCE_END.finditer(text) if end.end() <= at), default=0)


def with_their_text(labels: Sequence[re.Match[str]], text: str) -> list[tuple[re.Match[str], str]]:
    """Pairs each label that was found in the text with what follows it, up to the next."""
    ends = [label.start() for label in labels[1:]] + [len(text)]
    return [(label, text[label.end() : end].strip()) for label, end in zip(labels, ends, strict=False)]


def sentences(text: str) -> list[str]:
    return [each.strip() for each in _SENTENCE_END.split(text) if each.strip()]


def leading_clause(words: str) -> re.Match[str] | None:
    """Finds a clause such as "if the target is Large or smaller," ahead of what it governs. It is group 1."""
    return _LEADING_CLAUSE.search(words)


def as_phrase(words: str) -> str:
    """A few printed words for the GM to judge by. Empty where there is nothing to judge."""
    phrase = words.strip(" ,;:")
    if phrase.count("(") != phrase.count(")") or phrase.startswith("("):
        phrase = " ".join(re.sub(r"[()]", " ", phrase).split())
    if _ALWAYS_TRUE.fullmatch(phrase):
        return ""
    return phrase if len(phrase) <= LONGEST_TITLE else phrase[: LONGEST_TITLE - 1] + "…"
