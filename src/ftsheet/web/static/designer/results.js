// The results pane: the draft's problems, its sheet and bill or its book, and what can be done with its file.

import { bareMenu, button } from "../common/controls.js";
import { h } from "../common/dom.js";
import { parsePages } from "../common/drawing.js";
import { post, showingFailure } from "../common/server.js";
import { loadItem, saveItem } from "../common/storage.js";
import { startVolley } from "../table/fire.js";
import { game } from "../table/game.js";
import { bookDownloads, bookPreview, packCard, printOptions } from "./book.js";
import { downloadPrinted, downloadYaml } from "./downloads.js";
import { draftFields, editor, redraw, settledDraft, setView } from "./editor.js";
import { textField } from "./fields.js";
import { copyDraft, isOnDisk, renameFile } from "./files.js";
import { shipPicture } from "./picture.js";
import { problemList } from "./problems.js";
import { savingsCard } from "./savings.js";
import { notice } from "./toolbar.js";
import { trialButton, trialCard } from "./trial.js";
import { listUnsaved, unsavedNote } from "./unsaved.js";

const PAPERS = [["a4", "A4"], ["letter", "Letter"]];

let sheet = { pages: null, elements: [] };

export function resultsPane() {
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
    listUnsaved(report.uses).map(unsavedNote),
    problemList(),
    trialCard(),
    report.savings && savingsCard(),
    isFleet && report.values && printOptions(),
    (isFleet || report.kind === "scenario") && packCard(),
    isFleet ? bookPreview() : sheetAndBill(),
  ];
}

function sheetActions() {
  const disabled = !editor.report.pages;
  const paper = loadItem("paper") ?? "a4";
  const choosePaper = (chosen) => {
    saveItem("paper", chosen);
    redraw();
  };
  return [
    button("Sheet as PDF", showingFailure(downloadPrinted, { format: "pdf", paper }), { disabled }),
    bareMenu("Paper", PAPERS, paper, choosePaper),
    // In a game, only its own ships fire.
    !game.state && editor.report.has_palette && button("Try on Fire", showingFailure(tryOnFire), { disabled }),
  ];
}

function fileActions() {
  const { draft, library } = editor;
  return [
    library.folder && button("YAML file", showingFailure(downloadYaml)),
    button("Copy", showingFailure(copyDraft), { "aria-label": "Make a copy" }),
    isOnDisk(draft) && button("Rename", () => setView({ newName: draft.file.split("/").pop() })),
  ];
}

function renameForm() {
  const { newName } = editor.view;
  const submit = showingFailure(renameFile, newName);
  const controls = h(
    "div",
    { class: "entry-row" },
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
  if (sheet.pages !== drawn.pages) sheet = { pages: drawn.pages, elements: parsePages(drawn.pages) };
  const holder = h("div", { class: "sheet", unmanaged: true, key: sheet });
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
