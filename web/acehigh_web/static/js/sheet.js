// The one dialog. Live updates never touch it, so they cannot wipe what the GM is typing.

import { byId, setChildren } from "./dom.js";
import { form } from "./forms.js";
import { post } from "./server.js";

const sheet = byId("sheet");

// A closed sheet's field can keep the focus, and Enter would then send its form again.
function emptyIfClosed() {
  if (!sheet.open) setChildren(byId("sheet-body"));
}

export function closeSheet() {
  sheet.close();
  emptyIfClosed();
}

sheet.addEventListener("close", emptyIfClosed);
byId("sheet-close").addEventListener("click", closeSheet);
sheet.addEventListener("mousedown", (event) => event.target === sheet && event.offsetY < 0 && sheet.close());

export function openSheet(title, ...content) {
  byId("sheet-title").textContent = title;
  byId("sheet-problem").hidden = true;
  setChildren(byId("sheet-body"), content);
  if (!sheet.open) sheet.showModal();
  sheet.querySelector("[autofocus]")?.focus();
}

export function showProblem(error) {
  byId("sheet-problem").textContent = error.message;
  byId("sheet-problem").hidden = false;
  sheet.scrollTop = 0;
}

// A refusal leaves the sheet open, with what was typed.
export const finishWith = (command) => post(command).then(closeSheet, showProblem);

export const openForm = (title, fields, toCommand) =>
  openSheet(title, form(fields, (given, pressed) => finishWith(toCommand(given, pressed))));
