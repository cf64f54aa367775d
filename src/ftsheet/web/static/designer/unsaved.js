// Files that have unsaved changes in this browser. Whatever uses such a file gets it as it was saved, and must say so.

import { button } from "../common/controls.js";
import { h } from "../common/dom.js";
import { showingFailure } from "../common/server.js";
import { isEdited, keepDraft, listDrafts } from "./drafts.js";
import { amendDraft, editor } from "./editor.js";
import { isOnDisk, showDraft, writeDraft } from "./files.js";

/** A warning for each of these files that has unsaved changes, with its `draft`. */
export function listUnsaved(files = []) {
  const isUnsaved = (draft) => files.includes(draft.file) && draft.place === editor.library.place && isEdited(draft);
  return listDrafts().filter((draft) => draft.id !== editor.draft.id && isUnsaved(draft)).map((draft) => ({
    severity: "warning",
    message: `${draft.title || draft.file} has unsaved changes, which are not counted here.`,
    draft,
  }));
}

export function unsavedNote({ message, draft }) {
  const name = draft.title || draft.file;
  // A form's change is in the text only once the server has answered, which it does for the open draft.
  const canSave = isOnDisk(draft) && !draft.values;
  return h(
    "div",
    { class: "notice unsaved is-warning", role: "status" },
    h("span", null, message),
    canSave && button("Save it", showingFailure(save, draft), { class: "primary", "aria-label": `Save ${name}` }),
    button("Open it", () => showDraft(draft), { "aria-label": `Open ${name}` }),
  );
}

async function save(draft) {
  keepDraft({ ...draft, ...await writeDraft(draft) });
  // The open draft is costed again.
  amendDraft({});
}
