"""A Foundry NPC's items, as the text that a book would print.

Foundry works an item's numbers out as it is played, and its text may hold only placeholders for them.
"""

import re
from dataclasses import dataclass
from typing import Any

from acehigh_game.importing.markup import without_markup
from acehigh_game.importing.prose.moves import Feature, read_move
from acehigh_game.importing.prose.titles import recharge_in_words
from acehigh_game.importing.values import Record, challenge_rating, items_of, record_of, records_of, text_of
from acehigh_game.model.moves import ABILITY_NAMES, Section
from acehigh_game.model.stat_block import score_modifier

_SECTIONS: dict[str, Section] = {each: each for each in ("action", "bonus", "reaction", "legendary", "lair")}
_ABILITY_NAMES = {str(short): name for short, name in ABILITY_NAMES.items()}
_SECRET = re.compile(r'<section[^<>]{0,80}class="secret"[^<>]{0,80}>((?:(?!</?section).)*)</section>', re.DOTALL)
_PLACEHOLDER = re.compile(
    r"(?:\[\[/?(?P<command>\w+) ?(?P<words>[^\[\]]{0,200})\]\]|(?:@|&(?:amp;)?)\w+\[(?P<reference>[^\[\]]{0,200})\])"
    r"(?:\{(?P<label>[^{}]{0,200})\})?"
)
_BASE_DC = 8
_USUAL_REACH_FT, _LONG_REACH_FT = 5, 10
_FEET_IN_A_METRE = 5 / 1.5
"""As the translated books have it."""
_FARTHEST_M = 9999


def value_at(record: object, path: str) -> Any:
    """Follows a path such as "attributes.hp.max". None where it leads nowhere."""
    for key in path.split("."):
        record = record.get(key) if isinstance(record, dict) else None
    return record


def number_at(record: object, path: str) -> int | None:
    value = value_at(record, path)
    found = (
        re.fullmatch(r"\+?(-?[0-9]{1,4})(?:\.0)?", str(value).strip()) if isinstance(value, float | int | str) else None
    )
    return int(found[1]) if found else None


def in_feet(distances: Record, units: object) -> Record:
    """Converts each number of a record of distances, if they are in metres."""
    if units != "m":
        return distances
    metres = {key: each for key, each in distances.items() if type(each) in (int, float) and 0 < each <= _FARTHEST_M}
    return distances | {key: round(each * _FEET_IN_A_METRE) for key, each in metres.items()}


@dataclass(frozen=True)
class Actor:
    name: str
    system: Record
    items: list[Record]

    @property
    def proficiency(self) -> int | None:
        """It is 2 up to a challenge rating of 4, and 1 more for every 4 after that."""
        rating = challenge_rating(value_at(self.system, "details.cr"))
        if rating is None:
            return None
        whole_rating = int(rating) if rating.isdigit() else 0
        return 2 + max(0, whole_rating - 1) // 4

    def modifier(self, ability: str) -> int | None:
        if ability == "spellcasting":
            ability = text_of(value_at(self.system, "attributes.spellcasting"))
        score = number_at(self.system, f"abilities.{ability}.value")
        return None if score is None else score_modifier(score)

    def proficient(self, ability: str) -> int | None:
        """The ability's modifier with the proficiency bonus added."""
        modifier, proficiency = self.modifier(ability), self.proficiency
        return None if modifier is None or proficiency is None else modifier + proficiency

    def save_bonus(self, ability: str) -> int | None:
        is_proficient = value_at(self.system, f"abilities.{ability}.proficient") == 1
        base = self.proficient(ability) if is_proficient else self.modifier(ability)
        return None if base is None else base + (number_at(self.system, f"abilities.{ability}.bonuses.save") or 0)


def features_of(actor: Actor) -> list[Feature]:
    return [_Item(actor, each).feature() for each in actor.items if each.get("type") in ("feat", "weapon")]


