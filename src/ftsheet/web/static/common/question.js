// A dialog that asks before a step that is hard to take back.

import { button, closeButton } from "./controls.js";
import { h, show } from "./dom.js";

const dialog = document.getElementById("question");

/** `answers` are pairs of a label and its action. The last is the one to recommend. Return the dialog. */
export function askFirst(title, lines, answers) {
  const answer = ([label, act], index) => {
    const choose = (event) => {
      // The second half of a double tap on the button that opened this is no answer.
      if (event.detail > 1) return;
      dialog.close();
      act();
    };
    return button(label, choose, { class: index === answers.length - 1 ? "primary" : null });
  };
  show(
    dialog,
    h("div", { class: "top" }, h("h2", null, title), closeButton(() => dialog.close())),
    h("div", { class: "stack" }, lines.map((line) => h("p", null, line))),
    h("div", { class: "actions" }, answers.map(answer)),
  );
  dialog.showModal();
  return dialog;
}

addEventListener("hashchange", () => dialog.close());
