// What a volley is likely to do, and what to roll for it.

import { h, phrase, sentence } from "../common/dom.js";

export function forecast(plan, odds, isStale) {
  const fault = plan.failure ?? plan.problem;
  const isUnset = plan.held?.some(([, reason]) => reason === "not set");
  const prompt = { range: "Tap a range.", active: "Choose the target’s active shield." }[plan.needs];
  return h(
    "div",
    { class: "stack forecast", "aria-busy": isStale },
    fault && h("p", { class: prompt ? "prompt" : "banner refused", role: "status" }, prompt ?? sentence(fault)),
    !fault && plan.rolls && !plan.ready &&
      h("p", { class: "prompt", role: "status" }, isUnset ? "Choose a setting." : "Nothing fires."),
    plan.ready && h("div", { class: "to-roll" }, warnings(plan), rolls(plan.rolls)),
    remarks(plan),
    plan.ready &&
      h("div", { class: "card odds" }, odds ? oddsOf(odds) : h("p", { class: "dim" }, "Working out the odds…")),
  );
}

/** What is doubtful in the words that were typed. */
export function warnings(plan) {
  return h("div", { class: "stack" }, plan.warnings?.map((text) => h("p", { class: "warning" }, sentence(text))));
}

/** Notes, and what does not fire. What has fired already is shown among the weapons. */
export function remarks({ notes = [], held = [], fired = [] }) {
  const unfired = held.filter(([name]) => !fired.includes(name));
  return notes.length + unfired.length > 0 &&
    h(
      "ul",
      { class: "remarks" },
      notes.map((note) => h("li", null, note)),
      unfired.map(([name, reason]) => h("li", null, h("b", null, name), `: ${reason}`)),
    );
}

function oddsOf({ failure, charts, chances, notes }) {
  if (failure) return h("p", { class: "alarming" }, sentence(failure));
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

export function rolls(rows) {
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
