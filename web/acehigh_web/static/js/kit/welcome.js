// The console's address on the display: between fights, and from start-up until the game moves on.

import { byId, h, redraw } from "../dom.js";
import { ask, currentView } from "../server.js";

const LOOK_MS = 250;
// Wi-Fi often comes up after the display does.
const ADDRESS_MS = 3000;
let firstTurn, address;
let askedAt = -Infinity;

function isWanted(view) {
  firstTurn ??= view.turn;
  if (view.turn !== firstTurn) firstTurn = -1;
  return view.phase === "idle" || view.turn === firstTurn;
}

function content({ link, qr }) {
  if (!link) return h("p", { class: "quiet" }, "Phones cannot reach this table: it is not being served on a network.");
  return [h("h2", {}, "GM: scan to sign in"), h("img", { src: qr, alt: "" }), h("p", {}, link.replace("http://", ""))];
}

function look() {
  const view = currentView();
  const wanted = Boolean(view) && isWanted(view);
  if (wanted && performance.now() - askedAt > ADDRESS_MS) {
    askedAt = performance.now();
    // The display already says so when it has lost the server.
    ask("GET", "/welcome").then((answer) => (address = answer), () => {});
  }
  // Someone with no network who has started a fight does not need telling.
  byId("welcome").hidden = !(wanted && address && (address.link || !view.combatants.length));
  if (address) redraw(byId("welcome"), address, () => content(address));
}

setInterval(look, LOOK_MS);
