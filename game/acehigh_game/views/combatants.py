"""What each audience may see of one combatant."""

from collections import Counter

from typing_extensions import TypedDict

from acehigh_game.engine import edges
from acehigh_game.model.creatures import Combatant, Creature, Side
from acehigh_game.model.monsters import SKILL_FOR_TYPE
from acehigh_game.model.state import State
from acehigh_game.rules.combat.conditions import ending_in_words
from acehigh_game.rules.combat.counters import counters_of
from acehigh_game.rules.combat.defences import conditional_defences
from acehigh_game.rules.combat.hit_points import Health, health_word
from acehigh_game.rules.downtime.hit_dice import dice_left
from acehigh_game.rules.initiative import order
from acehigh_game.rules.initiative.battle_ready import can_be_ready
from acehigh_game.rules.initiative.jokers import can_interrupt
from acehigh_game.views.moves import Repertoire, Resources, repertoire_of, resources_of
from acehigh_game.views.snapshot import GM, TABLE, Audience

# `with` is a Python keyword, so it cannot be declared in a class's body.
_Companions = TypedDict("_Companions", {"with": list[str]})


class PlaceInOrder(_Companions):
    """One place in the turn order. `with` names those who act on the same card."""

    id: str
    name: str
    card: str | None
    battle_ready: bool
    acted: bool
    holding: bool
    moved: bool
    """Whether the GM gave this place by hand, so that it may not match the card."""
    interrupted: bool
    can_interrupt: bool
    can_choose: bool


class ConditionView(TypedDict):
    """A condition, and when it ends, in words."""

    name: str
    ending: str


class ConditionMark(TypedDict):
    """A condition that a combatant has, with how many of its members have it."""

    name: str
    count: int
    label: str
    """Such as "stunned", or in a group "1 stunned"."""


class MemberView(TypedDict):
    """One body of a combatant. `successes` and `failures` count its death saves."""

    hp: int | None
    max_hp: int | None
    temp_hp: int
    dead: bool
    successes: int
    failures: int
    concentrating: str | None
    edge: edges.Edge | None
    conditions: list[ConditionView]
    stances: list[str]


class GmMember(MemberView, Resources):
    """One body as the GM sees it."""

    name: str
    ac: int | None
    """With what its states add."""
    unbreakable: bool
    """Whether damage cannot break its concentration."""
    reminders: list[str]
    """What an attack on it gains or loses by distance."""
    own_reminders: list[str]
    """What may hinder its own attacks."""


class WeaponView(TypedDict):
    """An attack's numbers, from a stat block or from the last time that it was made."""

    name: str
    bonus: int
    damage: str


class _Public(TypedDict):
    id: str
    name: str
    side: Side
    seat: int | None
    away: bool
    lair_rank: str | None
    inspired: bool
    is_character: bool
    count: int
    standing: int
    in_play: bool
    health: Health | None
    conditions: list[str]
    condition_marks: list[ConditionMark]
    surprised: bool
    can_be_ready: bool
    hand: list[str | None]
    cards_owed: int


class _HitPoints(TypedDict):
    hp: int | None
    max_hp: int | None
    total_max_hp: int | None
    temp_hp: int


class _HitPointsIfKnown(TypedDict, total=False):
    hp: int | None
    max_hp: int | None
    total_max_hp: int | None
    temp_hp: int
    members: list[MemberView]


class _CharacterSheet(TypedDict, total=False):
    level: int
    level_is_known: bool
    hit_die: int
    con_modifier: int
    hit_dice_allowed: int
    hit_dice_left: int
    mulligans_left: int
    languages: list[str]
    languages_unnamed: int
    starting_monsters: list[str]
    starting_monsters_left: int
    learned_monsters: list[str]


class _OwnSheet(_CharacterSheet, total=False):
    ac: int | None


class TableCombatant(_Public, _HitPointsIfKnown):
    """A combatant as anyone may see them. Only those on the players' side have hit points and members."""


class SeatCombatant(_Public, _HitPointsIfKnown, _OwnSheet):
    """A combatant as a player sees them. Only their own character has a sheet."""


class GmCombatant(_Public, _HitPoints, _CharacterSheet, Repertoire):
    """A combatant as the GM sees them. Only a character has a sheet."""

    members: list[GmMember]
    note: str
    cards: int
    pictures: list[str | None]
    """What the camera saw of each card in the hand. A lesson from one has the same name."""
    initiative: int
    hidden: bool
    acts_with: str | None
    legendary: bool
    minions: bool
    group_place: int | None
    monster: str | None
    monster_type: str | None
    recall_skill: str | None
    ac: int | None
    con_save: int
    resistances: list[str]
    immunities: list[str]
    vulnerabilities: list[str]
    conditional_defences: list[str]
    weapons: list[WeaponView]
    used_choices: list[str]


def place_in_order(state: State, combatant: Combatant, audience: Audience) -> PlaceInOrder:
    position = state.round.position
    turn = next((each for each in position.turns if each.who == combatant.id), None)
    return {
        "id": combatant.id,
        "name": combatant.name,
        "card": order.counted_card(state, combatant),
        "battle_ready": bool(turn and turn.battle_ready and not turn.ready_spent),
        "acted": combatant.id in position.acted,
        "holding": combatant.id in position.holding,
        "moved": combatant.id in state.round.moved,
        "interrupted": turn is not None and turn is not state.current_turn,
        "can_interrupt": can_interrupt(state, combatant),
        "can_choose": order.may_choose(state, combatant),
        "with": [each.name for each in order.companions(state, combatant) if audience.sees(each)],
    }


