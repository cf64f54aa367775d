// What the turn still needs of each ship, and the steps that are taken for all ships at once.

import { h } from "../common/dom.js";
import { askFirst } from "../common/question.js";
import { showFailure } from "../common/server.js";
import { counted } from "../common/text.js";
import { game, watchGame } from "./game.js";
import { openTray } from "./tray.js";

const MOST_NAMED = 4;

/** Each need has its tile's label, its words before the turn ends, its test, and the tab where a ship meets it. */
export const NEEDS = {
  orders: { label: "Orders", tab: "orders", has: needsOrders },
  fire: { label: "To fire", words: "Yet to fire", tab: "sheet", has: isYetToFire },
  checks: { label: "Checks", words: "Checks to make", tab: "sheet", has: owesDice },
  repairs: { label: "Repairs", words: "Parties idle", tab: "repairs", has: (ship) => ship.idle_parties > 0 },
};

/** While the player is being asked whether to end a turn: that `turn`, and the question's `dialog`. */
let asking = null;

watchGame(() => {
  if (!asking?.dialog.open || asking.turn === game.state.turn) return;
  const { turn } = game.state;
  const message = turn > asking.turn
    ? `Turn ${asking.turn} has already ended.`
    : `The game has gone back to turn ${turn}.`;
  showFailure({ message });
  asking.dialog.close();
});

function needsOrders(ship) {
  return ship.needs_order || (!ship.fate && ship.active === null);
}

function isYetToFire(ship) {
  return ship.to_do.to_fire.length > 0;
}

function owesDice(ship) {
  return ship.checks_due.length + ship.timers_due.length > 0;
}

export function shipsThatNeed(need) {
  return game.state.ships.filter(NEEDS[need].has);
}

export function countChecks() {
  return game.state.ships.reduce((sum, ship) => sum + ship.checks_due.length, 0);
}

export function makeAllChecks() {
  openTray("all-checks", {});
}

/** Say first what is left undone, if anything is. */
export function endTurn() {
  const { turn } = game.state;
  const end = (assignsParties) => () => openTray("end-turn", { turn, auto_repair: assignsParties });
  const lines = ["fire", "checks", "repairs"].filter((need) => shipsThatNeed(need).length).map((need) => [
    h("b", null, `${NEEDS[need].words}: `),
    listNames(shipsThatNeed(need).flatMap(need === "fire" ? nameYetToFire : nameShip)),
  ]);
  if (!lines.length) return end(false)();
  const hasIdleParties = shipsThatNeed("repairs").length > 0;
  const answers = hasIdleParties
    ? [["Leave parties idle", end(false)], ["Assign for me", end(true)]]
    : [["End it anyway", end(false)]];
  asking = { turn, dialog: askFirst(`End turn ${turn}?`, lines, answers) };
  asking.dialog.addEventListener("close", () => (asking = null), { once: true });
}

function nameShip(ship) {
  return `${ship.id} ${ship.name}`;
}

/** The ship itself, unless it has fired, and each of its groups that is out and has not fought. */
export function nameYetToFire(ship) {
  return ship.to_do.to_fire.map((id) => id === ship.id ? nameShip(ship) : `group ${id}`);
}

function listNames(names) {
  const shown = names.slice(0, MOST_NAMED).join(", ");
  return names.length > MOST_NAMED ? `${shown} and ${counted(names.length - MOST_NAMED, "other")}.` : `${shown}.`;
}
