// On-screen buttons and keys that behave as the real buttons do.

import { currentView, send } from "./server.js";

export const SEATS = [1, 2, 3, 4, 5, 6, 7, 8];
const HOLD_MS = 1000;
const DOUBLE_TAP_MS = 500;

function playerButton(seat) {
  let holdTimer = null;
  let flipOnTurn = null;

  function cancel() {
    clearTimeout(holdTimer);
    holdTimer = flipOnTurn = null;
  }

  function down() {
    const view = currentView();
    if (!view || holdTimer) return;
    const player = view.combatants.find((each) => each.seat === seat);
    // A flip waits for the release, or holding a Joker would first flip away from it.
    if (view.order.some((place) => place.id === player?.id && place.can_choose)) flipOnTurn = view.turn;
    else send({ type: "press", seat });
    holdTimer = setTimeout(() => {
      flipOnTurn = null;
      if (player) send({ type: "hold", seat });
    }, HOLD_MS);
  }

  function up() {
    if (flipOnTurn !== null) send({ type: "press", seat, turn: flipOnTurn });
    cancel();
  }

  window.addEventListener("blur", cancel);
  return { down, up, cancel };
}

export function wirePlayerButton(node, seat) {
  const { down, up, cancel } = playerButton(seat);
  const onKey = (act) => (event) => [" ", "Enter"].includes(event.key) && !event.repeat && act();
  node.addEventListener("pointerdown", down);
  node.addEventListener("pointerup", up);
  node.addEventListener("pointerleave", cancel);
  node.addEventListener("pointercancel", cancel);
  node.addEventListener("keydown", onKey(down));
  node.addEventListener("keyup", onKey(up));
  node.addEventListener("contextmenu", (event) => event.preventDefault());
  return node;
}

function withoutDoubleTaps(commandFor) {
  let last = -Infinity;
  return () => {
    const view = currentView();
    if (!view || performance.now() - last < DOUBLE_TAP_MS) return;
    last = performance.now();
    send({ type: commandFor(view), turn: view.turn });
  };
}

export const next = withoutDoubleTaps((view) => view.next_does);
export const back = withoutDoubleTaps(() => "back");

export function wireKeyboard(moreKeys = {}) {
  const seats = Object.fromEntries(SEATS.map((seat) => [seat, playerButton(seat)]));
  const undo = () => send({ type: "undo" });
  const redo = () => send({ type: "redo" });
  const keys = { " ": next, n: next, arrowright: next, b: back, arrowleft: back, z: undo, y: redo, ...moreKeys };

  document.addEventListener("keydown", (event) => {
    const typing = event.target.closest("input:not([type=file]), select, textarea, dialog[open]");
    const pressesFocused = event.key === " " && event.target.closest("button, input, summary");
    if (typing || pressesFocused || event.ctrlKey || event.metaKey || event.altKey) return;
    const act = seats[event.key]?.down ?? keys[event.key.toLowerCase()];
    if (!act) return;
    event.preventDefault();
    if (!event.repeat) act();
  });
  document.addEventListener("keyup", (event) => seats[event.key]?.up());
  // A clicked button would keep the focus, and Space would then press it again instead of Next.
  document.addEventListener("click", (event) => event.detail && event.target.closest("button")?.blur());
}