class _Item:
    """One item. Releases from 4 keep its numbers in activities, and earlier ones are read as if they did too."""

    def __init__(self, actor: Actor, record: Record) -> None:
        self._actor, self._name, self._system = actor, text_of(record.get("name")), record["system"]
        activities = records_of(list(record_of(self._system.get("activities")).values()))
        self._activities = activities or [_as_an_activity(self._system)]

    def feature(self) -> Feature:
        first = self._activities[0]
        section = _SECTIONS.get(text_of(value_at(first, "activation.type")), "trait")
        printed = value_at(self._system, "description.value")
        printed = printed if isinstance(printed, str) else ""
        # What is outside the secret part is the same again, for players and without the numbers.
        printed = secret[1] if (secret := _SECRET.search(printed)) else printed
        text = without_markup(_PLACEHOLDER.sub(self._in_words, printed))
        if read_move(self._name, text).kind == "text" and not self._name.lower().startswith("multiattack"):
            text = "\n".join(filter(None, (self._whole_activity(first), text)))
        title = self._name if re.search(r"\(.*(?:\d|rest)", self._name, re.IGNORECASE) else self._name + self._limit()
        return Feature(section, title, text)

    def _limit(self) -> str:
        first = self._activities[0]
        cost = number_at(first, "activation.value") or number_at(first, "activation.cost") or 1
        if value_at(first, "activation.type") == "legendary" and cost > 1:
            return f" (Costs {cost} Actions)"
        for uses in (record_of(self._system.get("uses")), record_of(first.get("uses"))):
            recovery = record_of(uses.get("recovery"))
            period, most = recovery.get("period") or uses.get("per"), number_at(uses, "max")
            lowest = number_at(recovery, "formula") if period == "recharge" else None
            if lowest := lowest or number_at(self._system, "recharge.value"):
                return f" ({recharge_in_words(lowest)})"
            if most and period in ("day", "lr", "sr"):
                return f" ({most}/{'Short Rest' if period == 'sr' else 'Day'})"
        return ""

    def _in_words(self, placeholder: re.Match[str]) -> str:
        command, words = placeholder["command"], " ".join((placeholder["words"] or "").split())
        if placeholder["label"] or not command:
            return placeholder["label"] or re.sub(r"^\w+=|\s+\w+=.*", "", placeholder["reference"])
        activity = self._activity_for(command, words)
        own = " ".join(
            each.split("=")[-1] for each in words.split() if not re.match(r"average|extended|activity", each)
        )
        if command == "attack":
            return self._attack(activity)
        if command == "damage":
            has_dice = re.search(r"\d", own)
            return own if has_dice else self._damage(activity) + (" damage" if "extended" in words else "")
        if command == "save":
            dc, ability = re.search(r"\b\d+\b", own), _ABILITY_NAMES.get(own[:3])
            return f"DC {dc[0]} {ability}" if dc and ability else self._save(activity)
        if command == "item":
            named = (each.get("name") for each in self._actor.items if f".{text_of(each.get('_id'))}" == words)
            return text_of(next(named, words))
        if command == "lookup" and words.startswith("@name"):
            return self._actor.name.lower() if "lowercase" in words else self._actor.name
        if command == "lookup":
            path = words.partition(" ")[0].lstrip("@")
            value = self._dc(activity) if path.startswith("save.dc") else value_at(activity, path)
            return str(value) if isinstance(value, int | str) else "?"
        return own

    def _activity_for(self, command: str, words: str) -> Record:
        named = (each for each in self._activities if f"activity={text_of(each.get('_id'))}" in words.split())
        of_its_kind = (each for each in self._activities if each.get("type") == command)
        return next(named, None) or next(of_its_kind, self._activities[0])

    def _whole_activity(self, activity: Record) -> str:
        damage = self._damage(activity)
        if activity.get("type") == "attack" and (attack := self._attack(activity)):
            return f"{attack} Hit: {damage} damage." if damage else attack
        if activity.get("type") == "save" and (save := self._save(activity)):
            half = " Success: Half damage." if value_at(activity, "damage.onSave") == "half" else ""
            return f"{save} saving throw." + (f" Failure: {damage} damage.{half}" if damage else "")
        return ""

    def _is_ranged(self, activity: Record) -> bool:
        weapon, attack = text_of(value_at(self._system, "type.value")), value_at(activity, "attack.type.value")
        if weapon == "natural" and not attack:
            return bool(value_at(self._system, "range.value"))
        return attack == "ranged" or weapon.endswith("R")

    def _has_property(self, name: str) -> bool:
        properties = self._system.get("properties")
        return name in items_of(properties) or bool(value_at(properties, name))

    def _feet(self, key: str) -> int | None:
        distances = record_of(self._system.get("range"))
        return number_at(in_feet(distances, distances.get("units")), key)

    def _reach_ft(self) -> int:
        usual = _LONG_REACH_FT if self._has_property("rch") else _USUAL_REACH_FT
        is_thrown = self._has_property("thr") or self._feet("long")
        # Before release 4, a weapon that is not thrown has its reach as its range.
        as_range = None if is_thrown or "activities" in self._system else self._feet("value")
        return self._feet("reach") or max(usual, as_range or 0)

    def _ability(self, activity: Record) -> str:
        if chosen := text_of(value_at(activity, "attack.ability")):
            return chosen
        if value_at(activity, "attack.type.classification") == "spell":
            return "spellcasting"
        is_natural = value_at(self._system, "type.value") == "natural"
        if self._has_property("fin") or (is_natural and "activities" in self._system):
            return max(("str", "dex"), key=lambda each: self._actor.modifier(each) or 0)
        return "dex" if self._is_ranged(activity) else "str"

    def _attack(self, activity: Record) -> str:
        extra = number_at(activity, "attack.bonus")
        base = self._base_attack_bonus(activity)
        if base is None or (extra is None and value_at(activity, "attack.bonus")):
            return ""
        bonus = base + (extra or 0) + (number_at(self._system, "magicalBonus") or 0)
        if self._is_ranged(activity):
            feet = "/".join(str(each) for key in ("value", "long") if (each := self._feet(key)))
            return f"Ranged Attack Roll: {bonus:+}" + (f", range {feet} ft" if feet else "")
        return f"Melee Attack Roll: {bonus:+}, reach {self._reach_ft()} ft"

    def _base_attack_bonus(self, activity: Record) -> int | None:
        if value_at(activity, "attack.flat"):
            return 0
        # An NPC is proficient with an item unless the item says otherwise.
        if self._system.get("proficient") == 0:
            return self._actor.modifier(self._ability(activity))
        return self._actor.proficient(self._ability(activity))

    def _dc(self, activity: Record) -> int | None:
        ability = text_of(value_at(activity, "save.dc.calculation"))
        if ability in ("", "flat"):
            return number_at(activity, "save.dc.formula")
        bonus = self._actor.proficient(ability)
        return None if bonus is None else _BASE_DC + bonus

    def _save(self, activity: Record) -> str:
        dc, ability = self._dc(activity), _ABILITY_NAMES.get(text_of(value_at(activity, "save.ability"))[:3])
        return f"DC {dc} {ability}" if dc and ability else ""

    def _damage(self, activity: Record) -> str:
        """Such as "(1d10 + 4) slashing plus (1d6) fire". Empty if any part hangs on what is not known here."""
        parts = [(each, "") for each in records_of(value_at(activity, "damage.parts"))]
        if activity.get("type") == "attack" and value_at(activity, "damage.includeBase"):
            magic = number_at(self._system, "magicalBonus")
            added = f" + @mod + {magic}" if magic else " + @mod"
            parts.insert(0, (record_of(value_at(self._system, "damage.base")), added))
        modifier = self._actor.modifier(self._ability(activity))
        words = []
        for part, added in parts:
            if formula := _formula(part, added):
                formula = formula if modifier is None else formula.replace("@mod", str(modifier))
                formula = re.sub(r" ?\+ ?0\b", "", formula).replace("+ -", "- ")
                kinds = " or ".join(map(text_of, items_of(part.get("types"))))
                words.append(f"({formula}) {kinds}" if "d" in formula else f"{formula} {kinds}")
        return "" if any("@" in each for each in words) else " plus ".join(words)


