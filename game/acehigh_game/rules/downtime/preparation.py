"""What the campaign draws on: imported files, an imported party, and the monsters that the GM writes."""

from functools import partial
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, ConfigDict, Field, ValidationError, field_validator

from acehigh_game.engine.command import Command
from acehigh_game.engine.event import Event
from acehigh_game.engine.fields import MAX_HIT_POINTS, Difficulty, Name, NameInUse, Words
from acehigh_game.engine.play import Play
from acehigh_game.engine.rule import Rule
from acehigh_game.errors import MalformedError, RuleError, first_fault
from acehigh_game.model.creatures import Combatant
from acehigh_game.model.dice import DiceText
from acehigh_game.model.monsters import Monster, Trait, parse_monster_type
from acehigh_game.model.names import new_name
from acehigh_game.model.stat_block import TypedStatBlock
from acehigh_game.model.state import SEATS, State
from acehigh_game.rules.downtime.encounters import EncounterSaved, monster_of, read_foe
from acehigh_game.rules.downtime.portraits import MonsterPortraitChanged
from acehigh_game.rules.downtime.settings import Configure
from acehigh_game.rules.initiative import roster

_MOST_WRITTEN = 1000


class ImportChanged(Event):
    """A file's monsters were taken into use, or set aside."""

    digest: str
    title: str | None
    """None sets the file's monsters aside."""

    def apply(self, state: State) -> None:
        state.imports.pop(self.digest, None)
        if self.title is not None:
            state.imports[self.digest] = self.title


class MonsterWritten(Event):
    """A monster of the GM's own was saved, or deleted."""

    name: str
    digest: str | None
    """What its stat block is stored under. None deletes it."""

    def apply(self, state: State) -> None:
        state.written_monsters.pop(self.name.casefold(), None)
        if self.digest is not None:
            state.written_monsters[self.name.casefold()] = self.digest


class Import(Command):
    """Takes in a file's settings, monsters and party.

    Only the table service sends this, once the file's monsters are stored under its digest.
    """

    title: str
    digest: str | None
    party: list[dict[str, Any]]
    settings: dict[str, Any]

    def decide(self, play: Play) -> None:
        play.outcome.label = f"Import {self.title}"
        try:
            self._take_in(play)
        except ValidationError as invalid:
            raise MalformedError(first_fault(invalid, self.title)) from None

    def _take_in(self, play: Play) -> None:
        Configure(**self.settings).decide(play)
        if self.digest:
            play.emit(ImportChanged(digest=self.digest, title=self.title))
        self._free_the_seats_that_change(play)
        for fields in sorted(self.party, key=lambda each: "seat" not in each):
            if known := play.state.lookup(fields["name"]):
                roster.Edit(who=known.id, **_laid_over(known, fields)).decide(play)
            else:
                side = fields.get("side", "player")
                free_seats = (seat for seat in SEATS if not play.state.at_seat(seat))
                seat = next(free_seats, None) if side == "player" else None
                roster.Add(**{"seat": seat, "side": side, **fields}).decide(play)

    def _free_the_seats_that_change(self, play: Play) -> None:
        """Frees the seats first, so that two players can swap."""
        for fields in self.party:
            if (known := play.state.lookup(fields["name"])) and fields.get("seat", known.seat) != known.seat:
                play.edit(known, seat=None)


def _laid_over(known: Combatant, fields: dict[str, Any]) -> dict[str, Any]:
    """Returns an edit that keeps the scores, saves and moves which the file does not give."""
    edit = dict(fields)
    typed_saves = known.saves | ({"con": known.con_save} if known.con_save else {})
    # A Constitution save that was only the modifier goes on following it.
    follows = "con_modifier" in fields and typed_saves.get("con") == known.con_modifier
    if follows or "con_save" in fields:
        typed_saves.pop("con", None)
    edit["saves"] = typed_saves | fields.get("saves", {})
    if "scores" in fields:
        edit["scores"] = known.scores | fields["scores"]
    if "moves" in fields:
        given = {move["name"].casefold() for move in fields["moves"]}
        edit["moves"] = [*fields["moves"], *(move for move in known.moves if move.name.casefold() not in given)]
    return edit


class ForgetImport(Command):
    """Stops using an imported file's monsters. Foes already on the table keep their numbers."""

    type: Literal["forget_import"] = "forget_import"
    digest: str

    def decide(self, play: Play) -> None:
        if self.digest not in play.state.imports:
            raise RuleError("That file is not in use: choose one from the list.")
        play.emit(ImportChanged(digest=self.digest, title=None), f"Forget {play.state.imports[self.digest]}")
        _warn_of_broken_encounters(play)


