// The player's character: how it is doing, and what the player can do with it.

import {
  canSpendHitDie,
  knownMonsters,
  languagesInWords,
  levelInWords,
  openHitDieSheet,
  openLanguageSheet,
  openNominateSheet,
  openPassSheet,
  openPotionSheet,
} from "../components/character_moves.js";
import { button, definitions, linkButton } from "../components/controls.js";
import { conditionInWords, deathSaves, hitPoints } from "../components/lineup.js";
import { portrait } from "../components/portrait.js";
import { openSheetAbout } from "../components/sheet.js";
import { h } from "../lib/dom.js";
import { joined } from "../lib/words.js";
/** @import { Content } from "../lib/dom.js" */
/** @import { SeatCombatant, SeatView } from "../lib/types.js" */

/** @type {(view: SeatView, seat: number, me?: SeatCombatant) => Content} */
export function characterHeading(view, seat, me) {
  if (!me) return [h("h1", {}, "Empty seat"), h("p", { class: "quiet" }, `Seat ${seat}`)];
  const body = me.members?.[0];
  const facts = [
    me.max_hp && `${hitPoints(me)} hit points`,
    me.ac && `AC ${me.ac}`,
    view.round ? `Round ${view.round}` : `Seat ${seat}`,
  ];
  const tags = [
    me.inspired && "★ Inspiration card",
    !me.standing && joined([me.health, deathSaves(me)]),
    ...(body?.conditions ?? []).map(conditionInWords),
    ...(body?.stances ?? []),
    body?.concentrating && `concentrating on ${body.concentrating}`,
  ];
  return [
    h("h1", {}, portrait(view, me.id), me.name),
    h("p", { class: "quiet" }, joined(facts)),
    h(
      "ul",
      { class: "tags" },
      tags.map((tag) => tag && h("li", {}, tag)),
    ),
  ];
}

/** @param {SeatCombatant} character */
const openCharacterSheet = (character) =>
  openSheetAbout(character, (me, { settings }) => {
    const rows = [
      ["Level", levelInWords(me)],
      ["Hit Dice", `${me.hit_dice_left} of ${me.level}, d${me.hit_die}`],
      settings.languages && ["Languages", languagesInWords(me)],
      settings.mulligans && ["Mulligans", `${me.mulligans_left} left this level`],
      settings.monster_knowledge && ["Knows", knownMonsters(me).join(", ") || "no monsters yet"],
    ];
    return {
      title: me.name,
      body: [
        definitions(rows.filter((row) => row !== false)),
        settings.languages && Boolean(me.languages_unnamed) && button("Name a language", () => openLanguageSheet(me)),
        linkButton("The rules at this table", "/rules"),
      ],
    };
  });

/** @type {(view: SeatView, me: SeatCombatant) => Content} */
export const characterMoves = ({ settings }, me) => [
  canSpendHitDie(me) && button("Hit Die", () => openHitDieSheet(me), { class: "primary" }),
  button("Potion", () => openPotionSheet(me)),
  settings.inspiration && button("Nominate", () => openNominateSheet(me)),
  me.inspired && button("Pass card", () => openPassSheet(me)),
  button("Character", () => openCharacterSheet(me)),
];
