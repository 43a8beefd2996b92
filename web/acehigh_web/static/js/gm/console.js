// The GM's console: its frame, and the tab that is open.

import { back, listenToKeys, next } from "../components/buttons.js";
import { button, linkButton } from "../components/controls.js";
import { sheetDialog } from "../components/sheet.js";
import { h } from "../lib/dom.js";
import { redraw } from "../lib/drawing.js";
import { startLivePage } from "../lib/page.js";
import { request, send } from "../lib/server.js";
import { toast } from "../lib/toast.js";
import { capital } from "../lib/words.js";
import { moveDock } from "./fight/move_buttons.js";
import { facts, isWide, WIDE_SCREEN } from "./game.js";
import { promptPanels } from "./prompts.js";
import { cameraTab } from "./tabs/camera.js";
import { fightTab } from "./tabs/fight.js";
import { partyTab } from "./tabs/party.js";
import { prepareTab } from "./tabs/prepare.js";
import { settingsTab } from "./tabs/settings.js";
import { SHORTCUTS, toolButtons } from "./tools.js";
/** @import { Content } from "../lib/dom.js" */
/** @import { GmView } from "../lib/types.js" */

const TABS = [
  { name: "fight", draw: fightTab, hasTools: true },
  { name: "party", draw: partyTab, hasTools: true },
  { name: "prepare", draw: prepareTab },
  { name: "camera", draw: cameraTab },
  { name: "settings", draw: settingsTab },
];

/** @type {(type: "undo" | "redo", action: string | null) => Content} */
function historyButton(type, action) {
  async function step() {
    await send({ type });
    toast(`${type === "undo" ? "Undone" : "Redone"}: ${action}`);
  }
  return button(capital(type), step, { id: type, disabled: !action, title: action });
}

/** @type {(view: GmView, tabs: Content) => Content} */
const header = (view, tabs) =>
  h(
    "header",
    { class: "top" },
    h(
      "div",
      { class: "heading" },
      h("h1", { id: "title" }, view.round ? `Round ${view.round}` : "Ace High"),
      view.campaign && h("p", { id: "campaign", class: "quiet small" }, view.campaign),
    ),
    tabs,
    facts.is_demo && h("span", { class: "tag" }, "Simulated"),
    historyButton("undo", view.undo),
    historyButton("redo", view.redo),
  );

/** @type {(message: string, control: Content, isFault?: boolean) => Content} */
const noticeWith = (message, control, isFault = true) =>
  h("div", { class: ["panel notice", isFault && "problem"] }, h("p", {}, message), control);

/** @param {GmView} view */
function notices(view) {
  const { campaign, files, export: overdue, ...others } = view.devices;
  const faults = Object.values(others).filter((device) => device.fault);
  const toCampaigns = linkButton("Campaigns", "/gm/campaigns");
  const dismiss = button("Dismiss", () => request("DELETE", "/gm/campaigns/mended"));
  const advice = (view.dealing_to && view.devices.reader?.advice) || [];
  const shuffle =
    view.phase === "acting" &&
    view.shuffle_due &&
    `${view.shuffle_reason}: shuffle the used cards, and tap “I shuffled”.`;
  const all = [...faults.map((device) => device.message), ...advice, shuffle];
  return h(
    "div",
    { id: "notices", class: "stack" },
    campaign && noticeWith(campaign.message, toCampaigns),
    files && noticeWith(files.message, dismiss),
    all.map((notice) => notice && h("p", { class: "panel problem" }, notice)),
    overdue && view.phase === "idle" && noticeWith(overdue.message, toCampaigns, false),
  );
}

/** @param {GmView} view */
function nextButton({ next_does, phase, deal_complete, up_next }) {
  const isWaiting = next_does === "next" && phase === "dealing" && !deal_complete;
  const labels = {
    start: "Start the fight",
    shuffled: "I shuffled",
    next: up_next ? `Next: ${up_next}` : "Next round",
  };
  return button(isWaiting ? "Waiting for cards" : labels[next_does], next, {
    id: "next",
    class: "primary",
    disabled: isWaiting,
  });
}

/** @param {GmView} view */
function consolePage(view) {
  const tab = TABS.find(({ name }) => `#${name}` === location.hash) ?? TABS[0];
  const links = TABS.map(({ name }) =>
    h("a", { href: `#${name}`, "aria-current": String(name === tab.name) }, capital(name)),
  );
  const isFight = tab.name === "fight";
  return [
    h(
      "div",
      { class: ["console", isFight && isWide() && "three-panes"] },
      header(view, h("nav", { class: "tabs", "aria-label": "Console" }, links)),
      h(
        "main",
        {},
        notices(view),
        !isFight && promptPanels(view, { onlyOpen: true }),
        h("section", { key: tab.name }, tab.draw(view)),
      ),
      h(
        "footer",
        { class: "bar" },
        isFight && !isWide() && moveDock(view),
        tab.hasTools && h("div", { id: "tools", class: "actions tools" }, toolButtons(view)),
        button("Back", back, { id: "back", disabled: view.phase === "idle" }),
        nextButton(view),
      ),
    ),
    sheetDialog(view),
  ];
}

window.addEventListener("hashchange", redraw);
WIDE_SCREEN.addEventListener("change", redraw);
listenToKeys(SHORTCUTS);
startLivePage("gm", consolePage);
