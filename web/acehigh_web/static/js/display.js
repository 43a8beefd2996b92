import { wireKeyboard } from "./buttons.js";
import { blankFace, boldFace, cardBack, lairFace, unsureFace } from "./cards.js";
import { byId, h, redraw } from "./dom.js";
import { effectLines } from "./effect.js";
import { deathSaves, headcount, hitPoints, lineup } from "./lineup.js";
import { watch } from "./server.js";
import { stage } from "./stage.js";
import { joined } from "./words.js";

const CARD_UNITS_BY_ROWS = [8.6, 4.8, 3.2, 2.4];
let shownCards = null;
let lastEffect = {};

function faces(each) {
  if (each.lair_rank) return lairFace(each.lair_rank);
  if (!each.card && each.placed) return cardBack();
  if (!each.card) return each.hand.length ? unsureFace() : blankFace();
  const other = each.hand.find((card) => card !== each.card);
  const spare = (each.can_choose || other === null) && (other ? boldFace(other) : unsureFace());
  if (spare) spare.classList.add("spare");
  return [boldFace(each.card), spare];
}

function status(each, view) {
  if (each.battle_ready) return `Ready +${view.battle_ready_bonus}`;
  if (each.holding) return "holding";
  if (each.interrupted) return "paused";
  if (each.acted) return "done";
  if (each.surprised) return "surprised";
  if (each.name === view.up_next && view.phase === "acting") return "next";
  return each.can_interrupt && "any time";
}

function tile(each, view) {
  const landed = shownCards && each.card && !shownCards.has(each.id + each.card);
  const health = each.health !== "unhurt" && joined([each.health, deathSaves(each)]);
  const company = each.with?.length && `+ ${each.with.join(", ")}`;
  return h(
    "li",
    { class: [each.side, each.acted && "acted", each.current && "current", landed && "landed"] },
    h("div", { class: "faces" }, faces(each)),
    h("p", { class: ["name", each.name.length > 16 ? "longer" : each.name.length > 11 && "long"] }, each.name, star(each)),
    h("p", { class: "note" }, joined([headcount(each), status(each, view), ...each.conditions, health, company])),
  );
}

const star = (each) => each.inspired && h("span", { class: "star", role: "img", "aria-label": "inspired" });

const restingTile = (each) =>
  h("li", {}, h("p", { class: "name" }, each.name, star(each)), h("p", { class: "note" }, joined([hitPoints(each), !each.standing && each.health, ...each.conditions])));

function drawEffect(view) {
  const wanted = view.prompts.slice(0, 4).map(({ text }) => h("li", { class: "wanted" }, text));
  const list = byId("effect");
  const effect = JSON.stringify(view.effect);
  if (effect !== lastEffect.effect) lastEffect = { effect, turn: view.turn };
  // It outlasts one Next, which often comes at once.
  const isFresh = view.turn - lastEffect.turn < 2;
  redraw(list, [isFresh && effect, view.prompts], () => [isFresh && effectLines(view), wanted]);
  list.style.setProperty("--lines", list.querySelectorAll("li, .working").length);
}

function drawOrder(view) {
  const isIdle = view.phase === "idle";
  const shown = lineup(view).filter((each) => (isIdle ? each.side === "player" && !each.away : each.inRound));
  const list = byId("order");
  const perRow = matchMedia("(orientation: portrait)").matches ? [4, 8, 15] : [8, 20, 36];
  const rows = 1 + perRow.filter((most) => shown.length > most).length;
  list.style.setProperty("--columns", Math.max(1, Math.ceil(shown.length / rows)));
  list.style.setProperty("--card-units", CARD_UNITS_BY_ROWS[rows - 1]);
  list.hidden = Boolean(view.lore && !view.window);
  redraw(list, [shown, view.up_next, view.phase], () => shown.map((each) => (isIdle ? restingTile(each) : tile(each, view))));
  shownCards = new Set(shown.map((each) => each.id + each.card));
}

const drawDemo = byId("demo") ? (await import("./demo.js")).drawDemo : () => {};
if ("gm" in document.body.dataset) wireKeyboard();

watch("table", (view) => {
  byId("round").textContent = view.round ? `Round ${view.round}` : view.day.clock;
  redraw(byId("stage"), view, () => stage(view));
  drawEffect(view);
  drawOrder(view);
  drawDemo(view);
});
