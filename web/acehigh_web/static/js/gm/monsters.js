// The imported monsters' names, for every field that takes one.

import { byId, h, setChildren } from "../dom.js";
import { ask, orToast } from "../server.js";

let monsters = [];
let loadedFor = "[]";

export const importedMonster = (name = "") => monsters.find((each) => each.name.toLowerCase() === name.trim().toLowerCase());

export function loadMonsters({ imports }) {
  const key = JSON.stringify(imports);
  if (key === loadedFor) return;
  loadedFor = key;
  orToast(
    ask("GET", "/gm/monsters").then((answer) => {
      monsters = answer.monsters;
      setChildren(byId("monster-names"), monsters.map(({ name }) => h("option", { value: name })));
    }),
  );
}
