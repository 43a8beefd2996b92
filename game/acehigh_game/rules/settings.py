"""The campaign's choices."""

from typing import Any, Literal

from pydantic import Field

from acehigh_game.rules.base import Command, Event, Play, Rule
from acehigh_game.state import Settings, State


class SettingsChanged(Event):
    changes: dict[str, Any]

    def apply(self, state: State) -> None:
        state.settings = state.settings.model_copy(update=self.changes)


class Configure(Command):
    """Changes only the settings that are given."""

    type: Literal["settings"] = "settings"
    edition: Literal[2014, 2024] | None = None
    keep_cards: bool | None = None
    battle_ready: bool | None = None
    window_ms: int | None = Field(default=None, ge=1000, le=60_000)
    lead_in_ms: int | None = Field(default=None, ge=0, le=10_000)

    def decide(self, play: Play) -> None:
        given = self.model_dump(include=set(Settings.model_fields), exclude_none=True)
        if changes := {key: value for key, value in given.items() if value != getattr(play.state.settings, key)}:
            play.emit(SettingsChanged(changes=changes), "Change the settings")


RULE = Rule((Configure,), (SettingsChanged,))
