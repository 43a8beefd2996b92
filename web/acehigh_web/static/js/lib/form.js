// What the user has typed in one form. A field shows that if there is any, and otherwise follows the game.

import { h } from "./dom.js";
import { remembered } from "./drawing.js";
import { caughtUp } from "./fetched.js";
import { Refusal } from "./server.js";
/** @import { Content, Described } from "./dom.js" */

/**
 * A field, ready to be drawn, with the value that it shows. One that has a `fault` stops its form from being sent.
 * @template [T=unknown]
 * @typedef {Described & { name: string, value: T, fault?: string | false }} Field
 */
/**
 * The values of the fields that are drawn, by name. A blank one is undefined, which JSON leaves out.
 * @typedef {Record<string, any>} Values
 */
/** @typedef {(values: Values, pressed: string) => unknown} Submit `pressed` is the value of the button. */

export class Form {
  /** @type {Map<string, unknown>} */
  typed = new Map();
  /** @type {{ name: string, advice: string } | null} */
  problem = null;
  /** @type {{ content: Content, submit: Submit }} */
  drawn = { content: null, submit: () => {} };
  isSending = false;

  /**
   * @template T
   * @param {string} name
   * @param {T} otherwise
   * @returns {T}
   */
  get(name, otherwise) {
    return this.typed.has(name) ? /** @type {T} */ (this.typed.get(name)) : otherwise;
  }

  /** @param {string} name A field with no usual value. Gives undefined while it is blank. */
  numberIn(name) {
    const typed = String(this.typed.get(name) ?? "");
    return typed === "" ? undefined : Number(typed);
  }

  /**
   * What has been chosen in these fields, whether or not they are still drawn.
   * @type {(...names: string[]) => Values}
   */
  choicesIn(...names) {
    return Object.fromEntries(names.map((name) => [name, this.typed.get(name) ?? undefined]));
  }

  /** @type {(name: string, value: unknown) => void} */
  set(name, value) {
    this.typed.set(name, value);
    this.problem = null;
  }

  /** @param {string[]} names Fields that are to follow the game again. */
  forget(...names) {
    for (const name of names) this.typed.delete(name);
  }

  /**
   * Makes a field of some controls. Fields inside it are its own business, and are not sent.
   * @template T
   * @param {string} name
   * @param {T} value
   * @param {Content} controls
   * @param {string | false} [fault]
   * @returns {Field<T>}
   */
  field(name, value, controls, fault) {
    const problem =
      this.problem?.name === name &&
      h("p", { class: "wide problem", role: "alert", onmount: pointOut }, this.problem.advice);
    return { ...h("div", { class: "contents", key: name }, controls, problem), name, value, fault };
  }

  /**
   * The form itself. Only the fields in `content` are sent.
   * @param {Content} content
   * @param {Submit} submit
   */
  draw(content, submit) {
    this.drawn = { content, submit };
    const onsubmit = (/** @type {SubmitEvent} */ event) => {
      event.preventDefault();
      return this.send(event.submitter?.getAttribute("value") ?? "");
    };
    return h("form", { class: "fields", onsubmit }, content);
  }

  /** @param {string} pressed */
  async send(pressed) {
    if (this.isSending) return;
    this.isSending = true;
    this.problem = null;
    try {
      // A preview that is still on its way may change the fields.
      const refusal = await caughtUp();
      if (refusal) throw refusal;
      const fields = fieldsIn(this.drawn.content);
      for (const { name, fault } of fields) if (fault) throw new Refusal(fault, name);
      await this.drawn.submit(Object.fromEntries(fields.map(({ name, value }) => [name, value ?? undefined])), pressed);
    } catch (error) {
      this.showByItsField(error);
    } finally {
      this.isSending = false;
    }
  }

  /** @param {unknown} error Thrown on if it is about no field of this form. */
  showByItsField(error) {
    if (!(error instanceof Refusal) || !error.field) throw error;
    const { field, advice } = error;
    const names = fieldsIn(this.drawn.content).map(({ name }) => name);
    const name = names.find((each) => each === field) ?? names.find((each) => field.startsWith(`${each}.`));
    if (!name) throw error;
    this.problem = { name, advice };
  }
}

/** @param {string} key A form that is part of the page. What is typed lasts for as long as it is drawn. */
export const formFor = (key) => remembered(`form ${key}`, () => new Form());

/** @type {(content: Content) => Field[]} */
function fieldsIn(content) {
  if (Array.isArray(content)) return content.flatMap(fieldsIn);
  if (!content || typeof content !== "object") return [];
  return "name" in content ? [/** @type {Field} */ (content)] : fieldsIn(content.children);
}

/** @param {Element} element */
export function unfoldAround(element) {
  const folded = element.closest("details");
  if (!folded?.parentElement) return;
  folded.open = true;
  unfoldAround(folded.parentElement);
}

/** @param {HTMLElement} problem */
function pointOut(problem) {
  unfoldAround(problem);
  /** @type {HTMLElement | null | undefined} */ (problem.parentElement?.querySelector("input, select"))?.focus();
  problem.scrollIntoView({ block: "nearest" });
}
