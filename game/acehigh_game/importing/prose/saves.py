"""The saving throw that a move calls for, and what failing it brings."""

import re
from dataclasses import dataclass, field
from itertools import takewhile

from acehigh_game.importing.prose.conditions import conditions_given, is_about_the_target
from acehigh_game.importing.prose.damage import Damage, amounts_in, read_damage
from acehigh_game.importing.prose.wording import (
    ABILITY,
    as_phrase,
    leading_clause,
    sentence_end,
    sentence_start,
    sentences,
)
from acehigh_game.model.moves import MoveCondition

_SAVE_WORD = r"(?:saving ?throws?|saves?|saving|st)\b"
_SAVE = re.compile(
    rf"(?:\bdc:? ?|\b(?:makes?|on) an? (?=\d\d \w+ sav))(?P<dc>\d{{1,2}}),? ?(?P<ability>{ABILITY})"
    rf"(?!(?: ?\([a-z' ]+\))?(?:,? or {ABILITY}(?: ?\([a-z' ]+\))?)? (?:ability )?check| ?\((?!dc)[a-z ]+\)(?! sav))"
    rf"(?: or (?P<or_ability>{ABILITY}))?(?: {_SAVE_WORD})?"
    rf"|\b(?P<ability_first>{ABILITY})(?: or (?P<or_ability_first>{ABILITY}))?"
    rf"(?: {_SAVE_WORD}[:,.]?(?: against| with| vs)?(?: a)?)? "
    r"\(?dc(?: of)? ?(?P<dc_last>\d{1,2})\b(?! ?(?:\+|plus\b))\)?"
)
_HAS_SAVE_WORD = re.compile(rf"\b{_SAVE_WORD}")
_LEADS_TO_A_CHECK = re.compile(r"\b(?:via|with|by making|by succeeding on)(?: an?)?(?: successful)? $")
_FAILURE = re.compile(
    r"^(?:(?:first )?fail(?:ure|ed save|s)?(?::| (?=the ))|on (?:a )?fail(?:ure|ed sav\w+(?: throw)?)?\b,?"
    r"|if (?:it|they|(?:the|a) [\w ]{1,20}?) fails?(?: (?:the|this|its) sav\w+(?: throw)?)?,?"
    r"|(?:an?|each|any|those) ?\w* (?:that|who) fails?(?: (?:the|this|its) sav\w+(?: throw)?)?)"
)
_FAILURE_LATER = re.compile(r"\bon a fail(?:ure|ed sav)")
_OTHER_OUTCOME = re.compile(r"by \d+ or more|^failure or success|^(?:second|subsequent) failure")
_SUCCESS = re.compile(r"(?:^|[,;] (?:and |or |but )?)(?:on a success|success:|if (?:it|they) succeeds?)")
_HALF = re.compile(
    r"(?<!gains )(?<!equal to )(?<!heals )"
    r"\bhalf (?:as much|(?:of )?(?:the |that |this )?(?:\w+ )?(?:damage|dmg)|(?:that )?(?:on|if|with) )"
    r"|\b(?:for|takes?|success:) half\b(?! (?:its|their))|damage is halved"
    r"|(?:½|\b1/2) (?:damage|as much)|\bhalved (?:on|if|with) |\bhalves (?:the|this) damage"
)
_EFFECT_CAME_FIRST = re.compile(
    r"(?:unless (?:it|they|the \w+) (?:succeeds?|makes?)(?: on)?|half\b.{0,30} (?:with|on))(?: an?)?(?: successful)? $"
    r"|(?:damage|\)) on a failed $"
)
_BY_A_ROLL = re.compile(r"\broll(?:s|ing)? (?:an? |1)d\d")
_DELAYS = re.compile(r"\b(?:if|while|when(?:ever)?|until|each time|at (?:the )?(?:start|end)|for every|after)\b")
_NOT_AT_ONCE = re.compile(r"\b(?:if|while|when(?:ever)?|each time|at (?:the )?(?:start|end)|deal(?:s|ing) an extra)\b")
_PUT_OFF = re.compile(r" (at (?:the )?(?:start|end) of [^,]*? turns?)(?=,? or )")
_SPEAKS_OF_SUCCESS = re.compile(r"succe|\bmade\b|\bmakes? (?:it|the sav)|\bpass|\bsaves?\b|otherwise|for half|or half")
_ITS_OWN_SAVE = re.compile(r"[^.]{0,80}regurgitat")
_HALVES_WHAT_CAME_FIRST = re.compile(r"\)?,? (?:for half|halves|to (?:halve|take half)|half)\b(?! (?:its|their))")
_ONLY_SPARES_SOMETHING = re.compile(r" ?(?:not |negates (?!both|all|see|immune|(?:the )?damage)\w)")
_SENTENCES_TO_AN_OUTCOME = 4


@dataclass
class Save:
    dc: int
    ability: str
    start: int
    """Where the words about it begin. In an attack, what comes before is the hit's."""
    or_ability: str | None = None
    only_if: str = ""
    damage: Damage | None = None
    half: bool = False
    conditions: list[MoveCondition] = field(default_factory=list)


def has_save(text: str) -> bool:
    return _first_save(text) is not None


