// What the GM can do to one campaign: export it, go back to a backup, rename it and delete it.

import { actions, aside, button, nameAndFacts } from "../../components/controls.js";
import { submit, text } from "../../components/fields.js";
import { closeSheet, openSheet } from "../../components/sheet.js";
import { h } from "../../lib/dom.js";
import { fetched } from "../../lib/fetched.js";
import { download, request } from "../../lib/server.js";
import { toast } from "../../lib/toast.js";
import { counted, joined } from "../../lib/words.js";
/** @import { BackupList, ListedBackup } from "../../lib/types.js" */

export const HERE = "/gm/campaigns";

/** @param {number} seconds Since 1970. */
export const dayAndTime = (seconds) =>
  new Date(seconds * 1000).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @param {ListedBackup} backup */
export const howFarItGoes = ({ actions, last_action }) =>
  joined([counted(actions, "action"), last_action && `ending with “${last_action}”`], ", ");

/** @param {string} name */
export const exportCampaign = (name) => download(`${HERE}/export?${new URLSearchParams({ name })}`, `${name}.acehigh`);

/** @type {(method: "POST" | "DELETE", path: string, body: object, done: string) => Promise<void>} */
async function finish(method, path, body, done) {
  await request(method, HERE + path, body);
  closeSheet();
  toast(done);
}

/** @param {string} name */
export const openBackupsSheet = (name) =>
  openSheet(() => {
    /** @type {BackupList | undefined} */
    const list = fetched(`${HERE}/backups?${new URLSearchParams({ name })}`);
    /** @param {ListedBackup} backup */
    function row(backup) {
      const facts = joined([
        howFarItGoes(backup),
        backup.release !== list?.release && `from release ${backup.release}`,
      ]);
      const choose = () => openGoingBackSheet(name, backup);
      return h(
        "li",
        { key: backup.number },
        button(nameAndFacts(dayAndTime(backup.made_at_s), facts), choose, { class: "who" }),
      );
    }
    return {
      title: `Backups of ${name}`,
      body: list && [
        list.unreadable > 0 && h("p", { class: "problem" }, `${counted(list.unreadable, "backup")} cannot be read.`),
        list.backups.length > 0
          ? aside("Tap one to go back to it. The newest is first, and the times are by the kit’s clock.")
          : h("p", {}, "There are none yet. One is made every five minutes of play."),
        h("ul", { id: "backups", class: "rows" }, list.backups.map(row)),
      ],
    };
  });

/** @type {(name: string, backup: ListedBackup) => void} */
const openGoingBackSheet = (name, backup) =>
  openSheet(() => ({
    title: `Go back to ${dayAndTime(backup.made_at_s)}?`,
    body: [
      h("p", {}, `“${name}” will have ${howFarItGoes(backup)}.`),
      aside("It is backed up first as it is now, so you can change your mind."),
      actions(
        button("Choose another", () => openBackupsSheet(name)),
        button("Go back", () => finish("POST", "/go-back", { name, backup: backup.number }, "Gone back."), {
          class: "primary",
        }),
      ),
    ],
  }));

/** @param {string} name */
export const openRenamingSheet = (name) =>
  openSheet((_, form) => {
    const fields = [
      text(form, "new_name", "New name", { value: name, maxlength: 40, required: true, wide: true, autofocus: true }),
      submit("Rename it"),
    ];
    return {
      title: `Rename ${name}`,
      body: form.draw(fields, (given) => finish("POST", "/rename", { name, ...given }, "Renamed.")),
    };
  });

/** @type {(name: string, canExport: boolean) => void} */
export const openDeletingSheet = (name, canExport) =>
  openSheet(() => ({
    title: `Delete ${name}?`,
    body: [
      h("p", {}, "Its history, its monsters and all its backups go with it. Only an export can bring it back."),
      actions(
        canExport && button("Export it first", () => exportCampaign(name)),
        button("Delete it for good", () => finish("DELETE", "/list", { name }, `Deleted “${name}”.`), {
          class: "problem",
        }),
      ),
    ],
  }));
