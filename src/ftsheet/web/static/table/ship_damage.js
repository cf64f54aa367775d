// Marking a ship by finger-sized controls: a counter for each track, a button for each system, and corrections.

import { button, choice, field, stepper } from "../common/controls.js";
import { h, sentence } from "../common/dom.js";
import { askFirst } from "../common/question.js";
import { trouble } from "../common/server.js";
import { count, markState, pendingFor, toggleMark } from "./ship_changes.js";

const MOST_BOXES_IN_A_LINE = 11;
const FATES = ["withdrawn", "captured", "abandoned", "destroyed"];

function hullName(ship) {
  return ship.living ? "biomass" : { base: "structure", settlement: "strength" }[ship.kind] ?? "hull";
}

function counter(ship, { id, name, left, of }) {
  const taps = pendingFor(ship, "count").filter(({ thing }) => thing === id);
  const shown = taps.reduce((sum, { marked }) => sum + (marked ? -1 : 1), left);
  // The boxes of a craft that is destroyed are gone without being marked.
  const isCraftGone = ship.kind === "small-craft" && ship.marks.some((mark) => id === `${mark}.hit`);
  const tap = (marked) => () => count(ship, id, marked, `${marked ? "mark" : "clear"} 1 ${name}`);
  return stepper(
    sentence(name),
    h("span", { class: taps.length ? "pending" : null }, h("b", null, shown), `/${of}`),
    [`Mark ${name}`, shown > 0 && tap(true)],
    [`Clear ${name}`, shown < of && !isCraftGone && tap(false)],
  );
}

/** A settlement has too much strength to count off a point at a time. */
function amount(ship, kept) {
  const change = (marked) => (event) => {
    const points = Number(kept.amount);
    if (!Number.isInteger(points) || points < 1) return trouble({ message: "enter the amount, as a whole number" });
    kept.amount = event.target.parentNode.querySelector("input").value = "";
    count(ship, `${points}xhull`, marked, `${marked ? "lose" : "regain"} ${points} strength`);
  };
  const oninput = (event) => (kept.amount = event.target.value);
  return h(
    "div",
    { class: "entry-row" },
    field("Amount", h("input", { type: "number", inputmode: "numeric", min: 1, value: kept.amount, oninput })),
    button("Lose", change(true), { class: "primary" }),
    button("Regain", change(false)),
  );
}

export function counters(ship, kept) {
  const body = ship.kind === "small-craft" ? [] : ["void", "armour", "hull"];
  const tracks = body.map((id) => ({
    id,
    name: id === "hull" ? hullName(ship) : id,
    left: ship[`${id}_left`],
    of: ship[id],
  }));
  return h(
    "div",
    { class: "card counters" },
    h("h3", null, "What is left"),
    [...tracks, ...ship.tracks].filter(({ of }) => of).map((track) => counter(ship, track)),
    ship.kind === "settlement" && amount(ship, kept),
  );
}

/** The sheet's tracks again, at the size of a finger. A long row is folded into lines of equal length. */
export function largeBoxes(ship, sheet) {
  const box = (mark) => {
    const { isMarked, isPending } = markState(ship, mark);
    return h("span", {
      role: "checkbox",
      "aria-label": sheet.names[mark],
      "aria-checked": isMarked,
      "data-pending": isPending,
      onclick: () => toggleMark(ship, mark, sheet.names[mark]),
    }, sheet.stars.includes(mark) && "★");
  };
  const row = (marks) => {
    const columns = Math.ceil(marks.length / Math.ceil(marks.length / MOST_BOXES_IN_A_LINE));
    return h("div", { class: "boxes", style: `--columns: ${columns}` }, marks.map(box));
  };
  return sheet.tracks.map(({ name, rows }) => h("div", null, h("h3", null, sentence(name)), rows.map(row)));
}

export function systems(ship, sheet) {
  const system = (box) => {
    const [name, { isMarked, isPending }] = [sheet.names[box], markState(ship, box)];
    return button(sentence(name), () => toggleMark(ship, box, name), {
      "aria-pressed": isMarked,
      class: isPending ? "unsaved" : null,
    });
  };
  return sheet.systems.length > 0 &&
    h(
      "div",
      null,
      h("h3", null, "Tap a system that is knocked out"),
      h("div", { class: "systems" }, sheet.systems.map(system)),
    );
}

function fates(ship) {
  const choose = (fate) => {
    if (fate) count(ship, fate, true, fate);
    else if (ship.fate) count(ship, ship.fate, false, "back in action");
  };
  return choice("Fate", [[null, "In action"], ...FATES.map((fate) => [fate, sentence(fate)])], ship.fate, choose);
}

function lossForGood(ship, sheet, kept) {
  const options = sheet.systems.map((box) => h("option", { value: box }, sentence(sheet.names[box])));
  const onchange = (event) => (kept.lost = event.target.value);
  kept.lost ??= sheet.systems[0];
  const lose = () => count(ship, kept.lost, true, `${sheet.names[kept.lost]} is beyond repair`, { for_good: true });
  return h(
    "div",
    { class: "entry-row" },
    field("Beyond repair, or a core that is dumped", h("select", { value: kept.lost, onchange }, options)),
    button("Mark", lose, { "aria-label": "Mark it as beyond repair" }),
  );
}

export function corrections(ship, sheet, kept) {
  const clearing = (label, thing, isPossible) =>
    button(label, () => count(ship, thing, false, label), { disabled: !isPossible });
  const leech = (marked) => () => count(ship, "leech", marked, marked ? "add a leech" : "remove a leech");
  const refit = () =>
    askFirst(`Refit ${ship.name}?`, ["This clears all its marks and orders."], [[
      "Refit",
      () => count(ship, "all", false, "full refit"),
    ]]);
  return h(
    "div",
    { class: "card stack" },
    fates(ship),
    sheet.systems.length > 0 && lossForGood(ship, sheet, kept),
    ship.kind === "ship" &&
      stepper("Leeches", h("b", null, ship.leeches), ["Remove a leech", ship.leeches > 0 && leech(false)], [
        "Add a leech",
        leech(true),
      ]),
    h(
      "div",
      { class: "systems" },
      clearing("Check made on paper", "check", ship.checks_due.length),
      ship.groups.length > 0 && clearing("Re-arm gunboats", "loads", ship.has_spent_loads),
      button("Full refit", refit),
      ship.ftl_delay > 0 && clearing("End the FTL delay", "ftl-delay", true),
    ),
  );
}
