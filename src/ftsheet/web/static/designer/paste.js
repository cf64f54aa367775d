// Making drafts from pasted listings, or from cells copied out of a spreadsheet.

import { button, field } from "../common/controls.js";
import { h } from "../common/dom.js";
import { post } from "../common/server.js";
import { capitalised } from "../common/text.js";
import { createDraft, keepDraft } from "./drafts.js";
import { amendDraft, editor, setView } from "./editor.js";
import { showDraft } from "./files.js";

export function pasteForm() {
  const { pasted, pasteFault } = editor.view;
  const oninput = ({ target }) => setView({ pasted: target.value, pasteFault: null });
  const placeholder = "One ship or many, as a fleet book, a mailing list or a spreadsheet has them";
  return h(
    "div",
    { class: "card stack" },
    field("Listings", h("textarea", { rows: 9, value: pasted, oninput, placeholder, spellcheck: "false" })),
    pasteFault && h("p", { class: "banner", role: "alert" }, capitalised(pasteFault)),
    h(
      "div",
      { class: "actions" },
      button("Cancel", () => setView({ pasted: null })),
      button("Read the ships", readPasted, { class: "primary", disabled: !pasted.trim() }),
    ),
  );
}

async function readPasted() {
  try {
    const { designs } = await post("designer/import", { text: editor.view.pasted });
    const drafts = designs.map(({ title, text, notes }) => createDraft({ title, text, notes, kind: "ship" }));
    if (drafts.length === 1) return showDraft(drafts[0]);
    if (!drafts.every(keepDraft)) throw new Error("this browser cannot keep them all; paste one ship at a time");
    setView({
      pasted: null,
      search: "",
      notice: `${drafts.length} drafts were made. Open each to check it and save it.`,
    });
  } catch (failure) {
    setView({ pasteFault: failure.message });
  }
}

/** What was assumed, or was not understood, when the open draft was read from a listing. */
export function importNotes() {
  return editor.draft.notes?.length > 0 && h(
    "div",
    { class: "card stack" },
    h(
      "div",
      { class: "top" },
      h("div", null, h("b", null, "From the listing")),
      button("Dismiss", () => amendDraft({ notes: null }), { class: "quiet" }),
    ),
    editor.draft.notes.map((note) => h("p", { class: "rule-text" }, capitalised(note))),
  );
}
