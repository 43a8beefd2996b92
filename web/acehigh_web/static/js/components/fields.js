// The fields of forms. Each takes its form, and can be asked for its `value` while the page is being described.

import { h } from "../lib/dom.js";
import { caughtUp } from "../lib/fetched.js";
import { unfoldAround } from "../lib/form.js";
import { read } from "../lib/server.js";
import { button } from "./controls.js";
/** @import { Attributes, Content } from "../lib/dom.js" */
/** @import { Field, Form } from "../lib/form.js" */
/** @import { DiceToRoll, RolledDice } from "../lib/types.js" */

/**
 * @template T
 * @typedef {readonly [value: T, label: string]} Option
 */
/**
 * `value` is shown until something is typed. With `save`, each change is sent at once, and the field then follows the
 * game again, so one that was refused goes back. Anything else is an attribute of the control.
 * @template T
 * @typedef {Attributes & { value?: T | null, wide?: boolean, save?: (value: T) => Promise<unknown> }} Extras
 */

/**
 * Options that are labelled with their own values, or with what `inWords` makes of them.
 * @template T
 * @param {readonly T[]} values
 * @param {(value: T) => string} [inWords]
 * @returns {Option<T>[]}
 */
export const optionsOf = (values, inWords = String) => values.map((value) => [value, inWords(value)]);

/** @param {Event} event */
const controlOf = (event) => /** @type {HTMLInputElement} */ (event.target);

/** @type {(label: string, control: Content, wide?: boolean) => Content} */
const labelled = (label, control, wide) => h("label", { class: wide && "wide" }, label, control);

/**
 * The attributes that save a field as soon as it changes.
 * @template T
 * @param {Form} form
 * @param {string} name
 * @param {Extras<T>["save"]} save
 * @param {(typed: any) => T} [parse]
 */
function saving(form, name, save, parse = (typed) => typed) {
  if (!save) return {};
  /** @param {Event} event */
  async function onchange(event) {
    if (!controlOf(event).reportValidity()) return;
    const typed = form.typed.get(name);
    try {
      await save?.(parse(typed));
      await caughtUp();
    } finally {
      if (form.typed.get(name) === typed) form.forget(name);
    }
  }
  return { onchange };
}

/**
 * @template T
 * @param {Form} form
 * @param {string} name
 * @param {string} label
 * @param {Extras<T>} extras
 * @param {(typed: string) => T} parse
 * @param {"input" | "textarea"} [tag]
 * @returns {Field<T | undefined>}
 */
function input(form, name, label, { value: given, wide, save, ...attributes }, parse, tag = "input") {
  const typed = form.get(name, String(given ?? ""));
  const value = typed.trim() ? parse(typed) : undefined;
  const control = h(tag, {
    name,
    value: typed,
    oninput: (/** @type {Event} */ event) => form.set(name, controlOf(event).value),
    oninvalid: (/** @type {Event} */ event) => unfoldAround(controlOf(event)),
    ...saving(form, name, save, parse),
    ...attributes,
  });
  return form.field(name, value, labelled(label, control, wide));
}

/** @type {(form: Form, name: string, label: string, extras?: Extras<string>) => Field<string | undefined>} */
export const text = (form, name, label, extras) =>
  input(form, name, label, { maxlength: 60, autocomplete: "off", ...extras }, String);

/** @type {typeof text} Text of several lines. */
export const paragraph = (form, name, label, extras) =>
  input(form, name, label, { rows: 3, wide: true, ...extras }, String, "textarea");

/** @type {typeof text} Dice as a book writes them, such as "2d6+3 fire". */
export const diceText = (form, name, label, extras) =>
  text(form, name, label, { maxlength: 200, autocapitalize: "none", spellcheck: "false", ...extras });

/** @type {(form: Form, name: string, label: string, extras?: Extras<number>) => Field<number | undefined>} */
export const number = (form, name, label, extras) =>
  input(form, name, label, { type: "number", min: 0, inputmode: "numeric", ...extras }, Number);

