// Invites a player's phone to a seat.

import { button, h } from "../dom.js";
import { ask, orToast } from "../server.js";
import { openSheet } from "../sheet.js";

export async function invite(player, method = "GET") {
  const { link, qr, reachable } = await ask(method, `/gm/seats/${player.seat}`);
  openSheet(
    `${player.name}, scan this`,
    h("img", { class: "qr", src: qr, alt: `QR code for seat ${player.seat}` }),
    !reachable && h("p", { class: "problem" }, "Phones cannot reach this computer: join a network, and start Ace High with --host 0.0.0.0."),
    h("a", { class: "small", href: link, target: "_blank" }, link),
    button("Sign this seat’s phones out", () => orToast(invite(player, "DELETE"))),
  );
}
