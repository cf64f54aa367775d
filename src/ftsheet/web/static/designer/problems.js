// The faults that the server has found in the open draft.

import { button } from "../common/controls.js";
import { h } from "../common/dom.js";
import { capitalised } from "../common/text.js";
import { editor } from "./editor.js";
import { goToLine } from "./yaml.js";

/** The problems to show. Spare mass and a fleet with no ships are left out, since the gauge shows them. */
export function listProblems() {
  const { problems, kind } = editor.report;
  return problems.filter(({ code }) => code !== "spare-mass" && (code !== "empty" || kind !== "fleet"));
}

/** A problem's message, with what it has between backticks set as code. */
export function problemText({ message }) {
  const parts = capitalised(message).split("`");
  return parts.map((part, index) => (index % 2 ? h("code", null, part) : part));
}

export function problemList() {
  const item = (problem) => {
    const { severity, file, line, column } = problem;
    const content = [problemText(problem), line && h("small", null, ` (${file ? `${file}, ` : ""}line\u00a0${line})`)];
    const canGo = line && !file;
    return h(
      "li",
      { class: `is-${severity}` },
      canGo ? button(content, () => goToLine(line, column)) : h("p", null, content),
    );
  };
  return h("ul", { class: "problems", "aria-label": "Problems" }, listProblems().map(item));
}
