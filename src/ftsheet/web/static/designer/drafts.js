// The drafts that this browser keeps. Each is stored under its own name, so two tabs never erase each other's.
//
// A draft has its `text`; any `values` that a form has changed and the server has yet to write into that text; and the
// text as it was `saved` or opened. One that stands for a file has the file's name, `version` and folder (`place`).

import { loadItem, loadItems, makeId, removeItem, saveItem } from "../common/storage.js";

const DRAFT_PREFIX = "designer-draft:";

const UNCHANGED_KEPT = 7 * 24 * 3600 * 1000;

export function isEdited(draft) {
  return Boolean(draft.values) || draft.text !== draft.saved;
}

export function createDraft(fields) {
  return { id: makeId(), file: null, version: null, values: null, document: null, saved: null, ...fields };
}

/** Returns false if the browser would not store it, as when its storage is full or switched off. */
export function keepDraft(draft) {
  const time = Date.now();
  saveItem(DRAFT_PREFIX + draft.id, { ...draft, time });
  return loadDraft(draft.id)?.time === time;
}

export function loadDraft(id) {
  return loadItem(DRAFT_PREFIX + id);
}

export function forgetDraft(draft) {
  removeItem(DRAFT_PREFIX + draft.id);
}

/** The newest first. */
export function listDrafts() {
  return loadItems(DRAFT_PREFIX).sort((a, b) => b.time - a.time);
}

/** Take over the one draft that earlier versions kept, and drop old drafts that hold no work. */
export function tidyDrafts() {
  const old = loadItem("draft");
  if (old?.isEdited && keepDraft(createDraft({ text: old.text, title: old.class }))) removeItem("draft");
  for (const draft of listDrafts()) {
    if (!isEdited(draft) && Date.now() - draft.time > UNCHANGED_KEPT) forgetDraft(draft);
  }
}
