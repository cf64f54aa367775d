// The results of a draft's tests in words: the last one with its margin, and those before it.

import { h } from "../common/dom.js";
import { counted } from "../common/text.js";

/** What is kept of the server's result. The true chance of a win is from `least` to `most`. */
export function summariseRun({ battles, sides: [own, enemy], interval: [least, most] }) {
  return {
    battles,
    npv: own.npv,
    enemy: `${enemy.name} (${enemy.npv} pts)`,
    wins: own.p_win,
    losses: enemy.p_win,
    least,
    most,
  };
}

export function describeRuns([last, ...earlier], isStale) {
  if (!last) return "The computer plays both sides, with movement.";
  const before = earlier.find(({ enemy }) => enemy === last.enemy);
  return [
    isStale ? "Before your last change, it won " : "It wins ",
    `${percent(last.wins, 1)} of ${counted(last.battles, "battle")}, and ${last.enemy} ${percent(last.losses, 1)}. `,
    `Allowing for luck, its chance ${isStale ? "was" : "is"} `,
    h("b", null, range(last)),
    ". ",
    before && !isStale && compare(last, before),
  ];
}

export function earlierRuns(runs) {
  const line = (run) =>
    h(
      "li",
      null,
      `Earlier, at ${run.npv} pts, it won ${percent(run.wins, 1)} of ${counted(run.battles, "battle")} `,
      `against ${run.enemy}: a chance of `,
      h("b", null, range(run)),
      ".",
    );
  return runs.length > 0 && h("ul", { class: "trial-earlier dim" }, runs.map(line));
}

function compare(last, before) {
  if (last.least > before.most) return "That is clearly better than before.";
  if (last.most < before.least) return "That is clearly worse than before.";
  return "That overlaps the earlier range, so any difference may be luck.";
}

function percent(share, places = 0) {
  return `${(100 * share).toFixed(places)}%`;
}

function range({ least, most }) {
  return `${percent(least)} to ${percent(most)}`;
}
