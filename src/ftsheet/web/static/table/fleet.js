// The Fleet view: what the turn still needs, every ship at a glance, and the ship that is open.

import { button } from "../common/controls.js";
import { h, show } from "../common/dom.js";
import { grouped } from "../common/lists.js";
import { capitalised, counted } from "../common/text.js";
import { forceMenu, forceOf, isShown } from "./forces.js";
import { game, shipOf, watchGame } from "./game.js";
import { closeShip, shipAddress, showShip } from "./ship.js";
import { countChecks, endTurn, makeAllChecks, nameYetToFire, NEEDS, shipsThatNeed } from "./turn_needs.js";

const view = document.getElementById("fleet-view");
const isWide = matchMedia("(min-width: 860px)");

let [askedShip, askedTab, canChooseGame] = [null, null, false];
/** The need that the list is narrowed to, and the ships that had it then. They stay, so that no row moves. */
let filter = null;
let listScroll = 0;

watchGame(() => !view.hidden && draw());
isWide.addEventListener("change", () => !view.hidden && draw());
addEventListener("scroll", () => {
  if (!view.hidden && !askedShip) listScroll = scrollY;
});

export function openFleet(start, id, tab) {
  const isAnotherShip = id !== askedShip;
  [askedShip, askedTab, canChooseGame] = [id, tab, start.can_choose_game];
  draw();
  scrollTo(0, id ? 0 : listScroll);
  if (id && isAnotherShip && !isWide.matches) view.querySelector(".ship h2")?.focus();
}

function shownThatNeed(need) {
  return shipsThatNeed(need).filter(isShown);
}

function changeForce() {
  filter = null;
  draw();
}

function narrowTo(need) {
  filter = filter?.need === need ? null : { need, turn: game.state.turn, ids: shownThatNeed(need).map(({ id }) => id) };
  draw();
}

function needTile(need) {
  const number = shownThatNeed(need).length;
  return button([h("b", null, number || "✓"), h("small", null, NEEDS[need].label)], () => narrowTo(need), {
    class: number ? need : "done",
    "aria-label": `${NEEDS[need].label}: ${counted(number, "ship")}`,
    "aria-pressed": filter?.need === need,
  });
}

function describeDefences(ship) {
  const layers = ["armour", "void"].filter((key) => ship[key]).map((key) => `${key} ${ship[`${key}_left`]}`);
  const shield = ship.shield_name || (ship.shields.length > 0 && ship.active && "shield off");
  const parts = [
    ...layers,
    ship.thrust !== null && `thrust ${ship.thrust}`,
    shield,
    ship.aboard && !ship.is_launched && "aboard",
  ];
  return capitalised(parts.filter(Boolean).join(" · "));
}

/** Every row has the same lines, so that none moves when a ship is damaged. */
function shipRow(ship, isOpen, hasMotion) {
  const share = ship.hull_left / ship.hull;
  const health = share === 1 ? "whole" : share > 0.5 ? "hurt" : "failing";
  const isDone = filter && !NEEDS[filter.need].has(ship);
  const awaitsGroups = filter?.need === "fire" && !isDone && !ship.yet_to_fire;
  const lost = !ship.fate && ship.lost.length > 0 && `Lost: ${ship.lost.join(", ")}`;
  return h(
    "a",
    {
      href: shipAddress(ship.id, filter ? NEEDS[filter.need].tab : null),
      class: ship.fate ? "gone" : isDone ? "done" : null,
      "aria-current": isOpen,
    },
    h("b", { class: "id" }, ship.id, h("small", null, isDone ? "✓ done" : ship.fired && !ship.yet_to_fire && "fired")),
    h(
      "span",
      { class: "name" },
      h("b", null, ship.name),
      ship.name !== ship.class && h("small", null, ` ${ship.class}`),
    ),
    h("span", { class: `gauge ${health}`, style: `--share: ${share}` }),
    h("span", { class: "hull" }, h("b", null, ship.hull_left), `/${ship.hull}`),
    h("small", { class: "about" }, describeDefences(ship)),
    hasMotion && h("small", { class: "about" }, !ship.fate && capitalised(ship.motion)),
    h(
      "small",
      { class: "note" },
      awaitsGroups && h("b", null, `Yet to fire: ${nameYetToFire(ship).join(", ")}. `),
      ship.alerts.length > 0 && h("span", { class: "alarming" }, `${capitalised(ship.alerts.join("; "))}. `),
      lost,
    ),
  );
}

/** What the last end of a turn did, for the players who did not roll it. */
function turnEndCard() {
  const { turn, turn_end_lines: lines } = game.state;
  return lines.length > 0 &&
    h(
      "details",
      { class: "turn-end", key: `end ${turn}` },
      h("summary", null, `What happened at the end of turn ${turn - 1}`),
      h("div", { class: "card" }, lines.map((line) => h("p", null, line))),
    );
}

function turnButtons() {
  const { turn, is_over: isOver } = game.state;
  const checks = countChecks();
  const makeChecks = button(checks ? `Make ${counted(checks, "check")}` : "No checks due", makeAllChecks, {
    disabled: !checks,
  });
  if (!isOver) return [makeChecks, button(`End turn ${turn}`, endTurn, { class: "primary" })];
  return [
    checks ? makeChecks : button("End an extra turn", endTurn),
    button("See the score", () => (location.hash = "#log"), { class: "primary" }),
  ];
}

function listedShips() {
  if (filter && filter.turn !== game.state.turn) filter = null;
  return filter ? filter.ids.map(shipOf) : game.state.ships.filter(isShown);
}

/** Ships that have come to have the need since the list was narrowed. They go last, so that no row moves. */
function lateShips() {
  return filter ? shownThatNeed(filter.need).filter(({ id }) => !filter.ids.includes(id)) : [];
}

function draw() {
  if (!game.state) return;
  const open = shipOf(askedShip) ?? (isWide.matches ? game.state.ships.find(isShown) : null);
  const sides = grouped(listedShips(), forceOf);
  const late = lateShips();
  const hasMotion = game.state.ships.some(({ motion }) => motion);
  const side = ([name, ships]) =>
    h(
      "div",
      null,
      h("h3", null, name),
      h("div", { class: "roster" }, ships.map((ship) => shipRow(ship, ship === open, hasMotion))),
    );
  view.classList.toggle("with-ship", Boolean(open));
  show(
    view,
    h(
      "div",
      { class: "stack sides" },
      h(
        "div",
        { class: "needs", role: "group", "aria-label": "What the turn needs" },
        Object.keys(NEEDS).map(needTile),
      ),
      h(
        "div",
        { class: "stack list" },
        turnEndCard(),
        forceMenu(changeForce),
        sides.map(side),
        late.length > 0 && side(["Since then", late]),
        filter && !sides.length && !late.length && h("p", { class: "dim" }, "No ship needs this."),
        filter && button("Show all ships", () => narrowTo(filter.need), { class: "quiet" }),
        !filter && canChooseGame && h("a", { href: "#games", class: "link" }, "Another game…"),
      ),
      h(
        "div",
        { class: "actions" },
        turnButtons(),
      ),
    ),
    h("div", { class: "ship", unmanaged: true }),
  );
  if (open) showShip(view.querySelector(".ship"), open.id, askedTab, [...sides.flatMap(([, ships]) => ships), ...late]);
  else closeShip();
}
