// One ship of the game: its live sheet, and its orders.

import { button, choice, field, stepper } from "./controls.js";
import { h, sentence, show } from "./dom.js";
import { startVolley } from "./fire.js";
import { game, order, shipOf } from "./game.js";
import { get } from "./server.js";
import { makeMarkable, pagesOf, showMarks } from "./sheet.js";
import { openTray } from "./tray.js";

const FATES = ["withdrawn", "captured", "abandoned"];
const MOST_ZOOM = 3;

/** The ship on show: its sheet, once that has come. */
let open = null;

export function showShip(panel, id) {
  if (open?.id !== id || open.panel !== panel) {
    const own = open = { id, panel, sheet: null, fault: null, zoom: 1 };
    get("sheet", { ship: id })
      .then((sheet) => (own.sheet = sheet), (failure) => (own.fault = failure.message))
      .then(() => own === open && draw());
  }
  draw();
}

export function closeShip() {
  open = null;
}

function isMarked(box) {
  const tap = game.pending.findLast(({ route, fields }) =>
    route === "mark" && fields.ship === open.id && fields.id === box
  );
  return tap?.fields.marked ?? shipOf(open.id).marks.includes(box);
}

function toggle(box) {
  order("mark", { ship: open.id, id: box, marked: !isMarked(box) });
}

function alerts(ship) {
  const paper = () => order("count", { ship: ship.id, thing: "check", marked: false });
  return h(
    "div",
    { class: "stack" },
    ship.alerts.length > 0 && h("p", { class: "banner" }, `${sentence(ship.alerts.join("; "))}.`),
    ship.checks_due.length > 0 &&
      h(
        "div",
        { class: "actions" },
        button("Made on paper", paper),
        button("Make the check", () => openTray("check", { ship: ship.id }), { class: "primary" }),
      ),
  );
}

function shields(ship, { shields: names, projects }) {
  const choose = (shield, projected) => order("active", { ship: ship.id, shield, projected });
  const onchange = (event) => choose(ship.active, Number(event.target.value));
  const choices = [...ship.shields, "none"].map((kind) => [kind, names[kind] ?? kind]);
  return h(
    "div",
    { class: "stack" },
    choice("Active shield", choices, ship.active, choose),
    projects.includes(ship.active) &&
      field("Projected, in mu", h("input", { type: "number", min: 0, value: ship.projected, onchange })),
  );
}

/** The boxes of a sheet are small, so each track also has buttons. */
function counters(ship) {
  const hull = { base: "structure", settlement: "strength" }[ship.kind] ?? "hull";
  const body = ship.kind === "small-craft" ? [] : ["void", "armour", "hull"];
  const tracks = body.map((id) => ({ id, name: id === "hull" ? hull : id, left: ship[`${id}_left`], of: ship[id] }));
  const counter = ({ id, name, left, of }) => {
    const count = (marked) => () => order("count", { ship: ship.id, thing: id, marked });
    const figure = [h("b", null, left), `/${of}`];
    return stepper(sentence(name), figure, [`Mark ${name}`, left > 0 && count(true)], [
      `Clear ${name}`,
      left < of && count(false),
    ]);
  };
  return h(
    "div",
    { class: "card" },
    h("h3", null, "Boxes left"),
    [...tracks, ...ship.tracks].filter(({ of }) => of).map(counter),
  );
}

function repairs(ship) {
  const parties = Object.fromEntries(ship.repairs.map((job) => [job.id, job.parties || 1]));
  const job = ([id, name]) => {
    const now = parties[id] ?? 0;
    const assign = (count) => () => order("assign", { ship: ship.id, parties: { ...parties, [id]: count } });
    return stepper(name, h("b", null, now), [`Take a party off ${name}`, now > 0 && assign(now - 1)], [
      `Put a party on ${name}`,
      (ship.living ? !now : free > 0) && assign(now + 1),
    ]);
  };
  const free = ship.repairs.reduce((left, { parties }) => left - parties, ship.parties);
  return h(
    "div",
    { class: "card repairs" },
    h("h3", null, ship.living ? "Regrow at the end of the turn" : `Damage control parties: ${free} free`),
    Object.entries(ship.mendable).map(job),
  );
}

function fates(ship) {
  const choose = (fate) =>
    (fate ?? ship.fate) && order("count", { ship: ship.id, thing: fate ?? ship.fate, marked: Boolean(fate) });
  const choices = [[null, "In action"], ...FATES.map((fate) => [fate, sentence(fate)])];
  return h("details", null, h("summary", null, "Leaving the battle"), choice("Fate", choices, ship.fate, choose));
}

function draw() {
  const { id, panel, sheet, fault, zoom } = open;
  const ship = shipOf(id);
  const fights = !ship.fate && ship.kind !== "hardpoint-ship";
  const zoomIn = () => {
    open.zoom = zoom % MOST_ZOOM + 1;
    draw();
  };
  show(
    panel,
    h(
      "div",
      { class: "top", key: id },
      h("a", { href: "#fleet", class: "back", "aria-label": "Back to the fleet" }, "‹"),
      h("h2", { tabindex: -1 }, `${ship.id} ${ship.name}`),
      button(zoom < MOST_ZOOM ? "Zoom in" : "Zoom out", zoomIn, { class: "quiet" }),
    ),
    alerts(ship),
    fault && h("p", { class: "banner" }, sentence(fault)),
    h("div", { class: "sheet", key: `${id} ${Boolean(sheet)}`, own: true, style: `--zoom: ${zoom}` }),
    h(
      "div",
      // The sheet would push these from under a finger as it arrived.
      { class: "stack orders", hidden: !sheet && !fault },
      sheet && fights && ship.shields.length > 0 && shields(ship, sheet),
      counters(ship),
      fights && Object.keys(ship.mendable).length > 0 && repairs(ship),
      fights &&
        h(
          "div",
          { class: "actions" },
          button("Fire at it", () => startVolley("target", ship)),
          ship.kind !== "settlement" && button("Fire from it", () => startVolley("firer", ship)),
        ),
      ship.fate !== "destroyed" && fates(ship),
    ),
  );
  const holder = panel.querySelector(".sheet");
  if (sheet && !holder.firstChild) {
    holder.append(...pagesOf(sheet.pages));
    makeMarkable(holder, sheet.names, toggle);
  }
  if (holder.offsetParent) showMarks(holder, isMarked);
}
