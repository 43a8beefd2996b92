// Signs the GM in by a knock on the table's own buttons.

import { byId, h, setChildren, toast } from "../dom.js";
import { ask } from "../server.js";

const POLL_MS = 500;
const pause = () => new Promise((resolve) => setTimeout(resolve, POLL_MS));

function showKnock(shown) {
  byId("knock").hidden = !shown;
  byId("ask-to-knock").hidden = shown;
}

async function knock() {
  const { ticket, taps } = await ask("PUT", "/gm/knock");
  setChildren(byId("taps"), taps.map((tap) => h("li", { class: tap }, tap === "next" ? "Next" : "Back")));
  showKnock(true);
  while (!(await ask("POST", "/gm/knock", { ticket })).knocked) await pause();
  location.assign("/gm");
}

byId("ask-to-knock").addEventListener("click", () =>
  knock().catch((error) => {
    showKnock(false);
    toast(error.message);
  }),
);
