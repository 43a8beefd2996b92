"""The page that tells players which house rules are in force, with the campaign's own numbers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import get_args

from acehigh_game.model.monsters import SKILL_FOR_TYPE
from acehigh_game.model.settings import Settings
from acehigh_game.rules.characters import lore
from acehigh_game.rules.characters.languages import standard_languages
from acehigh_game.rules.combat import potions, system_shock
from acehigh_game.rules.combat.damage_dice import shortest_run_up_ft
from acehigh_game.words import counted

_PAGES_OF_OPTIONS = {
    "Player’s Handbook": {
        "Improvised weapons": 147,
        "Dodge": 192,
        "Help": 192,
        "Ready": 193,
        "Search": 193,
        "Hide": 194,
        "Grapple": 195,
        "Trip": 195,
        "Two-weapon fighting": 195,
    },
    "Dungeon Master’s Guide": {"Climb onto a bigger creature": 271, "Disarm": 271, "Shove": 272},
}


@dataclass(frozen=True)
class Section:
    """One house rule's part of the page."""

    title: str
    points: list[str]
    table: list[tuple[str, ...]] = field(default_factory=list)
    """The first row is the header."""


def rules_in_force(settings: Settings) -> list[Section]:
    return [section for write in _WRITERS if (section := write(settings)).points]


def _when(is_on: bool, *points: str) -> list[str]:
    return list(points) if is_on else []


def _listed(words: Sequence[str]) -> str:
    return ", ".join(words).capitalize()


def _edition(settings: Settings) -> Section:
    is_2024 = settings.edition == 2024
    points = [
        f"We play by the {settings.edition} rules of the fifth edition, with the changes on this page.",
        f"A long rest brings back all hit points, and {'all' if is_2024 else 'half'} of your Hit Dice.",
        *_when(is_2024, "A Hit Die heals at least 1, and a concentration save’s DC is at most 30."),
    ]
    return Section("Edition", points)


def _card_initiative(settings: Settings) -> Section:
    points = _when(
        settings.card_initiative,
        "Your card is your initiative. "
        + ("Keep it all fight." if settings.keep_cards else "Each round is a new deal."),
        *_when(
            settings.deal_for_me, "The kit deals from its own deck, and draws your inspiration card as you spend it."
        ),
        "Aces act first and twos last. Ties go ♠, ♥, ♦, ♣.",
        "With a Joker you act when you choose, even during another turn. Hold your button to play it.",
        "With an initiative bonus you get two cards. Tap your button before the first call to switch between them.",
        "Used cards stay out until a shuffle. A round in which a Joker was dealt ends with one.",
        "If you are surprised, you "
        + ("lose your first turn." if settings.edition == 2014 else "take the worse of two cards."),
    )
    return Section("Card initiative", points)


def _battle_ready(settings: Settings) -> Section:
    lead_in = f", after a lead-in of {counted(settings.lead_in_ms / 1000, 'second')}" if settings.lead_in_ms else ""
    window = counted(settings.window_ms / 1000, "second")
    points = _when(
        settings.battle_ready,
        f"When you are called you have {window}{lead_in}. Say what you do, and tap your button.",
        *_when(settings.sound, "The display chimes at the call, and ticks off the last seconds."),
        f"In time, you get +{settings.battle_ready_bonus} on one attack, check or spell save DC in that turn.",
        "A save that is repeated later uses your usual DC.",
        *_when(settings.card_initiative, "Playing a Joker earns it too."),
    )
    return Section("Battle Ready", points)


def _foes_dice(settings: Settings) -> Section:
    points = [
        *_when(settings.roll_for_foes, "The kit rolls the foes’ dice."),
        *_when(settings.average_damage, "Foes deal their average damage."),
        *_when(settings.show_foe_rolls, "You see a foe’s dice and bonuses, and not just the outcome."),
    ]
    return Section("Foes’ dice", points)


def _phones(settings: Settings) -> Section:
    when = "once the GM confirms each" if settings.confirm_seats else "in your own turn"
    points = [
        *_when(settings.seats_roll, "You may type your own rolls on your phone, or tell the GM what you rolled."),
        *_when(settings.seats_act, f"You may use your moves and end your turn from your phone, {when}."),
    ]
    return Section("Phones", points)


