// The Prepare tab: encounters saved ahead, and imports.

import { button, byId, h, redraw } from "../dom.js";
import { form, hint, number, pills, submit, text, toggle, values } from "../forms.js";
import { ask, onFile, send } from "../server.js";
import { closeSheet, finishWith, openSheet, showProblem } from "../sheet.js";
import { capital } from "../words.js";
import { importedMonster } from "./monsters.js";

function foeFields(foe = {}) {
  const node = h(
    "div",
    { class: "wide fields foe" },
    text("name", "Foe", { value: foe.name, list: "monster-names", wide: true }),
    number("count", "How many", { value: foe.count ?? 1, min: 1, max: 500 }),
    number("max_hp", "Hit points", { value: foe.max_hp, min: 1, max: 99999 }),
    number("ac", "AC", { value: foe.ac, max: 99 }),
    pills("", ["hidden", "surprised", "minions"].map((flag) => toggle(flag, capital(flag), foe[flag]))),
  );
  // What a script saved, and this form has no field for, is kept.
  node.foe = () => {
    const given = values(node);
    const monster = given.name === foe.name && foe.monster ? foe.monster : importedMonster(given.name)?.name;
    return given.name && { ...foe, max_hp: undefined, ac: undefined, ...given, monster };
  };
  return node;
}

function openEncounterSheet({ name, foes } = { foes: [undefined] }) {
  const title = text("title", "Name", { value: name, required: true, autofocus: !name, readonly: Boolean(name), wide: true });
  const list = h("div", { class: "contents" }, foes.map(foeFields));
  const addFoe = () => list.appendChild(foeFields()).querySelector("input").focus();
  openSheet(
    name ?? "A new encounter",
    form(
      [title, list, hint("An imported monster’s name brings its numbers. A foe with no name is left out."), button("Another foe", addFoe, { class: "wide" }), submit("Save")],
      (given) => finishWith({ type: "save_encounter", name: given.title, foes: [...list.children].map((row) => row.foe()).filter(Boolean) }),
    ),
    name && button("Delete it", () => finishWith({ type: "delete_encounter", name })),
  );
}

export const startButton = (name, label) =>
  button(label, () => send({ type: "start_encounter", name }).then(() => (location.hash = "#fight")), { "aria-label": `Start ${name}` });

function encounterRow(encounter) {
  const foes = encounter.foes.map((foe) => (foe.count > 1 ? `${foe.name} ×${foe.count}` : foe.name)).join(", ");
  const words = [h("strong", {}, encounter.name), h("span", { class: "quiet small" }, foes)];
  return h("li", {}, button(words, () => openEncounterSheet(encounter), { class: "who" }), startButton(encounter.name, "Start"));
}

const importRow = ({ digest, title }) => h("li", {}, h("p", { class: "who" }, title), button("Forget", () => send({ type: "forget_import", digest })));

function importFile(body, asParty) {
  const file = body.get("file");
  if (asParty) body.append("party", "yes");
  openSheet(file.name, h("p", { class: "quiet" }, "Reading…"));
  ask("POST", "/gm/import", body).then(
    ({ read, remarks }) => openSheet(file.name, h("p", {}, read), remarks.map((remark) => h("p", { class: "quiet small" }, remark)), button("Done", closeSheet, { class: "primary" })),
    (error) => {
      openSheet(file.name, h("p", { class: "quiet" }, "Nothing was changed."));
      showProblem(error);
    },
  );
}

byId("new-encounter").addEventListener("click", () => openEncounterSheet());
for (const input of document.querySelectorAll("[data-import]")) onFile(input, "file", (body) => importFile(body, input.dataset.import === "party"));

export function drawPrepare({ encounters, imports }) {
  redraw(byId("encounters"), encounters, () => encounters.map(encounterRow));
  redraw(byId("imports"), imports, () => imports.map(importRow));
}
