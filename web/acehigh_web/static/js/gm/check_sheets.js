// Ability checks, and recalling a monster.

import { h, redraw } from "../dom.js";
import { bonus, d20, form, hint, more, number, pick, pills, select, submit, text, toggle, values } from "../forms.js";
import { edgeFields } from "../roll_prompt.js";
import { currentView } from "../server.js";
import { finishWith, openSheet } from "../sheet.js";
import { capital, joined } from "../words.js";
import { inspirationToggle, readyToggle } from "./attack_sheet.js";
import { importedMonster } from "./monsters.js";
import { acting, asOptions, characters } from "./targets.js";

// `advice` says what to know before the die is rolled, from the fields as they stand.
function openCheckForm({ title, command, rollers, above, below, extras, advice }) {
  const first = rollers.find((each) => each.id === acting()?.id) ?? rollers[0];
  const [toggles, notes] = [1, 2].map(() => h("div", { class: "contents" }));
  const node = form(
    [pick("who", "Who rolls", asOptions(rollers), first?.id), above, notes, d20(), bonus("bonus", "Bonus"), toggles, below, submit(command), more(edgeFields("With "), extras)],
    (given) => finishWith({ type: command.toLowerCase(), ...given }),
  );
  function refresh() {
    const given = values(node);
    const roller = rollers.find((each) => each.id === given.who);
    const words = roller ? [...advice(given, roller), roller.members[0].edge && `${roller.name} has disadvantage.`].filter(Boolean) : [];
    node.elements.d20.required = !given.passive;
    redraw(notes, words, () => hint(words.join(" ")));
    redraw(toggles, [given.who], () => roller && pills("", readyToggle(roller), inspirationToggle(roller)));
  }
  node.addEventListener("input", refresh);
  openSheet(title, node);
  refresh();
}

export function openCheckSheet() {
  const { settings, attempts } = currentView();
  function advice({ helpers = [], who }, roller) {
    const count = helpers.filter((id) => id !== who).length;
    const extra = settings.teamwork && count > 1 ? `, and the kit adds +${(count - 1) * settings.helper_bonus}` : "";
    const failed = attempts.filter((each) => each.who.includes(roller.name)).map((each) => joined([each.challenge, each.approach], ", by "));
    return [count > 0 && `Roll with advantage${extra}.`, failed.length > 0 && `${roller.name} has failed at: ${failed.join("; ")}.`];
  }
  openCheckForm({
    title: "An ability check",
    command: "Check",
    rollers: [...new Set([...characters(), acting()])].filter(Boolean),
    above: pick("helpers[]", "Helpers, with a fitting proficiency or ability", asOptions(characters())),
    below: [number("dc", "DC", { max: 99 }), settings.no_retries && text("challenge", "Challenge", { placeholder: "The vault door", maxlength: 120 })],
    extras: [
      settings.no_retries && text("approach", "Approach", { placeholder: "Picking the lock", maxlength: 120 }),
      select("passed", "Outcome", [[null, "By the DC"], [true, "It succeeds"], [false, "It fails"]], null),
      pills("", toggle("passive", "Passive score"), settings.no_retries && toggle("waive", "Allow a retry")),
    ],
    advice,
  });
}

export function openRecallSheet(foe = currentView().combatants.find((each) => each.side === "foe" && !each.hidden && !each.lair_rank)) {
  function advice({ monster = "" }, roller) {
    const onTable = currentView().combatants.find((each) => each.name.toLowerCase() === monster.toLowerCase());
    const name = onTable?.monster ?? monster;
    const skill = onTable?.recall_skill ?? importedMonster(name)?.skill;
    const known = [...(roller.starting_monsters ?? []), ...(roller.learned_monsters ?? [])].some((each) => each.toLowerCase() === name.toLowerCase());
    return [skill && `Roll ${capital(skill)}.`, name && !known && `${roller.name} has not met one before, and could not know.`];
  }
  openCheckForm({
    title: "Recall a monster",
    command: "Recall",
    rollers: characters(),
    above: text("monster", "Monster", { value: foe?.name, list: "monster-names", required: true, wide: true }),
    below: pills("", toggle("waive", "They could know of it anyway")),
    advice,
  });
}
