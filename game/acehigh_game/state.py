"""Everything that the journal's events add up to."""

from collections import Counter
from typing import Literal

from pydantic import BaseModel

from acehigh_game.cards import DECK_SIZE, FULL_DECK
from acehigh_game.errors import RuleError

Side = Literal["player", "ally", "foe"]
Phase = Literal["idle", "dealing", "acting"]
SEATS = range(1, 9)
GROUP_PLACES = range(1, 7)


class Settings(BaseModel):
    edition: Literal[2014, 2024] = 2014
    keep_cards: bool = False
    battle_ready: bool = True
    window_ms: int = 3000
    lead_in_ms: int = 0


class Combatant(BaseModel):
    """A character, a monster, a group that shares a card, or a lair."""

    id: str
    name: str
    side: Side
    seat: int | None = None
    group_place: int | None = None
    """Its place on the seat sheets, if it has no seat."""
    max_hp: int | None = None
    members: list[int | None] = [None]
    """Each member's hit points, or None where nobody counts them."""
    cards: int = 1
    hidden: bool = False
    away: bool = False
    surprised_in_round: int | None = None
    acts_with: str | None = None
    lair_rank: str | None = None
    legendary: bool = False

    @property
    def standing(self) -> int:
        return sum(hp != 0 for hp in self.members)

    @property
    def in_play(self) -> bool:
        """A dying player character still takes turns."""
        return not self.away and (self.standing > 0 or self.side == "player")


class Slot(BaseModel):
    """A card in someone's hand. One that is in question has no name yet, but keeps its place."""

    card: str | None
    question: Literal["unsure", "duplicate"] | None = None
    guesses: list[str] = []
    named_by_gm: bool = False
    kept: bool = False
    order_unclear: bool = False
    dealt_on_turn: int = 0
    sighting: int | None = None
    picture: str | None = None


class Turn(BaseModel):
    who: str
    battle_ready: bool = False
    window_cut_short: bool = False


class Position(BaseModel):
    """How far a round has got. Back returns to an earlier one."""

    begun: bool = False
    turns: list[Turn] = []
    """The turn under way comes last, after those that Jokers interrupted."""
    acted: list[str] = []
    just_lost: list[str] = []


class Round(BaseModel):
    number: int
    hands: dict[str, list[Slot]] = {}
    spent: list[str] = []
    """Dealt this round, but no longer in a hand."""
    position: Position = Position()
    earlier: list[Position] = []

    def held(self) -> list[str]:
        return [slot.card for slot in self.slots() if slot.card]

    def slots(self) -> list[Slot]:
        return [slot for hand in self.hands.values() for slot in hand]


class State(BaseModel):
    settings: Settings = Settings()
    combatants: dict[str, Combatant] = {}
    ever_added: int = 0
    round: Round = Round(number=0)
    last_round: Round | None = None
    turn: int = 0
    """Changes whenever Next would come to mean something else."""
    discards: list[str] = []
    """Used in earlier rounds, and out until a shuffle."""
    shuffles: int = 0
    sightings_used: list[int] = []
    last_spread: int = 0
    """The spread that the camera last dealt from."""

    @property
    def phase(self) -> Phase:
        if not self.round.number:
            return "idle"
        return "acting" if self.round.position.begun else "dealing"

    @property
    def current_turn(self) -> Turn | None:
        """None also when the one who was acting has left."""
        turns = self.round.position.turns
        return turns[-1] if turns and self.is_in_play(turns[-1].who) else None

    @property
    def active(self) -> Combatant | None:
        return self.combatants[turn.who] if (turn := self.current_turn) else None

    def is_in_play(self, combatant_id: str | None) -> bool:
        return combatant_id in self.combatants and self.combatants[combatant_id].in_play

    def hand(self, combatant: Combatant) -> list[Slot]:
        return self.round.hands.get(combatant.id, [])

    def deck(self) -> Counter[str]:
        return FULL_DECK - Counter([*self.discards, *self.round.spent, *self.round.held()])

    def cards_left(self) -> int:
        return DECK_SIZE - len(self.discards) - len(self.round.spent) - len(self.round.slots())

    def at_seat(self, seat: int) -> Combatant | None:
        return next((each for each in self.combatants.values() if each.seat == seat), None)

    def lookup(self, id_or_name: str) -> Combatant | None:
        wanted = " ".join(id_or_name.split()).casefold()
        named = (each for each in self.combatants.values() if each.name.casefold() == wanted)
        return self.combatants.get(id_or_name) or next(named, None)

    def find(self, id_or_name: str) -> Combatant:
        if combatant := self.lookup(id_or_name):
            return combatant
        raise RuleError(f'Nobody here is called "{id_or_name}": check the spelling, or add them first.')
