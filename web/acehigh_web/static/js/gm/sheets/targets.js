// Whom something happens to: a tile for each combatant, and beside a group's its members.

import { button } from "../../components/controls.js";
import { optionsOf, pick } from "../../components/fields.js";
import { h } from "../../lib/dom.js";
import { joined } from "../../lib/words.js";
import { facts } from "../game.js";
/** @import { Content } from "../../lib/dom.js" */
/** @import { Field, Form } from "../../lib/form.js" */
/** @import { GmCombatant, GmView } from "../../lib/types.js" */

/** @typedef {{ who: string, member: number }} Target */
/**
 * @typedef {object} Options
 * @property {GmCombatant} [chosen] Ticked to begin with.
 * @property {number} [member] Which of `chosen`.
 * @property {boolean} [many]
 * @property {boolean} [isArea] A tap on a group takes all of it, and not only the first who stands.
 * @property {GmCombatant} [user] Its enemies come first.
 * @property {boolean} [isAttack] The user is no target, unless it is a group.
 * @property {boolean} [isOptional]
 * @property {boolean} [evenTheDead]
 */

/** @type {(one: Target, other: Target) => boolean} */
const isSame = (one, other) => one.who === other.who && one.member === other.member;

/** @param {GmCombatant} target */
const factsOf = ({ count, standing, hp, members, condition_marks, health }) =>
  joined([
    count > 1 && `×${standing}`,
    members[0].ac !== null && `AC ${members[0].ac}`,
    count === 1 && (standing ? hp !== null && `${hp} hp` : health),
    ...condition_marks.map(({ label }) => label),
  ]);

/**
 * A command's `to`, in the order of the taps.
 * @param {Form} form
 * @param {GmView} view
 * @param {Options} options
 * @returns {Field<Target[]> & { picked: GmCombatant[] }}
 */
export function targetPicker(form, view, options) {
  const { chosen, member, many, isArea, user, isAttack, isOptional, evenTheDead } = options;
  const bodiesOf = (/** @type {GmCombatant} */ { id, members }, withTheDead = false) =>
    members.flatMap(({ dead }, at) => (dead && !withTheDead ? [] : { who: id, member: at + 1 }));
  /** @param {GmCombatant} each */
  function takenByATap(each) {
    const standing = bodiesOf(each);
    if (standing.length === 0) return bodiesOf(each, true).slice(0, 1);
    return isArea ? standing : standing.slice(0, 1);
  }
  const isEnemy = (/** @type {GmCombatant} */ each) =>
    Boolean(user) && (each.side === "foe") !== (user?.side === "foe");
  const offered = view.combatants
    .filter((each) => each.id === chosen?.id || (each.in_play && !each.lair_rank))
    .filter((each) => !(isAttack && each.id === user?.id && each.count === 1))
    .sort((one, other) => Number(isEnemy(other)) - Number(isEnemy(one)));
  const bodies = offered.flatMap((each) => bodiesOf(each, evenTheDead));
  const atFirst = chosen ? (member ? [{ who: chosen.id, member }] : takenByATap(chosen)) : [];
  const standing = form.get("targets", atFirst).filter((each) => bodies.some((body) => isSame(body, each)));
  const targets = many ? standing : standing.slice(-1);

  /**
   * A pill that adds the bodies `on` when it is ticked, and takes away those in `off` when it is cleared.
   * @type {(label: Content, isOn: boolean, on: Target[], off: Target[], name: string) => Content}
   */
  function tick(label, isOn, on, off, name) {
    const others = targets.filter((each) => !off.some((other) => isSame(each, other)));
    const toggled = isOn ? others : [...others, ...on];
    const onclick = () => form.set("targets", many ? toggled : on);
    const input = h("input", { type: many ? "checkbox" : "radio", name, checked: isOn, onclick });
    return h("label", { class: "pill" }, input, label);
  }

  /** @param {GmCombatant} each */
  function tile(each) {
    const own = bodiesOf(each, evenTheDead);
    const isOn = (/** @type {Target} */ body) => targets.some((other) => isSame(body, other));
    const isFriend = Boolean(user) && !isEnemy(each);
    const label = [each.name, h("small", {}, factsOf(each))];
    const members =
      each.count > 1 &&
      (!isFriend || own.some(isOn)) &&
      own.map((body) => {
        const { dead, hp } = each.members[body.member - 1];
        const words = `#${body.member}${dead ? " down" : hp ? ` · ${hp}` : ""}`;
        return tick(words, isOn(body), [body], [body], `member of ${each.id}`);
      });
    return h(
      "div",
      { key: each.id, class: ["target", members && "group", isFriend && "friend"] },
      tick(label, own.some(isOn), takenByATap(each), own, "target"),
      members && h("div", { class: "pills", role: "group", "aria-label": `Which of ${each.name}` }, members),
    );
  }

  const enemies = offered.filter(isEnemy);
  const everyEnemy = () => form.set("targets", enemies.flatMap(takenByATap));
  const controls = h(
    "fieldset",
    { class: "wide targets", "aria-label": many ? "Targets" : "Target" },
    offered.map(tile),
    many && enemies.length > 2 && button("All enemies", everyEnemy),
  );
  const picked = offered.filter(({ id }) => targets.some(({ who }) => who === id));
  return { ...form.field("to", targets, controls, !isOptional && targets.length === 0 && "Pick a target."), picked };
}

/**
 * Offers only the damage types that would change anything for these targets.
 * @type {(form: Form, targets: GmCombatant[]) => Content}
 */
export function typePicker(form, targets) {
  const defences = targets
    .flatMap(({ resistances, immunities, vulnerabilities, stances, members }) => [
      ...[resistances, immunities, vulnerabilities].flat(),
      ...stances.filter(({ name }) => members.some((each) => each.stances.includes(name))).map((each) => each.summary),
    ])
    .join();
  const types = facts.damage_types.filter((type) => defences.includes(type) || defences.includes("except"));
  return types.length > 0 && pick(form, "damage_type", "Type", [[null, "other"], ...optionsOf(types)], null);
}
