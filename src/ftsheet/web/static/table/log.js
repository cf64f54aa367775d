// The Log view: this page's changes that failed or are on their way, the score, and every step of the game.

import { button } from "../common/controls.js";
import { grouped, h, sentence, show } from "../common/dom.js";
import { dismiss, game, sendAgain, watch } from "./game.js";
import { refreshScore, scoreCard } from "./score.js";
import { post, trouble } from "../common/server.js";

const view = document.getElementById("log-view");
const STEPS_IN_A_STATE = 30;

/** The steps that were on show when earlier ones were asked for, with those. Null until then. */
let history = null;

watch(() => {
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

function steps() {
  const latest = game.state?.log ?? [];
  const earlier = history?.log.filter(({ step }) => step < latest.at(-1)?.step) ?? [];
  return [...latest, ...earlier];
}

async function loadEarlier() {
  const shown = steps();
  const answer = await post("log", { before: shown.at(-1).step });
  history = { log: [...shown, ...answer.log], hasMore: answer.has_more };
  draw();
}

function failedChange(failed) {
  return h(
    "div",
    { class: "card stack", key: failed.id },
    h("p", null, h("b", null, failed.label)),
    h("p", { class: "alarming" }, `${sentence(failed.reason)}.`),
    h(
      "div",
      { class: "actions" },
      button("Dismiss", () => dismiss(failed)),
      button("Try again", () => sendAgain(failed)),
    ),
  );
}

function entry({ title, dice = [], lines = [] }) {
  return h(
    "li",
    null,
    h("b", null, title),
    lines.map((line) => h("p", null, line)),
    dice.length > 0 && h("small", { class: "dim" }, dice.join(" · ")),
  );
}

function draw() {
  const { failed, pending, fault } = game;
  const all = steps();
  const turn = ([number, own]) =>
    h("div", null, h("h3", null, `Turn ${number}`), h("ol", { class: "card" }, own.map(entry)));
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
    fault && h("p", { class: "banner" }, `${sentence(fault)}.`),
    scoreCard(draw),
    all.length === 0 && h("p", { class: "dim" }, "Each step of the game will be listed here, with its dice."),
    grouped(all, (step) => step.turn).map(turn),
    (history?.hasMore ?? all.length >= STEPS_IN_A_STATE) && button("Earlier steps", () => loadEarlier().catch(trouble)),
  );
}
