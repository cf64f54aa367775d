// The catalogue: every system that the design may be given, with its rule and its price on this hull.

import { button } from "../common/controls.js";
import { h, show } from "../common/dom.js";
import { drawing } from "../common/drawing.js";
import { grouped } from "../common/lists.js";
import { post, showingFailure } from "../common/server.js";
import { findItems, spellingsOf } from "./catalogue_search.js";
import { draftFields, editor, entriesOf, redraw, setView } from "./editor.js";
import { inWords, toggle, toggles } from "./fields.js";
import { linkToDesign, listDesigns } from "./files.js";
import { problemText } from "./problems.js";
import { searchBox } from "./search.js";
import { askOnChange } from "./slow_requests.js";
import { addEntry, priceText, selectedControls, systemsKey } from "./systems.js";

const CRAFT = "Craft";
/** Many prices follow the mass, which is often changed several times in a row. */
const PAUSE = 250;

/** A search for something that has a field of its own. */
const SHIP_FIELDS = /^[\d\s]*(armou?r|hull|thrust)[\d\s]*$/i;

/** The server's list of systems, and the id of the draft that it is for. */
let [items, itemsOwner] = [[], null];
/** The server's reading of a search, and the `search` that it was. */
let reading = {};
/** What was last drawn, to compare with. */
let shown = {};

const askPalette = askOnChange("designer/palette", (answer) => {
  if (answer.failure) return;
  items = answer.items;
  redraw();
});

const askReading = askOnChange("designer/palette", (answer, { search }) => {
  if (answer.failure) return;
  reading = { ...answer, search };
  redraw();
});

/** Fill the catalogue's holder. It is long, so only the rows that have changed are drawn again. */
export function showPalette(holder) {
  if (editor.draft.id !== itemsOwner) [items, itemsOwner] = [[], editor.draft.id];
  const key = JSON.stringify([editor.draft.id, editor.report.palette_key, editor.report.uses_version]);
  const { section, search } = editor.view;
  askPalette(key, reportFields(), items.length ? PAUSE : 0);
  if (search.trim() && items.length > 0) askReading(key + search, readingFields(search), 0);
  const read = reading.search === search ? reading : undefined;
  const all = [...items, ...carriedDesigns()];
  const found = search.trim()
    ? findItems(search, all, read)
    : all.filter((item) => !section || item.section === section);
  const layout = JSON.stringify([section, search, found.map((item) => item.type)]);
  const rows = found.map(rowState);
  if (shown.holder === holder && shown.items === items && shown.read === read && shown.layout === layout) {
    const changed = new Map(
      found.filter((_, index) => rows[index] !== shown.rows[index]).map((each) => [each.type, each]),
    );
    for (const row of holder.querySelectorAll(".catalogue-item")) {
      if (changed.has(row.dataset.type)) show(row, ...itemRow(changed.get(row.dataset.type)).childNodes);
    }
  } else show(holder, palette(all, found, read));
  shown = { holder, items, read, layout, rows };
}

function reportFields() {
  return draftFields({ ...editor.draft, text: editor.report.text });
}

function readingFields(search) {
  return { ...reportFields(), search, typed: spellingsOf(search, items) };
}

/** All that an item's row shows of the design. */
function rowState(item) {
  const { selected } = editor.view;
  const controls = isJustAdded(item) && [selected, entriesOf(selected.key)[selected.index]];
  return JSON.stringify([countFitted(item), item.offers.map(isTooHeavy), controls]);
}

function isJustAdded(item) {
  return Boolean(editor.view.selected?.isNew) && editor.view.addedFrom === item.type;
}

