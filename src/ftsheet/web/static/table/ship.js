// One ship of the game: its heading, and tabs for its live sheet, its systems, its orders and its repairs.
//
// Whatever can grow or shrink comes after all that can be tapped, or has a place of a fixed size.

import { button } from "../common/controls.js";
import { h, sentence, show } from "../common/dom.js";
import { startVolley } from "./fire.js";
import { shipOf } from "./game.js";
import { get } from "../common/server.js";
import { hasSmallBoxes, makeMarkable, pagesOf, showMarks, showShieldBoxes } from "./live_sheet.js";
import { markState, toggleMark } from "./ship_changes.js";
import { corrections, counters, largeBoxes, systems } from "./ship_damage.js";
import { chooseShield, orders, shieldState } from "./ship_orders.js";
import { repairs } from "./ship_repairs.js";
import { openTray } from "./tray.js";

const TABS = { sheet: "Sheet", systems: "Systems", orders: "Orders", repairs: "Repairs" };
const MOST_ZOOM = 3;
const RETRY = 1500;
const PATIENCE = 15000;

/** The ship on show, with its sheet once that has come. */
let open = null;

export function shipAddress(id, tab) {
  return `#fleet/${encodeURIComponent(id)}${tab && tab !== "sheet" ? `/${tab}` : ""}`;
}

/** `listed` are the ships to step through. */
export function showShip(panel, id, tab, listed) {
  if (open?.id !== id || open.panel !== panel) open = { id, panel, sheet: null, fault: null, zoom: 1 };
  const shown = Object.hasOwn(TABS, tab) ? tab : "sheet";
  // Each tab keeps what is typed in it, and the order of its lists, until it is left.
  if (open.tab !== shown) open.kept = {};
  Object.assign(open, { tab: shown, listed });
  if (open.drawing !== shipOf(id).drawing) loadSheet(open, shipOf(id).drawing);
  draw();
}

export function closeShip() {
  open = null;
}

async function loadSheet(own, drawing) {
  own.drawing = drawing;
  while (own === open && own.drawing === drawing) {
    try {
      const sheet = await get("sheet", { ship: own.id }, PATIENCE);
      if (own.drawing === drawing) Object.assign(own, { sheet: { ...sheet, drawing }, fault: null });
      break;
    } catch (failure) {
      // Only a refusal is final.
      if (failure.status === 422) {
        own.fault = failure.message;
        break;
      }
      await new Promise((resume) => setTimeout(resume, RETRY));
    }
  }
  if (own === open) draw();
}

function heading(ship) {
  const alerts = sentence(ship.alerts.join("; "));
  const next = open.listed[(open.listed.indexOf(ship) + 1) % open.listed.length];
  const owesCheck = ship.checks_due.length > 0;
  const [timer] = ship.timers_due;
  return h(
    "div",
    { class: "top", key: ship.id },
    h("a", { href: "#fleet", class: "back", "aria-label": "Back to the fleet" }, "‹"),
    h(
      "div",
      null,
      h("h2", { tabindex: -1 }, `${ship.id} ${ship.name}`),
      h("p", { class: alerts ? "alarming" : "dim", title: alerts }, alerts || sentence(ship.motion) || ship.side),
    ),
    owesCheck && button("Make the check", () => openTray("check", { ship: ship.id }), { class: "primary" }),
    !owesCheck && timer &&
      button("Roll its timer", () => openTray("timer", { ship: ship.id }), { class: "primary" }),
    next && h("a", { href: shipAddress(next.id, open.tab), class: "link", onclick: replacePage }, "Next ›"),
  );
}

/** Going from tab to tab or ship to ship adds no history, so that Back leads to the fleet. */
function replacePage(event) {
  event.preventDefault();
  location.replace(event.currentTarget.href);
}

function tabs(ship) {
  const isWanted = { orders: !ship.fate && ship.active === null, repairs: ship.idle_parties > 0 };
  const tab = ([name, label]) =>
    h("a", {
      href: shipAddress(ship.id, name),
      class: `to-${name}${isWanted[name] ? " wanted" : ""}`,
      "aria-current": name === open.tab,
      onclick: replacePage,
    }, label);
  return h("div", { class: "tabs" }, Object.entries(TABS).map(tab));
}

function sheetTab(ship) {
  const canFire = !ship.fate && ship.kind !== "hardpoint-ship";
  const fires = (canFire || ship.fires_back) && ship.kind !== "settlement";
  return [
    h(
      "div",
      { class: "actions" },
      button("Fire at it", () => startVolley("target", ship), { disabled: !canFire }),
      button("Fire from it", () => startVolley("firer", ship), { disabled: !fires }),
      button(open.zoom < MOST_ZOOM ? "Zoom in" : "Zoom out", zoomIn, { disabled: !open.sheet }),
    ),
    open.hasSmallBoxes && largeBoxes(ship, open.sheet),
    counters(ship, open.kept),
  ];
}

function zoomIn() {
  open.zoom = open.zoom % MOST_ZOOM + 1;
  draw();
}

function tabContent(ship) {
  const { tab, sheet, kept } = open;
  if (tab === "sheet") return sheetTab(ship);
  // A sheet that is too large to draw leaves only the counters.
  if (!sheet) return null;
  if (tab === "systems") return [systems(ship, sheet), corrections(ship, sheet, kept)];
  return tab === "orders" ? orders(ship, sheet, kept, draw) : repairs(ship, sheet, kept);
}

function draw() {
  if (!open) return;
  const { id, panel, tab, sheet, fault } = open;
  const ship = shipOf(id);
  panel.dataset.tab = tab;
  const frame = () => [
    heading(ship),
    tabs(ship),
    h("div", { class: "sheet", key: `${id} ${sheet?.drawing}`, own: true, style: `--zoom: ${open.zoom}` }),
    !sheet && h("p", { class: fault ? "banner" : "dim" }, fault ? `${sentence(fault)}.` : "Fetching the sheet…"),
    // The sheet would push these from under a finger as it arrived.
    (sheet || fault) && h("div", { class: "stack controls", key: `${id} ${tab}` }, tabContent(ship)),
  ];
  show(panel, frame());
  const hadSmallBoxes = open.hasSmallBoxes;
  if (sheet) drawSheet();
  if (hadSmallBoxes !== open.hasSmallBoxes) show(panel, frame());
}

function drawSheet() {
  const { id, panel, sheet } = open;
  const [ship, holder] = [shipOf(id), panel.querySelector(".sheet")];
  if (!holder.firstChild) {
    holder.append(...pagesOf(sheet.pages));
    makeMarkable(holder, sheet.names, (box) => toggleMark(shipOf(id), box, sheet.names[box]));
  }
  if (!holder.offsetParent) return;
  open.hasSmallBoxes = hasSmallBoxes(holder);
  showMarks(holder, (box) => markState(ship, box));
  const { active, isPending } = shieldState(ship);
  showShieldBoxes(
    holder,
    sheet,
    active,
    isPending,
    (kind) => chooseShield(ship, sheet, kind === active ? "none" : kind),
  );
}

addEventListener("resize", () => open?.sheet && draw());
