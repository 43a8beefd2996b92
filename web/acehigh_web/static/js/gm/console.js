import { back, next, wireKeyboard } from "../buttons.js";
import { byId, toast } from "../dom.js";
import { currentView, orToast, post, watch } from "../server.js";
import { drawCamera } from "./camera.js";
import { drawFight } from "./fight.js";
import { loadMonsters } from "./monsters.js";
import { openKeysSheet, SHORTCUTS } from "./moves.js";
import { drawParty } from "./party.js";
import { drawPrepare } from "./prepare.js";
import { drawPrompts } from "./prompts.js";
import { drawSettings } from "./settings.js";
import { refreshDeck } from "./teaching.js";

function showTab() {
  const tabs = [...document.querySelectorAll("[data-tab]")];
  const shown = tabs.find((tab) => `#${tab.dataset.tab}` === location.hash) ?? tabs[0];
  for (const tab of tabs) tab.hidden = tab !== shown;
  for (const link of document.querySelectorAll(".tabs a")) link.ariaCurrent = String(link.hash === `#${shown.dataset.tab}`);
  if (shown.dataset.tab === "camera") refreshDeck();
}

function nextLabel(view) {
  if (view.next_does === "start") return "Start the fight";
  if (view.next_does === "shuffled") return "Shuffled";
  if (view.phase === "dealing" && !view.deal_complete) return "Waiting for cards";
  return view.up_next ? `Next: ${view.up_next}` : "Next round";
}

for (const [type, done] of [["undo", "Undone"], ["redo", "Redone"]]) {
  byId(type).addEventListener("click", () => {
    const action = currentView()[type];
    orToast(post({ type }).then(() => toast(`${done}: ${action}`)));
  });
}
byId("next").addEventListener("click", next);
byId("back").addEventListener("click", back);
byId("show-keys").addEventListener("click", openKeysSheet);
window.addEventListener("hashchange", showTab);
showTab();
wireKeyboard(SHORTCUTS);

watch("gm", (view) => {
  byId("title").textContent = view.round ? `Round ${view.round}` : "Ace High";
  for (const type of ["undo", "redo"]) Object.assign(byId(type), { disabled: !view[type], title: view[type] ?? "" });
  byId("next").textContent = nextLabel(view);
  byId("next").disabled = view.next_does === "next" && view.phase === "dealing" && !view.deal_complete;
  byId("back").disabled = view.phase === "idle";
  for (const draw of [drawPrompts, drawFight, drawParty, drawPrepare, drawCamera, drawSettings, loadMonsters]) draw(view);
});