/**
 * A number that may be negative. A phone's plain number pad has no minus sign, so it does not ask for that.
 * @type {(form: Form, name: string, label: string, value?: number | null, extras?: Extras<number>) => Field<number | undefined>}
 */
export const bonus = (form, name, label, value, extras) =>
  number(form, name, label, { value, min: -99, max: 99, inputmode: null, ...extras });

/**
 * A drop-down list. A `value` that is not among the options is added, so that it is never changed by being shown.
 * @template T
 * @param {Form} form
 * @param {string} name
 * @param {string} label
 * @param {Option<T>[]} options
 * @param {Extras<T>} [extras] Without a `value`, the first option is chosen.
 * @returns {Field<T>}
 */
export function select(form, name, label, options, { value: given, wide, save, ...attributes } = {}) {
  const usual = given ?? options[0]?.[0];
  const isListed = (/** @type {T} */ value) => options.some(([each]) => each === value);
  /** @type {Option<T>[]} */
  const all = usual === undefined || isListed(usual) ? options : [...options, [usual, String(usual)]];
  const typed = form.get(name, usual);
  const value = isListed(typed) ? typed : usual;
  const control = h(
    "select",
    {
      name,
      value: String(value ?? ""),
      oninput: (/** @type {Event} */ event) => {
        form.set(name, all.find(([each]) => String(each ?? "") === controlOf(event).value)?.[0]);
      },
      oninvalid: (/** @type {Event} */ event) => unfoldAround(controlOf(event)),
      ...saving(form, name, save),
      ...attributes,
    },
    all.map(([each, words]) => h("option", { key: String(each), value: String(each ?? "") }, words)),
  );
  return form.field(name, value, labelled(label, control, wide));
}

/** @type {(label: string, attributes: Attributes) => Content} */
const pill = (label, { key, ...attributes }) => h("label", { class: "pill", key }, h("input", attributes), label);

/**
 * A row of pills, or nothing if there are none.
 * @type {(label: string, ...content: Content[]) => Content}
 */
export const pills = (label, ...content) =>
  content.flat().some(Boolean) && h("fieldset", { class: "wide pills" }, label && h("legend", {}, label), content);

/** @type {(form: Form, name: string, label: string, isOn?: boolean) => Field<boolean>} */
export function toggle(form, name, label, isOn = false) {
  const checked = form.get(name, isOn);
  return form.field(
    name,
    checked,
    pill(label, { type: "checkbox", name, checked, onclick: () => form.set(name, !checked) }),
  );
}

/** @type {(form: Form, name: string, label: string, extras?: Extras<boolean>) => Field<boolean>} */
export function checkbox(form, name, label, { value, save } = {}) {
  const checked = form.get(name, Boolean(value));
  const control = h("input", {
    type: "checkbox",
    name,
    checked,
    onclick: () => form.set(name, !checked),
    ...saving(form, name, save),
  });
  return form.field(name, checked, h("label", { class: "check wide" }, control, label));
}

/**
 * Pills of which one is chosen.
 * @template T
 * @param {Form} form
 * @param {string} name
 * @param {string} label
 * @param {Option<T>[]} options
 * @param {T} [chosen]
 * @returns {Field<T | undefined>}
 */
export function pick(form, name, label, options, chosen) {
  const typed = form.get(name, chosen);
  const value = options.find(([each]) => each === typed)?.[0];
  const choices = options.map(([each, words]) =>
    pill(words, {
      key: String(each),
      type: "radio",
      name,
      checked: each === value,
      onclick: () => form.set(name, each),
    }),
  );
  return form.field(name, value, pills(label, choices));
}

/**
 * Pills of which any number are chosen.
 * @template T
 * @param {Form} form
 * @param {string} name
 * @param {string} label
 * @param {Option<T>[]} options
 * @param {T[]} [chosen]
 * @returns {Field<T[]>}
 */
