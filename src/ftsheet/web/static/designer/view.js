// The Designer: the library, or one draft as forms and as YAML beside its sheet or its book.

import { button, menu } from "../common/controls.js";
import { h, show } from "../common/dom.js";
import { showingFailure, untilAnswered } from "../common/server.js";
import { detailCards, mainCard } from "./design_form.js";
import { downloadYaml } from "./downloads.js";
import { isEdited, loadDraft, tidyDrafts } from "./drafts.js";
import {
  amendDraft,
  areFormsBehind,
  editor,
  followOtherTabs,
  formValues,
  openDraft,
  redo,
  setView,
  undo,
  watchEditor,
} from "./editor.js";
import { followDisk, loadLibrary, loadStock, saveDraft } from "./files.js";
import { classPicker, fleetCards } from "./fleet_form.js";
import { libraryView } from "./library.js";
import { showPalette } from "./palette.js";
import { importNotes } from "./paste.js";
import { problemList } from "./problems.js";
import { resultsPane } from "./results.js";
import { systemCards } from "./systems.js";
import { loadGauge, titleBar } from "./toolbar.js";
import { yamlEditor } from "./yaml.js";

const view = document.getElementById("designer-view");

let isEditing = false;

watchEditor(draw);

/** `id` is a draft's, or `library`. Without one, the view is as it was left. */
export async function openDesigner(_start, id) {
  if (!editor.library) {
    tidyDrafts();
    await untilAnswered(loadLibrary);
    untilAnswered(loadStock);
    if (view.hidden) return;
  }
  if (!id && isEditing) return location.replace(`#designer/${editor.draft.id}`);
  const kept = id && id !== editor.draft?.id && loadDraft(id);
  isEditing = Boolean(kept) || (Boolean(id) && id === editor.draft?.id);
  if (kept) openDraft(kept);
  if (!isEditing) setView({ search: "", notice: null });
  else draw();
  scrollTo(0, 0);
  if (kept || !isEditing) rereadFolder();
}

/** Look again at the folder, which another program may have changed. A lost connection shows at the next edit. */
function rereadFolder() {
  if (view.hidden || !editor.library) return;
  followOtherTabs();
  loadLibrary().then(() => isEditing && followDisk()).catch(() => {});
}

function draw() {
  if (!editor.library) return;
  show(view, isEditing ? workspace() : libraryView());
  const holder = view.querySelector(".catalogue-holder");
  if (holder) showPalette(holder);
}

function workspace() {
  const { report, draft } = editor;
  const isFleet = report.kind === "fleet";
  const hasForms = Boolean(formValues() && report.fields);
  const canAdd = hasForms && (isFleet || report.has_palette);
  const isLoading = report.text === undefined;
  const asked = editor.view.pane;
  const pane = !isLoading && (asked === "add" ? !canAdd : asked === "design" && !hasForms) ? "yaml" : asked;
  // A wide screen shows the form and the sheet all the time, and beside them the catalogue or the YAML.
  const showsYaml = pane === "yaml" || (!canAdd && !isLoading);
  const tab = (name, label, isPressed = pane === name) =>
    button(label, () => showPane(name), { "aria-pressed": isPressed, class: `tab-${name}` });
  const addLabel = isFleet ? "Classes" : "Catalogue";
  const inert = areFormsBehind();
  return h(
    "div",
    { class: `workspace on-${pane}`, key: draft.id },
    titleBar(),
    h(
      "div",
      { class: "status-bar" },
      loadGauge(),
      h(
        "div",
        { class: "pane-tabs narrow-tabs" },
        tab("design", isFleet ? "Fleet" : "Design"),
        canAdd && tab("add", addLabel),
        tab("results", isFleet ? "Book" : "Sheet"),
        tab("yaml", "YAML"),
      ),
    ),
    h(
      "div",
      { class: "pane pane-design" },
      importNotes(),
      documentMenu(),
      hasForms
        ? h("div", { class: "stack", inert }, isFleet ? fleetCards() : [mainCard(), systemCards(), detailCards()])
        : !isLoading &&
          h(
            "p",
            { class: "dim" },
            report.kind ? "This kind of file is written in YAML." : "Mend the YAML to see its form.",
          ),
    ),
    h(
      "div",
      { class: "pane pane-add" },
      h(
        "div",
        { class: "pane-tabs wide-tabs" },
        canAdd && tab("add", addLabel, !showsYaml),
        tab("yaml", "YAML", showsYaml),
      ),
      showsYaml
        ? h("div", { class: "stack", key: "yaml" }, yamlEditor(), problemList())
        : canAdd && (isFleet
          ? h("div", { class: "stack", key: "classes", inert }, classPicker())
          : h("div", { class: "stack catalogue-holder", key: "systems", unmanaged: true, inert })),
    ),
    h("div", { class: "pane pane-results" }, resultsPane()),
  );
}

function showPane(pane) {
  setView({ pane });
  scrollTo(0, 0);
}

function documentMenu() {
  const { documents, document: shown } = editor.report;
  const choices = documents.map((title, index) => [index, title || `Document ${index + 1}`]);
  const choose = (index) => {
    if (editor.draft.values) return draw();
    editor.view.selected = null;
    editor.report = { ...editor.report, text: null };
    amendDraft({ document: Number(index) });
  };
  return documents.length > 1 && menu("Show", choices, shown, choose);
}

addEventListener("keydown", (event) => {
  if (view.hidden || !isEditing || !(event.ctrlKey || event.metaKey)) return;
  const actions = {
    s: showingFailure(editor.library.folder ? saveDraft : downloadYaml),
    z: event.shiftKey ? redo : undo,
    y: redo,
  };
  const action = actions[event.key.toLowerCase()];
  if (!action) return;
  event.preventDefault();
  // A field that has the focus is not redrawn.
  if (event.target.matches("input, .pane-design textarea")) event.target.blur();
  action();
});

addEventListener("focus", rereadFolder);
addEventListener("storage", () => !isEditing && draw());
addEventListener("beforeunload", (event) => {
  if (editor.draft && !editor.isKept && isEdited(editor.draft)) event.preventDefault();
});