class TypedMonster(Monster, TypedStatBlock):
    """A monster from the editor, held to the limits of `add`."""

    model_config = ConfigDict(extra="forbid")

    name: Name
    type: Annotated[Words, AfterValidator(parse_monster_type)] | None = None
    ac: Difficulty | None = None
    max_hp: int | None = Field(default=None, ge=1, le=MAX_HIT_POINTS)
    hit_dice: DiceText | None = None
    resistances: roster.Defences = []
    immunities: roster.Defences = []
    vulnerabilities: roster.Defences = []
    condition_immunities: roster.ConditionNames = []

    @field_validator("traits")
    @classmethod
    def _named_traits(cls, traits: list[Trait]) -> list[Trait]:
        return [each.model_copy(update={"name": new_name(each.name)}) for each in traits]


class WriteMonster(Command):
    """Saves a monster of the GM's own, which stands in for any imported one of its name.

    Only the table service sends this, once the monster is stored under its digest.
    """

    name: str
    digest: str
    was: str | None
    """The monster that was edited. With None, the name must be new."""

    def decide(self, play: Play) -> None:
        roster.refuse_an_id_as_a_name(self.name)
        written, was = play.state.written_monsters, (self.was or "").casefold()
        is_new_name = self.name.casefold() != was
        if is_new_name and (namesake := play.given.find_monster(self.name)):
            raise RuleError(f'The bestiary already has "{namesake.name}": choose another name, or edit that one.')
        if was not in written and len(written) >= _MOST_WRITTEN:
            raise RuleError(f"A campaign keeps at most {_MOST_WRITTEN:,} monsters of your own: delete one first.")
        play.emit(MonsterWritten(name=self.name, digest=self.digest), f"Save {self.name}")
        if is_new_name and was in written:
            play.emit(MonsterWritten(name=was, digest=None))
            self._follow_the_new_name(play, was)

    def _follow_the_new_name(self, play: Play, was: str) -> None:
        """Points the encounters, the portrait and the copies on the table at the renamed monster."""
        state = play.state
        for name, foes in list(state.encounters.items()):
            monsters = (monster_of(read_foe(foe), play.given.find_monster) for foe in foes)
            renamed = [
                foe | {"monster": self.name} if monster and monster.name.casefold() == was else foe
                for foe, monster in zip(foes, monsters, strict=True)
            ]
            if renamed != foes:
                play.emit(EncounterSaved(name=name, foes=renamed, notes=state.encounter_notes.get(name, "")))
        for monster_name, digest in list(state.monster_portraits.items()):
            if monster_name.casefold() == was:
                play.emit(MonsterPortraitChanged(monster=monster_name, digest=None))
                play.emit(MonsterPortraitChanged(monster=self.name, digest=digest))
        for combatant in state.combatants.values():
            if combatant.monster and combatant.monster.casefold() == was:
                play.edit(combatant, monster=self.name)


class DeleteMonster(Command):
    """Deletes a monster that the GM wrote. Any imported one of its name is used again."""

    type: Literal["delete_monster"] = "delete_monster"
    name: NameInUse

    def decide(self, play: Play) -> None:
        if self.name.casefold() not in play.state.written_monsters:
            raise RuleError(
                f'You have written no monster called "{self.name}": to lose an imported one, forget its file.'
            )
        play.emit(MonsterWritten(name=self.name, digest=None), f"Delete {self.name}")
        _warn_of_broken_encounters(play)


def _warn_of_broken_encounters(play: Play) -> None:
    """Tells the GM which encounters have just lost a monster."""
    find_now = partial(play.given.find_monster_in, play.state.monster_sources)

    def has_lost_its_monster(foe: roster.Add) -> bool:
        return monster_of(foe, find_now) is None and monster_of(foe, play.given.find_monster) is not None

    encounters = play.state.encounters.items()
    broken = [name for name, foes in encounters if any(has_lost_its_monster(read_foe(foe)) for foe in foes)]
    if broken:
        play.outcome.note = f"Monsters are now missing from {', '.join(broken)}: edit and choose others, or undo."


RULE = Rule(commands=(ForgetImport, DeleteMonster), events=(ImportChanged, MonsterWritten))
