// Marking a ship by finger-sized controls: a counter for each track, a button for each system, and corrections.

import { button, choice, field, menu, stepper } from "../common/controls.js";
import { h } from "../common/dom.js";
import { askFirst } from "../common/question.js";
import { showFailure } from "../common/server.js";
import { capitalised } from "../common/text.js";
import { markNext, markState, pendingFor, toggleMark } from "./ship_changes.js";

const MOST_BOXES_IN_A_LINE = 11;
const FATES = ["withdrawn", "captured", "abandoned", "destroyed"];

function hullName(ship) {
  return ship.living ? "biomass" : { base: "structure", settlement: "strength" }[ship.kind] ?? "hull";
}

function counter(ship, { id, name, plural = name, left, of, is_lost }) {
  const taps = pendingFor(ship, "count").filter(({ thing }) => thing === id);
  const shown = taps.reduce((sum, { marked }) => sum + (marked ? -1 : 1), left);
  const tap = (marked) => () => markNext(ship, id, marked, `${marked ? "mark" : "clear"} 1 ${name}`);
  return stepper(
    capitalised(plural),
    h("span", { class: taps.length ? "pending" : null }, h("b", null, shown), `/${of}`),
    [`Mark ${name}`, shown > 0 && tap(true)],
    [`Clear ${name}`, shown < of && !is_lost && tap(false)],
  );
}

/** A settlement has too much strength to count off a point at a time. */
function strengthField(ship, tabState) {
  const change = (marked) => (event) => {
    const points = Number(tabState.amount);
    if (!Number.isInteger(points) || points < 1) return showFailure({ message: "enter the amount, as a whole number" });
    tabState.amount = event.target.parentNode.querySelector("input").value = "";
    markNext(ship, `${points}xhull`, marked, `${marked ? "lose" : "regain"} ${points} strength`);
  };
  const oninput = (event) => (tabState.amount = event.target.value);
  return h(
    "div",
    { class: "entry-row" },
    field("Amount", h("input", { type: "number", inputmode: "numeric", min: 1, value: tabState.amount, oninput })),
    button("Lose", change(true), { class: "primary" }),
    button("Regain", change(false)),
  );
}

export function countersCard(ship, tabState) {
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
    ship.kind === "settlement" && strengthField(ship, tabState),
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
  return sheet.tracks.map(({ name, rows }) => h("div", null, h("h3", null, capitalised(name)), rows.map(row)));
}

export function systemButtons(ship, sheet) {
  const system = (box) => {
    const [name, { isMarked, isPending }] = [sheet.names[box], markState(ship, box)];
    return button(capitalised(name), () => toggleMark(ship, box, name), {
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

function fateChoice(ship) {
  const choose = (fate) => {
    if (fate) markNext(ship, fate, true, fate);
    else if (ship.fate) markNext(ship, ship.fate, false, "back in action");
  };
  return choice("Fate", [[null, "In action"], ...FATES.map((fate) => [fate, capitalised(fate)])], ship.fate, choose);
}

function beyondRepairField(ship, sheet, tabState) {
  const systems = sheet.systems.map((box) => [box, capitalised(sheet.names[box])]);
  tabState.lost ??= sheet.systems[0];
  const lose = () =>
    markNext(ship, tabState.lost, true, `${sheet.names[tabState.lost]} is beyond repair`, { for_good: true });
  return h(
    "div",
    { class: "entry-row" },
    menu("Beyond repair, or a core that is dumped", systems, tabState.lost, (box) => (tabState.lost = box)),
    button("Mark", lose, { "aria-label": "Mark it as beyond repair" }),
  );
}

export function correctionsCard(ship, sheet, tabState) {
  const clearing = (label, thing, isPossible) =>
    button(label, () => markNext(ship, thing, false, label), { disabled: !isPossible });
  const leech = (marked) => () => markNext(ship, "leech", marked, marked ? "add a leech" : "remove a leech");
  const refit = () =>
    askFirst(`Refit ${ship.name}?`, ["This clears all its marks and orders."], [[
      "Refit",
      () => markNext(ship, "all", false, "full refit"),
    ]]);
  return h(
    "div",
    { class: "card stack" },
    fateChoice(ship),
    sheet.systems.length > 0 && beyondRepairField(ship, sheet, tabState),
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
