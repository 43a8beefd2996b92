// The options of an attack that a player may choose, as the GM may.

import { optionsOf, pick, toggle } from "./fields.js";
/** @import { Content } from "../lib/dom.js" */
/** @import { Field, Form } from "../lib/form.js" */
/** @import { PlayerView } from "../lib/types.js" */

const COUNTS = optionsOf([1, 2, 3, 4], (count) => `×${count}`);

/** @type {(form: Form, label: string) => Field<number | undefined>} A command's `times`. */
export const attackCount = (form, label) => pick(form, "times", label, COUNTS, 1);

/** @type {(form: Form, view: PlayerView) => Content} */
export const flankingToggle = (form, { settings }) =>
  settings.flanking && toggle(form, "flanking", `Flanking +${settings.flanking_bonus}`);
