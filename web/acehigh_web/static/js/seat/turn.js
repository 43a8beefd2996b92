// The player's own turn: their moves and states, and the editor that keeps those up to date.

import { attackCount, flankingToggle } from "../components/attack_options.js";
import { actions, aside, button, nameAndFacts } from "../components/controls.js";
import { hint, lastButtons, more, number, pills, submit, ticks, toggle } from "../components/fields.js";
import { finishWith, openSheet } from "../components/sheet.js";
import { wasTyped } from "../components/stats/list_field.js";
import { moveEditor } from "../components/stats/move_editor.js";
import { saveFields, slotField, stanceEditor } from "../components/stats/stat_fields.js";
import { h } from "../lib/dom.js";
import { fetched } from "../lib/fetched.js";
import { Refusal, send } from "../lib/server.js";
import { joined } from "../lib/words.js";
/** @import { Option } from "../components/fields.js" */
/** @import { Content } from "../lib/dom.js" */
/** @import { Form, Values } from "../lib/form.js" */
/** @import { Sheet } from "../components/sheet.js" */
/** @import { EditableStats, OwnTurn, SeatCombatant, SeatView } from "../lib/types.js" */

/** @typedef {{ name: string, summary: string, limit: string, needs_target: boolean, kind: string }} Usable */

/** @param {(view: SeatView, own: OwnTurn, form: Form) => Sheet | undefined} draw */
const openOwnSheet = (draw) =>
  openSheet((view, form) => ("own" in view && view.own ? draw(view, view.own, form) : undefined));

/** @type {(own: OwnTurn) => Usable[]} */
const usableMoves = ({ moves, spells }) => [
  ...moves.filter(({ section, kind }) => section !== "rider" && kind !== "choice"),
  ...spells.map(({ name, limit }) => ({ name, limit, summary: "", needs_target: false, kind: "text" })),
];

/** @type {(form: Form, own: OwnTurn, move: Usable) => Content} A command's `to`, in the order of the taps. */
function targetField(form, { targets }, move) {
  const keyOf = (/** @type {OwnTurn["targets"][number]} */ { who, member }) => `${who} ${member}`;
  const foes = targets.filter((each) => each.is_foe);
  const friends = targets.filter((each) => !each.is_foe);
  const theOnlyFoe = move.needs_target && foes.length === 1 ? foes.map(keyOf) : [];
  const keys = form.get("targets", theOnlyFoe);
  /** @type {(label: string, some: typeof targets) => Content} */
  function picker(label, some) {
    /** @type {Option<string>[]} */
    const options = some.map((each) => [keyOf(each), each.name]);
    const choices = ticks("targets", options, keys, (ticked) => form.set("targets", ticked));
    return pills(label, choices);
  }
  const pickers = [picker("Foes", foes), picker("Friends", friends)];
  const tapped = keys.flatMap((key) => targets.filter((each) => keyOf(each) === key));
  const to = tapped.map(({ who, member }) => ({ who, member }));
  return form.field(
    "to",
    to.length > 0 ? to : undefined,
    pickers,
    move.needs_target && !to.length && "Choose a target.",
  );
}

/** @type {(me: SeatCombatant, move: Usable) => void} */
const openMoveSheet = (me, move) =>
  openOwnSheet((view, own, form) => {
    const { settings } = view;
    const isAttack = move.kind === "attack" || move.kind === "multiattack";
    const isReady = move.needs_target && view.order.some(({ id, battle_ready }) => id === me.id && battle_ready);
    const fields = [
      hint(joined([move.summary, move.limit])),
      targetField(form, own, move),
      move.kind === "attack" && attackCount(form, "Attacks, shared among the targets"),
      pills(
        "",
        isReady && toggle(form, "battle_ready", `Battle Ready +${view.battle_ready_bonus}`),
        isAttack && flankingToggle(form, view),
      ),
      isAttack && settings.momentum && more(number(form, "straight_ft", "Feet run in a straight line", { wide: true })),
      submit(own.is_acting && !settings.confirm_seats ? "Go" : "Ask the GM"),
    ];
    const declare = (/** @type {Values} */ given) =>
      finishWith({ type: "declare", who: me.id, move: move.name, turn: view.turn, ...given });
    return { title: move.name, body: form.draw(fields, declare) };
  });

/** @type {(own: OwnTurn, me: SeatCombatant) => Content} */
function moveButtons(own, me) {
  const moves = usableMoves(own).map((move) => {
    const obstacle = own.unavailable[move.name];
    const facts = obstacle ?? joined([move.summary, move.limit]);
    return button(nameAndFacts(move.name, facts), () => openMoveSheet(me, move), { disabled: Boolean(obstacle) });
  });
  const states = own.stances.map(({ name, summary }) => {
    const isOn = Boolean(me.members?.[0].stances.includes(name));
    const flip = () => finishWith({ type: "declare_stance", who: me.id, name, on: !isOn });
    return button(nameAndFacts(name, summary), flip, { "aria-pressed": String(isOn) });
  });
  const left = own.counters.map(({ label, left, most }) => `${label}: ${left} of ${most}`);
  return [h("div", { class: "own-moves" }, moves, states), aside(joined(left))];
}

/** @param {SeatCombatant} me */
const openEditor = (me) =>
  openOwnSheet((_view, _own, form) => {
    /** @type {EditableStats | undefined} */
    const stats = fetched(`/stat-blocks/${me.id}`);
    /** @param {Values} values */
    function save(values) {
      const changes = Object.entries(values).filter(([name]) => wasTyped(form, name));
      if (changes.length === 0) throw new Refusal("Nothing has been changed.");
      return finishWith({ type: "edit_moves", who: me.id, ...Object.fromEntries(changes) });
    }
    const fields = stats && [
      moveEditor(form, "moves", stats.moves, "character"),
      h("h3", { class: "wide" }, "States"),
      stanceEditor(form, stats.stances),
      slotField(form, stats.spell_slots),
      saveFields(form, stats.saves, stats.scores),
      lastButtons(submit("Save")),
    ];
    return { title: "Edit my moves", body: fields ? form.draw(fields, save) : aside("Loading…") };
  });

/** @param {SeatCombatant} me */
export const openMovesSheet = (me) =>
  openOwnSheet((_view, own) => ({
    title: "My moves",
    body: [
      moveButtons(own, me),
      aside(own.is_acting ? "" : "Out of your turn, the GM is asked first."),
      button("Edit my moves", () => openEditor(me)),
    ],
  }));

/**
 * The buttons of the player's own turn, or nothing at any other time.
 * @type {(view: SeatView, me: SeatCombatant) => Content}
 */
export function ownTurn({ own, settings, active, turn }, me) {
  if (!own?.is_acting || !settings.seats_act) return null;
  const end = () => send({ type: "end_turn", who: me.id, turn });
  return [moveButtons(own, me), active === me.name && actions(button("End my turn", end, { class: "primary" }))];
}
