// A field that holds a list of records, each with fields of its own, which can be added and removed.

import { h } from "../../lib/dom.js";
import { button } from "../controls.js";
/** @import { Content } from "../../lib/dom.js" */
/** @import { Form } from "../../lib/form.js" */

/**
 * One record. Its fields are named with `at`, and show `saved` until something is typed.
 * @template T
 * @typedef {object} Row
 * @property {Partial<T>} saved
 * @property {boolean} isNew
 * @property {(field: string) => string} at
 * @property {() => void} remove
 * @property {(saved: Partial<T>) => void} replace Starts it again from other values.
 */

let rowsAdded = 0;

/**
 * @template T
 * @param {Form} form
 * @param {string} name
 * @param {Partial<T>[]} saved
 * @returns {{ rows: Row<T>[], add: (initial: Partial<T>) => void }}
 */
export function rowsOf(form, name, saved) {
  const key = `${name} rows`;
  const entries = form.get(
    key,
    saved.map((each, at) => ({ id: String(at), saved: each, isNew: false })),
  );
  const fresh = (/** @type {Partial<T>} */ initial) => ({ id: `new-${++rowsAdded}`, saved: initial, isNew: true });
  const rows = entries.map((entry) => {
    /** @param {typeof entries} others */
    const giveWayTo = (...others) =>
      form.set(
        key,
        entries.flatMap((each) => (each === entry ? others : each)),
      );
    return {
      saved: entry.saved,
      isNew: entry.isNew,
      at: (/** @type {string} */ field) => `${name} ${entry.id} ${field}`,
      remove: () => giveWayTo(),
      replace: (/** @type {Partial<T>} */ values) => giveWayTo(fresh(values)),
    };
  });
  return { rows, add: (initial) => form.set(key, [...entries, fresh(initial)]) };
}

/** @type {(form: Form, name: string) => boolean} Whether the user has touched this field, or any inside it. */
export const wasTyped = (form, name) =>
  [...form.typed.keys()].some((each) => each === name || each.startsWith(`${name} `));

/**
 * A row that is folded down to its name and a few words, unless it has just been added.
 * @template T
 * @param {Row<T>} row
 * @param {string} name
 * @param {string} words
 * @param {Content[]} fields
 */
export const foldedRow = (row, name, words, ...fields) =>
  h(
    "details",
    { class: "wide record", key: row.at(""), open: row.isNew },
    h("summary", {}, h("strong", {}, name), " ", h("span", { class: "small" }, words)),
    h(
      "div",
      { class: "fields" },
      fields,
      button("Remove", row.remove, { class: "wide remove", "aria-label": `Remove ${name}` }),
    ),
  );

/** @type {(title: string, words: string, ...fields: Content[]) => Content} A folded part of a long form. */
export const foldedPart = (title, words, ...fields) =>
  h(
    "details",
    { class: "wide part", key: title },
    h("summary", {}, h("strong", {}, title), " ", h("span", { class: "small" }, words)),
    h("div", { class: "fields" }, fields),
  );
