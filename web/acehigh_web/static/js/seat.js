import { wirePlayerButton } from "./buttons.js";
import { blankFace, cardBack, fullFace, unsureFace } from "./cards.js";
import { countDown } from "./countdown.js";
import { button, byId, h, redraw } from "./dom.js";
import { joined, lineup } from "./lineup.js";
import { send, watch } from "./server.js";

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

function buttonWords(lamp, me) {
  if (lamp === "ready") return ["Battle Ready", "+1 on one action"];
  if (lamp === "window") return ["Ready!", ""];
  if (me?.can_choose) return ["Flip", me.can_interrupt ? "Tap to flip, hold to play your Joker" : "Tap to keep the other card"];
  if (me?.can_interrupt) return ["Joker", "Hold to take your turn now"];
  if (me?.current && me.placed) return ["Your turn", ""];
  return [lamp === "next" ? "You’re next" : "Ready", me?.acted ? "Done for this round" : "Tap when you are called"];
}

wirePlayerButton(byId("ready"), seat).focus({ focusVisible: false });

watch(`seat-${seat}`, (view) => {
  const me = lineup(view).find((each) => each.seat === seat);
  const lamp = view.lamps[seat] ?? "off";
  const facts = joined([`Seat ${seat}`, view.round && `Round ${view.round}`, me?.max_hp && `${me.hp} / ${me.max_hp} hit points`]);
  redraw(byId("character"), [me?.name, facts], () => [h("h1", {}, me?.name ?? "Empty seat"), h("p", { class: "quiet" }, facts)]);
  redraw(byId("hand"), me ?? null, () => hand(me));
  byId("status").textContent = status(view, me);

  const [label, hint] = buttonWords(lamp, me);
  const words = h("span", {}, hint);
  byId("ready").dataset.lamp = lamp;
  byId("ready-label").textContent = label;
  byId("ready-hint").replaceChildren(words);
  if (lamp === "window") countDown(words, view.window, (_, seconds) => (words.textContent = `${seconds} s to declare`));
  if (lamp === "window" && lastLamp !== lamp && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(120);
  lastLamp = lamp;
});
