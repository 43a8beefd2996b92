"""Everything that the journal's events add up to."""

from collections import Counter
from collections.abc import Mapping
from typing import Any, Literal, TypeVar

from pydantic import BaseModel

from acehigh_game.errors import RuleError
from acehigh_game.model.actions import Action, Moment, Row
from acehigh_game.model.cards import DECK_SIZE, FULL_DECK
from acehigh_game.model.creatures import Combatant, Condition, Creature
from acehigh_game.model.records import Answered, Ask, Attempt, Blow, Day, Line, Lore, Tally
from acehigh_game.model.settings import Settings

Phase = Literal["idle", "dealing", "acting"]
LessonKind = Literal["answer", "misread"]
Places = Mapping[int, tuple[str, int]]
"""Where a group's members go: a combatant's id and an index in it, by the index that each had."""
SEATS = range(1, 9)
GROUP_PLACES = range(1, 7)


class Slot(BaseModel):
    """A card in someone's hand. One that is in question has no name yet, but keeps its place."""

    card: str | None
    question: Literal["unsure", "duplicate"] | None = None
    guesses: list[str] = []
    named_by_gm: bool = False
    lesson: LessonKind | None = None
    """Why its name may be taught to the deck, if it may."""
    kept: bool = False
    order_unclear: bool = False
    dealt_on_turn: int = 0
    drawn_by_kit: bool = False
    sighting: int | None = None
    picture: str | None = None


class Turn(BaseModel):
    """A turn that has been called and has not ended."""

    who: str
    companions: list[str] = []
    battle_ready: bool = False
    ready_spent: bool = False
    window_cut_short: bool = False
    was_held: bool = False


class Reveal(BaseModel):
    """A combatant that a call brought out of hiding, and whether the party had already met its kind in this fight."""

    who: str
    was_met: bool


class Position(BaseModel):
    """How far a round has got. Back returns to an earlier one."""

    begun: bool = False
    turns: list[Turn] = []
    """The turn under way comes last, after those that Jokers interrupted."""
    acted: list[str] = []
    holding: list[str] = []
    just_lost: list[str] = []
    just_revealed: list[Reveal] = []


class Expired(BaseModel):
    """A condition that Back would bring back."""

    who: str
    member: int
    condition: Condition
    step: int


class Renewal(BaseModel):
    """What a creature had spent of the counts that its turn's start renewed. Back would spend it again."""

    who: str
    member: int
    spent: dict[str, int]
    step: int


class Round(BaseModel):
    """One round: its cards, how far it has got, and what Back needs in order to return through it."""

    number: int
    hands: dict[str, list[Slot]] = {}
    hands_kept: bool = False
    """Whether the hands began as the last round's."""
    spent: list[str] = []
    """Cards dealt this round, but no longer in a hand."""
    gathered: list[str] = []
    """Cards that went into a shuffle during the last turn. They are shown in their hands until the round ends."""
    position: Position = Position()
    earlier: list[Position] = []
    """The points that Back returns to, the latest last."""
    moved: dict[str, float] = {}
    """Places in the order that the GM gave by hand."""
    expired: list[Expired] = []
    renewals: list[Renewal] = []
    blows: list[Blow] = []
    once: list[str] = []
    """What may happen once a round and has, such as a creature's run-up or its death save."""
    once_in_the_next: list[str] = []
    """The same for the round that Back left, so that coming to it again repeats nothing."""

    def held(self) -> list[str]:
        """Returns the cards in hands, but for those in question."""
        return [slot.card for slot in self.slots() if slot.card]

    def slots(self) -> list[Slot]:
        return [slot for hand in self.hands.values() for slot in hand]


_AboutAMember = TypeVar("_AboutAMember", Row, Renewal)


def _following(records: list[_AboutAMember], who: str, places: Places) -> list[_AboutAMember]:
    """Returns the records with a group's members in their new places, and without those who have none."""
    kept = [each for each in records if each.who != who or each.member in places]
    for each in kept:
        if each.who == who:
            each.who, each.member = places[each.member]
    return kept


