"""Saved encounters: foes that are listed before the evening, and brought in with one tap."""

from collections.abc import Callable, Mapping
from typing import Annotated, Any, Literal, TypeVar

from pydantic import Field, ValidationError

from acehigh_game.engine.command import Command
from acehigh_game.engine.event import Event
from acehigh_game.engine.fields import Name, NameInUse
from acehigh_game.engine.play import Play
from acehigh_game.engine.rule import Rule
from acehigh_game.engine.signals import FightEnds
from acehigh_game.errors import MalformedError, RuleError, first_fault
from acehigh_game.model.bestiary import find_its_kind
from acehigh_game.model.cards import DECK_SIZE
from acehigh_game.model.names import new_name
from acehigh_game.model.state import State
from acehigh_game.rules.initiative import roster
from acehigh_game.rules.initiative.rounds import Start

MOST_FOES = DECK_SIZE
_MOST_ENCOUNTERS = 200
_LONGEST_NOTES = 5000
_Found = TypeVar("_Found")


class EncounterSaved(Event):
    """An encounter was saved, replaced or deleted."""

    name: str
    foes: list[dict[str, Any]] | None
    """None deletes it."""
    notes: str = ""

    def apply(self, state: State) -> None:
        state.encounters.pop(self.name, None)
        state.encounter_notes.pop(self.name, None)
        if self.foes is not None:
            state.encounters[self.name] = self.foes
        if self.notes:
            state.encounter_notes[self.name] = self.notes


class EncounterInPlay(Event):
    """The fight became that of a saved encounter, or with None is no longer so."""

    name: str | None

    def apply(self, state: State) -> None:
        state.encounter_in_play = self.name


class _SavedFoe(roster.Add):
    name: NameInUse


def read_foe(fields: Mapping[str, Any]) -> roster.Add:
    try:
        return _SavedFoe.model_validate({"side": "foe", **fields})
    except ValidationError as invalid:
        raise MalformedError(first_fault(invalid, "A foe of the encounter")) from None


def goes_by_its_name(foe: roster.Add) -> bool:
    """Whether the foe names no monster and has no numbers of its own, so that its name is looked up."""
    has_numbers = foe.max_hp is not None or foe.ac is not None
    return not ("monster" in foe.model_fields_set or has_numbers or foe.lair_rank or foe.side == "player")


def monster_of(foe: roster.Add, find: Callable[[str], _Found | None]) -> _Found | None:
    """Returns the monster that the foe would be a copy of, if the encounter started now."""
    if foe.monster:
        return find(foe.monster)
    return find_its_kind(foe.name, find) if goes_by_its_name(foe) else None


class SaveEncounter(Command):
    """Saves a list of foes under a name, in place of any encounter of that name."""

    type: Literal["save_encounter"] = "save_encounter"
    name: Name
    foes: Annotated[list[dict[str, Any]], Field(min_length=1, max_length=MOST_FOES, description="Each as in `add`")]
    notes: str | None = Field(default=None, max_length=_LONGEST_NOTES, description="Left out, they stay as they are")
    was: NameInUse | None = Field(default=None, description="The encounter that this renames")
    replace: bool = Field(default=True, description="False refuses a name that another encounter has")

    def decide(self, play: Play) -> None:
        state = play.state
        for foe in map(read_foe, self.foes):
            new_name(foe.name)
        _bring_in(play.rehearsal(), self.foes)
        edited = _saved_name(state, self.was) if self.was else None
        namesake = _lookup(state, self.name)
        replaced = None if namesake == edited else namesake
        if replaced and not self.replace:
            raise RuleError(f'There is already an encounter called "{replaced}": choose another name.')
        if not (edited or replaced) and len(state.encounters) >= _MOST_ENCOUNTERS:
            raise RuleError(f"A campaign keeps at most {_MOST_ENCOUNTERS} encounters: delete one first.")
        name = replaced or self.name
        notes = state.encounter_notes.get(edited or name, "") if self.notes is None else self.notes.strip()
        play.emit(EncounterSaved(name=name, foes=self.foes, notes=notes), f"Save {self.name}")
        if edited and edited != name:
            play.emit(EncounterSaved(name=edited, foes=None))
            if state.encounter_in_play == edited:
                play.emit(EncounterInPlay(name=name))


class DeleteEncounter(Command):
    """Deletes a saved encounter."""

    type: Literal["delete_encounter"] = "delete_encounter"
    name: NameInUse

    def decide(self, play: Play) -> None:
        play.emit(EncounterSaved(name=_saved_name(play.state, self.name), foes=None), f"Delete {self.name}")


class StartEncounter(Command):
    """Adds a saved encounter's foes and starts the fight. During a fight, they join as newcomers."""

    type: Literal["start_encounter"] = "start_encounter"
    name: NameInUse

    def decide(self, play: Play) -> None:
        state, name = play.state, _saved_name(play.state, self.name)
        play.outcome.label = f"Start {self.name}"
        unmatched = _bring_in(play, state.encounters[name])
        if unmatched and state.monster_sources:
            play.outcome.note = f"No hit points or AC for {', '.join(unmatched)}: nothing in the bestiary matched."
        if state.phase == "idle":
            Start().decide(play)
        if state.encounter_in_play is None or name in state.encounter_notes:
            play.emit(EncounterInPlay(name=name))


def _lookup(state: State, name: str) -> str | None:
    return next((saved for saved in state.encounters if saved.casefold() == name.casefold()), None)


def _saved_name(state: State, name: str) -> str:
    if saved := _lookup(state, name):
        return saved
    raise RuleError(f'No encounter is called "{name}": choose one that was saved.')


def _bring_in(play: Play, foes: list[dict[str, Any]]) -> list[str]:
    """Adds an encounter's foes, and numbers any whose name is taken. Returns the names that matched no monster."""
    unmatched = []
    for foe in map(read_foe, foes):
        name, monster = roster.free_name(play.state, foe.name), monster_of(foe, play.given.find_monster)
        if foe.monster and monster is None:
            raise RuleError(
                f'No imported monster is called "{foe.monster}": import it, or edit the encounter and choose another.'
            )
        foe.model_copy(update={"name": name, "monster": monster.name if monster else None}).decide(play)
        if monster is None and name != foe.name and not foe.lair_rank:
            # Characters come to know the Ogre, not "Ogre 2".
            play.edit(play.state.find(name), monster=foe.name)
        if monster is None and goes_by_its_name(foe):
            unmatched.append(name)
    return unmatched


def _leave_the_encounter(play: Play, _: FightEnds) -> None:
    if play.state.encounter_in_play:
        play.emit(EncounterInPlay(name=None))


RULE = Rule(
    commands=(SaveEncounter, DeleteEncounter, StartEncounter),
    events=(EncounterSaved, EncounterInPlay),
    listens={FightEnds: _leave_the_encounter},
)
