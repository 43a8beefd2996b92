// The page that checks the kit, tunes its camera and shuts it down.

import { byId, toast } from "../dom.js";
import { ask, orToast } from "../server.js";
import { counted } from "../words.js";
import { showFindings } from "./findings.js";
import { walk } from "./walk.js";

const onClick = (id, action) => byId(id)?.addEventListener("click", action);

function say(text, isProblem = false) {
  byId("summary").textContent = text;
  byId("summary").classList.toggle("problem", isProblem);
}

async function check() {
  byId("check").disabled = true;
  say("Checking, which takes some seconds…");
  try {
    const answer = await ask("POST", "/gm/doctor");
    const faults = answer.findings.filter((finding) => finding.verdict === "fault").length;
    say(faults ? `${counted(faults, "fault")} to mend.` : "No faults were found.", faults > 0);
    showFindings("findings", answer);
    const hasCamera = answer.findings.some(({ part, verdict }) => part === "Camera" && verdict === "ok");
    if (hasCamera) byId("picture").src = `/gm/camera.jpg?at=${Date.now()}`;
    else byId("picture").hidden = true;
  } catch (error) {
    say(error.message, true);
  }
  byId("check").disabled = false;
}

const tune = (change, done) => orToast(ask("POST", "/gm/doctor/camera", change).then(() => toast(done)));

async function shutDown() {
  await ask("POST", "/gm/shutdown");
  byId("doctor").hidden = true;
  byId("farewell").hidden = false;
}

onClick("check", check);
onClick("focus", () => tune({ focus: "again" }, "Keep hands out of view for five seconds, and then check again."));
onClick("shut-down", () => (byId("really-shut-down").hidden = !byId("really-shut-down").hidden));
onClick("really-shut-down", () => orToast(shutDown()));
onClick("report", () => byId("report").select());
byId("mains").addEventListener("change", ({ target }) => tune({ mains_hz: Number(target.value) || null }, "Saved."));
byId("picture").addEventListener("load", ({ target }) => (target.hidden = false));

check();
if (byId("step")) walk("GET");