def for_the_table(state: State, combatant: Combatant, owed: list[Combatant]) -> TableCombatant:
    return {**_public(state, combatant, owed), **_hit_points_if_known(state, combatant, TABLE)}


def for_a_seat(state: State, combatant: Combatant, seat: Audience, owed: list[Combatant]) -> SeatCombatant:
    sheet: _OwnSheet = {}
    if seat.owns(combatant):
        sheet = {**_character_sheet(state, combatant), "ac": combatant.creatures[0].ac}
    return {**_public(state, combatant, owed), **_hit_points_if_known(state, combatant, seat), **sheet}


def for_the_gm(state: State, combatant: Combatant, owed: list[Combatant]) -> GmCombatant:
    return {
        **_public(state, combatant, owed),
        **_hit_points(combatant),
        **repertoire_of(combatant),
        **_character_sheet(state, combatant),
        "members": _members_for_the_gm(state, combatant),
        "note": combatant.note,
        "cards": combatant.cards,
        "pictures": [slot.picture for slot in state.hand(combatant)],
        "initiative": combatant.initiative,
        "hidden": combatant.hidden,
        "acts_with": combatant.acts_with,
        "legendary": combatant.legendary,
        "minions": combatant.minions,
        "group_place": combatant.group_place,
        "monster": combatant.monster,
        "monster_type": combatant.monster_type,
        "recall_skill": SKILL_FOR_TYPE.get(combatant.monster_type or ""),
        "ac": combatant.ac,
        "con_save": combatant.con_save,
        "resistances": combatant.resistances,
        "immunities": combatant.immunities,
        "vulnerabilities": combatant.vulnerabilities,
        "conditional_defences": [each.text for each in conditional_defences(combatant)],
        "weapons": [{"name": each.name, "bonus": each.bonus, "damage": each.damage} for each in combatant.weapons],
        "used_choices": combatant.used_choices,
    }


def _public(state: State, combatant: Combatant, owed: list[Combatant]) -> _Public:
    members, marks = combatant.members, _condition_marks(combatant)
    return {
        "id": combatant.id,
        "name": combatant.name,
        "side": combatant.side,
        "seat": combatant.seat,
        "away": combatant.away,
        "lair_rank": combatant.lair_rank,
        "inspired": combatant.inspired,
        "is_character": combatant.is_character,
        "count": len(members),
        "standing": combatant.standing,
        "in_play": combatant.in_play,
        "health": health_word(combatant),
        "conditions": [mark["name"] for mark in marks],
        "condition_marks": marks,
        "surprised": order.is_surprised(state, combatant),
        "can_be_ready": can_be_ready(state, combatant),
        "hand": [slot.card for slot in state.hand(combatant)],
        "cards_owed": sum(each is combatant for each in owed),
    }


def _condition_marks(combatant: Combatant) -> list[ConditionMark]:
    names = (dict.fromkeys(each.name for each in member.conditions) for member in combatant.members)
    counts = Counter(name for of_one_member in names for name in of_one_member)
    is_group = len(combatant.members) > 1
    return [
        {"name": name, "count": count, "label": f"{count} {name}" if is_group else name}
        for name, count in counts.items()
    ]


def _hit_points(combatant: Combatant) -> _HitPoints:
    members = combatant.members
    return {
        "hp": sum(member.hp or 0 for member in members) if combatant.max_hp else None,
        "max_hp": combatant.max_hp,
        "total_max_hp": combatant.total_max_hp,
        "temp_hp": sum(member.temp_hp for member in members),
    }


def _hit_points_if_known(state: State, combatant: Combatant, audience: Audience) -> _HitPointsIfKnown:
    if combatant.side == "player" or audience.owns(combatant):
        return {**_hit_points(combatant), "members": [_member(state, each, audience) for each in combatant.creatures]}
    return {}


def _character_sheet(state: State, combatant: Combatant) -> _CharacterSheet:
    if not combatant.is_character:
        return {}
    return {
        "level": combatant.level,
        "level_is_known": combatant.level_is_known,
        "hit_die": combatant.hit_die,
        "con_modifier": combatant.con_modifier,
        "hit_dice_allowed": combatant.hit_dice_allowed,
        "hit_dice_left": dice_left(combatant),
        "mulligans_left": max(0, state.settings.mulligans_per_level - combatant.mulligans_taken),
        "languages": combatant.languages,
        "languages_unnamed": max(0, state.settings.language_count - len(combatant.languages)),
        "starting_monsters": combatant.starting_monsters,
        "starting_monsters_left": max(0, state.settings.starting_monsters - len(combatant.starting_monsters)),
        "learned_monsters": combatant.learned_monsters,
    }


def _members_for_the_gm(state: State, combatant: Combatant) -> list[GmMember]:
    counters = counters_of(combatant)
    return [
        {
            **_member(state, each, GM),
            **resources_of(each, counters),
            "name": each.name,
            "ac": each.ac,
            "unbreakable": each.member.unbreakable,
            "reminders": [] if each.member.dead else edges.distance_reminders(each),
            "own_reminders": edges.attackers_reminders(each, state.settings.edition),
        }
        for each in combatant.creatures
    ]


def _member(state: State, creature: Creature, audience: Audience) -> MemberView:
    member = creature.member
    return {
        "hp": member.hp,
        "max_hp": creature.max_hp,
        "stances": member.stances,
        "temp_hp": member.temp_hp,
        "dead": member.dead,
        "successes": member.successes,
        "failures": member.failures,
        "concentrating": member.concentrating,
        "edge": edges.net_edge(each.edge for each in edges.hindrances(creature)),
        "conditions": [
            {"name": each.name, "ending": ending_in_words(state, each, audience.sees)} for each in member.conditions
        ],
    }
