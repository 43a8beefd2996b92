// Fields, and forms that read them back as a command's values.

import { button, h, redraw } from "./dom.js";
import { ask, orToast } from "./server.js";

const labelled = (label, control, wide) => h("label", { class: wide && "wide" }, label, control);

export function number(name, label, { wide, ...attributes } = {}) {
  // A phone's plain number pad has no minus sign.
  const inputmode = attributes.min < 0 ? null : "numeric";
  return labelled(label, h("input", { name, type: "number", min: 0, inputmode, ...attributes }), wide);
}

export const bonus = (name, label, value) => number(name, label, { value, min: -99, max: 99 });

export const text = (name, label, { wide, ...attributes } = {}) =>
  labelled(label, h("input", { name, maxlength: 60, autocomplete: "off", ...attributes }), wide);

export function select(name, label, options, chosen, wide) {
  const option = ([value, words]) => h("option", { value: JSON.stringify(value), selected: value === chosen }, words);
  return labelled(label, h("select", { name }, options.map(option)), wide);
}

export const pill = (type, name, value, label, checked) =>
  h("label", { class: "pill" }, h("input", { type, name, value: JSON.stringify(value), checked: Boolean(checked) }), label);

export const toggle = (name, label, checked) => pill("checkbox", name, true, label, checked);

export const pills = (label, ...content) =>
  content.flat().some(Boolean) && h("fieldset", { class: "wide pills" }, label && h("legend", {}, label), content);

// A name that ends in [] takes any number of the options.
export const pick = (name, label, options, chosen) =>
  pills(label, options.map(([value, words]) => pill(name.endsWith("[]") ? "checkbox" : "radio", name, value, words, value === chosen)));

export const more = (...fields) => h("details", { class: "wide" }, h("summary", {}, "More"), h("div", { class: "fields" }, fields));
export const hint = (words) => words && h("p", { class: "wide quiet small" }, words);
export const submit = (label, attributes = {}) => h("button", { class: "primary wide", ...attributes }, label);

export function die(name, label, dice, attributes = {}) {
  const input = h("input", { name, type: "number", inputmode: "numeric", ...attributes });
  const rollForMe = () => orToast(ask("POST", "/api/roll", { dice }).then(({ rolled }) => ([input.value] = rolled)));
  return h("div", { class: "die" }, labelled(label, input), button("Roll", rollForMe, { "aria-label": `Roll ${label} for me` }));
}

export const d20 = (attributes) => die("d20", "d20", "d20", { min: 1, max: 20, required: true, ...attributes });

// Shows a field for each kind of dice in a text that is still being typed, and keeps the rolls already given.
export function diceFields(attributes) {
  const node = h("div", { class: "contents" });
  let wanted;
  async function show(dice, extra = []) {
    const key = (wanted = JSON.stringify([dice, extra]));
    const terms = /d/i.test(dice) ? await ask("POST", "/api/roll", { dice }).then((answer) => answer.dice, () => null) : [];
    if (key !== wanted || !terms) return;
    const typed = new Map([...node.querySelectorAll("input")].map((input) => [input.dataset.label, input.value]));
    const field = (term) => die("rolled[]", term.label, term.dice, { "data-label": term.label, value: typed.get(term.label), ...attributes });
    redraw(node, [terms, extra], () => [...terms, ...extra].map(field));
  }
  return { node, show };
}

// Fields that are blank, or set to null, are left out.
export function values(scope) {
  const found = {};
  for (const control of scope.querySelectorAll("input[name], select[name]")) {
    const isList = control.name.endsWith("[]");
    const name = control.name.replace("[]", "");
    const isChoice = ["checkbox", "radio"].includes(control.type);
    if (control.type === "checkbox" && !isList) found[name] = control.checked;
    if (!control.value.trim() || (isChoice && !control.checked)) continue;
    const value = isChoice || control.tagName === "SELECT" ? JSON.parse(control.value) : control.type === "number" ? Number(control.value) : control.value;
    if (value !== null) found[name] = isList ? [...(found[name] ?? []), value] : value;
  }
  return found;
}

// Until `finish` is done a second tap does nothing, so that it cannot deal the damage twice.
export function form(fields, finish) {
  const node = h("form", { class: "fields" }, fields);
  let busy = false;
  node.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (busy) return;
    const rolls = [...node.querySelectorAll("[name='rolled[]']")];
    const skipped = rolls.find((input, at) => !input.value && rolls.slice(at).some((later) => later.value));
    if (skipped) return skipped.focus();
    busy = true;
    await Promise.resolve(finish(values(node), event.submitter?.value)).finally(() => (busy = false));
  });
  return node;
}
