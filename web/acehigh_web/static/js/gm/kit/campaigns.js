// The GM's list of campaigns, and the offer of a backup when one is damaged.

import { actions, aside, button, fileButton, linkButton } from "../../components/controls.js";
import { submit, text } from "../../components/fields.js";
import { sheetDialog } from "../../components/sheet.js";
import { h } from "../../lib/dom.js";
import { fetched } from "../../lib/fetched.js";
import { formFor } from "../../lib/form.js";
import { startLivePage } from "../../lib/page.js";
import { request } from "../../lib/server.js";
import { toast } from "../../lib/toast.js";
import { counted } from "../../lib/words.js";
import {
  dayAndTime,
  exportCampaign,
  HERE,
  howFarItGoes,
  openBackupsSheet,
  openDeletingSheet,
  openRenamingSheet,
} from "./campaign_sheets.js";
/** @import { Content } from "../../lib/dom.js" */
/** @import { BackupOffer, CampaignList, GmView, ListedCampaign } from "../../lib/types.js" */

// An export changes the list, but not the view.
const REFRESH_MS = 3000;
const ABOUT_RESTORING =
  "It is added beside the others, and replaces nothing. An export holds a campaign, its monsters and the taught decks, but no PIN.";

/** @param {string} name */
const switchTo = (name) => request("PUT", `${HERE}/in-use`, { name });

/** @param {FormData} body */
function restore(body) {
  toast("Checking the export…");
  return request("POST", `${HERE}/restore`, body);
}

/** @param {BackupOffer} backup */
function whatIsMissing({ missing }) {
  if (missing === null) return "Anything later must be entered again.";
  return missing
    ? `It lacks the last ${counted(missing, "action")}, which must be entered again.`
    : "Nothing is missing.";
}

/** @param {CampaignList} list */
function offerOfABackup({ in_use, backup }) {
  const recover = () => request("POST", `${HERE}/recover`);
  const found = backup
    ? `Its last good backup holds ${howFarItGoes(backup)}. ${whatIsMissing(backup)}`
    : "It has no good backup. Restore an export below, or start it again with nothing in it.";
  return [
    h("p", { class: "problem" }, `“${in_use}” is damaged. Its files have been set aside, and are kept.`),
    h("p", {}, found),
    backup ? button("Go back to the backup", recover, { class: "primary" }) : button("Start it again, empty", recover),
  ];
}

/** @param {CampaignList} list */
function problemPanel(list) {
  const isDamaged = list.campaigns.some((each) => each.damaged && each.name === list.in_use);
  const retry = [h("p", { class: "problem" }, list.problem), button("Try again", () => switchTo(list.in_use))];
  return h("div", { class: "panel" }, isDamaged ? offerOfABackup(list) : retry);
}

/** @type {(campaign: ListedCampaign, isInUse: boolean) => Content} */
function campaignPanel({ name, damaged, exported_at_s }, isInUse) {
  const tags = [isInUse && "In use", damaged && "Damaged"].map((tag) => tag && h("span", { class: "tag" }, tag));
  return h(
    "li",
    { key: name, class: ["panel", isInUse && "question"] },
    h("div", { class: "beside" }, h("h2", {}, name), tags),
    aside(exported_at_s ? `Last exported ${dayAndTime(exported_at_s)}` : "No export on record"),
    actions(
      !isInUse && button("Switch to it", () => switchTo(name), { "aria-label": `Switch to ${name}` }),
      !damaged && button("Export", () => exportCampaign(name), { "aria-label": `Export ${name}` }),
      button("Backups", () => openBackupsSheet(name), { "aria-label": `Backups of ${name}` }),
      button("Rename", () => openRenamingSheet(name), { "aria-label": `Rename ${name}` }),
      !isInUse && button("Delete", () => openDeletingSheet(name, !damaged), { "aria-label": `Delete ${name}` }),
    ),
  );
}

function newCampaignForm() {
  const form = formFor("new campaign");
  const fields = [
    text(form, "name", "Name", { maxlength: 40, required: true, wide: true }),
    submit("Start it, and switch to it", { class: "wide" }),
  ];
  return form.draw(fields, async (given) => {
    await request("POST", `${HERE}/list`, given);
    form.forget("name");
  });
}

/** @param {GmView} view */
function campaignsPage(view) {
  /** @type {CampaignList | undefined} */
  const list = fetched(`${HERE}/list`, { everyMs: REFRESH_MS });
  const section = h(
    "section",
    {},
    h("div", { id: "problem", role: "alert" }, list?.problem && problemPanel(list)),
    h(
      "ul",
      { id: "campaigns", class: "stack" },
      list?.campaigns.map((each) => campaignPanel(each, each.name === list.in_use)),
    ),
    h("h2", {}, "Start another"),
    newCampaignForm(),
    h("h2", {}, "Restore an export"),
    h("p", { class: "quiet" }, ABOUT_RESTORING),
    fileButton("Choose a file", "file", restore),
  );
  const header = h("header", { class: "top" }, h("h1", {}, "Campaigns"), linkButton("Console", "/gm"));
  return [h("div", { class: "console" }, header, h("main", {}, section)), sheetDialog(view)];
}

startLivePage("gm", campaignsPage);
