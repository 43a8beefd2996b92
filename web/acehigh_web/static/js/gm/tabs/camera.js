// The Camera tab: the live picture, how the devices are doing, the deck, the seat sheets and the recording.

import { cameraPicture } from "../../components/camera_picture.js";
import { actions, button, linkButton } from "../../components/controls.js";
import { select } from "../../components/fields.js";
import { h } from "../../lib/dom.js";
import { formFor } from "../../lib/form.js";
import { download, request } from "../../lib/server.js";
import { deckPanel } from "./teaching.js";
/** @import { DeviceStatus, GmView } from "../../lib/types.js" */

const WEBCAMS_OFFERED = 6;
const ABOUT_RECORDING =
  "Save what the camera has just seen as a video, to send with a bug report. It has no sound, and is otherwise kept only in memory.";
const ABOUT_SHEETS =
  "Print four pages and lay them under the camera. A card then belongs to the place that it lies on, in any dealing order.";

/** @param {DeviceStatus} device */
const devicePanel = ({ fault, message, advice }) =>
  h(
    "div",
    { class: "panel" },
    h("p", { class: fault && "problem" }, message),
    advice?.map((each) => h("p", { class: "problem" }, each)),
  );

/** @param {number | null} chosen */
function webcamChoice(chosen) {
  /** @type {[number | null, string][]} */
  const options = [[null, "The first one found"]];
  for (let number = 0; number < WEBCAMS_OFFERED; number++) options.push([number, `Webcam ${number}`]);
  return select(formFor("webcam"), "webcam", "Camera", options, {
    value: chosen,
    save: (webcam) => request("PUT", "/gm/webcam", { webcam }),
  });
}

let isSaving = false;

function saveTheLastMinute() {
  isSaving = true;
  return download("/gm/recording.mp4", "acehigh-last-minute.mp4").finally(() => (isSaving = false));
}

/** @param {GmView} view */
export function cameraTab({ devices }) {
  const { camera } = devices;
  const statuses = [camera, devices.reader, devices.buttons];
  return [
    camera?.live && cameraPicture("The table, with what the camera read"),
    camera?.webcam !== undefined && webcamChoice(camera.webcam),
    h(
      "div",
      { id: "devices" },
      statuses.map((each) => each && devicePanel(each)),
    ),
    camera?.live && [
      h("h2", {}, "Did it miss or misread a card?"),
      h("p", { class: "quiet" }, ABOUT_RECORDING),
      actions(
        button(isSaving ? "Making the video…" : "Save the last minute", saveTheLastMinute, { disabled: isSaving }),
      ),
    ],
    h("h2", {}, "Your deck"),
    h("div", { id: "deck-panel", class: "stack" }, deckPanel()),
    h("h2", {}, "Seat sheets"),
    h("p", { class: "quiet" }, ABOUT_SHEETS),
    actions(
      linkButton("A4", "/gm/seat-sheets-a4.pdf", { target: "_blank" }),
      linkButton("Letter", "/gm/seat-sheets-letter.pdf", { target: "_blank" }),
    ),
  ];
}
