// Testing the draft against an enemy, in battles that the server plays.

import { button, field, stepper } from "../common/controls.js";
import { h } from "../common/dom.js";
import { drawing } from "../common/drawing.js";
import { grouped } from "../common/lists.js";
import { post, showingFailure } from "../common/server.js";
import { capitalised, counted } from "../common/text.js";
import { draftFields, editor, redraw, settledDraft, setView } from "./editor.js";

const MOST_ENEMIES = 20;

/** Aborting it closes the connection, and so stops the server's work. */
let playing = null;

export function trialButton() {
  const { report, view } = editor;
  const canFight = report.kind === "fleet" || report.has_palette;
  return canFight &&
    button("Test it against…", view.trial ? closeTrial : showingFailure(openTrial), {
      "aria-expanded": Boolean(view.trial),
    });
}

export function trialCard() {
  const { trial } = editor.view;
  if (!trial) {
    playing?.abort();
    return null;
  }
  const { enemies, enemy, count, isPlaying, failure, result } = trial;
  const option = ({ id, name, npv }) => h("option", { value: id }, `${name} · ${npv} pts`);
  const groups = grouped(enemies, ({ group }) => group).map(([label, members]) =>
    h("optgroup", { label }, members.map(option))
  );
  const onchange = ({ target }) => play({ enemy: target.value });
  const step = (change) => () => play({ count: count + change });
  const [fewer, more] = [["Fewer enemies", count > 1 && step(-1)], ["More enemies", count < MOST_ENEMIES && step(1)]];
  return h(
    "section",
    { class: "card trial", "aria-label": "Test" },
    h(
      "div",
      { class: "trial-controls" },
      field("Enemy", h("select", { value: enemy, onchange }, h("option", { value: "" }, "Choose…"), groups)),
      stepper("", `${count}×`, fewer, more),
      button("Play again", () => play({}), { disabled: !enemy || isPlaying }),
    ),
    h(
      "p",
      { role: "status", class: failure ? "alarming" : null },
      failure ? capitalised(failure) : describeTrial(trial),
    ),
    result &&
      h(
        "div",
        { class: isPlaying || isStale(trial) ? "trial-result stale" : "trial-result" },
        drawing(result.chart, "trial-chart"),
      ),
  );
}

function isStale({ text, document }) {
  return text !== editor.draft.text || document !== editor.draft.document;
}

function describeTrial(trial) {
  if (trial.isPlaying) return "Playing, for a few seconds…";
  if (!trial.result) return "The computer plays both sides, with movement.";
  const { battles, sides: [own, enemy] } = trial.result;
  const wins = ({ p_win, margin }) => `${(100 * p_win).toFixed(1)}% ± ${(100 * margin).toFixed(1)}`;
  return [
    isStale(trial) ? "Before your last change, it won " : "It wins ",
    h("b", null, wins(own)),
    ` of ${counted(battles, "battle")}; the enemy, ${wins(enemy)}.`,
  ];
}

async function openTrial() {
  const { enemies } = await post("designer/enemies", {});
  setView({ trial: { enemies, enemy: "", count: 1 } });
}

function closeTrial() {
  setView({ trial: null });
}

async function play(changes) {
  const { trial } = editor.view;
  const update = (more) => {
    Object.assign(trial, more);
    redraw();
  };
  playing?.abort();
  const mine = playing = new AbortController();
  update({ ...changes, failure: null });
  if (!trial.enemy) return update({ isPlaying: false, result: null });
  update({ isPlaying: true });
  let outcome;
  try {
    const fields = draftFields(await settledDraft());
    const result = await post("designer/simulate", { ...fields, enemy: trial.enemy, count: trial.count }, mine);
    outcome = { result, text: fields.text, document: fields.document };
  } catch (failure) {
    outcome = { result: null, failure: failure.message };
  }
  if (playing === mine) update({ ...outcome, isPlaying: false });
}