def read_save(text: str, after_a_hit: bool) -> Save | None:
    """Reads the first save in the text. Any later one, such as to shake the effect off, stays as text."""
    found = _first_save(text)
    if found is None:
        return None
    start = sentence_start(text, found.start())
    save = Save(int(found["dc"] or found["dc_last"]), (found["ability"] or found["ability_first"])[:3], found.start())
    if other := found["or_ability"] or found["or_ability_first"]:
        save.or_ability = other[:3]
    before = text[start : found.start()]
    clause = leading_clause(before)
    if clause is None and found["ability_first"] and not before.strip():
        # "If the target is a Humanoid, it is subjected to the following effect. Constitution Saving Throw: ..."
        earlier = sentences(text[:start])[-1:]
        clause = leading_clause(earlier[0]) if earlier and "following" in earlier[0] else None
    save.only_if = as_phrase(clause[1]) if clause else ""
    if before.count("(") > before.count(")") and not _HAS_SAVE_WORD.search(found[0]):
        _read_bracketed(save, text, start, found, after_a_hit)
    elif _EFFECT_CAME_FIRST.search(before):
        _read_what_came_first(save, text, start, found.start(), after_a_hit)
        save.half = save.damage is not None and bool(re.search(r"\bhalf\b", text[start : sentence_end(text, start)]))
    elif _HALVES_WHAT_CAME_FIRST.match(text, found.end()):
        if not any(amounts_in(before)) and not after_a_hit:
            start = sentence_start(text, max(0, start - 1))
        _read_what_came_first(save, text, start, found.start(), after_a_hit, is_surely_damage=True)
        save.half = save.damage is not None
    else:
        _read_outcomes(save, text, found.end())
    return save


def _first_save(text: str) -> re.Match[str] | None:
    """Finds the first save. It passes over a spellcaster's "Wis (DC 13)", and a check such as "via DC 13 Str"."""
    if "dc" not in text and "sav" not in text:
        return None
    for found in _SAVE.finditer(text):
        is_a_check = _LEADS_TO_A_CHECK.search(text, max(0, found.start() - 30), found.start())
        if _ITS_OWN_SAVE.match(text, found.end()):
            # Abridged books do not always say who makes the save to keep a swallowed creature down.
            continue
        if _HAS_SAVE_WORD.search(found[0]) or (found["dc"] and not is_a_check):
            return found
    return None


def _read_outcomes(save: Save, text: str, at: int) -> None:
    """Reads "or take ...", "taking ... on a failed save", "On a failure, ..." and "Failure: ..."."""
    end = sentence_end(text, at)
    rest, later = text[at:end], list(takewhile(lambda each: not has_save(each), sentences(text[end:])))
    if put_off := _PUT_OFF.match(rest):
        save.only_if, rest = as_phrase(f"{save.only_if}, {put_off[1]}"), rest[put_off.end() :]
    # In 2024 wording, the rest of the sentence says who saves.
    says_who = any(each.startswith(("failure", "first failure")) for each in later[:2]) and " or " not in rest[:5]
    failures = [] if says_who else [rest]
    for number, sentence in enumerate(later[:_SENTENCES_TO_AN_OUTCOME]):
        if _OTHER_OUTCOME.search(sentence):
            continue
        if label := _FAILURE.match(sentence):
            failures += [sentence[label.end() :], *takewhile(is_about_the_target, later[number + 1 :])]
            break
        if _FAILURE_LATER.search(sentence) and not _DELAYS.search(sentence):
            failures.append(sentence)
            break
    for words in failures:
        words = _BY_A_ROLL.split(_SUCCESS.split(words, maxsplit=1)[0])[0]
        save.damage = save.damage or _damage_at_once(words)
        save.conditions += conditions_given(words, "failure", text)
    save.half = save.damage is not None and any(
        _HALF.search(each) for each in (rest, *later) if _SPEAKS_OF_SUCCESS.search(each)
    )


def _read_bracketed(save: Save, text: str, start: int, found: re.Match[str], after_a_hit: bool) -> None:
    """Reads the abridged "14 (4d6) cold and is blinded (DC 14 Con half damage, not blinded)"."""
    success = text[found.end() :].partition(")")[0]
    bracket = text.rindex("(", 0, found.start())
    save.half = bool(re.match(r",? ?(?:for )?half\b", success))
    spares_damage = save.half or not _ONLY_SPARES_SOMETHING.match(success)
    _read_what_came_first(save, text, start, bracket, after_a_hit, is_surely_damage=save.half or "damage" in success)
    if not spares_damage:
        save.damage, save.start = None, bracket
    if after_a_hit and re.search(r"\b(?:not|isn't|negates) \w", success):
        save.conditions = [each for each in save.conditions if each.name[:5] in success or "both" in success]
    save.half = save.half and save.damage is not None


def _read_what_came_first(
    save: Save, text: str, start: int, end: int, after_a_hit: bool, is_surely_damage: bool = False
) -> None:
    """Reads an effect that stands ahead of its save. Of a hit's own sentence, only the last amount can be meant."""
    words = text[start:end]
    save.conditions = conditions_given(words, "failure", text)
    amounts = list(amounts_in(words))
    is_the_hits_sentence = after_a_hit and not any(amounts_in(text[:start]))
    if not is_the_hits_sentence:
        save.start, save.damage = start, read_damage(words)
    elif len(amounts) > 1 and (is_surely_damage or not re.search(r"\band\b", words[amounts[-1].end :])):
        save.start, save.damage = start + amounts[-1].start, read_damage(words[amounts[-1].start :])


def _damage_at_once(words: str) -> Damage | None:
    first = next(amounts_in(words), None)
    if first is None or _NOT_AT_ONCE.search(words[: first.start]):
        return None
    if damage := read_damage(words):
        damage.alternatives = [each for each in damage.alternatives if "succe" not in each[1]]
    return damage
