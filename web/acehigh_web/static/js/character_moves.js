// What a player may do for their own character, and the GM for any.

import { button, h } from "./dom.js";
import { die, hint, more, pick, pills, select, submit, text, toggle } from "./forms.js";
import { currentView } from "./server.js";
import { finishWith, openForm, openSheet } from "./sheet.js";
import { capital } from "./words.js";

const POTIONS = ["healing", "greater", "superior", "supreme"];
const isGm = () => "deck" in currentView();

export function openPotionSheet(giver) {
  const { combatants, settings } = currentView();
  const drinkers = combatants.filter((each) => each.in_play && (each.side !== "foe" || each.id === giver.id));
  openForm(
    `${giver.name} uses a potion`,
    [
      pick("kind", "Potion", POTIONS.map((kind) => [kind, `${capital(kind)} ${settings[`potion_${kind}`]}`]), "healing"),
      pick("to", "For", drinkers.map((each) => [each.id, each.name]), giver.id),
      settings.potions && submit("Action: the maximum", { value: "action", class: "primary" }),
      submit(settings.potions ? "Bonus action: roll" : "Roll", { value: "bonus_action", class: settings.potions ? "" : "primary wide" }),
    ],
    (given, use) => ({ type: "potion", who: giver.id, use, ...given }),
  );
}

export function openHitDieSheet(character) {
  const dice = `d${character.hit_die}`;
  openForm(
    `${character.name} spends a Hit Die`,
    [
      die("rolled[]", dice, dice, { required: true, autofocus: true }),
      hint(`${character.hit_dice_left} left. The kit adds the Constitution modifier.`),
      isGm() && !character.hit_dice_allowed && pills("", toggle("waive", "Allow it without a rest")),
      submit("Heal"),
    ],
    (given) => ({ type: "hit_die", who: character.id, ...given }),
  );
}

function chooseAPlayer(title, advice, character, type) {
  const others = currentView().combatants.filter((each) => each.is_character && each.id !== character.id && !each.away);
  const choice = (each) => button(each.name, () => finishWith({ type, who: character.id, to: each.id }), { disabled: each.inspired });
  openSheet(title, h("p", { class: "quiet" }, advice, " Nobody holds two cards."), h("div", { class: "actions" }, others.map(choice)));
}

export const openNominateSheet = (character) => chooseAPlayer("Nominate", "For good role-play. The GM decides.", character, "nominate");

export function openPassSheet(character) {
  const terms = `They must be within ${currentView().settings.passing_range_ft} ft, and see or hear you say or do something fitting.`;
  chooseAPlayer("Pass the card", terms, character, "pass_inspiration");
}

export function openLanguageSheet(character) {
  const choices = currentView().standard_languages.filter((each) => !character.languages.includes(each));
  openForm(
    `A language for ${character.name}`,
    [
      select("language", "Once named, it is fixed", choices.map((each) => [each, each]), null, true),
      isGm() && more(text("other", "Or any other, by your leave", { wide: true })),
      submit("Name it"),
    ],
    ({ language, other }) => ({ type: "language", who: character.id, language: other ?? language, waive: Boolean(other) }),
  );
}

export function languagesInWords(character, settings) {
  const unnamed = settings.language_count - character.languages.length;
  return ["Common", ...character.languages, ...(unnamed > 0 ? [`${unnamed} unnamed`] : [])].join(", ");
}
