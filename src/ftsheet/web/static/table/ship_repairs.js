// A ship's damage control: a row for each thing to repair, with the parties that are on it.
//
// A living ship has no parties. It regrows a system or does not, which counts here as one party.

import { stepper } from "../common/controls.js";
import { h } from "../common/dom.js";
import { capitalised, counted } from "../common/text.js";
import { game } from "./game.js";
import { changeShip, pendingFor } from "./ship_changes.js";

export function repairCards(ship, sheet, tabState) {
  // A row stays once it has been shown, and new ones go last, so that none moves.
  tabState.jobs = { ...tabState.jobs, ...ship.mendable };
  const taps = pendingFor(ship, "party");
  const parties = Object.fromEntries(ship.repairs.map((job) => [job.id, job.parties || 1]));
  for (const { job, added } of taps) parties[job] = (parties[job] ?? 0) + (added ? 1 : -1);
  const free = Math.max(0, Object.values(parties).reduce((left, number) => left - number, ship.parties));

  const row = ([job, name]) => {
    const now = parties[job] ?? 0;
    const isOpen = !ship.fate && Object.hasOwn(ship.mendable, job);
    const hasRoom = ship.living ? !now : free > 0 && now < sheet.most_parties;
    const [off, on] = [`Take a party off ${name}`, `Put a party on ${name}`];
    const tap = (added) => () => changeShip(ship, "party", { job, added, turn: game.state.turn }, added ? on : off);
    const figure = h("b", { class: taps.some((each) => each.job === job) ? "pending" : null }, isOpen ? now : "–");
    return stepper(name, figure, [off, isOpen && now > 0 && tap(false)], [on, isOpen && hasRoom && tap(true)]);
  };
  const rows = Object.entries(tabState.jobs).map(row);
  return [
    h(
      "div",
      { class: "card repairs" },
      h(
        "h3",
        null,
        ship.living
          ? "Regrow at the end of the turn"
          : `${counted(free, "damage control party", "damage control parties")} free`,
      ),
      rows.length ? rows : h("p", { class: "dim" }, "Nothing needs repair."),
    ),
    ship.alerts.length > 0 &&
    h("ul", { class: "banner" }, ship.alerts.map((alert) => h("li", null, `${capitalised(alert)}.`))),
  ];
}
