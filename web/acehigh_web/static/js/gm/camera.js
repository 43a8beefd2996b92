// The set-up view: the live picture, and how the devices are doing.

import { byId, h, redraw } from "../dom.js";
import { keepFresh } from "../preview.js";
import { currentView } from "../server.js";

keepFresh(byId("preview"), () => location.hash === "#camera" && currentView()?.devices.camera?.live);

export function drawCamera({ devices }) {
  if (!devices.camera?.live) byId("preview").hidden = true;
  const panel = (device) =>
    h(
      "div",
      { class: "panel" },
      h("p", { class: device.fault && "problem" }, device.message),
      device.advice?.map((advice) => h("p", { class: "problem" }, advice)),
    );
  redraw(byId("devices"), devices, () => Object.values(devices).map(panel));
}
