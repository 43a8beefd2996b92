// The page's line to the server: the live view in, commands out.

import { byId, redraw, toast } from "./dom.js";

const SILENCE_MS = 5000;
const PATIENCE_MS = 4000;
const TRIES = 3;
let viewName = "table";
let latest = null;

export const currentView = () => latest;

class NoAnswer extends Error {}

export async function ask(method, path, body, signal) {
  const json = body && !(body instanceof FormData);
  let response;
  try {
    response = await fetch(`${path}?view=${viewName}`, {
      method,
      signal,
      body: json ? JSON.stringify(body) : body,
      headers: json ? { "Content-Type": "application/json" } : {},
    });
  } catch {
    throw new NoAnswer("Ace High did not answer: check the Wi-Fi, and try again.");
  }
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.error);
  if (answer.note) toast(answer.note);
  return answer;
}

// A command that got no answer may have arrived. Its id lets it be sent again and still apply once.
export async function post(command) {
  const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
  for (let tries = 1; ; tries++) {
    try {
      return await ask("POST", "/api/commands", { id, ...command }, AbortSignal.timeout(PATIENCE_MS));
    } catch (error) {
      if (!(error instanceof NoAnswer) || tries === TRIES) throw error;
      await new Promise((resolve) => setTimeout(resolve, 250 * tries));
    }
  }
}

export const orToast = (promise) => promise.catch((error) => toast(error.message));
export const send = (command) => orToast(post(command));

export function onFile(input, field, upload) {
  input.addEventListener("change", () => {
    if (!input.files.length) return;
    const form = new FormData();
    form.append(field, input.files[0]);
    input.value = "";
    upload(form);
  });
  return input;
}

export function dealFromPhoto(form) {
  toast("Reading the photo…");
  orToast(ask("POST", "/api/photo", form).then((answer) => (byId("toast").hidden = !answer.note)));
}

export function watch(name, render) {
  viewName = name;
  let source, silence, windowEnd;

  function show(view) {
    latest = view;
    clearTimeout(windowEnd);
    // The end of the three seconds is no event, so each page works it out.
    if (view.window) {
      view.window.ends = performance.now() + view.window.left_ms;
      const lamps = Object.entries(view.lamps).map(([seat, lamp]) => [seat, lamp === "window" ? "off" : lamp]);
      windowEnd = setTimeout(() => show({ ...view, window: null, lamps: Object.fromEntries(lamps) }), view.window.left_ms);
    }
    render(view);
    const news = view.active ? `${view.active}’s turn.` : view.shuffle_due ? "Shuffle." : "Dealing.";
    redraw(byId("announcement"), [view.round, news], () => view.round > 0 && `Round ${view.round}. ${news}`);
  }

  function expectNewsWithin(ms) {
    clearTimeout(silence);
    silence = setTimeout(() => {
      byId("lost").hidden = false;
      connect();
    }, ms);
  }

  function heard() {
    byId("lost").hidden = true;
    expectNewsWithin(SILENCE_MS);
  }

  async function reloadIfSignedOut() {
    const response = await fetch(`/api/state?view=${name}`).catch(() => null);
    if ([401, 403].includes(response?.status)) location.reload();
  }

  function connect() {
    source?.close();
    clearTimeout(silence);
    // Browsers allow six connections to a host, so a hidden tab gives its one up.
    if (document.hidden) return;
    expectNewsWithin(1500);
    source = new EventSource(`/api/events?view=${name}`);
    source.addEventListener("alive", heard);
    source.onmessage = (event) => {
      heard();
      show(JSON.parse(event.data));
    };
    let failed = false;
    source.onopen = () => (failed = false);
    source.onerror = () => {
      if (source.readyState === EventSource.CLOSED) reloadIfSignedOut();
      if (!failed) expectNewsWithin(1000);
      failed = true;
    };
  }

  // Timers stand still while a phone sleeps, and not every phone says that it has woken.
  let awakeAt = Date.now();
  setInterval(() => {
    if (Date.now() - awakeAt > SILENCE_MS) connect();
    awakeAt = Date.now();
  }, 500);
  document.addEventListener("visibilitychange", connect);
  window.addEventListener("online", connect);
  connect();
}
