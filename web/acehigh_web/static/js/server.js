// The page's line to the server: the live view in, commands out.

import { byId, toast } from "./dom.js";

const SILENCE_MS = 5000;
let viewName = "table";
let latest = null;

export const currentView = () => latest;

export async function ask(method, path, body) {
  const json = body && !(body instanceof FormData);
  let response;
  try {
    response = await fetch(`${path}?view=${viewName}`, {
      method,
      body: json ? JSON.stringify(body) : body,
      headers: json ? { "Content-Type": "application/json" } : {},
    });
  } catch {
    throw new Error("Ace High did not answer: check the Wi-Fi, and try again.");
  }
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.error);
  if (answer.note) toast(answer.note);
  return answer;
}

export function post(command) {
  const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
  return ask("POST", "/api/commands", { id, ...command });
}

export const orToast = (promise) => promise.catch((error) => toast(error.message));
export const send = (command) => orToast(post(command));

export function onPhoto(input, upload) {
  input.addEventListener("change", () => {
    if (!input.files.length) return;
    const form = new FormData();
    form.append("photo", input.files[0]);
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

  document.addEventListener("visibilitychange", connect);
  connect();
}
