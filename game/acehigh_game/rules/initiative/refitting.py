"""What else must change when a combatant's numbers are edited: its saves, its hit points and its members."""

from collections.abc import Set

from acehigh_game.model.creatures import Combatant, Member
from acehigh_game.model.moves import LARGEST_MODIFIER, Ability
from acehigh_game.model.stat_block import score_modifier


def modifier(combatant: Combatant, ability: Ability) -> int | None:
    """Returns an ability's modifier, if it is known. Constitution's can be given without its score."""
    if ability in combatant.scores:
        return score_modifier(combatant.scores[ability])
    return combatant.con_modifier if ability == "con" and combatant.con_modifier else None


def refit_saves(before: Combatant, after: Combatant, given: Set[str]) -> None:
    """Makes the scores, modifier and saves of `after` agree, trusting the fields that were given."""
    if "con_modifier" in given and "scores" not in given and modifier(after, "con") != after.con_modifier:
        after.scores = {each: score for each, score in after.scores.items() if each != "con"}
    elif "con_modifier" not in given and "scores" in given and "con" in after.scores:
        after.con_modifier = score_modifier(after.scores["con"])
    saves = dict(after.saves) if "saves" in given else _saves_moved(before, after)
    if "con_save" in given and not ("saves" in given and "con" in saves):
        saves["con"] = after.con_save
    if "con" not in saves and "con" not in after.scores and (after.con_modifier or "con_modifier" in given):
        saves["con"] = after.con_modifier
    after.saves, after.con_save = saves, saves.get("con", modifier(after, "con") or 0)


def _saves_moved(before: Combatant, after: Combatant) -> dict[Ability, int]:
    """Returns the listed saves, each moved by as much as its modifier has changed."""
    saves: dict[Ability, int] = {"con": before.con_save} if before.con_save else {}
    saves |= before.saves
    for ability, bonus in saves.items():
        old, new = modifier(before, ability), modifier(after, ability)
        if ability == "con":
            # A modifier of 0 may never have been typed, so it counts only where the save was no more than that.
            old = 0 if old is None and bonus == 0 else old
            new = after.con_modifier if new is None else new
        if old is not None and new is not None:
            saves[ability] = max(-LARGEST_MODIFIER, min(LARGEST_MODIFIER, bonus + new - old))
    return saves


def refit_hit_points(before: Combatant, after: Combatant) -> None:
    """Fits each member of `after` to a new maximum.

    One who was unhurt stays unhurt, but giving back what a drain took heals nobody, unless a level is gained with it.
    """
    if after.max_hp == before.max_hp:
        return
    full = before.max_hp if after.level > before.level else before.undrained_max_hp or before.max_hp
    is_drained = full is not None and after.max_hp is not None and after.max_hp < full
    after.undrained_max_hp = full if is_drained else None
    after.members = [_refitted(member, member.max_hp or full, after.max_hp) for member in before.members]


def _refitted(member: Member, unhurt_hp: int | None, new_max: int | None) -> Member:
    if new_max is None:
        hp = None
    elif member.dead or member.hp == 0:
        hp = 0
    elif member.hp is None or member.hp == unhurt_hp:
        hp = new_max
    else:
        hp = min(member.hp, new_max)
    return member.model_copy(update={"hp": hp, "max_hp": None})


def first_to_go(group: Combatant, how_many: int) -> list[int]:
    """Returns the indexes of the members who leave a group that shrinks: the dead, the fallen, and then the last."""

    def place_in_line(index: int) -> tuple[bool, bool, int]:
        member = group.members[index]
        return not member.dead, member.hp != 0, -index

    return sorted(sorted(range(len(group.members)), key=place_in_line)[:how_many])
