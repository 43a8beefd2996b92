// The Settings tab. The house rules' fields are made from the server's list, and each is saved as it changes.

import { actions, button, linkButton } from "../../components/controls.js";
import { checkbox, number, optionsOf, select, text } from "../../components/fields.js";
import { h } from "../../lib/dom.js";
import { formFor } from "../../lib/form.js";
import { send } from "../../lib/server.js";
import { facts } from "../game.js";
import { openKeysSheet } from "../tools.js";
import { openPinSheet } from "../sheets/access.js";
import { importButton } from "../prepare/imports.js";
/** @import { Content } from "../../lib/dom.js" */
/** @import { Form } from "../../lib/form.js" */
/** @import { GmView } from "../../lib/types.js" */
/** @import { SettingSchema } from "../game.js" */

/** @type {(form: Form, name: string, schema: SettingSchema, value: unknown) => Content} */
function settingField(form, name, { title, enum: choices, minimum = 0, maximum = 0 }, value) {
  const save = (/** @type {unknown} */ changed) => send({ type: "settings", [name]: changed });
  if (typeof value === "boolean") return checkbox(form, name, title, { value, save });
  if (typeof value !== "number") return text(form, name, title, { value: String(value), save, required: true });
  if (choices) return select(form, name, title, optionsOf(choices), { value, save });
  if (!name.endsWith("_ms"))
    return number(form, name, title, { value, save, min: minimum, max: maximum, required: true });
  return number(form, name, `${title}, in seconds`, {
    value: value / 1000,
    save: (seconds) => save(Math.round(seconds * 1000)),
    min: minimum / 1000,
    max: maximum / 1000,
    step: 0.1,
    inputmode: "decimal",
    required: true,
  });
}

/** @param {GmView} view */
export function settingsTab({ settings }) {
  const form = formFor("settings");
  const sections = facts.setting_sections.map(([title, schemas]) =>
    h(
      "details",
      {},
      h("summary", {}, title),
      h(
        "div",
        { class: "fields" },
        schemas.map(([name, schema]) => settingField(form, name, schema, settings[name])),
      ),
    ),
  );
  return [
    actions(
      linkButton("Open the display", "/", { target: "_blank" }),
      button("Show the PIN", openPinSheet),
      button("Keyboard", openKeysSheet),
      linkButton("Campaigns and backups", "/gm/campaigns"),
      linkButton("Check or shut down the kit", "/gm/doctor"),
    ),
    h("h2", {}, "House rules"),
    actions(
      linkButton("Rules page", "/rules", { target: "_blank" }),
      linkButton("Save as a file", "/gm/house-rules.toml"),
      importButton("Load a file"),
    ),
    h("div", { id: "settings", class: "stack" }, sections),
  ];
}
