"""What happened, in a form that screens can draw: an action with a row for each target, and moments worth a glance."""

from typing import Literal

from pydantic import BaseModel

from acehigh_game.model.dice import Term

ActionKind = Literal["attack", "save", "other"]
RowOutcome = Literal["critical_hit", "hit", "miss", "critical_miss", "saved", "failed"]
MomentKind = Literal[
    "critical_hit", "down", "death_save_made", "death_save_failed", "kill", "death", "system_shock", "joker"
]


class Moment(BaseModel):
    """Something that the display marks with a flourish. `who` is a name."""

    id: int
    kind: MomentKind
    who: str
    text: str
    answer: int | None


class RowEntry(BaseModel):
    """What one line of the log adds to a row."""

    outcome: RowOutcome | None = None
    damage: int | None = None
    mark: str | None = None
    """A word or two, such as a condition that was gained."""
    working: str = ""
    public_working: str | None = None
    answer: int | None = None


class Row(BaseModel):
    """One attack, or one target of a save, with all that came of it."""

    id: int
    who: str
    member: int
    name: str
    by: str | None = None
    """The name of the one who attacks, which in a volley differs from row to row."""
    move: str = ""
    entries: list[RowEntry] = []


class SharedDamage(BaseModel):
    """Damage that is rolled once for every target."""

    terms: list[Term]
    rolled: list[int]


class Action(BaseModel):
    """One use of a move, or one typed attack or call for saves."""

    id: int
    turn: int
    by: str | None
    by_name: str | None
    name: str
    kind: ActionKind
    save: str | None = None
    """Such as "Dexterity save, DC 15"."""
    rows: list[Row] = []
    damage: SharedDamage | None = None