function palette(all, found, read) {
  const { section, search } = editor.view;
  const isShipField = SHIP_FIELDS.test(search);
  // A search that is only the start of a name is no short form, and is none the worse for that.
  const problem = !isShipField && (found.length === 0 || read?.items[0]) && read?.problems[0];
  const filter = (name) =>
    toggle(name ?? "All", !search && name === section, () => setView({ section: name, search: "" }));
  const sections = search.trim() ? [["Found", found]] : grouped(found, (item) => item.section);
  return [
    h(
      "div",
      { class: "catalogue-search" },
      searchBox("Find a system", showingFailure(addFirstFound)),
      toggles("Section", [undefined, ...new Set(all.map((item) => item.section))].map(filter)),
    ),
    isShipField &&
    h(
      "p",
      { class: "dim" },
      "Armour, hull and thrust are not in the catalogue. Set them where you set the mass.",
    ),
    read && !isShipField && found.length === 0 && h("p", { class: "dim" }, "The catalogue has nothing like that."),
    problem && h("p", { class: "dim" }, problemText(problem), /\?$/.test(problem.message) ? "" : "."),
    sections.map(([name, some]) =>
      some.length > 0 && h("section", { class: "card", key: name }, h("h3", null, name), some.map(itemRow))
    ),
  ];
}

/** Small craft that have designs of their own, as items of the palette. */
function carriedDesigns() {
  if (editor.report.kind === "small-craft" || items.length === 0) return [];
  return listDesigns().filter(({ kind }) => kind === "small-craft").map(({ name, type, npv, ...design }) => ({
    name,
    type: linkToDesign(design),
    aliases: [type],
    notes: [type],
    section: CRAFT,
    is_carried: true,
    offers: [{
      choices: { design: linkToDesign(design), count: 1 },
      detail: { name, points: npv },
    }],
  }));
}

/** Enter may come before the search has been read, so this asks for itself. */
async function addFirstFound() {
  const { draft: { id }, view: { search } } = editor;
  if (!search.trim()) return;
  const read = await post("designer/palette", readingFields(search));
  if (editor.draft?.id !== id) return;
  const [first] = findItems(search, [...items, ...carriedDesigns()], read);
  if (first) add(first, first.named ?? first.offers[0]);
}

function add(item, offer) {
  editor.view.addedFrom = item.type;
  addEntry(item.is_carried ? "craft" : systemsKey(), offer);
  // The screen's width decides which of these is on show.
  for (const controls of document.querySelectorAll(".fitted-item.is-open, .just-added")) {
    controls.scrollIntoView({ block: "nearest" });
  }
}

function countFitted(item) {
  const entries = ["systems", "add", "modifications", "craft"].flatMap((key) => entriesOf(key));
  const own = entries.filter(({ choices }) => choices && (choices.type ?? choices.design) === item.type);
  return own.reduce((sum, { choices }) => sum + choices.count, 0);
}

function isTooHeavy({ choices, detail }) {
  const { load } = editor.report;
  return Boolean(load) && !load.has_open_figure && detail.mass * choices.count > load.most - load.used;
}

function itemRow(item) {
  const [first] = item.offers;
  const offerButton = (offer) =>
    button(
      [
        h("b", null, offer.label ? inWords(offer.label) : "Add"),
        h("small", null, priceText(offer.detail, offer.choices.count)),
      ],
      () => add(item, offer),
      {
        "aria-label": `Add ${offer.detail.name}`,
        class: isTooHeavy(offer) ? "add-button too-heavy" : "add-button",
      },
    );
  const count = countFitted(item);
  return h(
    "div",
    { class: "catalogue-item", "data-type": item.type },
    drawing(first.detail.icon, "system-icon"),
    h(
      "div",
      { class: "item-text" },
      h("b", null, item.name),
      count > 0 && h("span", { class: "badge", title: "Fitted" }, count),
      h("span", { class: "item-notes" }, item.notes.filter((note) => note !== "human").join(" · ")),
      h("small", null, first.detail.summary),
    ),
    h("div", { class: item.offers.length > 1 ? "add-buttons several" : "add-buttons" }, item.offers.map(offerButton)),
    // On a phone the design's own list is out of sight, so the arcs of a new weapon are chosen here.
    isJustAdded(item) && h("div", { class: "just-added" }, selectedControls()),
  );
}
