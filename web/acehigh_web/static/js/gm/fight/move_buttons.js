// A creature's moves, spells and states, as buttons.

import { button, commandButton } from "../../components/controls.js";
import { h } from "../../lib/dom.js";
import { joined } from "../../lib/words.js";
import { acting, openSheetAbout, withName } from "../game.js";
import { openUseSheet, whyNot } from "../sheets/use.js";
import { pips } from "./counters.js";
/** @import { Content } from "../../lib/dom.js" */
/** @import { GmCombatant, GmView, LegendaryPrompt, MoveView, SpellView } from "../../lib/types.js" */

/** @type {Record<string, string>} */
const SECTIONS = { bonus: "Bonus action", reaction: "Reaction", legendary: "Legendary", lair: "Lair", trait: "Trait" };

/** @type {(name: string, facts: string, hindrance?: string) => Content} */
const face = (name, facts, hindrance) => [
  h("strong", {}, name),
  hindrance && h("span", { class: "hindrance" }, hindrance),
  facts && h("span", { class: "facts" }, facts),
];

/** @type {(user: GmCombatant, move: MoveView, told?: string) => Content} `told` is a section that goes without saying. */
function moveButton(user, { name, summary, limit, section }, told) {
  const hindrance = whyNot(user, name);
  const facts = joined([section !== told && SECTIONS[section], summary, limit]);
  return button(face(name, facts, hindrance), () => openUseSheet(user, name), {
    key: `${user.id} ${name}`,
    class: ["move", hindrance && "spent"],
    "aria-label": joined([name, hindrance], ": "),
    title: facts,
  });
}

/** @param {GmCombatant} user */
const stanceButtons = ({ id, stances, members }) =>
  members.length === 1 &&
  stances.map(({ name, summary }) => {
    const isOn = members[0].stances.includes(name);
    return commandButton(
      face(isOn ? `✓ ${name}` : name, summary),
      { type: "stance", who: id, name, on: !isOn },
      { key: name, class: "move", "aria-label": name, "aria-pressed": String(isOn) },
    );
  });

/** @param {SpellView} spell */
const spellHeading = ({ level, limit }) => (level ? `Level ${level}` : limit || "At will");

/** @param {GmCombatant} user */
export function spellButtons(user) {
  const headings = [...new Set(user.spells.map(spellHeading))];
  /** @param {SpellView} spell */
  function spellButton({ name }) {
    const hindrance = whyNot(user, name);
    return button(name, () => openUseSheet(user, name), {
      key: name,
      class: hindrance && "spent",
      "aria-label": joined([name, hindrance], ": "),
    });
  }
  const lists = headings.map((heading) => [
    h("dt", {}, heading),
    h("dd", {}, user.spells.filter((each) => spellHeading(each) === heading).map(spellButton)),
  ]);
  return lists.length > 0 && h("dl", { class: "spells" }, lists);
}

/** @param {GmCombatant} caster */
const openSpellsSheet = (caster) =>
  openSheetAbout(caster, (user) => ({ title: `${user.name} casts`, body: spellButtons(user) }));

/**
 * The buttons of what a creature can do. On its own turn, those that wait for other turns are left out.
 * @type {(user: GmCombatant, view: GmView, options?: { foldSpells?: boolean }) => Content}
 */
export function moveButtons(user, view, { foldSpells = false } = {}) {
  const isActing = user.name === view.active;
  const leftOut = ["rider", ...(isActing ? ["legendary", "lair"] : [])];
  const own = user.moves.filter(({ kind, section }) => kind !== "choice" && !leftOut.includes(section));
  const ofTheLair = view.lair_actions.map(({ who, move }) => {
    const owner = view.combatants.find((each) => each.id === who || each.name === who);
    const found = owner?.moves.find((each) => each.name === move);
    return owner && found && moveButton(owner, found, "lair");
  });
  const buttons = [
    isActing && user.lair_rank ? ofTheLair : own.map((move) => moveButton(user, move)),
    stanceButtons(user),
    foldSpells && user.spells.length > 0 && button(face("Spells", ""), () => openSpellsSheet(user), { class: "move" }),
  ];
  return buttons.flat().some(Boolean) && h("div", { class: "move-buttons" }, buttons);
}

/** @type {(prompt: LegendaryPrompt, view: GmView) => Content} */
export function legendaryOffer({ who, left, most, moves }, view) {
  const user = withName(view, who);
  const offered = user?.moves.filter((move) => moves.includes(move.name)) ?? [];
  return h(
    "div",
    { key: `legendary ${who}`, class: "panel legendary" },
    h("p", {}, `${who}: legendary action `, left !== null && most !== null && pips(left, most)),
    user &&
      offered.length > 0 &&
      h(
        "div",
        { class: "move-buttons" },
        offered.map((move) => moveButton(user, move, "legendary")),
      ),
  );
}

/** @param {GmView} view On a narrow screen, what can be used now stays above Next, however the page is scrolled. */
export function moveDock(view) {
  const actor = acting(view);
  const offers = view.prompts.map((prompt) => prompt.kind === "legendary" && legendaryOffer(prompt, view));
  return actor && h("div", { id: "dock", class: "stack" }, offers, moveButtons(actor, view, { foldSpells: true }));
}
