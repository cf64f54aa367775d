// The bar above an open draft: its title, undo and save, and the gauge of its mass or its points.

import { button } from "../common/controls.js";
import { h, svg } from "../common/dom.js";
import { showingFailure } from "../common/server.js";
import { counted } from "../common/text.js";
import { downloadYaml } from "./downloads.js";
import { isEdited } from "./drafts.js";
import { canRedo, canUndo, editor, redo, setView, undo } from "./editor.js";
import { isOnDisk, saveDraft } from "./files.js";
import { fleetUnit } from "./fleet_entries.js";
import { listProblems, problemText } from "./problems.js";
import { listUnsaved } from "./unsaved.js";

const UNDO_ARROW = "M9 14L4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3";

export function titleBar() {
  const { draft, library } = editor;
  const isSaved = isOnDisk(draft) && !isEdited(draft);
  const arrow = (transform) => svg("svg", { viewBox: "0 0 24 24" }, svg("path", { d: UNDO_ARROW, transform }));
  return h(
    "div",
    { class: "title-bar" },
    h(
      "a",
      { href: "#designer/library", class: "to-library", "aria-label": "Library" },
      "‹",
      h("span", null, "Library"),
    ),
    h(
      "div",
      null,
      h("h2", null, draft.title || draft.file || "Untitled"),
      h("small", { role: "status" }, describeSaving()),
    ),
    button(arrow(), undo, { "aria-label": "Undo", title: "Undo", class: "arrow", disabled: !canUndo() }),
    button(arrow("matrix(-1 0 0 1 24 0)"), redo, {
      "aria-label": "Redo",
      title: "Redo",
      class: "arrow",
      disabled: !canRedo(),
    }),
    library.folder
      ? button(isSaved ? "Saved" : "Save", showingFailure(saveDraft), { class: "primary", disabled: isSaved })
      : button("Download", showingFailure(downloadYaml), { class: "primary", "aria-label": "Download YAML" }),
  );
}

export function loadGauge() {
  const { report, drawn } = editor;
  const { load, price, text } = report.kind === "fleet" ? measureFleet() : measureDesign(drawn ?? {});
  const spare = load?.most && +(load.most - load.used).toFixed(2);
  const part = ([name, size]) =>
    h("span", {
      class: `part-${name.toLowerCase()}`,
      title: `${name}: ${size}`,
      style: `width: ${(100 * size) / Math.max(load.most ?? 0, load.used, 1)}%`,
    });
  return h(
    "div",
    { class: spare < 0 ? "load is-over" : "load" },
    h(
      "div",
      { class: "load-figures" },
      load && h("b", null, load.used, load.most && ` / ${load.most}`, ` ${load.unit}`),
      load?.most && h("span", { class: "spare" }, spare ? `${Math.abs(spare)} ${spare < 0 ? "over" : "free"}` : "full"),
      h("span", { class: "load-price" }, price && h("b", null, price), text && h("span", { class: "dim" }, ` ${text}`)),
    ),
    h("div", { class: "load-bar" }, load?.most && load.parts.map(part)),
    problemLine(),
  );
}

function measureDesign({ load, price }) {
  return { load, price: price && `${price.npv} pts`, text: price && `CPV ${price.cpv}` };
}

function measureFleet() {
  const { price, limits, ship_count } = editor.report;
  const unit = fleetUnit();
  const load = { unit: unit === "npv" ? "pts" : "CPV", used: price[unit], most: limits[unit] };
  return { load: { ...load, parts: [["Ships", price[unit]]] }, text: counted(ship_count, "ship") };
}

/** The worst problem, always on one line, so that nothing below it moves when a problem comes or goes. */
function problemLine() {
  const problems = [...listUnsaved(editor.report.uses), ...listProblems()];
  const worst = problems.find(({ severity }) => severity === "error") ?? problems[0];
  if (editor.isOffline) {
    return h("p", { class: "problem-line is-error" }, "No answer from ftsheet. Your changes are kept here.");
  }
  if (!worst) return h("p", { class: "problem-line is-fine" }, editor.report.text !== undefined && "No problems.");
  return h(
    "p",
    { class: `problem-line is-${worst.severity}`, onclick: () => setView({ pane: "results" }) },
    problems.length > 1 && `1 of ${problems.length}: `,
    worst.file && `${worst.file}: `,
    problemText(worst),
  );
}

function describeSaving() {
  const { draft, isKept } = editor;
  if (isOnDisk(draft) && !isEdited(draft)) return `Saved in ${draft.file}`;
  if (!isKept) return "This browser cannot keep drafts";
  return isOnDisk(draft) ? `${draft.file}, changed` : "Draft";
}

/** What has just been done, where that does not show for itself. */
export function notice() {
  return editor.view.notice && h("p", { class: "notice", role: "status" }, editor.view.notice);
}
