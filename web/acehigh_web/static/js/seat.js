import { wirePlayerButton } from "./buttons.js";
import { blankFace, cardBack, fullFace, unsureFace } from "./cards.js";
import { languagesInWords, openHitDieSheet, openLanguageSheet, openNominateSheet, openPassSheet, openPotionSheet } from "./character_moves.js";
import { countDown } from "./countdown.js";
import { button, byId, h, keepInStep, redraw } from "./dom.js";
import { conditionInWords, deathSaves, hitPoints, lineup } from "./lineup.js";
import { rollForm } from "./roll_prompt.js";
import { send, watch } from "./server.js";
import { openSheet } from "./sheet.js";
import { joined } from "./words.js";

const seat = Number(document.body.dataset.seat);
let lastLamp;

function hand(me) {
  if (!me?.hand.length) return me?.cards_owed ? blankFace() : cardBack();
  if (!me.can_choose) return me.card ? fullFace(me.card) : unsureFace();
  return me.hand.map((card) =>
    button([fullFace(card), card === me.card ? "Kept" : "Keep this"], () => send({ type: "choose", who: me.id, card }), {
      "aria-pressed": String(card === me.card),
    }),
  );
}

function status(view, me) {
  if (!me) return "The GM has not given this seat a character yet.";
  if (me.away) return "You are marked away.";
  if (view.phase === "idle") return "No fight is under way.";
  if (view.phase === "dealing" && view.shuffle_due) return "Time to shuffle.";
  if (view.phase === "dealing") return view.up_next ? `${view.up_next} is first up.` : "The GM is dealing.";
  if (view.active === me.name) return "Your turn.";
  if (me.interrupted) return "A Joker cut in. Your turn will resume.";
  return joined([view.active && `${view.active} is acting`, view.up_next === me.name && "you’re next"]);
}

function buttonWords(view, lamp, me) {
  if (lamp === "ready") return ["Battle Ready", `+${view.battle_ready_bonus} on one action`];
  if (lamp === "window") return ["Ready!", ""];
  if (me?.can_choose) return ["Flip", me.can_interrupt ? "Tap to flip, hold to play your Joker" : "Tap to keep the other card"];
  if (me?.can_interrupt) return [me.holding ? "Holding" : "Joker", "Hold to take your turn now"];
  if (me?.current && me.placed) return ["Your turn", ""];
  return [lamp === "next" ? "You’re next" : "Ready", me?.acted ? "Done for this round" : "Tap when you are called"];
}

function character(view, me) {
  if (!me) return [h("h1", {}, "Empty seat"), h("p", { class: "quiet" }, `Seat ${seat}`)];
  const [body] = me.members;
  const tags = [
    me.inspired && "★ Inspiration card",
    !me.standing && joined([me.health, deathSaves(me)]),
    ...body.conditions.map(conditionInWords),
    body.concentrating && `concentrating on ${body.concentrating}`,
  ];
  return [
    h("h1", {}, me.name),
    h("p", { class: "quiet" }, joined([me.max_hp && `${hitPoints(me)} hit points`, me.ac && `AC ${me.ac}`, view.round ? `Round ${view.round}` : `Seat ${seat}`])),
    h("ul", { class: "tags" }, tags.filter(Boolean).map((tag) => h("li", {}, tag))),
  ];
}

function openCharacterSheet(me, settings) {
  const known = [...me.starting_monsters, ...me.learned_monsters].sort().join(", ");
  const rows = [
    ["Level", me.level],
    ["Hit Dice", `${me.hit_dice_left} of ${me.level}, d${me.hit_die}`],
    settings.languages && ["Languages", languagesInWords(me, settings)],
    settings.mulligans && ["Mulligans", `${me.mulligans_left} left this level`],
    settings.monster_knowledge && ["Knows", known || "no monsters yet"],
  ];
  openSheet(
    me.name,
    h("dl", { class: "keys" }, rows.filter(Boolean).map(([name, value]) => [h("dt", {}, name), h("dd", {}, value)])),
    settings.languages && me.languages.length < settings.language_count && button("Name a language", () => openLanguageSheet(me)),
    h("a", { class: "button", href: "/rules" }, "The rules at this table"),
  );
}

function moves(me, settings) {
  return [
    me.hit_dice_allowed > 0 && me.hit_dice_left > 0 && button("Hit Die", () => openHitDieSheet(me), { class: "primary" }),
    button("Potion", () => openPotionSheet(me)),
    settings.inspiration && button("Nominate", () => openNominateSheet(me)),
    me.inspired && button("Pass card", () => openPassSheet(me)),
    button("Character", () => openCharacterSheet(me, settings)),
  ];
}

const promptPanel = (prompt) => h("div", { class: "panel question" }, h("p", {}, prompt.text), prompt.dice && rollForm(prompt));

wirePlayerButton(byId("ready"), seat).focus({ focusVisible: false });

watch(`seat-${seat}`, (view) => {
  const me = lineup(view).find((each) => each.seat === seat);
  const lamp = view.lamps[seat] ?? "off";
  redraw(byId("character"), [me, view.round], () => character(view, me));
  redraw(byId("moves"), [me, view.settings], () => me && moves(me, view.settings));
  keepInStep(byId("prompts"), view.prompts.filter((prompt) => prompt.who === me?.name), JSON.stringify, promptPanel);
  redraw(byId("hand"), me ?? null, () => hand(me));
  byId("status").textContent = status(view, me);

  const [label, hint] = buttonWords(view, lamp, me);
  const words = h("span", {}, hint);
  byId("ready").dataset.lamp = lamp;
  byId("ready-label").textContent = label;
  byId("ready-hint").replaceChildren(words);
  if (lamp === "window") countDown(words, view.window, (_, seconds) => (words.textContent = `${seconds} s to declare`));
  if (lamp === "window" && lastLamp !== lamp && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(120);
  lastLamp = lamp;
});
