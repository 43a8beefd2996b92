// The doctor's findings, as a list and in the report.

import { byId, h, redraw } from "../dom.js";

const WORDS = { fault: "Fault", note: "Note", ok: "OK" };
const ORDER = Object.keys(WORDS);
const reports = { findings: "", "walk-findings": "" };

const row = ({ verdict, part, detail, remedy }) =>
  h(
    "li",
    { class: verdict },
    h("span", { class: "verdict" }, WORDS[verdict]),
    h("div", {}, h("p", {}, h("b", {}, part), " ", detail), remedy && h("p", { class: "remedy" }, remedy)),
  );

export function showFindings(id, { findings, report }) {
  const worstFirst = [...findings].sort((a, b) => ORDER.indexOf(a.verdict) - ORDER.indexOf(b.verdict));
  redraw(byId(id), findings, () => worstFirst.map(row));
  if (reports[id] === report) return;
  reports[id] = report;
  byId("report").value = Object.values(reports).filter(Boolean).join("\n");
}
