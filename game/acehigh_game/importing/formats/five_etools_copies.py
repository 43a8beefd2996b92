"""5etools' `_copy`: a monster written as another one of the same file, with changes."""

import re
from collections.abc import Sequence
from typing import Any

from acehigh_game.errors import MalformedError, TooLargeError
from acehigh_game.importing.limits import refuse_a_long_text
from acehigh_game.importing.values import Record, items_of, quoted, record_of, text_of

_DEEPEST_COPY = 10
_FEATURE_LISTS = ("trait", "action", "bonus", "reaction", "legendary", "mythic", "spellcasting", "legendaryHeader")
_MOST_CHANGES = 50
_ADVICE = "copy its stat block from 5etools as Markdown, and paste that"


class Originals:
    """The monsters of one file, which others in it may copy."""

    def __init__(self, entries: Sequence[Any]) -> None:
        self._by_name: dict[str, list[Record]] = {}
        for entry in entries:
            if isinstance(entry, dict) and isinstance(entry.get("name"), str):
                self._by_name.setdefault(entry["name"].casefold(), []).append(entry)

    def whole(self, record: Record, depth: int = 0) -> Record:
        """The record with what it copies filled in. A change that cannot be made is refused, not passed over."""
        if "_copy" not in record:
            return record
        if depth == _DEEPEST_COPY:
            raise MalformedError("It copies a monster that copies it in turn: correct the file.")
        copy = record_of(record["_copy"])
        if copy.keys() & {"_trait", "_templates"}:
            raise MalformedError(f"It applies a template from another file: {_ADVICE}.")
        whole = self.whole(self._original(copy, record), depth + 1) | record
        del whole["_copy"]
        changes = [(key, each) for key, it in record_of(copy.get("_mod")).items() for each in items_of(it)]
        if len(changes) > _MOST_CHANGES:
            raise TooLargeError(f"It makes more than {_MOST_CHANGES} changes to what it copies: {_ADVICE}.")
        for key, change in changes:
            for each in _FEATURE_LISTS if key == "*" else (key,):
                whole[each] = _changed(whole.get(each), change)
        return whole

    def _original(self, copy: Record, copier: Record) -> Record:
        name, source = text_of(copy.get("name")), text_of(copy.get("source")).casefold()
        for each in self._by_name.get(name.casefold(), []):
            if each is not copier and (not source or text_of(each.get("source")).casefold() == source):
                return each
        raise MalformedError(f"It copies {quoted(name)}, which is not in this file: {_ADVICE}.")


def _changed(value: object, change: object) -> object:
    if change == "remove":
        return None
    how = record_of(change)
    items, new = items_of(value), items_of(how.get("items"))
    match how.get("mode"):
        case "replaceTxt":
            return _with_text_replaced(value, how)
        case "appendArr":
            return items + new
        case "appendIfNotExistsArr":
            return items + [each for each in new if each not in items]
        case "prependArr":
            return new + items
        case "insertArr" if isinstance(index := how.get("index"), int) and 0 <= index <= len(items):
            return items[:index] + new + items[index:]
        case "removeArr":
            return [each for each in items if each not in new and _name(each) not in items_of(how.get("names"))]
        case "replaceArr" | "replaceOrAppendArr":
            at = _place_to_replace(items, how)
            return items[:at] + new + items[at + 1 :]
    raise MalformedError(f"Its change {quoted(text_of(how.get('mode')))} is not understood: {_ADVICE}.")


def _name(item: object) -> object:
    return item.get("name") if isinstance(item, dict) else item


def _place_to_replace(items: list[Any], how: Record) -> int:
    wanted = how.get("replace")
    for at, item in enumerate(items):
        if wanted in (_name(item), {"index": at}):
            return at
    if how["mode"] == "replaceOrAppendArr":
        return len(items)
    raise MalformedError(f"It replaces something that the monster it copies does not have: {_ADVICE}.")


def _with_text_replaced(value: object, how: Record) -> object:
    """Replaces words, such as "the bandit" with a name. A file's pattern is never run, as it could take for ever."""
    if isinstance(value, list):
        return [_with_text_replaced(each, how) for each in value]
    if isinstance(value, dict):
        return {key: each if key == "name" else _with_text_replaced(each, how) for key, each in value.items()}
    old, new = how.get("replace"), how.get("with")
    if not (isinstance(value, str) and isinstance(old, str) and old):
        return value
    new = new if isinstance(new, str) else ""
    words = re.compile(re.escape(old.replace("\\b", "").replace("\\", "")), re.I if how.get("flags") == "i" else 0)
    refuse_a_long_text(len(value) + len(words.findall(value)) * len(new), "A changed text")
    return words.sub(lambda _: new, value)
