// The Log view: this page's changes that failed or are on their way, the score, and every step of the game.

import { button } from "../common/controls.js";
import { h, show } from "../common/dom.js";
import { grouped } from "../common/lists.js";
import { post, showFailure } from "../common/server.js";
import { capitalised } from "../common/text.js";
import { dismissChange, game, sendAgain, watchGame } from "./game.js";
import { refreshScore, scoreCard } from "./score.js";

const view = document.getElementById("log-view");

/** Once earlier steps have been asked for: the `log` of all that are on show, and whether it `hasMore`. */
let history = null;

watchGame(() => {
  if (view.hidden) return;
  refreshScore(draw);
  draw();
});

export function openLog() {
  history = null;
  refreshScore(draw);
  draw();
  scrollTo(0, 0);
}

function listSteps() {
  const latest = game.state?.log ?? [];
  const earlier = history?.log.filter(({ step }) => step < latest.at(-1)?.step) ?? [];
  return [...latest, ...earlier];
}

async function loadEarlier() {
  const shown = listSteps();
  const answer = await post("log", { before: shown.at(-1).step });
  history = { log: [...shown, ...answer.log], hasMore: answer.has_more };
  draw();
}

function failedChange(failed) {
  return h(
    "div",
    { class: "card stack", key: failed.id },
    h("p", null, h("b", null, failed.label)),
    h("p", { class: "alarming" }, `${capitalised(failed.reason)}.`),
    h(
      "div",
      { class: "actions" },
      button("Dismiss", () => dismissChange(failed)),
      button("Try again", () => sendAgain(failed)),
    ),
  );
}

function stepItem({ title, dice = [], lines = [] }) {
  return h(
    "li",
    null,
    h("b", null, title),
    lines.map((line) => h("p", null, line)),
    dice.length > 0 && h("p", null, h("small", { class: "dim" }, dice.join(" · "))),
  );
}

function draw() {
  const { failed, pending, fault } = game;
  const all = listSteps();
  // The game's state holds only the latest steps, so those that drop out of it are kept here.
  if (history) history.log = all;
  const turn = ([number, own]) =>
    h("div", null, h("h3", null, `Turn ${number}`), h("ol", { class: "card" }, own.map(stepItem)));
  show(
    view,
    failed.length > 0 && h("div", { class: "stack" }, h("h3", null, "Not made"), failed.map(failedChange)),
    pending.length > 0 &&
      h(
        "div",
        null,
        h("h3", null, "Not saved yet: the page keeps trying"),
        h("ol", { class: "card" }, pending.map(({ label }) => h("li", { class: "pending" }, label))),
      ),
    fault && h("p", { class: "banner" }, `${capitalised(fault)}.`),
    scoreCard(draw),
    all.length === 0 && h("p", { class: "dim" }, "Each step of the game will be listed here, with its dice."),
    grouped(all, (step) => step.turn).map(turn),
    (history?.hasMore ?? game.state?.has_earlier_steps) &&
      button("Earlier steps", () => loadEarlier().catch(showFailure)),
  );
}
