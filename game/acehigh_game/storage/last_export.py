"""When a campaign was last exported, and the reminder to export it again."""

from contextlib import closing, suppress
from pathlib import Path

from pydantic import BaseModel

from acehigh_game.errors import UnavailableError
from acehigh_game.storage import backups
from acehigh_game.storage.files import read_checked, write_checked
from acehigh_game.storage.journal import Journal

DAY_S = 24 * 3600
_LONG_PAST_S = 30 * DAY_S
_LONG_PAST_ACTIONS = 1500
"""About a dozen fights. Days alone would not do: a Pi with no network stops its clock while it is off."""


class LastExport(BaseModel):
    at_s: float
    actions: int


def record_file(campaign: Path) -> Path:
    return campaign.with_suffix(".exported")


def record(campaign: Path, at_s: float) -> None:
    """Notes that the campaign has been exported, if the disk allows: a failing one is when an export matters most."""
    with suppress(UnavailableError), closing(Journal(campaign, read_only=True)) as journal:
        export = LastExport(at_s=at_s, actions=journal.length)
        write_checked(record_file(campaign), export.model_dump_json().encode())


def read(campaign: Path) -> LastExport | None:
    text = read_checked(record_file(campaign))
    return LastExport.model_validate_json(text) if text else None


def reminder(campaign: Path, now_s: float) -> str | None:
    """Returns what to tell the GM if the campaign has been played for long since its last export."""
    newest_first, last = backups.listed(campaign), read(campaign)
    if not newest_first:
        return None
    since = last or LastExport(at_s=newest_first[-1].made_at_s, actions=0)
    unexported, age_s = newest_first[0].actions - since.actions, now_s - since.at_s
    if unexported >= _LONG_PAST_ACTIONS:
        how_long = f"{unexported:,} actions"
    elif unexported and age_s >= _LONG_PAST_S:
        how_long = f"{age_s // DAY_S:,.0f} days"
    else:
        return None
    fact = f"This campaign was last exported {how_long} ago" if last else "This campaign has no export on record"
    return f"{fact}. Its backups are on the same disk, so export it to keep a copy elsewhere."