export function pickMany(form, name, label, options, chosen = []) {
  const typed = form.get(name, chosen);
  // Riders' dice are asked for in the order of the options, so the riders must be sent in it too.
  const inOrder = (/** @type {T[]} */ some) => options.map(([each]) => each).filter((each) => some.includes(each));
  const values = inOrder(typed);
  const choices = ticks(name, options, values, (ticked) => form.set(name, inOrder(ticked)));
  return form.field(name, values, pills(label, choices));
}

/**
 * A pill for each option. A tap hands `keep` all that are then ticked, with a new one last.
 * @type {<T>(name: string, options: Option<T>[], ticked: T[], keep: (ticked: T[]) => void) => Content}
 */
export const ticks = (name, options, ticked, keep) =>
  options.map(([each, words]) => {
    const checked = ticked.includes(each);
    const onclick = () => keep(checked ? ticked.filter((other) => other !== each) : [...ticked, each]);
    return pill(words, { key: String(each), type: "checkbox", name, checked, onclick });
  });

/** @type {(form: Form, name: string, dice: string) => Promise<void>} Has the kit roll, and fills in the total. */
export async function rollInto(form, name, dice) {
  /** @type {RolledDice} */
  const { rolled } = await read("/api/roll", { dice });
  form.set(name, String(rolled[0]));
}

/**
 * The total of some dice, with a button that has the kit roll them.
 * @type {(form: Form, name: string, term: DiceToRoll, extras?: Extras<number>) => Field<number | undefined>}
 */
function die(form, name, { dice, label }, extras) {
  const total = number(form, name, label, { "data-dice": dice, ...extras });
  const [control, problem] = total.children;
  const rollButton = button("Roll", () => rollInto(form, name, dice), { "aria-label": `Roll ${label} for me` });
  return { ...total, children: [h("div", { class: "die" }, control, rollButton), problem] };
}

/** @type {(form: Form, extras?: Extras<number>) => Field<number | undefined>} */
export const d20 = (form, extras) =>
  die(form, "d20", { dice: "d20", label: "d20" }, { min: 1, max: 20, required: true, ...extras });

/** @param {Form} form It may stay blank, if only the die that counts is typed. */
export const secondD20 = (form) => die(form, "second_d20", { dice: "d20", label: "Second d20" }, { min: 1, max: 20 });

/**
 * Names the field of one kind of dice, so that it keeps its total when other dice come and go.
 * @type {(terms: DiceToRoll[], at: number) => string}
 */
export function diceFieldName(terms, at) {
  const { label } = terms[at];
  const alikeBefore = terms.slice(0, at).filter((other) => other.label === label).length;
  return `rolled ${label} ${alikeBefore}`;
}

/**
 * A command's `rolled`: a field for each kind of dice.
 * @type {(form: Form, terms: DiceToRoll[], extras?: Extras<number>) => Field<number[]>}
 */
export function rolledDice(form, terms, extras) {
  const fields = terms.map((term, at) => die(form, diceFieldName(terms, at), term, extras));
  const totals = fields.flatMap(({ value }) => value ?? []);
  // Totals are matched to dice by their order, so only the last ones may be blank.
  const skipped = terms.slice(0, totals.length).find((_, at) => fields[at].value === undefined);
  return form.field(
    "rolled",
    totals,
    fields,
    skipped && `Type the ${skipped.label} too, or leave the later dice blank.`,
  );
}

/** @param {Content[]} fields Those that are seldom needed, folded away. */
export const more = (...fields) =>
  h("details", { class: "wide" }, h("summary", {}, "More"), h("div", { class: "fields" }, fields));

/** @param {Content} words */
export const hint = (words) => words && h("p", { class: "wide quiet small" }, words);

/** @param {Content[]} buttons A row across the form. */
export const buttonRow = (...buttons) => h("div", { class: "wide actions" }, buttons);

/** @param {Content[]} buttons The last row of a long form, which stays in reach as the sheet scrolls. */
export const lastButtons = (...buttons) => h("div", { class: "wide actions sticky" }, buttons);

/** @type {(label: string, attributes?: Attributes) => Content} */
export const submit = (label, attributes) => h("button", { class: "primary wide", ...attributes }, label);