def _criticals(settings: Settings) -> Section:
    points = _when(
        settings.critical_hits,
        "On a natural 20, roll the attack’s dice once and add their maximum: 1d8 + 3 becomes 1d8 + 8 + 3.",
        "Sneak attack and smite dice count." + (" Momentum dice do not." if settings.momentum else ""),
    ) + _when(settings.fumbles, "A natural 1 misses, and the GM says what else goes wrong.")
    points += _when(bool(points), "On a check or an ordinary save, a 1 or a 20 is just a number.")
    return Section("Critical hits and misses", points)


def _flanking(settings: Settings) -> Section:
    point = f"Attack at +{settings.flanking_bonus} when two of the target’s enemies have it directly between them."
    return Section("Flanking", _when(settings.flanking, point))


def _momentum(settings: Settings) -> Section:
    step, free, die = settings.momentum_step_ft, settings.momentum_after_ft, settings.momentum_die
    points = _when(
        settings.momentum,
        f"Run straight at a foe: each full {step} ft past the first {free} adds 1d{die} bludgeoning.",
        "It goes on the round’s first melee attack, hit or miss.",
        "A teleport does not break the run, and does not lengthen it.",
    )
    table: list[tuple[str, ...]] = [("Run-up", "Extra damage")]
    table += [(f"{shortest_run_up_ft(dice, settings)} ft", f"{dice}d{die}") for dice in (1, 2, 3)]
    return Section("Momentum", points, table)


def _system_shock(settings: Settings) -> Section:
    share = "half" if settings.shock_percent == 50 else f"{settings.shock_percent}% of"
    points = _when(
        settings.system_shock,
        f"If one creature deals you {share} your hit point maximum or more in one turn, "
        f"make a DC {settings.shock_dc} Constitution save.",
        "If you fail, roll a d10. Prone lasts until you stand; the rest, to the end of your next turn.",
        "Monsters suffer it too.",
    )
    table: list[tuple[str, ...]] = [("d10", "Effect")]
    lowest = 1
    if extra := settings.shock_extra_percent:
        table.append(("1", f"{_listed(system_shock.effects_of(1))}, and {extra}% more damage"))
        lowest = 2
    for highest, effects in system_shock.EFFECTS.items():
        in_words = _listed(effects).replace("disadvantage", "disadvantage on attacks and checks")
        table.append((f"{lowest}–{highest}", in_words))
        lowest = highest + 1
    return Section("System shock", points, table)


def _inspiration(settings: Settings) -> Section:
    points = _when(
        settings.inspiration,
        "Inspiration is a face-down card, and you can hold one. Nominate a friend for good role-play; the GM decides.",
        "Turn it over on an attack, check or save, after you see the d20 and before you hear the result.",
        f"You can pass it to someone within {settings.passing_range_ft} ft who sees or hears you. Play the moment out.",
        "Look at it early and you lose it. If the GM calls that an accident, draw again.",
    )
    table: list[tuple[str, ...]] = [
        ("Card", "Effect"),
        ("2 to 10", "Add its number"),
        ("Jack, Queen, King", f"Add {settings.court_card_bonus}"),
        ("Ace", f"The {'total' if settings.ace_sets_total else 'die'} becomes 20, but it is no critical hit"),
        ("Joker", f"{'Put it back' if settings.shared_deck else 'Set it aside'} and draw another"),
    ]
    return Section("Card inspiration", points, table)


def _potions(settings: Settings) -> Section:
    point = "Take an action to drink or give a potion, and it heals its maximum. Take a bonus action, and you roll."
    table: list[tuple[str, ...]] = [("Potion", "Action", "Bonus action")]
    for kind in get_args(potions.Potion):
        dice = potions.printed_dice(kind, settings)
        table.append((kind.capitalize(), str(dice.span[1]), str(dice)))
    return Section("Healing potions", _when(settings.potions, point), table)


