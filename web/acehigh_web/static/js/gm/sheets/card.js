// Corrects, swaps or discards a card: one tap to open, and one to finish.

import { isRed, RANKS, short, spoken, SUITS } from "../../components/cards.js";
import { actions, aside, button } from "../../components/controls.js";
import { checkbox } from "../../components/fields.js";
import { finishButton, finishWith } from "../../components/sheet.js";
import { h } from "../../lib/dom.js";
import { possessive } from "../../lib/words.js";
import { openSheet, placeOf, withName } from "../game.js";
import { lessonFrom, lessonLine, snapshot } from "../learnt.js";
/** @import { Content } from "../../lib/dom.js" */
/** @import { Command, GmCombatant, GmView } from "../../lib/types.js" */
/** @typedef {{ who: string, slot: number, card: string, misread?: boolean }} Naming `who` is a name. */

const DECK = [...Object.keys(SUITS).flatMap((suit) => RANKS.map((rank) => rank + suit)), "JOKER"];

/** @param {string} card */
const copiesInADeck = (card) => (card === "JOKER" ? 2 : 1);

/**
 * A button for every card. Those that are `out` are struck through.
 * @type {(choose: (card: string) => unknown, out?: (string | null)[]) => Content}
 */
export function cardKeys(choose, out = []) {
  const keys = DECK.map((card) => {
    const isOut = out.filter((each) => each === card).length >= copiesInADeck(card);
    const kinds = [isRed(card) && "red", isOut && "out", card === "JOKER" && "joker", card[0] === "A" && "first"];
    return button(short(card), () => choose(card), { class: kinds, "aria-label": spoken(card) });
  });
  return h("div", { class: "deck" }, keys);
}

/**
 * The same buttons, each of which sends a command and closes the sheet.
 * @type {(commandFor: (card: string) => Command, out?: (string | null)[]) => Content}
 */
export const deckGrid = (commandFor, out) => cardKeys((card) => finishWith(commandFor(card)), out);

/**
 * The others who hold the named card, if between them they hold every copy of it.
 * @type {(view: GmView, naming: Naming) => GmCombatant[]}
 */
function rivals(view, { who, card }) {
  const others = view.combatants.filter((each) => each.name !== who);
  const copies = others.flatMap((each) => each.hand).filter((each) => each === card).length;
  return copies >= copiesInADeck(card) ? others.filter((each) => each.hand.includes(card)) : [];
}

/**
 * Names a dealt card. If someone else holds it, the two were most likely crossed, so a swap is offered first.
 * @type {(view: GmView, naming: Naming) => unknown}
 */
export const nameCard = (view, naming) =>
  rivals(view, naming).length > 0 ? openCrossedSheet(naming) : finishWith({ type: "correct", ...naming });

/** @param {Naming} naming */
const openCrossedSheet = (naming) =>
  openSheet((view) => {
    const { who, slot, card } = naming;
    const holders = rivals(view, naming);
    if (holders.length === 0) return undefined;
    const swapButtons = holders.map(({ id, name, hand }) =>
      finishButton(
        `Swap with ${name}`,
        { type: "swap", who, slot, to: id, to_slot: hand.indexOf(card) },
        { key: id, class: "primary" },
      ),
    );
    return {
      title: `${holders[0].name} has the ${spoken(card)}`,
      body: [
        h("p", {}, "Did the two cards go to the wrong people?"),
        actions(swapButtons),
        aside(`If not, it becomes ${possessive(who)}, and you are asked what ${possessive(holders[0].name)} card is.`),
        actions(finishButton(`Give it to ${who}`, { type: "correct", ...naming })),
      ],
    };
  });

/** @type {(view: GmView, owner: GmCombatant, slot: number) => Content[]} */
function swaps(view, owner, slot) {
  return view.combatants
    .filter((other) => other.id !== owner.id)
    .flatMap((other) => {
      const cards = other.cards_owed ? [...other.hand, null] : other.hand;
      return cards.map((card, to_slot) => {
        const named = (/** @type {typeof short} */ inWords) =>
          card ? `${possessive(other.name)} ${inWords(card)}` : other.name;
        return finishButton(
          named(short),
          { type: "swap", who: owner.id, slot, to: other.id, to_slot },
          { key: `${other.id} ${to_slot}`, "aria-label": `Swap with ${named(spoken)}` },
        );
      });
    });
}

/** @type {(name: string, slot: number) => void} */
export const openCardSheet = (name, slot) =>
  openSheet((view, form) => {
    const owner = withName(view, name);
    if (!owner || slot >= owner.hand.length) return undefined;
    const who = owner.id;
    const out = [...view.deck.used, ...view.combatants.flatMap((each) => each.hand)];
    const card = owner.hand[slot];
    const place = placeOf(view, who);
    const others = swaps(view, owner, slot);
    const picture = owner.pictures[slot];
    const isAsked = view.prompts.some((each) => each.kind === "unsure_card" && each.who === name && each.slot === slot);
    const misread = checkbox(form, "misread", "The camera misread this: teach the deck");
    const teaching = isAsked ? aside("Naming it teaches the deck.") : h("div", { class: "fields" }, misread);
    const lesson = lessonFrom(view, owner, slot);
    return {
      title: `${possessive(name)} card`,
      body: [
        card &&
          place?.can_choose &&
          card !== place.card &&
          finishButton(`Keep the ${spoken(card)}`, { type: "choose", who, card }, { class: "primary" }),
        picture && h("div", { class: "beside seen" }, snapshot(picture), lesson ? lessonLine(lesson) : teaching),
        cardKeys((right) => nameCard(view, { who: name, slot, card: right, misread: misread.value }), out),
        others.length > 0 && [aside("Or swap with"), actions(others)],
        aside("Or take it away"),
        actions(
          finishButton("Discard", { type: "discard", who, slot, shift: false }),
          view.phase === "dealing" && finishButton("Discard and shift", { type: "discard", who, slot, shift: true }),
        ),
      ],
    };
  });
