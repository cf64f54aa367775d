// The library: something new to start, the drafts in this browser, the user's files, and the stock designs.

import { button } from "../common/controls.js";
import { h } from "../common/dom.js";
import { grouped } from "../common/lists.js";
import { askFirst } from "../common/question.js";
import { showingFailure } from "../common/server.js";
import { forgetDraft, isEdited, listDrafts } from "./drafts.js";
import { editor, redraw, setView } from "./editor.js";
import { inWords } from "./fields.js";
import { openSource, showDraft } from "./files.js";
import { pasteForm } from "./paste.js";
import { matchesSearch, searchBox } from "./search.js";
import { notice } from "./toolbar.js";

const STARTS = [
  ["ship", "New ship", "A hull, drives and systems"],
  ["fleet", "New fleet", "Ships to a points limit, and their book"],
  ["small-craft", "New small craft", "A gunboat or a fighter"],
  ["base", "New base", "A fort on the ground"],
  ["settlement", "New settlement", "A town to raid or defend"],
];

export function libraryView() {
  const { folder, files } = editor.library;
  const { designs, fleets } = editor.stock ?? { designs: [], fleets: [] };
  const drafts = listDrafts().filter((draft) => isEdited(draft) && matchesSearch(draft.title, draft.file));
  const own = files.filter(({ file, title, kind }) => matchesSearch(file, title, kind));
  const stock = [...designs, ...fleets.map((fleet) => ({ ...fleet, group: `${inWords(fleet.kind)}s` }))]
    .filter(({ name, type, group, link }) => matchesSearch(name, type, group, link));
  const start = ([kind, name, text]) => tile(name, text, showingFailure(openSource, { kind }), `start start-${kind}`);
  const stockTile = ({ link, name, type, npv }) =>
    tile(
      name,
      [type, npv > 0 && `${npv} pts`].filter(Boolean).join(" · "),
      showingFailure(openSource, { stock: link }),
    );
  const isSearching = Boolean(editor.view.search.trim());
  return h(
    "div",
    { class: "library", key: "library" },
    h(
      "div",
      { class: "starts" },
      STARTS.map(start),
      tile("Paste a listing", "Ships that you already have", () => setView({ pasted: "" }), "start"),
    ),
    typeof editor.view.pasted === "string" && pasteForm(),
    notice(),
    searchBox("Find a design or a fleet"),
    drafts.length > 0 && section("Drafts in this browser", drafts.map(draftTile)),
    own.length > 0 && section(folder ? `In the folder ${folder}` : "Your files", own.map(fileTile)),
    folder && files.length === 0 && h("p", { class: "dim" }, `What you save goes into the folder ${folder}.`),
    stock.length > 0 && h(
      "section",
      null,
      h("h3", null, "Start from a stock design"),
      h(
        "div",
        { class: "card stock" },
        grouped(stock, ({ group }) => group).map(([group, some]) =>
          h(
            "details",
            { key: group, open: isSearching },
            h("summary", null, group, h("span", { class: "item-notes" }, some.length)),
            h("div", { class: "library-tiles" }, some.map(stockTile)),
          )
        ),
      ),
    ),
  );
}

function section(title, tiles) {
  return h("section", null, h("h3", null, title), h("div", { class: "library-tiles" }, tiles));
}

function tile(name, text, onclick, className = "") {
  return button([h("b", null, name), h("small", null, text)], onclick, { class: `library-tile ${className}` });
}

function fileTile({ file, title, kind }) {
  const design = editor.library.designs.find(({ link }) => link === file);
  const facts = kind ? [design?.type || inWords(kind), design?.npv > 0 && `${design.npv} pts`] : ["Needs mending"];
  const text = [...facts, title && file].filter(Boolean).join(" · ");
  return tile(title || file, text, showingFailure(openSource, { file }), kind ? "" : "is-broken");
}

function draftTile(draft) {
  const title = draft.title || "Untitled";
  const discard = () => {
    forgetDraft(draft);
    if (editor.draft?.id === draft.id) editor.draft = null;
    redraw();
  };
  const question = draft.file ? `Discard the changes to ${title}?` : `Discard ${title}?`;
  const warning = draft.file ? `${draft.file} stays as it is.` : "It is in no file, and cannot be brought back.";
  const when = new Date(draft.time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  return h(
    "div",
    { class: "draft-tile" },
    tile(
      title,
      `${draft.file ? `Changes to ${draft.file}` : inWords(draft.kind ?? "draft")} · ${when}`,
      () => showDraft(draft),
    ),
    button("✕", () => askFirst(question, [warning], [["Discard", discard], ["Keep it", redraw]]), {
      class: "quiet",
      "aria-label": `Discard ${title}`,
    }),
  );
}
