// What the draft comes to: its problems, its sheet and its bill, and the things that can be done with it.

import { button } from "../common/controls.js";
import { bookDownloads, bookPreview, packCard, printOptions } from "./book.js";
import { amend, draftFields, editor, listProblems, settledDraft, setView } from "./editor.js";
import { textField } from "./fields.js";
import { copy, downloadPrinted, downloadYaml, isOnDisk, rename, reporting } from "./files.js";
import { shipPicture } from "./picture.js";
import { trial, trialButton } from "./trial.js";
import { savingsCard } from "./savings.js";
import { goToLine } from "./yaml.js";
import { h, sentence } from "../common/dom.js";
import { startVolley } from "../table/fire.js";
import { game } from "../table/game.js";
import { post, recall, remember } from "../common/server.js";
import { pagesOf } from "../table/live_sheet.js";

const PAPERS = [["a4", "A4"], ["letter", "Letter"]];

let sheet = { pages: null, elements: [] };

export function problemText({ message, code }) {
  // The ways to come under a limit have buttons of their own.
  const hasButtons = code === "over-limit" && editor.report.savings?.length > 0;
  return sentence(hasButtons ? message.split("; ")[0] : message).split("`").map((
    part,
    index,
  ) => (index % 2 ? h("code", null, part) : part));
}

export function problemList() {
  const item = (problem) => {
    const { severity, file, line, column } = problem;
    const content = [problemText(problem), line && h("small", null, ` ${file ? `${file}, ` : ""}line ${line}`)];
    const canGo = line && !file;
    return h(
      "li",
      { class: `is-${severity}` },
      canGo ? button(content, () => goToLine(line, column)) : h("p", null, content),
    );
  };
  return h("ul", { class: "problems", "aria-label": "Problems" }, listProblems().map(item));
}

export function proof() {
  const { report, view } = editor;
  const isFleet = report.kind === "fleet";
  return [
    h(
      "div",
      { class: "file-actions" },
      isFleet ? bookDownloads() : report.inherits && sheetActions(),
      trialButton(),
      fileActions(),
    ),
    typeof view.newName === "string" && renameForm(),
    notice(),
    problemList(),
    trial(),
    report.savings && savingsCard(),
    isFleet && report.values && printOptions(),
    (isFleet || report.kind === "scenario") && packCard(),
    isFleet ? bookPreview() : sheetAndBill(),
  ];
}

/** What has just been done, where that does not show for itself. */
export function notice() {
  return editor.view.notice && h("p", { class: "notice", role: "status" }, editor.view.notice);
}

export function importNotes() {
  return editor.draft.notes?.length > 0 && h(
    "div",
    { class: "card stack" },
    h(
      "div",
      { class: "top" },
      h("div", null, h("b", null, "From the listing")),
      button("Dismiss", () => amend({ notes: null }), { class: "quiet" }),
    ),
    editor.draft.notes.map((note) => h("p", { class: "rule-text" }, sentence(note))),
  );
}

function sheetActions() {
  const disabled = !editor.report.pages;
  const paper = recall("paper") ?? "a4";
  const onchange = ({ target }) => {
    remember("paper", target.value);
    setView({});
  };
  const papers = PAPERS.map(([value, name]) => h("option", { value }, name));
  return [
    button("Sheet as PDF", reporting(downloadPrinted, { format: "pdf", paper }), { disabled }),
    h("select", { "aria-label": "Paper", value: paper, onchange }, papers),
    // In a game, only its own ships fire.
    !game.state && editor.report.has_palette && button("Try on Fire", reporting(tryOnFire), { disabled }),
  ];
}

function fileActions() {
  const { draft, library } = editor;
  return [
    library.folder && button("YAML file", reporting(downloadYaml)),
    button("Copy", reporting(copy), { "aria-label": "Make a copy" }),
    isOnDisk(draft) && button("Rename", () => setView({ newName: draft.file.split("/").pop() })),
  ];
}

function renameForm() {
  const { newName } = editor.view;
  const submit = reporting(rename, newName);
  const controls = h(
    "div",
    { class: "squadron-name" },
    textField("File name", newName, (newName) => setView({ newName }), {
      onkeydown: ({ key }) => {
        if (key === "Enter") submit();
      },
    }),
    button("Rename file", submit, { class: "primary", disabled: !newName.trim() }),
    button("Cancel", () => setView({ newName: null }), { class: "quiet" }),
  );
  const effect = "The fleets and designs that use this file will be changed to match.";
  return h("div", { class: "card stack" }, controls, h("p", { class: "dim rule-text" }, effect));
}

async function tryOnFire() {
  startVolley("firer", await post("designer/try", draftFields(await settledDraft())));
}

function sheetAndBill() {
  const { drawn, report } = editor;
  if (!drawn) return null;
  if (sheet.pages !== drawn.pages) sheet = { pages: drawn.pages, elements: pagesOf(drawn.pages) };
  const holder = h("div", { class: "sheet", own: true, key: sheet });
  // An element that is on show already stays as it is.
  if (!sheet.elements[0]?.isConnected) holder.append(...sheet.elements);
  return h(
    "div",
    { class: report.pages ? "sheet-and-bill" : "sheet-and-bill stale" },
    holder,
    h(
      "div",
      { class: "stack" },
      report.pages && problemList(),
      h("div", { class: "card bill" }, shipPicture(), bill(drawn.bill)),
    ),
  );
}

function bill({ rows: [heads, ...rows], totals, notes }) {
  const line = (cells, index) =>
    h("tr", { class: totals.includes(index) ? "total" : null }, cells.map((cell) => h("td", null, cell)));
  return [
    heads && h(
      "table",
      { "aria-label": "Bill" },
      h("thead", null, h("tr", null, heads.map((head) => h("th", { scope: "col" }, head)))),
      h("tbody", null, rows.map(line)),
    ),
    h("p", { class: "dim" }, notes.join(" · ")),
  ];
}
