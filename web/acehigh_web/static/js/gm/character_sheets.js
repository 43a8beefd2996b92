// A character's known monsters and mulligans.

import { button, h } from "../dom.js";
import { form, hint, pills, submit, text, toggle } from "../forms.js";
import { currentView, post } from "../server.js";
import { openForm, openSheet, showProblem } from "../sheet.js";

export function openKnownMonstersSheet(character) {
  const { id: who, starting_monsters: first, learned_monsters: later } = character;
  const left = currentView().settings.starting_monsters - first.length;
  // It stays open, as ten are entered in a row.
  const change = (monster, how) =>
    post({ type: "know", who, monster, how }).then((view) => openKnownMonstersSheet(view.combatants.find((each) => each.id === who)), showProblem);
  const row = (name) => h("li", {}, h("p", { class: "who" }, name), button("Forget", () => change(name, "forget"), { "aria-label": `Forget ${name}` }));
  const ways = [left > 0 && ["start", `Met before (${left} left)`], ["studied", "Studied"], ["fought", "Fought"]].filter(Boolean);
  openSheet(
    `Monsters that ${character.name} knows`,
    form(
      [
        text("monster", "Monster", { list: "monster-names", required: true, autofocus: true, wide: true }),
        h("div", { class: "wide actions" }, ways.map(([value, label]) => submit(label, { value, class: "" }))),
        hint("Those fought are added when a fight ends. Studying one takes a minute, outside combat."),
      ],
      ({ monster }, how) => change(monster, how),
    ),
    h("ul", { class: "rows" }, [...first, ...later].sort().map(row)),
  );
}

export function openMulliganSheet(character) {
  openForm(
    `${character.name}’s mulligan`,
    [
      text("old", "The choice", { required: true, autofocus: true }),
      text("new", "Swapped for"),
      hint(character.used_choices.length > 0 && `Used, and so fixed: ${character.used_choices.join(", ")}`),
      pills("", toggle("waive", "Waive the limits")),
      submit("Swap it", { value: "mulligan", class: "primary" }),
      submit("Mark it as used", { value: "choice_used", class: "" }),
    ],
    (given, type) => ({ type, who: character.id, ...(type === "mulligan" ? given : { choice: given.old }) }),
  );
}
