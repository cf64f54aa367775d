// One ship of the game: its heading, and tabs for its live sheet, its systems, its orders and its repairs.
//
// So that no control moves under a finger, whatever can grow or shrink comes after the controls, or has a fixed size.

import { button } from "../common/controls.js";
import { h, show } from "../common/dom.js";
import { parsePages } from "../common/drawing.js";
import { get, pause } from "../common/server.js";
import { capitalised } from "../common/text.js";
import { startVolley } from "./fire.js";
import { shipOf } from "./game.js";
import { hasSmallBoxes, makeMarkable, showMarks, showShieldBoxes } from "./live_sheet.js";
import { markState, toggleMark } from "./ship_changes.js";
import { correctionsCard, countersCard, largeBoxes, systemButtons } from "./ship_damage.js";
import { chooseShield, orderCards, shieldState } from "./ship_orders.js";
import { repairCards } from "./ship_repairs.js";
import { openTray } from "./tray.js";

const TABS = { sheet: "Sheet", systems: "Systems", orders: "Orders", repairs: "Repairs" };
const MOST_ZOOM = 3;
const SHEET_TIMEOUT = 15000;

/** The ship on show, with its sheet once that has come. */
let shown = null;

export function shipAddress(id, tab) {
  return `#fleet/${encodeURIComponent(id)}${tab && tab !== "sheet" ? `/${tab}` : ""}`;
}

/** `listed` are the ships to step through. */
export function showShip(panel, id, tab, listed) {
  if (shown?.id !== id || shown.panel !== panel) shown = { id, panel, sheet: null, fault: null, zoom: 1 };
  const tabShown = Object.hasOwn(TABS, tab) ? tab : "sheet";
  // Each tab keeps what is typed in it, and the order of its lists, until it is left.
  if (shown.tab !== tabShown) shown.tabState = {};
  Object.assign(shown, { tab: tabShown, listed });
  if (shown.drawing !== shipOf(id).drawing) loadSheet(shown, shipOf(id).drawing);
  draw();
}

export function closeShip() {
  shown = null;
}

/** `drawing` is the server's key for the unmarked sheet. Give up if another ship or another drawing is wanted. */
async function loadSheet(wanted, drawing) {
  wanted.drawing = drawing;
  while (wanted === shown && wanted.drawing === drawing) {
    try {
      const sheet = await get("sheet", { ship: wanted.id }, SHEET_TIMEOUT);
      if (wanted.drawing === drawing) Object.assign(wanted, { sheet: { ...sheet, drawing }, fault: null });
      break;
    } catch (failure) {
      // Only a refusal is final.
      if (failure.status === 422) {
        wanted.fault = failure.message;
        break;
      }
      await pause();
    }
  }
  if (wanted === shown) draw();
}

function heading(ship) {
  const alerts = capitalised(ship.alerts.join("; "));
  const next = shown.listed[(shown.listed.indexOf(ship) + 1) % shown.listed.length];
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
      h("p", { class: alerts ? "alarming" : "dim", title: alerts }, alerts || capitalised(ship.motion) || ship.side),
    ),
    owesCheck && button("Make the check", () => openTray("check", { ship: ship.id }), { class: "primary" }),
    !owesCheck && timer &&
      button("Roll its timer", () => openTray("timer", { ship: ship.id }), { class: "primary" }),
    next && h("a", { href: shipAddress(next.id, shown.tab), class: "link", onclick: replacePage }, "Next ›"),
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
      "aria-current": name === shown.tab,
      onclick: replacePage,
    }, label);
  return h("div", { class: "tabs" }, Object.entries(TABS).map(tab));
}

function sheetTab(ship) {
  return [
    h(
      "div",
      { class: "actions" },
      button("Fire at it", () => startVolley("target", ship), { disabled: !ship.can_be_target }),
      button("Fire from it", () => startVolley("firer", ship), { disabled: !ship.can_fire }),
      button(shown.zoom < MOST_ZOOM ? "Zoom in" : "Zoom out", zoomIn, { disabled: !shown.sheet }),
    ),
    shown.hasSmallBoxes && largeBoxes(ship, shown.sheet),
    countersCard(ship, shown.tabState),
  ];
}

function zoomIn() {
  shown.zoom = shown.zoom % MOST_ZOOM + 1;
  draw();
}

function tabContent(ship) {
  const { tab, sheet, tabState } = shown;
  if (tab === "sheet") return sheetTab(ship);
  // A sheet that is too large to draw leaves only the counters.
  if (!sheet) return null;
  if (tab === "systems") return [systemButtons(ship, sheet), correctionsCard(ship, sheet, tabState)];
  return tab === "orders" ? orderCards(ship, sheet, tabState, draw) : repairCards(ship, sheet, tabState);
}

function draw() {
  if (!shown) return;
  const { id, panel, tab, sheet, fault } = shown;
  const ship = shipOf(id);
  panel.dataset.tab = tab;
  const frame = () => [
    heading(ship),
    tabs(ship),
    h("div", { class: "sheet", key: `${id} ${sheet?.drawing}`, unmanaged: true, style: `--zoom: ${shown.zoom}` }),
    !sheet && h("p", { class: fault ? "banner" : "dim" }, fault ? `${capitalised(fault)}.` : "Fetching the sheet…"),
    // The sheet would push these from under a finger as it arrived.
    (sheet || fault) && h("div", { class: "stack controls", key: `${id} ${tab}` }, tabContent(ship)),
  ];
  show(panel, frame());
  const hadSmallBoxes = shown.hasSmallBoxes;
  if (sheet) drawSheet();
  if (hadSmallBoxes !== shown.hasSmallBoxes) show(panel, frame());
}

function drawSheet() {
  const { id, panel, sheet } = shown;
  const [ship, holder] = [shipOf(id), panel.querySelector(".sheet")];
  if (!holder.firstChild) {
    holder.append(...parsePages(sheet.pages));
    makeMarkable(holder, sheet.names, (box) => toggleMark(shipOf(id), box, sheet.names[box]));
  }
  if (!holder.offsetParent) return;
  shown.hasSmallBoxes = hasSmallBoxes(holder);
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

addEventListener("resize", () => shown?.sheet && draw());
