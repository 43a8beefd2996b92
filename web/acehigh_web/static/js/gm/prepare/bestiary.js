// Searches the bestiary, and shows a monster: beside the list where there is room, and otherwise in a sheet.

import { aside, button, nameAndFacts } from "../../components/controls.js";
import { optionsOf, select, text } from "../../components/fields.js";
import { finishButton } from "../../components/sheet.js";
import { statBlock } from "../../components/stats/stat_block.js";
import { RATINGS } from "../../components/stats/words.js";
import { h } from "../../lib/dom.js";
import { redraw } from "../../lib/drawing.js";
import { Form } from "../../lib/form.js";
import { capital, counted, joined } from "../../lib/words.js";
import { facts, openSheet } from "../game.js";
import { monsterFacts, searchBestiary, wholeMonster } from "../monsters.js";
import { monsterPortraitControls } from "../portraits.js";
import { openAddSheetFor } from "../sheets/traits.js";
import { openEncounterSheet } from "./encounter_sheet.js";
import { openMonsterSheet } from "./monster_sheet.js";
/** @import { Option } from "../../components/fields.js" */
/** @import { Content } from "../../lib/dom.js" */
/** @import { GmView, Monster, MonsterLine } from "../../lib/types.js" */

/** @type {Option<undefined>} */
const ANY = [undefined, "Any"];
const PAGE_SIZE = 30;
const FIRST_PAGE_ON_A_PHONE = 8;
const MOST_LISTED = 960;
// The same width as in prepare.css.
const hasRoomForPreview = matchMedia("(min-width: 68rem)");
hasRoomForPreview.addEventListener("change", redraw);

// The search lasts while the GM looks at other tabs.
const form = new Form();

/** @param {string} name Searches for a monster that has just been saved, so that it is in view. */
function showMonster(name) {
  form.typed.clear();
  form.set("q", name);
}

/** @type {(monster?: Monster, how?: "edit" | "copy") => void} */
export const writeMonster = (monster, how) => openMonsterSheet(showMonster, monster, how);

/** @type {(line: MonsterLine, view: GmView) => Content} */
function preview({ name, source }, view) {
  const monster = wholeMonster(name);
  if (!monster) return null;
  const file = view.imports.find(({ digest }) => digest === source);
  return [
    h(
      "div",
      { class: "actions monster-actions" },
      button("Add now", () => openAddSheetFor("foe", name)),
      button("Encounter", () => openEncounterSheet(undefined, name), { "aria-label": "Put it in a new encounter" }),
      button("Edit", () => writeMonster(monster, "edit")),
      button("Copy", () => writeMonster(monster, "copy")),
      !source && finishButton("Delete", { type: "delete_monster", name }),
    ),
    statBlock(monster),
    monsterPortraitControls(view, name),
    aside(file ? `From ${file.title}` : "Your own"),
  ];
}

/** @param {MonsterLine} line */
function choose(line) {
  if (hasRoomForPreview.matches) form.set("chosen", line.name);
  else openSheet((view) => ({ title: line.name, body: preview(line, view) }));
}

/**
 * @param {GmView} view
 * @returns {{ list: Content, shown: Content, isEmpty: boolean }}
 */
export function bestiary(view) {
  const fields = {
    q: text(form, "q", "Search", { type: "search", placeholder: "A name", wide: true }),
    type: select(form, "type", "Type", [ANY, ...optionsOf(facts.monster_types, capital)]),
    cr_from: select(form, "cr_from", "CR from", [ANY, ...optionsOf(RATINGS)]),
    cr_to: select(form, "cr_to", "CR to", [ANY, ...optionsOf(RATINGS)]),
  };
  const search = Object.fromEntries(Object.entries(fields).map(([name, { value }]) => [name, value]));
  const limitName = `limit ${JSON.stringify(search)}`;
  const limit = form.get(limitName, hasRoomForPreview.matches ? PAGE_SIZE : FIRST_PAGE_ON_A_PHONE);
  const answer = searchBestiary("prepare", { ...search, limit });
  if (!answer?.total) return { list: null, shown: null, isEmpty: Boolean(answer) };

  const { monsters, found, total } = answer;
  const chosen =
    hasRoomForPreview.matches && (monsters.find(({ name }) => name === form.get("chosen", "")) ?? monsters[0]);
  const row = (/** @type {MonsterLine} */ line) =>
    h(
      "li",
      { key: line.name, class: line === chosen && "current" },
      button(nameAndFacts(line.name, joined([monsterFacts(line), !line.source && "your own"])), () => choose(line), {
        class: "who",
      }),
    );
  const count = found === total ? counted(total, "monster") : `${found || "None"} of ${counted(total, "monster")}`;
  const list = [
    h("div", { class: "fields search", role: "search" }, Object.values(fields)),
    h("p", { class: "quiet small", role: "status" }, count),
    h(
      "div",
      { class: "stack results" },
      h("ul", { id: "monsters", class: "rows" }, monsters.map(row)),
      found > limit && limit < MOST_LISTED && button("Show more", () => form.set(limitName, limit + PAGE_SIZE)),
    ),
  ];
  const shown =
    chosen &&
    h("article", { id: "monster", class: "panel", key: chosen.name }, h("h2", {}, chosen.name), preview(chosen, view));
  return { list, shown, isEmpty: false };
}
