// The last thing that happened, with its arithmetic.

import { h } from "./dom.js";

export const effectLines = (view) =>
  view.effect.map(({ text, working }) => h("li", {}, h("strong", {}, text), working && h("span", { class: "working" }, working)));
