// Making drafts from pasted listings, or from cells copied out of a spreadsheet.

import { button, field } from "../common/controls.js";
import { createDraft, keepDraft } from "./drafts.js";
import { editor, setView } from "./editor.js";
import { showDraft } from "./files.js";
import { h, sentence } from "../common/dom.js";
import { post } from "../common/server.js";

export function pasteForm() {
  const { pasted, pasteFault } = editor.view;
  const oninput = ({ target }) => setView({ pasted: target.value, pasteFault: null });
  const placeholder = "One ship or many, as a fleet book, a mailing list or a spreadsheet has them";
  return h(
    "div",
    { class: "card stack" },
    field("Listings", h("textarea", { rows: 9, value: pasted, oninput, placeholder, spellcheck: "false" })),
    pasteFault && h("p", { class: "banner", role: "alert" }, sentence(pasteFault)),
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
