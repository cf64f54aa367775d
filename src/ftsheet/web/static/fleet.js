// The Fleet view: every ship at a glance, the log, and the ship that is open.

import { button } from "./controls.js";
import { grouped, h, sentence, show } from "./dom.js";
import { game, shipOf, watch } from "./game.js";
import { closeShip, showShip } from "./ship.js";
import { openTray } from "./tray.js";

const view = document.getElementById("fleet-view");
const isWide = matchMedia("(min-width: 860px)");
let asked = null;

watch(() => !view.hidden && draw());
isWide.addEventListener("change", () => !view.hidden && draw());

export function openFleet(_start, id) {
  asked = id;
  draw();
  if (!id) return;
  scrollTo(0, 0);
  if (!isWide.matches) view.querySelector(".ship h2")?.focus();
}

export function stepText(step) {
  return step.ends_turn || !step.lines ? step.title : step.lines.join(" ");
}

function row(ship, isOpen) {
  const others = ["armour", "void"].filter((key) => ship[key]).map((key) => `${key} ${ship[`${key}_left`]}`);
  const about = [ship.name !== ship.class && ship.class, ...others, ship.thrust !== null && `thrust ${ship.thrust}`];
  const share = ship.hull_left / ship.hull;
  const health = share === 1 ? "whole" : share > 0.5 ? "hurt" : "failing";
  return h(
    "a",
    { href: `#fleet/${encodeURIComponent(ship.id)}`, class: ship.fate ? "gone" : null, "aria-current": isOpen },
    h("b", { class: "id" }, ship.id),
    h("b", { class: "name" }, ship.name),
    h("span", { class: "hull" }, h("b", null, ship.hull_left), `/${ship.hull}`),
    h("small", { class: "about" }, about.filter(Boolean).map((part) => part.replace(" ", "\u00a0")).join(" · ")),
    h("span", { class: `gauge ${health}`, style: `--share: ${share}` }),
    ship.alerts.length > 0 && h("small", { class: "note alarming" }, sentence(ship.alerts.join("; "))),
    !ship.fate && ship.lost.length > 0 && h("small", { class: "note" }, `Lost: ${ship.lost.join(", ")}`),
  );
}

function log() {
  const entry = ({ turn, title, dice = [], lines = [] }) =>
    h(
      "li",
      null,
      h("b", null, `Turn ${turn}: ${title}`),
      dice.length > 0 && h("p", { class: "dim" }, dice.join(" · ")),
      lines.map((line) => h("p", null, line)),
    );
  return h("details", { class: "log" }, h("summary", null, "Latest steps"), h("ol", null, game.state.log.map(entry)));
}

function draw() {
  if (!game.state) return;
  const open = shipOf(asked) ?? (isWide.matches ? game.state.ships[0] : null);
  const side = ([name, ships]) =>
    h("div", null, h("h3", null, name), h("div", { class: "roster" }, ships.map((ship) => row(ship, ship === open))));
  view.classList.toggle("with-ship", Boolean(open));
  show(
    view,
    h(
      "div",
      { class: "stack sides" },
      grouped(game.state.ships, (ship) => ship.side).map(side),
      log(),
      h(
        "div",
        { class: "actions" },
        button(`End turn ${game.state.turn}`, () => openTray("end-turn", { turn: game.state.turn }), {
          class: "primary",
        }),
      ),
    ),
    h("div", { class: "ship", own: true }),
  );
  if (open) showShip(view.querySelector(".ship"), open.id);
  else closeShip();
}
