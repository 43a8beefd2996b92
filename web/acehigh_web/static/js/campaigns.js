// The GM's list of campaigns, and the offer of a backup when one is damaged.

import { button, byId, h, redraw, toast } from "./dom.js";
import { ask, onFile, orToast, watch } from "./server.js";

const HERE = "/gm/campaigns";
const request = (method, path, body) => ask(method, `${HERE}/${path}`, body).then(draw);

// Fetched first, so that a refusal is a message here and not a page of JSON.
async function download(name) {
  const response = await fetch(`${HERE}/export?${new URLSearchParams({ name })}`);
  if (!response.ok) throw new Error((await response.json()).error);
  const link = h("a", { href: URL.createObjectURL(await response.blob()), download: `${name}.acehigh` });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

function offer({ in_use, backup }) {
  const recover = () => orToast(request("POST", "recover"));
  const last = backup?.last_action ? `, and ends with “${backup.last_action}”` : "";
  const found = backup
    ? `Its last good backup holds ${backup.actions.toLocaleString("en")} actions${last}. Anything later must be entered again.`
    : "It has no good backup. Restore an export below, or start it again with nothing in it.";
  return [
    h("p", { class: "problem" }, `“${in_use}” is damaged. Its files have been set aside, and are kept.`),
    h("p", {}, found),
    backup ? button("Go back to the backup", recover, { class: "primary" }) : button("Start it again, empty", recover),
  ];
}

function problemPanel(summary) {
  if (!summary.problem) return null;
  const isDamaged = summary.campaigns.some((each) => each.damaged && each.name === summary.in_use);
  const retry = button("Try again", () => orToast(request("PUT", "in-use", { name: summary.in_use })));
  return h("div", { class: "panel" }, isDamaged ? offer(summary) : [h("p", { class: "problem" }, summary.problem), retry]);
}

function campaignPanel({ name, damaged }, inUse) {
  const switchTo = () => orToast(request("PUT", "in-use", { name }));
  const tags = [inUse && "In use", damaged && "Damaged"].filter(Boolean);
  const actions = [
    !inUse && button("Switch to it", switchTo, { "aria-label": `Switch to ${name}` }),
    !damaged && button("Export", () => orToast(download(name)), { "aria-label": `Export ${name}` }),
  ].filter(Boolean);
  return h(
    "li",
    { class: ["panel", inUse && "question"] },
    h("div", { class: "beside" }, h("h2", {}, name), tags.map((tag) => h("span", { class: "tag" }, tag))),
    actions.length > 0 && h("div", { class: "actions" }, actions),
  );
}

function draw(summary) {
  redraw(byId("problem"), summary, () => problemPanel(summary));
  redraw(byId("campaigns"), summary, () => summary.campaigns.map((each) => campaignPanel(each, each.name === summary.in_use)));
}

byId("create").addEventListener("submit", (event) => {
  event.preventDefault();
  const form = event.target;
  orToast(request("POST", "list", Object.fromEntries(new FormData(form))).then(() => form.reset()));
});

onFile(byId("restore"), "file", (form) => {
  toast("Checking the export…");
  orToast(request("POST", "restore", form));
});

watch("gm", () => orToast(request("GET", "list")));
