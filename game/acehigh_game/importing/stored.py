"""Reads a monster that a campaign has stored. Those of release 0.1.0 gain what their text holds."""

from functools import lru_cache

from pydantic import ValidationError

from acehigh_game.errors import AceHighError
from acehigh_game.importing.formats import plain
from acehigh_game.model.monsters import Monster


def load_monster(stored: str) -> Monster:
    """Parses a stored monster, and reads an old one's text again. No old game changes, as it has its own copies."""
    monster = Monster.model_validate_json(stored)
    return monster if "moves" in monster.model_fields_set else _read_again(stored).model_copy(deep=True)


@lru_cache(maxsize=256)
def _read_again(stored: str) -> Monster:
    old = Monster.model_validate_json(stored)
    fields = old.model_dump(exclude_unset=True)
    # That release wrote 0 for a Con save that it did not know. A true 0 follows from the details again.
    fields["con_save"] = old.con_save or None
    # It also cut a phrase in two at the semicolon of "&amp;".
    fields |= {kind: "; ".join(getattr(old, kind)) for kind in ("resistances", "immunities", "vulnerabilities")}
    try:
        return plain.read(fields).as_monster()
    except (AceHighError, ValidationError):
        return old