def _formula(part: Record, added: str) -> str:
    """Returns one part's formula. `added` goes after its dice, unless the formula has the modifier already."""
    if value_at(part, "custom.enabled"):
        formula = text_of(value_at(part, "custom.formula"))
    elif sides := number_at(part, "denomination"):
        formula = " + ".join(filter(None, (f"{number_at(part, 'number') or 1}d{sides}", text_of(part.get("bonus")))))
    else:
        formula = text_of(part.get("bonus"))
    return formula + added if re.search(r"d\d", formula) and "@mod" not in formula else formula


def _as_an_activity(system: Record) -> Record:
    """Reshapes an item from before release 4. Its `actionType` is "mwak" for a melee weapon attack, and so on."""
    kind, save = text_of(system.get("actionType")), record_of(system.get("save"))
    pairs = (each for each in items_of(value_at(system, "damage.parts")) if isinstance(each, list) and len(each) == 2)
    scaling = "spellcasting" if save.get("scaling") == "spell" else save.get("scaling")
    return {
        "type": "attack" if kind.endswith("ak") else kind,
        "activation": system.get("activation"),
        "attack": {
            "ability": system.get("ability"),
            "bonus": system.get("attackBonus") or value_at(system, "attack.bonus"),
            "flat": value_at(system, "attack.flat"),
            "type": {
                "value": "ranged" if kind[:1] == "r" else "melee",
                "classification": "spell" if kind[1:2] == "s" else "",
            },
        },
        "save": {"ability": save.get("ability"), "dc": {"calculation": scaling, "formula": save.get("dc")}},
        "damage": {"parts": [{"custom": {"enabled": True, "formula": dice}, "types": kinds} for dice, kinds in pairs]},
    }
