// A ship's orders for the turn: its movement, its shield, its stealth and its craft.

import { button, stepper } from "../common/controls.js";
import { h } from "../common/dom.js";
import { game } from "./game.js";
import { changeShip, pendingFor } from "./ship_changes.js";
import { movementCard } from "./ship_movement.js";
import { openTray } from "./tray.js";

export function shieldState(ship) {
  const tap = pendingFor(ship, "active").at(-1);
  return { active: tap?.shield ?? ship.active, projected: tap?.projected ?? ship.projected, isPending: Boolean(tap) };
}

export function chooseShield(ship, sheet, shield, projected = 0) {
  if (ship.lowering_takes_dice && shield !== ship.active) return openTray("shield", { ship: ship.id, shield });
  const label = shield === "none" ? "no shield" : `raise ${sheet.shields[shield]}`;
  changeShip(ship, "active", { shield, projected }, label);
}

/** A shield that is knocked out keeps its button, so that the others do not move. */
function shieldCard(ship, sheet) {
  const { active, projected, isPending } = shieldState(ship);
  const shield = ([kind, name]) =>
    button(name, () => chooseShield(ship, sheet, kind), {
      "aria-pressed": kind === active,
      class: kind === active && isPending ? "unsaved" : null,
      disabled: Boolean(ship.fate) || (kind !== "none" && !ship.shields.includes(kind)),
    });
  const project = (distance) => () => chooseShield(ship, sheet, active, distance);
  const canProject = sheet.projects.includes(active);
  const less = ["Project it less far", canProject && projected > 0 && project(projected - 1)];
  const further = ["Project it further", canProject && projected < ship.most_projected && project(projected + 1)];
  return h(
    "div",
    { class: "card", role: "group", "aria-label": "Active shield" },
    h("h3", null, "Active shield"),
    h("div", { class: "choices" }, Object.entries(sheet.shields).map(shield)),
    sheet.projects.length > 0 &&
      stepper("Projected, in mu", h("b", null, projected), less, further),
  );
}

function stealthCard(ship) {
  const goActive = () => changeShip(ship, "go-active", { turn: game.state.turn }, "go active");
  return h(
    "div",
    { class: "card top" },
    h("div", null, h("h3", null, "Stealth"), "Give up a level for this turn, to target at any range."),
    button("Go active", goActive, { disabled: Boolean(ship.fate) || !ship.can_go_active }),
  );
}

function craftCard(ship) {
  const flights = ship.aboard
    ? [{ id: ship.id, name: ship.name, left: ship.hull_left, launched: ship.is_launched }]
    : ship.groups;
  const flight = ({ id, name, left, launched, has_fought: hasFought, has_landed: hasLanded }) => {
    const tap = pendingFor(ship, "launch").findLast((each) => each.craft[0] === id);
    const isOut = tap ? !tap.recover : launched;
    const verb = isOut ? "Recover" : "Launch";
    const send = () =>
      changeShip(ship, "launch", { craft: [id], recover: isOut, turn: game.state.turn }, `${verb} ${id}`);
    const place = (isOut ? "in flight" : "aboard") + (hasLanded ? "; landed this turn, and must re-arm" : "");
    const where = !left ? "destroyed" : hasFought && !hasLanded ? "has fought" : place;
    return h(
      "div",
      { class: "top flight" },
      h("div", null, h("b", null, `${id} ${name}`), h("small", { class: tap ? "pending" : "dim" }, where)),
      button(verb, send, { "aria-label": `${verb} ${id}`, disabled: !left }),
    );
  };
  return flights.length > 0 && h("div", { class: "card" }, h("h3", null, "Craft"), flights.map(flight));
}

export function orderCards(ship, sheet, tabState, redraw) {
  const cards = [
    ship.start && movementCard(ship, tabState, redraw),
    Object.keys(sheet.shields).length > 1 && shieldCard(ship, sheet),
    ship.has_stealth && stealthCard(ship),
    craftCard(ship),
  ];
  return cards.some(Boolean) ? cards : h("p", { class: "dim" }, "It takes no orders.");
}
