import { button, byId, h } from "../dom.js";
import { ask, orToast, send } from "../server.js";
import { openSheet } from "../sheet.js";

const form = byId("settings");
const scale = (name) => (name.endsWith("_ms") ? 1000 : 1);

form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("change", ({ target }) => {
  if (!target.reportValidity()) return;
  const typed = target.type === "text" ? target.value : Math.round(Number(target.value) * scale(target.name));
  send({ type: "settings", [target.name]: target.type === "checkbox" ? target.checked : typed });
});

async function showPin(method) {
  const { pin } = await ask(method, "/gm/pin");
  openSheet(
    "The GM’s PIN",
    h("p", { class: "pin" }, pin),
    button("Change it, and sign other GM devices out", () => orToast(showPin("DELETE"))),
  );
}

byId("show-pin").addEventListener("click", () => orToast(showPin("GET")));

export function drawSettings(view) {
  for (const [name, value] of Object.entries(view.settings)) {
    const control = form.elements[name];
    if (control.type === "checkbox") control.checked = value;
    else if (control !== document.activeElement) control.value = control.type === "text" ? value : value / scale(name);
  }
}
