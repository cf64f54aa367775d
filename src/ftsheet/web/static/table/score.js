// The score at the top of the Log view, which opens into the report of each ship.

import { button } from "../common/controls.js";
import { h } from "../common/dom.js";
import { askLatest } from "../common/server.js";
import { game } from "./game.js";

let score = null;
let askedStamp = null;
let isOpen = false;
let redraw = null;

const ask = askLatest("score", (answer) => {
  score = answer.failure ? null : answer;
  if (answer.failure) askedStamp = null;
  redraw();
});

/** Asks for the score if the game has changed, and calls `changed` when it has come. */
export function refreshScore(changed) {
  if (!game.state || game.state.stamp === askedStamp) return;
  [askedStamp, redraw] = [game.state.stamp, changed];
  ask({});
}

function shipEntry(ship) {
  const figures = `Dealt ${ship.damage_dealt} · taken ${ship.damage_taken} · gives ${ship.points_given}`;
  return h(
    "li",
    null,
    h("p", null, h("b", null, ship.title), `, ${ship.condition}`),
    ship.story && h("p", null, ship.story),
    h("small", { class: "dim" }, figures),
  );
}

function sideEntry(side) {
  return h(
    "div",
    null,
    h("p", null, h("b", null, `${side.name} scores ${side.score}`), ` (its own ships: ${side.losses})`),
    isOpen && h("ol", null, side.ships.map(shipEntry)),
  );
}

export function scoreCard(changed) {
  if (!score) return false;
  const toggle = () => {
    isOpen = !isOpen;
    changed();
  };
  return h(
    "div",
    { key: "score" },
    h("h3", null, "Score"),
    h(
      "div",
      { class: "card stack" },
      h("p", null, score.result),
      score.sides.map(sideEntry),
      isOpen && h("small", { class: "dim" }, score.scoring),
      button(isOpen ? "Hide the ships" : "Report on each ship", toggle, { class: "quiet", "aria-expanded": isOpen }),
    ),
  );
}
