// The draft's own text, to read and to type in.

import { h } from "../common/dom.js";
import { editDraft, editor, setView } from "./editor.js";
import { listProblems } from "./problems.js";

export function yamlEditor() {
  const { draft } = editor;
  const problems = listProblems();
  const lines = draft.text.split("\n");
  const severityAt = (line) =>
    problems.filter((problem) => !problem.file && problem.line === line).map(({ severity }) => `is-${severity}`)
      .sort()[0];
  const area = document.querySelector(".yaml-editor textarea");
  // A control that has the focus is otherwise left alone, but this one must follow an undo or another tab.
  if (area && area.value !== draft.text) area.value = draft.text;
  return h(
    "div",
    { class: "yaml-editor" },
    h(
      "div",
      { class: "gutter", "aria-hidden": true },
      lines.map((_, index) => h("span", { class: severityAt(index + 1) }, index + 1)),
    ),
    h("textarea", {
      "aria-label": "Design, in YAML",
      value: draft.text,
      // Until the server has written a form's change into the text, typing would lose that change.
      readonly: Boolean(draft.values),
      oninput: ({ target }) => editDraft({ text: target.value }, "yaml"),
      // Where the YAML is on show only because the form cannot be, it must stay once it is mended.
      onfocus: () => (editor.view.pane = "yaml"),
      onkeydown: indentNewLine,
      rows: lines.length + 1,
      wrap: "off",
      spellcheck: "false",
      autocapitalize: "off",
      autocomplete: "off",
    }),
  );
}

export function goToLine(line, column) {
  setView({ pane: "yaml" });
  const area = document.querySelector(".yaml-editor textarea");
  const lines = area.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
  area.setSelectionRange(start + (column || 1) - 1, start + (lines[line - 1]?.length ?? 0));
  area.focus();
  document.querySelectorAll(".gutter span")[line - 1]?.scrollIntoView({ block: "nearest" });
}

/** Start a new line under the one before, or two spaces further in if that ends with a colon. */
function indentNewLine(event) {
  const area = event.target;
  if (event.key !== "Enter" || event.isComposing || area.readOnly) return;
  event.preventDefault();
  const line = area.value.slice(0, area.selectionStart).split("\n").pop();
  const indent = line.match(/^ */)[0] + (line.trimEnd().endsWith(":") ? "  " : "");
  area.setRangeText(`\n${indent}`, area.selectionStart, area.selectionEnd, "end");
  editDraft({ text: area.value }, "yaml");
}
