// What every part of the console asks of the GM's view.

import * as sheets from "../components/sheet.js";
import { pageFacts } from "../lib/page.js";
/** @import { OpenSheet, OpenSheetAbout } from "../components/sheet.js" */
/** @import { GmCombatant, GmView, PlaceInOrder, Settings } from "../lib/types.js" */

/**
 * A setting's JSON schema, from which its field is made.
 * @typedef {{ title: string, type: string, enum?: number[], minimum?: number, maximum?: number }} SettingSchema
 */
/**
 * @type {{
 *   is_demo: boolean,
 *   damage_types: string[],
 *   monster_types: string[],
 *   setting_sections: [title: string, settings: [keyof Settings, SettingSchema][]][],
 * }}
 */
export const facts = pageFacts();

// The server has the same limits.
export const MOST_HIT_POINTS = 99_999;
export const MOST_IN_A_GROUP = 500;

// On the console, the view that a sheet is given is the GM's.
export const openSheet = /** @type {OpenSheet<GmView>} */ (sheets.openSheet);
export const openSheetAbout = /** @type {OpenSheetAbout<GmView>} */ (sheets.openSheetAbout);

/** Matches a screen that has room for the fight's three panes. */
export const WIDE_SCREEN = matchMedia("(min-width: 62rem)");
export const isWide = () => WIDE_SCREEN.matches;

/** @param {GmView} view */
export const acting = (view) => withName(view, view.active);

/** @param {GmView} view */
export const characters = (view) => view.combatants.filter((each) => each.in_play && each.is_character);

/** @type {(view: GmView, id: string | null | undefined) => GmCombatant | undefined} */
export const withId = (view, id) => view.combatants.find((each) => each.id === id);

/** @type {(view: GmView, name: string | null | undefined) => GmCombatant | undefined} */
export const withName = (view, name) => view.combatants.find((each) => each.name === name);

/** @type {(view: GmView, id: string | undefined) => PlaceInOrder | undefined} */
export const placeOf = (view, id) => view.order.find((place) => place.id === id);
