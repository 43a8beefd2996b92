// The console's main tab. A wide screen has three panes: the order, a creature, and the rolls and questions.

import { aside, button, commandButton, photoDealButton } from "../../components/controls.js";
import { h } from "../../lib/dom.js";
import { remembered } from "../../lib/drawing.js";
import { counted } from "../../lib/words.js";
import { nowPanel } from "../fight/now.js";
import { orderRows } from "../fight/order.js";
import { acting, isWide, withId } from "../game.js";
import { promptPanels } from "../prompts.js";
import { creatureDetails, openCreatureSheet, privateNote, reminders } from "../sheets/creature.js";
import { openLogSheet } from "../sheets/log.js";
import { openAddSheet } from "../sheets/traits.js";
/** @import { Content } from "../../lib/dom.js" */
/** @import { GmCombatant, GmView } from "../../lib/types.js" */

/** @param {GmView} view */
function tableButtons(view) {
  const isLastTurn = view.phase === "acting" && !view.up_next && view.settings.card_initiative;
  const mayHaveShuffled = view.deck.used.length > 0 || isLastTurn;
  return [
    h(
      "div",
      { class: "actions small" },
      button("Add someone", openAddSheet),
      view.dealing_to && !view.shuffle_due && photoDealButton("Deal from a photo"),
      view.phase === "dealing" &&
        view.combatants.some((each) => each.hand.length > 0) &&
        commandButton("Deal again", { type: "deal_again" }),
      mayHaveShuffled && view.next_does !== "shuffled" && commandButton("I shuffled", { type: "shuffled" }),
      button("Log", openLogSheet),
      view.phase !== "idle" && commandButton("End the fight", { type: "end", clear_foes: true }),
    ),
    view.settings.card_initiative &&
      h("p", { id: "deck", class: "quiet small" }, `${counted(view.deck.left, "card")} left in the deck`),
  ];
}

/** @param {GmView} view What has just happened, but for what the grid tells, or told in the last turn. */
function latestLines({ effect, answered, prompts }) {
  const inTheGrid = [...answered.filter((each) => each.verdicts), ...prompts].map(
    (each) => "text" in each && each.text,
  );
  const lines = effect.filter((line) => !line.in_action && !inTheGrid.includes(line.text));
  return h(
    "ul",
    { id: "effect", class: "panel effect small" },
    lines.map(({ text, working }) => h("li", {}, h("strong", {}, text), h("span", { class: "working" }, working))),
  );
}

/** @param {GmView} view */
const encounterNotes = ({ encounter }) =>
  encounter?.notes &&
  h(
    "details",
    { class: "panel", open: isWide() },
    h("summary", {}, `Notes: ${encounter.name}`),
    h("p", { class: "notes" }, encounter.notes),
  );

/** @type {(name: string, label: string, ...content: Content[]) => Content} */
const pane = (name, label, ...content) =>
  h("div", { class: `pane stack ${name}`, role: "region", "aria-label": label, tabindex: 0 }, content);

/** @param {GmView} view */
function threePanes(view) {
  // A tapped creature stays up until the turn moves on.
  const tapped = remembered(`tapped in turn ${view.turn}`, () => ({ id: "" }));
  const actor = acting(view);
  const shown = withId(view, tapped.id) ?? actor;
  const show = (/** @type {GmCombatant} */ { id }) => void (tapped.id = id);
  const heading =
    shown &&
    shown !== actor &&
    h(
      "header",
      { class: "beside" },
      h("h2", {}, shown.name),
      button(actor ? `Back to ${actor.name}` : "Close", () => (tapped.id = ""), { class: "small" }),
    );
  return [
    pane("order", "The order", orderRows(view, { shown, show }), tableButtons(view)),
    h(
      "div",
      { class: "middle" },
      nowPanel(view),
      !shown && view.combatants.length > 0 && aside("Tap a name for its stat block and moves."),
      shown &&
        h(
          "div",
          { id: "creature", key: shown.id, class: "pane stack", role: "region", "aria-label": shown.name },
          heading,
          creatureDetails(shown, view),
        ),
    ),
    pane("rolls", "Rolls and questions", latestLines(view), promptPanels(view), encounterNotes(view)),
  ];
}

/** @param {GmView} view The acting creature's moves are in the bar below. */
function onePane(view) {
  const actor = acting(view);
  const more = actor && {
    buttons: button("Stat block", () => openCreatureSheet(actor)),
    below: [reminders(actor), privateNote(actor)],
  };
  return [
    nowPanel(view, more),
    latestLines(view),
    promptPanels(view),
    orderRows(view, { show: openCreatureSheet }),
    encounterNotes(view),
    tableButtons(view),
  ];
}

/** @param {GmView} view */
export const fightTab = (view) => (isWide() ? threePanes(view) : onePane(view));
