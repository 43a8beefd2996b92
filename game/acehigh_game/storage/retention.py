"""Which backups are kept."""

from itertools import pairwise
from pathlib import Path

from acehigh_game.storage import backups
from acehigh_game.storage.backups import Backup
from acehigh_game.storage.files import writing_to

_LATEST = 5
_EVENINGS = 6
_BETWEEN_EVENINGS_S = 6 * 3600
_SPANS = (12, 48, 192)
"""Backups are grouped by number into spans of these lengths, and the first of each recent span is kept.

An hour's play makes 12. Spans reach back even if the clock stands still between evenings.
"""
_KEPT_PER_SPAN = 2


def thin_out(campaign: Path) -> None:
    """Deletes each backup that is no longer wanted, but only if a sound one that stays has all of its actions."""
    newest_first = backups.listed(campaign)
    wanted = _wanted(newest_first)
    kept: list[Backup] = []
    for backup in newest_first:
        fuller = (each for each in kept if each.actions >= backup.actions)
        if backup in wanted or not any(backups.holds(each, backup.path) for each in fuller):
            kept.append(backup)
        else:
            with writing_to(backup.path):
                backup.path.unlink()


def _wanted(newest_first: list[Backup]) -> set[Backup]:
    neighbours = list(pairwise(newest_first))
    evenings_ends = [each for later, each in neighbours if abs(later.made_at_s - each.made_at_s) > _BETWEEN_EVENINGS_S]
    before_upgrades = [each for later, each in neighbours if later.release != each.release]
    wanted = {*newest_first[:_LATEST], *evenings_ends[:_EVENINGS], *before_upgrades}
    for span in _SPANS:
        first_of_each_span = {each.number // span: each for each in newest_first}
        wanted.update(list(first_of_each_span.values())[:_KEPT_PER_SPAN])
    return wanted
