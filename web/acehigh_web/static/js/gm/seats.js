// Invites a player's phone to a seat.

import { button, byId, h, redraw } from "../dom.js";
import { ask, orToast } from "../server.js";
import { openSheet } from "./sheet.js";

async function invite(player, method = "GET") {
  const { link, qr, reachable } = await ask(method, `/gm/seats/${player.seat}`);
  openSheet(
    `${player.name}, scan this`,
    h("img", { class: "qr", src: qr, alt: `QR code for seat ${player.seat}` }),
    !reachable && h("p", { class: "problem" }, "Phones cannot reach this computer: join a network, and start Ace High with --host 0.0.0.0."),
    h("a", { class: "small", href: link, target: "_blank" }, link),
    button("Sign this seat’s phones out", () => orToast(invite(player, "DELETE"))),
  );
}

export function drawSeats(view) {
  const players = view.combatants.filter((each) => each.seat).map(({ seat, name }) => ({ seat, name }));
  const row = (player) =>
    h(
      "li",
      {},
      h("p", { class: "who" }, h("strong", {}, player.name), h("span", { class: "quiet small" }, `Seat ${player.seat}`)),
      button("QR code", () => orToast(invite(player)), { "aria-label": `QR code for ${player.name}` }),
    );
  redraw(byId("seats"), players, () => (players.length ? players.map(row) : h("li", {}, h("p", { class: "who" }, "Add a player with a seat first."))));
}
