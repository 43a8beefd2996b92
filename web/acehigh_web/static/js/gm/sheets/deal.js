// Dealing with no camera: the kit deals, or the GM picks or types the cards, going on from one combatant to the next.

import { short } from "../../components/cards.js";
import { actions, button, commandButton } from "../../components/controls.js";
import { submit, text } from "../../components/fields.js";
import { isInDeal } from "../../components/lineup.js";
import { h } from "../../lib/dom.js";
import { send } from "../../lib/server.js";
import { joined } from "../../lib/words.js";
import { hasKeyboard } from "../fight/dice_entry.js";
import { openSheet } from "../game.js";
import { cardKeys } from "./card.js";
/** @import { Content } from "../../lib/dom.js" */
/** @import { GmCombatant, GmView } from "../../lib/types.js" */

const LONGEST_LINE = 1200;

/**
 * Those in the deal, going round the table from `firstId`. The view lists combatants in dealing order.
 * @type {(view: GmView, firstId?: string) => GmCombatant[]}
 */
function roundTheTable({ combatants }, firstId) {
  const found = combatants.findIndex((each) => each.id === firstId);
  const start = Math.max(0, found);
  const all = [...combatants.slice(start), ...combatants.slice(0, start)];
  return all.filter(isInDeal);
}

/** @param {GmCombatant} combatant Such as "Mao K♥ __", with a gap for each card that is owed. */
const nameAndHand = ({ name, hand, cards_owed }) =>
  joined([name, ...hand.map((card) => (card ? short(card) : "?")), ...Array(cards_owed).fill("__")], "\u00a0");

/**
 * Stays open until everyone has a card.
 * @param {string} [firstId] Who gets the first card, if not the next in dealing order.
 */
export const openDealSheet = (firstId) =>
  openSheet((view, form) => {
    const inTheDeal = roundTheTable(view, firstId);
    const next = inTheDeal.find((each) => each.cards_owed > 0);
    if (!next) return undefined;
    const { id, name } = next;
    // With no name, a card goes to whoever is next when it arrives, so a quick hand need not wait for each answer.
    const to = name === view.dealing_to?.name ? undefined : id;
    const out = [...view.deck.used, ...inTheDeal.flatMap((each) => each.hand)];
    const line = text(form, "cards", "Or type the cards that are owed, in that order", {
      placeholder: "kh 2c js",
      maxlength: LONGEST_LINE,
      required: true,
      wide: true,
      autocapitalize: "none",
      autocorrect: "off",
      spellcheck: "false",
      autofocus: hasKeyboard(),
    });
    return {
      title: `Deal to ${name}`,
      body: [
        cardKeys((card) => send({ type: "deal", to, card }), out),
        h("p", { class: "deal-so-far small", tabindex: 0 }, joined(inTheDeal.map(nameAndHand))),
        form.draw([line, submit("Deal these", { class: "wide" })], async ({ cards }) => {
          await send({ type: "deal_line", to, cards });
          form.forget("cards");
        }),
      ],
    };
  });

/**
 * The ways to deal with no camera, while anyone is owed a card.
 * @type {(view: GmView) => Content}
 */
export const dealButtons = ({ dealing_to, shuffle_due, turn }) =>
  dealing_to &&
  actions(
    commandButton("Deal for me", { type: "deal_for_me", turn }),
    !shuffle_due && button("Pick cards", () => openDealSheet()),
  );
