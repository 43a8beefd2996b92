// Picks who something happens to: a tap for each combatant, and for a group which of its members.

import { h } from "../dom.js";
import { pill, pills, values } from "../forms.js";
import { currentView } from "../server.js";

export const acting = () => currentView().combatants.find((each) => each.name === currentView().active);
export const characters = () => currentView().combatants.filter((each) => each.in_play && each.is_character);
export const asOptions = (combatants) => combatants.map((each) => [each.id, each.name]);

export function targetPicker({ chosen, many = false, except }) {
  const type = many ? "checkbox" : "radio";
  const all = currentView().combatants.filter((each) => each.id === chosen?.id || (each.in_play && !each.lair_rank && each.id !== except?.id));
  const isFriend = (each) => Number((each.side === "foe") === (except?.side === "foe"));
  if (except) all.sort((one, other) => isFriend(one) - isFriend(other));

  function members(group) {
    const first = Math.max(0, group.members.findIndex((member) => !member.dead));
    const label = (member, at) => `#${at + 1}${member.dead ? " down" : member.hp ? ` · ${member.hp}` : ""}`;
    return pills(group.name, group.members.map((member, at) => pill(type, `pick-${group.id}[]`, at + 1, label(member, at), at === first)));
  }

  const groups = new Map(all.filter((each) => each.count > 1).map((group) => [group.id, members(group)]));
  const combatants = pills(many ? "To" : "Target", all.map((each) => pill(type, "pick[]", each.id, each.name, each.id === chosen?.id)));
  const node = h("div", { class: "contents" }, combatants, [...groups.values()]);
  const picked = () => all.filter((each) => values(node).pick?.includes(each.id));
  function showMembers() {
    for (const [id, row] of groups) row.hidden = !picked().some((each) => each.id === id);
    node.querySelector("input")?.setCustomValidity(picked().length ? "" : "Pick a target.");
  }
  node.addEventListener("change", showMembers);
  showMembers();
  const targets = () => picked().flatMap((each) => (values(node)[`pick-${each.id}`] ?? [null]).map((member) => ({ who: each.id, member })));
  return { node, picked, targets };
}

export const withoutPicks = (given) => Object.fromEntries(Object.entries(given).filter(([name]) => !name.startsWith("pick")));

// Only the GM knows whether this weapon is magical, so a defence with a condition is put to them.
export function conditionalDefence(targets) {
  const phrases = [...new Set(targets.flatMap((each) => each.conditional_defences))];
  const isLikely = phrases.every((phrase) => /non-?\s?magical/.test(phrase));
  return phrases.length > 0 && pills("Untick this if it does not apply", pill("checkbox", "meets_condition", true, phrases.join("; "), isLikely));
}
