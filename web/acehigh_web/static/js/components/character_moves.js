// What a player may do for their own character, and the GM for any.

import { h } from "../lib/dom.js";
import { capital, joined } from "../lib/words.js";
import { actions } from "./controls.js";
import { hint, more, optionsOf, pick, pills, rolledDice, select, submit, text, toggle } from "./fields.js";
import { asOptions } from "./lineup.js";
import { finishButton, finishWith, openSheetAbout } from "./sheet.js";
/** @import { Content } from "../lib/dom.js" */
/** @import { Form } from "../lib/form.js" */
/** @import { OwnCombatant, PlayerView } from "../lib/types.js" */

const POTIONS = /** @type {const} */ (["healing", "greater", "superior", "supreme"]);

/** @param {PlayerView} view */
const isTheGms = (view) => "deck" in view;

/** @param {OwnCombatant} character */
export const canSpendHitDie = ({ hit_dice_allowed, hit_dice_left }) => Boolean(hit_dice_allowed && hit_dice_left);

/** @param {OwnCombatant} character */
export const levelInWords = ({ level, level_is_known }) => `${level}${level_is_known ? "" : ", as none was given"}`;

/** @param {OwnCombatant} character */
export const languagesInWords = ({ languages = [], languages_unnamed }) =>
  joined(["Common", ...languages, languages_unnamed && `${languages_unnamed} unnamed`], ", ");

/** @param {OwnCombatant} character */
export const knownMonsters = ({ starting_monsters = [], learned_monsters = [] }) =>
  [...starting_monsters, ...learned_monsters].sort();

/**
 * Which member of a group drinks. A player is not shown an ally's hit points, and so picks by number alone.
 * @type {(form: Form, group: OwnCombatant) => Content}
 */
function memberPicker(form, { count, members }) {
  const living = Array.from({ length: count }, (_, at) => at + 1).filter((number) => !members?.[number - 1].dead);
  /** @type {[number | null, string][]} */
  const options = living.map((number) => {
    const hp = members?.[number - 1].hp;
    return [number, joined([`#${number}`, hp && `${hp} hp`])];
  });
  return select(form, "member", "Which of them", [[null, "The worst hurt"], ...options], { wide: true });
}

/** @param {OwnCombatant} combatant */
export const openPotionSheet = (combatant) =>
  openSheetAbout(combatant, (giver, view, form) => {
    const { combatants, settings } = view;
    const drinkers = combatants.filter(
      (each) => each.in_play && !each.lair_rank && (each.side !== "foe" || giver.side === "foe"),
    );
    const to = pick(form, "to", "For", asOptions(drinkers), giver.id);
    const potions = optionsOf(POTIONS, (kind) => `${capital(kind)} ${settings[`potion_${kind}`]}`);
    const drinker = drinkers.find((each) => each.id === to.value);
    const fields = [
      pick(form, "kind", "Potion", potions, "healing"),
      to,
      drinker && drinker.count > 1 && memberPicker(form, drinker),
      settings.potions && submit("Action: the maximum", { value: "action", class: "primary" }),
      settings.potions ? submit("Bonus action: roll", { class: "" }) : submit("Roll"),
      isTheGms(view) && more(pills("", toggle(form, "waive", "Allow it, though incapacitated"))),
    ];
    return {
      title: `${giver.name} uses a potion`,
      body: form.draw(fields, (given, pressed) =>
        finishWith({ type: "potion", who: giver.id, use: pressed === "action" ? "action" : "bonus_action", ...given }),
      ),
    };
  });

/** @param {OwnCombatant} combatant */
export const openHitDieSheet = (combatant) =>
  openSheetAbout(combatant, (character, view, form) => {
    const dice = `d${character.hit_die}`;
    const fields = [
      rolledDice(form, [{ dice, label: dice }], { required: true, autofocus: true }),
      hint(`${character.hit_dice_left} left. The kit adds the Constitution modifier.`),
      isTheGms(view) && !character.hit_dice_allowed && pills("", toggle(form, "waive", "Allow it without a rest")),
      submit("Heal"),
    ];
    return {
      title: `${character.name} spends a Hit Die`,
      body: form.draw(fields, (given) => finishWith({ type: "hit_die", who: character.id, ...given })),
    };
  });

/** @type {(view: PlayerView, who: string, type: "nominate" | "pass_inspiration", advice: string) => Content} */
function otherPlayers(view, who, type, advice) {
  const others = view.combatants.filter((each) => each.is_character && each.id !== who && !each.away);
  return [
    h("p", { class: "quiet" }, advice, " Nobody holds two cards."),
    actions(
      others.map((each) =>
        finishButton(each.name, { type, who, to: each.id }, { key: each.id, disabled: each.inspired }),
      ),
    ),
  ];
}

/** @param {OwnCombatant} character */
export const openNominateSheet = (character) =>
  openSheetAbout(character, ({ id }, view) => ({
    title: "Nominate",
    body: otherPlayers(view, id, "nominate", "For good role-play. The GM decides."),
  }));

/** @param {OwnCombatant} character */
export const openPassSheet = (character) =>
  openSheetAbout(character, ({ id }, view) => {
    const terms = `They must be within ${view.settings.passing_range_ft} ft, and see or hear you say or do something fitting.`;
    return { title: "Pass the card", body: otherPlayers(view, id, "pass_inspiration", terms) };
  });

/** @param {OwnCombatant} combatant */
export const openLanguageSheet = (combatant) =>
  openSheetAbout(combatant, (character, view, form) => {
    const choices = view.standard_languages.filter((each) => !character.languages?.includes(each));
    const fields = [
      select(form, "language", "Once named, it is fixed", optionsOf(choices), { wide: true }),
      isTheGms(view) && more(text(form, "other", "Or any other, by your leave", { wide: true })),
      submit("Name it"),
    ];
    return {
      title: `A language for ${character.name}`,
      body: form.draw(fields, ({ language, other }) =>
        finishWith({ type: "language", who: character.id, language: other ?? language, waive: Boolean(other) }),
      ),
    };
  });
