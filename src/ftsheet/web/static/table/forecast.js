// What a volley is likely to do, and what to roll for it.

import { h, phrase } from "../common/dom.js";
import { capitalised } from "../common/text.js";

export function forecast(plan, odds, isStale) {
  const fault = plan.failure ?? plan.problem;
  const prompt = { range: "Tap a range.", active: "Choose the target’s active shield." }[plan.needs];
  return h(
    "div",
    { class: "stack forecast", "aria-busy": isStale },
    fault && h("p", { class: prompt ? "prompt" : "banner refused", role: "status" }, prompt ?? capitalised(fault)),
    !fault && plan.rolls && !plan.ready &&
      h("p", { class: "prompt", role: "status" }, plan.needs_setting ? "Choose a setting." : "Nothing fires."),
    plan.ready && h("div", { class: "to-roll" }, warningList(plan), diceTable(plan.rolls)),
    remarkList(plan.notes, plan.unable),
    plan.ready && oddsCard(odds),
  );
}

/** The charts and chances of an attack. `odds` is null until the server has worked them out. */
export function oddsCard(odds) {
  return h("div", { class: "card odds" }, odds ? oddsCharts(odds) : h("p", { class: "dim" }, "Working out the odds…"));
}

/** What is doubtful in the words that were typed. */
export function warningList(plan) {
  return h("div", { class: "stack" }, plan.warnings?.map((text) => h("p", { class: "warning" }, capitalised(text))));
}

/** A list of notes, and of the weapons that do not fire, which are pairs of a name and a reason. */
export function remarkList(notes = [], unfired = []) {
  return notes.length + unfired.length > 0 &&
    h(
      "ul",
      { class: "remarks" },
      notes.map((note) => h("li", null, note)),
      unfired.map(([name, reason]) => h("li", null, h("b", null, name), `: ${reason}`)),
    );
}

function oddsCharts({ failure, charts, chances, notes }) {
  if (failure) return h("p", { class: "alarming" }, capitalised(failure));
  return [
    charts.map(chart),
    h(
      "dl",
      null,
      Object.entries(chances).map(([name, chance]) => h("div", null, h("dt", null, name), h("dd", null, chance))),
    ),
    notes.map((note) => h("p", { class: "dim" }, note)),
  ];
}

function chart({ noun, mean, usually, bars }) {
  const tallest = Math.max(...bars.map((bar) => bar.chance));
  const column = ({ label, chance, percent }) =>
    h(
      "li",
      { "aria-label": `${label}: ${percent}` },
      h("small", null, percent),
      h("span", { class: "bar", style: `--share: ${chance / tallest}` }),
      h("b", null, label),
    );
  return h(
    "figure",
    null,
    h("figcaption", null, `${noun} `, h("b", { class: "mean" }, mean), ` on average, usually ${usually}`),
    h("ol", { class: "chart" }, bars.map(column)),
  );
}

/** A table of the dice to roll: how many, what for, and what each face does. */
export function diceTable(rows) {
  const row = ([count, what, faces]) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, phrase(count)),
      h("td", null, h("span", null, phrase(what)), h("span", null, phrase(faces))),
    );
  const table = h("table", { class: "rolls", "aria-label": "What to roll" }, h("tbody", null, rows.map(row)));
  return h("div", { class: "card" }, table);
}
