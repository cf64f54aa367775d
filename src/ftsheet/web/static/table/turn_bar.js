// The bar above every view of a game: the turn, what last happened or is not yet saved, and undo and redo.

import { button } from "../common/controls.js";
import { h, show } from "../common/dom.js";
import { capitalised, counted } from "../common/text.js";
import { game, queueChange } from "./game.js";

/** The words to show, and their class. */
function describeNews() {
  const { state, fault, pending, failed } = game;
  const waiting = `${counted(pending.length, "change")} not saved yet`;
  if (failed.length) return [`${counted(failed.length, "change")} failed: ${failed.at(-1).reason}`, "alarming"];
  if (fault) return [capitalised(pending.length ? `${waiting}: ${fault}` : fault), "alarming"];
  if (pending.length) return [`${waiting}…`, "pending"];
  return [state.news, ""];
}

function nameTurn({ turn, last_turn: lastTurn, is_over: isOver }) {
  return isOver ? "Scenario over" : `Turn ${[turn, lastTurn].filter(Boolean).join("/")}`;
}

export function showTurnBar() {
  const [words, stress] = describeNews();
  const [last, undone] = [game.state?.log[0], game.state?.redo];
  // Until this page's changes are answered, it cannot know which step is the last.
  const isWaiting = game.pending.length > 0;
  const undo = () => queueChange("undo", { step: last.step }, `Undo “${last.title}”`);
  const redo = () => queueChange("redo", { step: undone.step }, `Redo “${undone.title}”`);
  show(
    document.getElementById("turn"),
    game.state && h("strong", null, nameTurn(game.state)),
    h(
      "a",
      { href: "#log", "aria-label": "What has happened", title: words },
      h("span", { role: "status", class: `news ${stress}` }, words),
    ),
    undone && button("Redo", redo, { disabled: isWaiting, title: undone.title }),
    button("Undo", undo, { disabled: !last || isWaiting, title: last?.title }),
  );
}
