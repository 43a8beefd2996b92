// A question that wants dice, with its fields right there.

import { button, h } from "./dom.js";
import { bonus, d20, die, form, hint, more, pick, pills, toggle } from "./forms.js";
import { send } from "./server.js";

export const edgeFields = (whose = "") => [
  pick("edge", "", [[null, "Straight"], ["advantage", `${whose}advantage`], ["disadvantage", `${whose}disadvantage`]], null),
  die("second_d20", "Second d20", "d20", { min: 1, max: 20 }),
];

export function rollForm(prompt, ...otherButtons) {
  const answer = (given) => send({ type: "answer", prompt: prompt.prompt, ...given });
  const done = h("div", { class: "wide actions" }, h("button", { class: "primary" }, "Done"), otherButtons);
  if (prompt.dice) return form([prompt.dice.map((term) => die("rolled[]", term.label, term.dice, { required: true })), done], answer);
  return form(
    [
      d20(),
      bonus("bonus", prompt.mirrored ? "The foe’s save bonus" : "Save bonus", prompt.d20.bonus),
      pills("", prompt.d20.inspired && toggle("inspiration", "Inspiration card")),
      done,
      more(
        h("div", { class: "wide actions" }, button("It saves", () => answer({ passed: true })), button("It fails", () => answer({ passed: false }))),
        hint(prompt.mirrored && "The foe’s advantage is the caster’s disadvantage, and the reverse."),
        edgeFields(prompt.mirrored ? "The foe has " : "With "),
        prompt.mirrored && pills("", toggle("portent_reversed", "Portent: 21 minus the die")),
      ),
    ],
    answer,
  );
}
