// On-screen buttons and keys that behave as the table's real buttons do.

import { perform } from "../lib/actions.js";
import { h } from "../lib/dom.js";
import { live } from "../lib/live.js";
import { send } from "../lib/server.js";
import { withoutDoubleTaps } from "../lib/taps.js";
/** @import { Attributes, Content } from "../lib/dom.js" */

export const SEATS = [1, 2, 3, 4, 5, 6, 7, 8];
const HOLD_MS = 1000;

/**
 * One seat's button. A press counts at once, so it must not wait for the click that the page's guard works on.
 * @param {number} seat
 */
function seatButton(seat) {
  let holdTimer = 0;
  /** @type {number | null} */
  let flipOnTurn = null;
  const flip = withoutDoubleTaps(() => send({ type: "press", seat, turn: flipOnTurn }));

  function cancel() {
    clearTimeout(holdTimer);
    holdTimer = 0;
    flipOnTurn = null;
  }

  function down() {
    const { view } = live;
    if (!view || holdTimer) return;
    const player = view.combatants.find((each) => each.seat === seat);
    // A flip waits for the release, or holding a Joker would first flip away from it.
    if (view.order.some((place) => place.id === player?.id && place.can_choose)) flipOnTurn = view.turn;
    else perform(() => send({ type: "press", seat }));
    holdTimer = setTimeout(() => {
      flipOnTurn = null;
      if (player) perform(() => send({ type: "hold", seat }));
    }, HOLD_MS);
  }

  function up() {
    if (flipOnTurn !== null) perform(flip);
    cancel();
  }

  window.addEventListener("blur", cancel);
  return { down, up, cancel };
}

/** @type {Record<string, ReturnType<typeof seatButton>>} By the seat's number, which is also its key. */
const seatButtons = Object.fromEntries(SEATS.map((seat) => [seat, seatButton(seat)]));

/** @type {(seat: number, attributes: Attributes, ...label: Content[]) => Content} */
export function lampButton(seat, attributes, ...label) {
  const { down, up, cancel } = seatButtons[seat];
  /** @type {(act: () => void) => (event: KeyboardEvent) => unknown} */
  const onKey = (act) => (event) => [" ", "Enter"].includes(event.key) && !event.repeat && act();
  return h(
    "button",
    {
      class: "lamp",
      "data-lamp": live.view?.lamps[seat] ?? "off",
      "data-repeats": true,
      onpointerdown: down,
      onpointerup: up,
      onpointerleave: cancel,
      onpointercancel: cancel,
      onkeydown: onKey(down),
      onkeyup: onKey(up),
      oncontextmenu: (/** @type {Event} */ event) => event.preventDefault(),
      ...attributes,
    },
    label,
  );
}

// These two name the turn that was on the screen, which makes a repeat harmless. So they need not wait for the answer,
// and can be tapped again as soon as the next turn shows.
export function next() {
  perform(() => live.view && send({ type: live.view.next_does, turn: live.view.turn }));
}

export function back() {
  perform(() => live.view && send({ type: "back", turn: live.view.turn }));
}

/** @param {Record<string, () => unknown>} moreKeys By the key's name in lower case. */
export function listenToKeys(moreKeys = {}) {
  const [nextOnce, backOnce] = [next, back].map(withoutDoubleTaps);
  /** @type {Record<string, () => unknown>} */
  const keys = {
    " ": nextOnce,
    n: nextOnce,
    arrowright: nextOnce,
    b: backOnce,
    arrowleft: backOnce,
    z: () => send({ type: "undo" }),
    y: () => send({ type: "redo" }),
    ...moreKeys,
  };

  document.addEventListener("keydown", (event) => {
    const target = /** @type {Element} */ (event.target);
    // A blank die waits for digits alone, so it need not keep the other keys from working.
    const isIdleDie = target.matches("[data-dice]:placeholder-shown") && /^[a-z ?]$/i.test(event.key);
    const isInAField = target.closest("input:not([type=file]), select, textarea") && !isIdleDie;
    const isTyping = isInAField || document.querySelector("dialog[open]");
    const pressesTheFocused = event.key === " " && target.closest("button, input, summary") && !isIdleDie;
    if (isTyping || pressesTheFocused || event.ctrlKey || event.metaKey || event.altKey) return;
    const act = seatButtons[event.key]?.down ?? keys[event.key.toLowerCase()];
    if (!act) return;
    event.preventDefault();
    if (!event.repeat) perform(act);
  });
  document.addEventListener("keyup", (event) => seatButtons[event.key]?.up());
  // A clicked button would keep the focus, and Space would then press it again instead of Next.
  document.addEventListener(
    "click",
    (event) => event.detail && /** @type {Element} */ (event.target).closest("button")?.blur(),
    { capture: true },
  );
}
