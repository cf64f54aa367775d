// Testing the draft against an enemy, in battles that the server plays.
//
// A draft keeps its `trial`: whether it `isOpen`, the `enemy` and their `count`, and its last few `runs`, newest first.

import { button, field, stepper } from "../common/controls.js";
import { h } from "../common/dom.js";
import { drawing } from "../common/drawing.js";
import { grouped } from "../common/lists.js";
import { post } from "../common/server.js";
import { capitalised } from "../common/text.js";
import { amendDraft, draftFields, editor, redraw, settledDraft } from "./editor.js";
import { askOnChange } from "./slow_requests.js";
import { describeRuns, earlierRuns, summariseRun } from "./trial_runs.js";
import { listUnsaved, unsavedNote } from "./unsaved.js";

const MOST_ENEMIES = 20;
const MOST_RUNS = 4;

let enemies = [];
/** The run that is being played. Aborting it closes the connection, and so stops the server's work. */
let playing = null;
/** The chart of each draft's last run, by the draft's id. A chart is too large to be stored. */
const charts = new Map();

const askEnemies = askOnChange("designer/enemies", (answer) => {
  if (answer.failure) return;
  enemies = answer.enemies;
  redraw();
});

export function trialButton() {
  const { report } = editor;
  const { isOpen } = currentTrial();
  return (report.kind === "fleet" || report.has_palette) &&
    button("Test it against…", () => changeTrial({ isOpen: !isOpen }), { "aria-expanded": isOpen });
}

export function trialCard() {
  const { draft, library, report, view } = editor;
  const { isOpen, count, runs } = currentTrial();
  if (!isOpen || playing?.id !== draft.id) stopPlaying();
  if (!isOpen || report.text === undefined) return null;
  askEnemies(JSON.stringify([draft.id, library]), {}, 0);
  const enemy = findEnemy();
  const option = ({ id, name, npv }) => h("option", { value: id }, `${name} · ${npv} pts`);
  const groups = grouped(enemies, ({ group }) => group).map(([label, members]) =>
    h("optgroup", { label }, members.map(option))
  );
  const onchange = ({ target }) => play({ enemy: enemies.find(({ id }) => id === target.value) });
  const step = (change) => () => play({ count: count + change });
  const [fewer, more] = [["Fewer enemies", count > 1 && step(-1)], ["More enemies", count < MOST_ENEMIES && step(1)]];
  const isStale = runs[0]?.basis !== currentBasis();
  const failure = view.trialFailure;
  const status = playing ? "Playing, for a few seconds…" : failure && capitalised(failure);
  return h(
    "section",
    { class: "card trial", "aria-label": "Test" },
    h(
      "div",
      { class: "trial-controls" },
      field("Enemy", h("select", { value: enemy?.id, onchange }, h("option", { value: "" }, "Choose…"), groups)),
      stepper("", `${count}×`, fewer, more),
      button("Play again", () => play({}), { disabled: !enemy || Boolean(playing) }),
    ),
    listUnsaved(enemy?.files.filter((file) => !report.uses?.includes(file))).map(unsavedNote),
    h("p", { role: "status", class: failure ? "alarming" : null }, status || describeRuns(runs, isStale)),
    earlierRuns(status ? runs : runs.slice(1)),
    !failure && charts.has(draft.id) &&
      h(
        "div",
        { class: playing || isStale ? "trial-result stale" : "trial-result" },
        drawing(charts.get(draft.id), "trial-chart"),
      ),
  );
}

function currentTrial() {
  return editor.draft.trial ?? { isOpen: false, count: 1, runs: [] };
}

function changeTrial(changes) {
  amendDraft({ trial: { ...currentTrial(), ...changes } });
}

/** A fleet's id is its place in the folder, which changes as files come and go, so its name must match too. */
function findEnemy() {
  const { id, name, group } = currentTrial().enemy ?? {};
  const namesakes = enemies.filter((each) => each.name === name && each.group === group);
  return namesakes.find((each) => each.id === id) ?? namesakes[0];
}

/** All of the draft that a run depends on. */
function currentBasis() {
  return JSON.stringify([editor.draft.text, editor.draft.document, editor.report.uses_version]);
}

function stopPlaying() {
  playing?.abort();
  playing = null;
}

async function play(changes) {
  stopPlaying();
  editor.view.trialFailure = null;
  changeTrial(changes);
  const [enemy, { count }] = [findEnemy(), currentTrial()];
  if (!enemy) return;
  const mine = playing = Object.assign(new AbortController(), { id: editor.draft.id });
  redraw();
  try {
    const [fields, basis] = [draftFields(await settledDraft()), currentBasis()];
    const result = await post("designer/simulate", { ...fields, enemy: enemy.id, count }, mine);
    if (playing === mine && editor.draft?.id === mine.id) keepRun({ ...summariseRun(result), basis }, result.chart);
  } catch (failure) {
    if (playing === mine) editor.view.trialFailure = failure.message;
  }
  if (playing === mine) playing = null;
  redraw();
}

/** A run takes the place of one that was of the same sides, so that playing again does not lose the one before it. */
function keepRun(run, chart) {
  const others = currentTrial().runs.filter(({ basis, enemy }) => basis !== run.basis || enemy !== run.enemy);
  charts.set(editor.draft.id, chart);
  changeTrial({ runs: [run, ...others].slice(0, MOST_RUNS) });
}
