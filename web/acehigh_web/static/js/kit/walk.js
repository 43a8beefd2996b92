// The walk through the buttons and lamps. A real press moves it on, so the page keeps asking where it is.

import { button, byId, h, redraw } from "../dom.js";
import { ask, orToast } from "../server.js";
import { showFindings } from "./findings.js";

const POLL_MS = 250;
let poll;

function choices(step) {
  if (!step) return h("div", { class: "choices" }, button("Start the walk", () => walk("PUT")));
  const answers = step.answers.map(([answer, label]) => button(label, () => walk("POST", { step: step.number, answer })));
  return [h("p", { class: "ask" }, step.ask), h("div", { class: "choices" }, answers, button("Stop", () => walk("DELETE")))];
}

export async function walk(method, body) {
  const answer = await orToast(ask(method, "/gm/doctor/walk", body));
  if (answer) {
    redraw(byId("step"), answer.step, () => choices(answer.step));
    showFindings("walk-findings", answer);
  }
  clearTimeout(poll);
  if (!answer || answer.step) poll = setTimeout(() => walk("GET"), answer ? POLL_MS : 10 * POLL_MS);
}
