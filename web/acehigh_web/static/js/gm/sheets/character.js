// A character's known monsters and mulligans.

import { knownMonsters } from "../../components/character_moves.js";
import { commandButton, focusOn } from "../../components/controls.js";
import { buttonRow, hint, pills, submit, text, toggle } from "../../components/fields.js";
import { finishWith } from "../../components/sheet.js";
import { h } from "../../lib/dom.js";
import { send } from "../../lib/server.js";
import { possessive } from "../../lib/words.js";
import { openSheetAbout } from "../game.js";
import { suggestedMonsters } from "../monsters.js";
/** @import { Values } from "../../lib/form.js" */
/** @import { GmCombatant, KnowCommand } from "../../lib/types.js" */

/** @param {GmCombatant} combatant */
export const openKnownMonstersSheet = (combatant) =>
  openSheetAbout(combatant, (character, _, form) => {
    const { id: who, starting_monsters_left: left = 0 } = character;
    const fields = [
      text(form, "monster", "Monster", { list: "monster-names", required: true, autofocus: true, wide: true }),
      suggestedMonsters("monster-names", form.get("monster", "")).list,
      buttonRow(
        left > 0 && submit(`Met before (${left} left)`, { value: "start", class: "" }),
        submit("Studied", { value: "studied", class: "" }),
        submit("Fought", { value: "fought", class: "" }),
      ),
      hint("Those fought are added when a fight ends. Studying one takes a minute, outside combat."),
    ];
    /** @type {(values: Values, how: string) => Promise<void>} The sheet stays open, as ten are entered in a row. */
    async function learn({ monster }, how) {
      await send({ type: "know", who, monster, how: /** @type {KnowCommand["how"]} */ (how) });
      form.forget("monster");
      focusOn("#sheet input");
    }
    const rows = knownMonsters(character).map((monster) =>
      h(
        "li",
        { key: monster },
        h("p", { class: "who" }, monster),
        commandButton("Forget", { type: "know", who, monster, how: "forget" }, { "aria-label": `Forget ${monster}` }),
      ),
    );
    return {
      title: `Monsters that ${character.name} knows`,
      body: [form.draw(fields, learn), h("ul", { class: "rows" }, rows)],
    };
  });

/** @param {GmCombatant} combatant */
export const openMulliganSheet = (combatant) =>
  openSheetAbout(combatant, ({ id: who, name, used_choices }, _, form) => {
    const fields = [
      text(form, "old", "The choice", { required: true, autofocus: true }),
      text(form, "new", "Swapped for"),
      hint(used_choices.length > 0 && `Used, and so fixed: ${used_choices.join(", ")}`),
      pills("", toggle(form, "waive", "Waive the limits")),
      submit("Swap it", { class: "primary" }),
      submit("Mark it as used", { value: "used", class: "" }),
    ];
    return {
      title: `${possessive(name)} mulligan`,
      body: form.draw(fields, (given, pressed) =>
        finishWith(
          pressed === "used" ? { type: "choice_used", who, choice: given.old } : { type: "mulligan", who, ...given },
        ),
      ),
    };
  });