def _rests(settings: Settings) -> Section:
    breather, short_rests = counted(settings.breather_min, "minute"), settings.short_rests_per_day
    points = [
        *_when(
            settings.breathers,
            f"A breather is {breather} without combat or exertion. After it you may spend one Hit Die.",
            f"{settings.breathers_per_short_rest} breathers in a row are a short rest.",
        ),
        *_when(
            settings.hurried_rests,
            f"Once between long rests, {breather} can be a short rest, if every character spends a Hit Die.",
        ),
        f"A short rest is {counted(settings.short_rest_min, 'minute')}, and cannot be picked up again once broken.",
        *_when(settings.breathers, f"Broken after {breather} or more, it is still a breather."),
        f"A long rest is {counted(settings.long_rest_hours, 'hour')}. After an interruption, rest for the time left.",
        *_when(
            settings.rest_limits,
            f"The party gets {counted(short_rests, 'short rest')} between long rests, of whatever kind.",
            f"Long rests start {counted(settings.hours_between_long_rests, 'hour')} or more apart.",
        ),
    ]
    return Section("Rests", points)


def _checks(settings: Settings) -> Section:
    points = _when(
        settings.teamwork,
        "One of you rolls. Anyone with a fitting skill or ability can help, and shares what comes of it.",
        f"One helper gives advantage. Every helper after that adds +{settings.helper_bonus}.",
    ) + _when(settings.no_retries, "If you fail, or helped, you need a new approach or a new level to try again.")
    asking = "Say what you do, and wait to be asked. Except for attacks in combat, a roll nobody asked for is ignored."
    return Section("Ability checks", _when(bool(points), asking, *points))


def _knowledge(settings: Settings) -> Section:
    types_by_skill: dict[str, list[str]] = {}
    for monster_type, skill in SKILL_FOR_TYPE.items():
        types_by_skill.setdefault(skill, []).append(monster_type)
    points = _when(
        settings.monster_knowledge,
        f"You start out knowing {counted(settings.starting_monsters, 'monster')}. "
        "Add each that you fight, or study for a minute outside combat.",
        "Recalling one is a free action. You learn all that your total reaches.",
        *(f"Roll {skill.capitalize()} for: {', '.join(types)}." for skill, types in types_by_skill.items()),
    )
    table: list[tuple[str, ...]] = [("Total", "You recall")]
    table += [(str(step * settings.knowledge_step), part) for step, part in enumerate(lore.PARTS.values(), 1)]
    return Section("Monster knowledge", points, table)


def _languages(settings: Settings) -> Section:
    points = _when(
        settings.languages,
        f"You speak Common and {counted(settings.language_count, 'other language')}. "
        "You can wait until you need one to name it, and then it stays.",
        f"Choose from {', '.join(standard_languages(settings))}.",
    )
    return Section("Languages", points)


def _mulligans(settings: Settings) -> Section:
    points = _when(
        settings.mulligans,
        f"At each level you can take back {counted(settings.mulligans_per_level, 'choice')} that you have never used, "
        "such as a spell or a skill.",
        "Replace it with anything that was open to you when you chose.",
    )
    return Section("Mulligans", points)


def _combat_options(settings: Settings) -> Section:
    points = _when(
        settings.combat_options,
        "Try anything. The GM tells you whether it can work, and what to roll.",
        "The pages below are those of the 2014 books.",
    )
    table: list[tuple[str, ...]] = [("Option", "Book", "Page")]
    table += [(option, book, str(page)) for book, pages in _PAGES_OF_OPTIONS.items() for option, page in pages.items()]
    return Section("Other actions in combat", points, table)


def _players_roll(settings: Settings) -> Section:
    base = settings.players_roll_base
    points = _when(
        settings.defense_rolls,
        f"When you are attacked, roll d20 + your AC. Reach {base} + the attack bonus and it misses.",
        "On that roll a natural 20 always saves you, and a natural 1 is a critical hit on you.",
    ) + _when(
        settings.saving_attacks,
        f"When a foe would save against your spell, roll d20 + your DC. Reach {base} + its save bonus and it lands.",
        "Roll for each target. A natural 20 rolls the damage dice twice, and a natural 1 does nothing at all.",
    )
    points += _when(
        bool(points),
        "The foe’s advantage is your disadvantage, and the other way round.",
        "A Portent die can count as it is, or as 21 minus it.",
    )
    return Section("Players roll everything", points)


_WRITERS: tuple[Callable[[Settings], Section], ...] = (
    _edition,
    *(_card_initiative, _battle_ready, _criticals, _flanking, _momentum, _system_shock, _inspiration, _potions),
    *(_rests, _checks, _knowledge, _languages, _mulligans, _combat_options, _players_roll, _foes_dice, _phones),
)