class State(BaseModel):
    """The whole game at one point in the journal."""

    settings: Settings = Settings()
    combatants: dict[str, Combatant] = {}
    ever_added: int = 0
    round: Round = Round(number=0)
    last_round: Round | None = None
    turn: int = 0
    """Changes whenever Next would come to mean something else."""
    discards: list[str] = []
    """Cards used in earlier rounds, and out until a shuffle."""
    shuffles: int = 0
    sightings_used: list[int] = []
    last_spread: int = 0
    """The camera's number for the cards on the table when it last dealt one. Clearing the table starts a new number."""
    asks: list[Ask] = []
    ever_asked: int = 0
    answered: list[Answered] = []
    actions: list[Action] = []
    """The latest actions, and any older ones that still have open questions."""
    moments: list[Moment] = []
    ever_shown: int = 0
    """The last id that an action, a row or a moment took."""
    effect: list[Line] = []
    """The last thing that happened, as the display shows it."""
    lore: Lore | None = None
    turned_over: tuple[int, str] | None = None
    """The turn in which an inspiration card was last turned over, and the card."""
    day: Day = Day()
    attempts: list[Attempt] = []
    tally: Tally = Tally()
    """The counts of the fight under way, or else of the last."""
    encounters: dict[str, list[dict[str, Any]]] = {}
    """Each foe is the fields of an `add` command."""
    encounter_notes: dict[str, str] = {}
    encounter_in_play: str | None = None
    imports: dict[str, str] = {}
    """The monster files in use, oldest first: a title by the file's digest."""
    written_monsters: dict[str, str] = {}
    """The digest of each monster that the GM wrote, by its name in lower case."""
    portraits: dict[str, str | None] = {}
    """The digest of a combatant's own portrait, by its id. None keeps its monster's portrait off it."""
    monster_portraits: dict[str, str] = {}

    @property
    def monster_sources(self) -> list[str]:
        """The digests under which the bestiary is stored. A later one's monster stands in for an earlier's."""
        return [*self.imports, *self.written_monsters.values()]

    @property
    def phase(self) -> Phase:
        if not self.round.number:
            return "idle"
        return "acting" if self.round.position.begun else "dealing"

    @property
    def current_turn(self) -> Turn | None:
        """The turn under way. It is None also when the one who was acting has left."""
        turns = self.round.position.turns
        return turns[-1] if turns and self.is_in_play(turns[-1].who) else None

    @property
    def active(self) -> Combatant | None:
        return self.combatants[turn.who] if (turn := self.current_turn) else None

    @property
    def round_and_actor(self) -> tuple[int, str] | None:
        """The round and who is acting. Unlike `turn`, this is the same again after Back or a Joker."""
        return (self.round.number, turn.who) if (turn := self.current_turn) else None

    def scratch_copy(self) -> "State":
        """Returns a copy to change. Dumping and reading it back is quicker than a deep copy."""
        return State.model_validate(self.model_dump())

    def is_in_play(self, combatant_id: str | None) -> bool:
        return combatant_id in self.combatants and self.combatants[combatant_id].in_play

    def hand(self, combatant: Combatant) -> list[Slot]:
        return self.round.hands.get(combatant.id, [])

    def asks_about(self, subject: Creature) -> list[Ask]:
        return [each for each in self.asks if (each.who, each.member) == subject.key]

    def unsettled_asks(self) -> list[Ask]:
        """Lists the open questions, and those whose answers can still be changed."""
        return [*self.asks, *(each.ask for each in self.answered)]

    def action(self, action_id: int | None) -> Action | None:
        return next((each for each in self.actions if each.id == action_id), None)

    def row(self, action_id: int | None, row_id: int | None) -> Row | None:
        action = self.action(action_id)
        return next((each for each in action.rows if each.id == row_id), None) if action else None

    def deck(self) -> Counter[str]:
        """Returns the cards that may still be in the deck."""
        return FULL_DECK - Counter([*self.discards, *self.round.spent, *self.round.held()])

    def deck_size(self) -> int:
        """Returns how many cards a full deck has, less any of them that players hold as inspiration."""
        if not self.settings.shared_deck:
            return DECK_SIZE
        return DECK_SIZE - sum(each.inspired for each in self.combatants.values())

    def cards_left(self) -> int:
        return max(0, self.deck_size() - len(self.discards) - len(self.round.spent) - len(self.round.slots()))

    def creatures(self) -> list[Creature]:
        return [creature for combatant in self.combatants.values() for creature in combatant.creatures]

    def creatures_with_effects(self) -> list[Creature]:
        """Lists the creatures with a condition or a spell to keep up.

        Most have neither, and this is asked after every command, so it saves time with large groups.
        """
        return [
            Creature(combatant, index)
            for combatant in self.combatants.values()
            for index, member in enumerate(combatant.members)
            if member.conditions or member.concentrating
        ]

    def move_members(self, who: str, places: Places) -> None:
        """Makes all that refers to a group's members by number follow them to their new groups and places.

        Those with no place have left, and their rows and renewals go with them.
        """
        for ask in (each for each in self.asks if each.who == who):
            ask.who, ask.member = places[ask.member]
        for expired in (each for each in self.round.expired if each.who == who and each.member in places):
            expired.who, expired.member = places[expired.member]
        self.round.renewals = _following(self.round.renewals, who, places)
        for action in self.actions:
            action.rows = _following(action.rows, who, places)
        self.round.blows = [each for each in self.round.blows if who not in (each.source[0], each.target[0])]

    def rename_rows(self, *groups: str) -> None:
        """Gives the rows about these groups' members the names that they now have."""
        for row in (row for action in self.actions for row in action.rows if row.who in groups):
            row.name = Creature(self.combatants[row.who], row.member).name

    def party(self) -> list[Combatant]:
        """Lists the player characters who are here and alive."""
        return [each for each in self.combatants.values() if each.is_character and each.in_play]

    def at_seat(self, seat: int) -> Combatant | None:
        return next((each for each in self.combatants.values() if each.seat == seat), None)

    def lookup(self, id_or_name: str) -> Combatant | None:
        """Returns the combatant with this id or name, in any case, or None."""
        wanted = " ".join(id_or_name.split()).casefold()
        named = (each for each in self.combatants.values() if each.name.casefold() == wanted)
        return self.combatants.get(id_or_name) or next(named, None)

    def find(self, id_or_name: str) -> Combatant:
        """Returns the combatant with this id or name, or refuses."""
        if combatant := self.lookup(id_or_name):
            return combatant
        raise RuleError(f'Nobody here is called "{id_or_name}": check the spelling, or add them first.')

    def creature(self, id_or_name: str, member: int | None = None) -> Creature:
        """Returns one member of a combatant, counting from 1. With no number, it is the first who lives."""
        creatures = self.find(id_or_name).creatures
        if member is None:
            return next((each for each in creatures if not each.member.dead), creatures[0])
        if member > len(creatures):
            raise RuleError(f"{creatures[0].combatant.name} has no member {member}: choose from 1 to {len(creatures)}.")
        return creatures[member - 1]

    def character(self, id_or_name: str) -> Combatant:
        """Returns the player's character with this id or name, or refuses."""
        combatant = self.lookup(id_or_name)
        if combatant is None or not combatant.is_character:
            # Seats get this answer too, so it must not tell a hidden foe from nobody.
            raise RuleError(f'"{id_or_name}" is not a player’s character: choose one of the party.')
        return combatant
