// A fleet's book: its print options, pictures of its first pages, and its downloads.

import { button, menu } from "../common/controls.js";
import { h } from "../common/dom.js";
import { decodePicture } from "../common/drawing.js";
import { showingFailure } from "../common/server.js";
import { capitalised, counted } from "../common/text.js";
import { downloadPrinted } from "./downloads.js";
import { changeValues, draftFields, editor, formValues, redraw, setKey, setView } from "./editor.js";
import { fieldControl, inWords, toggles } from "./fields.js";
import { linkToFile } from "./files.js";
import { askOnChange } from "./slow_requests.js";

/** A book takes far longer to draw than a change takes to make, so it waits for a pause. */
const PAUSE = 400;
const NOT_FOR_A_BOOK = ["dpi", "font"];

/** As in view.css. A book that is out of sight is not drawn. */
const ONE_PANE = matchMedia("(max-width: 1099px)");
ONE_PANE.addEventListener("change", () => redraw());

let preview = {};

const askPreview = askOnChange("designer/print", async (answer, asked) => {
  const canvases = await Promise.all(
    (answer.pages ?? []).map((page, index) => decodePicture(page, `Page ${index + 1}`)),
  );
  preview = { ...answer, canvases, text: asked.text, uses: asked.uses, id: asked.id };
  redraw();
});

export function bookDownloads() {
  const { printing } = editor.view;
  const one = (label, format, className) =>
    button(printing === format ? "Printing…" : label, showingFailure(downloadPrinted, { format }), {
      class: className,
      disabled: !editor.report.ship_count || Boolean(printing),
    });
  return [one("Book as PDF", "pdf", "primary"), one("Book as web page", "html")];
}

/** The download of all the print for one game. A scenario has all its sides, but a fleet needs an opponent. */
export function packCard() {
  const { draft, library, stock, report, view } = editor;
  const own = library.files.filter(({ kind, file }) => kind === "fleet" && file !== draft.file)
    .map(({ file, title }) => [linkToFile(file), title || file]);
  const rivals = [
    ...own,
    ...(stock?.fleets ?? []).filter(({ kind }) => kind === "fleet").map(({ link, name }) => [link, name]),
  ];
  const isFleet = report.kind === "fleet";
  const against = isFleet ? view.against ?? rivals[0]?.[0] : null;
  const label = view.printing === "pack" ? "Printing…" : "Download the pack";
  return h(
    "details",
    { class: "card", open: !isFleet },
    h("summary", null, "A pack for game night"),
    h("p", { class: "dim rule-text" }, "A PDF for each player, one for the GM, and one of gauges and counters."),
    h(
      "div",
      { class: "entry-row" },
      isFleet && menu("Against", rivals, against, (against) => setView({ against })),
      button(label, showingFailure(downloadPrinted, { format: "pack", against }), {
        disabled: Boolean(view.printing) || report.ship_count === 0,
      }),
    ),
  );
}

export function printOptions() {
  const { fields, print_defaults, colours } = editor.report;
  const settings = formValues().print ?? {};
  const setter = (key) => (value, typedIn) =>
    changeValues((values) => {
      const print = { ...values.print };
      setKey(print, key, value === print_defaults[key] ? null : value);
      setKey(values, "print", Object.keys(print).length ? print : null);
    }, typedIn);
  const described = fields.find(({ key }) => key === "print").fields.filter(({ key }) => !NOT_FOR_A_BOOK.includes(key));
  const ofSort = (sort) =>
    described.filter((field) => field.control === sort).map((field) =>
      fieldControl(field, settings[field.key], setter(field.key), print_defaults[field.key])
    );
  const colour = settings.colour ?? print_defaults.colour;
  const colourNames = [...new Set([...Object.keys(colours), colour])].map((name) => [name, inWords(name)]);
  return h(
    "details",
    { class: "card" },
    h("summary", null, "Print options"),
    h(
      "div",
      { class: "stack" },
      h("div", { class: "print-menus" }, ofSort("choice"), menu("Colour", colourNames, colour, setter("colour"))),
      toggles("Switches", ofSort("switch")),
      ofSort("choices"),
      ofSort("number"),
    ),
  );
}

export function bookPreview() {
  const { draft, report } = editor;
  if (!report.ship_count) return h("p", { class: "dim" }, "The book appears here once the fleet has a ship.");
  if (ONE_PANE.matches && editor.view.pane !== "results") return null;
  const uses = report.uses_version;
  const fields = { ...draftFields({ ...draft, text: report.text }), format: "preview", id: draft.id, uses };
  askPreview(draft.id + uses + report.text, fields, PAUSE);
  if (preview.id !== draft.id) return h("p", { class: "dim" }, "Laying out the book…");
  if (preview.failure) return h("p", { class: "banner" }, capitalised(preview.failure));
  const { canvases, page_count } = preview;
  const shown = canvases.length < page_count ? `; these are the first ${canvases.length}` : "";
  return h(
    "div",
    { class: preview.text === report.text && preview.uses === uses ? null : "stale" },
    h("h3", null, counted(page_count, "page"), shown),
    h("div", { class: "book-pages" }, canvases),
  );
}
