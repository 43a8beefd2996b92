// The demo's stand-ins for the camera and the real buttons.

import { back, next, wirePlayerButton } from "./buttons.js";
import { byId, h, redraw } from "./dom.js";
import { keepFresh } from "./preview.js";
import { dealFromPhoto, onFile } from "./server.js";

byId("next").addEventListener("click", next);
byId("back").addEventListener("click", back);
onFile(byId("photo"), "photo", dealFromPhoto);
keepFresh(byId("preview"));

export function drawDemo(view) {
  const pods = byId("pods");
  const players = view.combatants.filter((each) => each.seat).map(({ seat, name }) => ({ seat, name }));
  redraw(pods, players, () => players.map(({ seat, name }) => wirePlayerButton(h("button", { class: "lamp" }, name), seat)));
  players.forEach(({ seat }, number) => (pods.children[number].dataset.lamp = view.lamps[seat]));
}
