// Sets, corrects, swaps or discards a card: one tap to open, and one to finish.

import { isRed, RANKS, short, spoken, SUITS } from "../cards.js";
import { button, h } from "../dom.js";
import { currentView } from "../server.js";
import { finishWith, openSheet } from "../sheet.js";

export function deckGrid(view, pick) {
  const out = view ? [...view.deck.used, ...view.combatants.flatMap((each) => each.hand)] : [];
  const cards = Object.keys(SUITS).flatMap((suit) => RANKS.map((rank) => rank + suit));
  const key = (card) => {
    const isOut = out.filter((each) => each === card).length > (card === "JOKER" ? 1 : 0);
    const kinds = [isRed(card) && "red", isOut && "out", card === "JOKER" && "joker", card[0] === "A" && "first"];
    return button(short(card), () => pick(card), { class: kinds, "aria-label": spoken(card) });
  };
  return h("div", { class: "deck" }, [...cards, "JOKER"].map(key));
}

function swaps(view, owner, slot) {
  return view.combatants
    .filter((other) => other.id !== owner.id)
    .flatMap((other) =>
      [...other.hand, ...(other.cards_owed ? [undefined] : [])].map((card, to_slot) =>
        button(card ? `${other.name}’s ${short(card)}` : other.name, () => finishWith({ type: "swap", who: owner.id, slot, to: other.id, to_slot }), {
          "aria-label": `Swap with ${other.name}${card ? `’s ${spoken(card)}` : ""}`,
        }),
      ),
    );
}

export function openCardSheet(name, slot) {
  const view = currentView();
  const owner = view.combatants.find((each) => each.name === name);
  if (slot >= owner.hand.length) {
    openSheet(`Deal to ${name}`, deckGrid(view, (card) => finishWith({ type: "deal", to: owner.id, card })));
    return;
  }
  const card = owner.hand[slot];
  const place = view.order.find((each) => each.id === owner.id);
  const discard = (label, shift) => button(label, () => finishWith({ type: "discard", who: owner.id, slot, shift }));
  const others = swaps(view, owner, slot);
  openSheet(
    `${name}’s card`,
    place?.can_choose && card !== place.card && button(`Keep the ${spoken(card)}`, () => finishWith({ type: "choose", who: owner.id, card }), { class: "primary" }),
    deckGrid(view, (right) => finishWith({ type: "correct", who: owner.id, slot, card: right })),
    others.length > 0 && [h("p", { class: "quiet small" }, "Or swap with"), h("div", { class: "actions" }, others)],
    h("p", { class: "quiet small" }, "Or take it away"),
    h("div", { class: "actions" }, discard("Discard", false), view.phase === "dealing" && discard("Discard and shift", true)),
  );
}
