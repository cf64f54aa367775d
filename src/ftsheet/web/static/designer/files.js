// Opening, saving, copying and renaming drafts.

import { askFirst } from "../common/question.js";
import { post, showingFailure } from "../common/server.js";
import { forgetDesigns } from "../table/picker.js";
import { createDraft, isEdited, keepDraft, listDrafts } from "./drafts.js";
import {
  amendDraft,
  draftFields,
  editDraft,
  editor,
  openDraft,
  pathOf,
  redraw,
  settledDraft,
  setView,
} from "./editor.js";

const CHANGED_ON_DISK = 409;

export async function loadLibrary() {
  editor.library = await post("designer/library", {});
  forgetDesigns();
  redraw();
}

export async function loadStock() {
  editor.stock = await post("designer/stock", {});
  redraw();
}

/** The user's designs, and the stock ones once they have come. */
export function listDesigns() {
  return [...editor.library.designs, ...(editor.stock?.designs ?? [])];
}

/** Whether the draft stands for a file that can be written over. */
export function isOnDisk(draft) {
  return Boolean(draft.version) && draft.place === editor.library.place;
}

/** How the open draft names one of the user's files. */
export function linkToFile(other) {
  const [from, to] = [(pathOf(editor.draft) ?? "").split("/").slice(0, -1), other.split("/")];
  while (from.length && from[0] === to[0]) [from, to].forEach((parts) => parts.shift());
  return [...from.map(() => ".."), ...to].join("/");
}

/** How the open draft names one of the library's designs. A stock design has no file, and is named by its id. */
export function linkToDesign({ link, file }) {
  return file ? linkToFile(link) : link;
}

export function showDraft(draft) {
  openDraft(draft);
  location.hash = `designer/${draft.id}`;
}

/** `source` is a `file`, a `stock` id or a `kind`. A file that has unsaved changes opens with them. */
export async function openSource(source) {
  const { place } = editor.library;
  const kept = source.file && listDrafts().find((draft) => draft.file === source.file && draft.place === place);
  if (kept && isEdited(kept)) return showDraft(kept);
  const { name, text, version } = await post("designer/open", source);
  showDraft({ ...(kept || createDraft()), file: name, text, saved: text, version, place });
}

export async function copyDraft() {
  const draft = await settledDraft();
  const { text, document, title, kind, place } = draft;
  showDraft(createDraft({ text, document, title, kind, place, beside: besideFile(draft) }));
  setView({ pane: "results", notice: "This is a copy. Give it a name of its own, and save it." });
}

/** Write a draft to its file, or to a new one, and return the fields that it then has. */
export async function writeDraft(draft, { asCopy = false } = {}) {
  const version = isOnDisk(draft) && !asCopy ? draft.version : null;
  const stored = await post("designer/save", { ...draftFields(draft), version, title: draft.title });
  await loadLibrary();
  return { file: stored.name, version: stored.version, saved: stored.text, place: editor.library.place };
}

export async function saveDraft(how) {
  const draft = await settledDraft();
  try {
    const stored = await writeDraft(draft, how);
    if (editor.draft.id !== draft.id) return keepDraft({ ...draft, ...stored });
    editor.view.notice = null;
    amendDraft(stored);
  } catch (failure) {
    if (failure.status !== CHANGED_ON_DISK) throw failure;
    askFirst(`${draft.file} has changed on disk`, [
      "Something else has changed or removed it since you opened it, so nothing was saved.",
      "If you open that version, yours stays among the drafts.",
    ], [["Open that version", showingFailure(setAsideAndReopen)], ["Save mine as a copy", showingFailure(saveAsCopy)]]);
  }
}

export async function renameFile(title) {
  const { file, version } = editor.draft;
  const stored = await post("designer/rename", { file, version, title });
  amendDraft({ file: stored.name });
  const usesIt = (draft) => isEdited(draft) && stored.name !== file && draft.text.includes(file.split("/").pop());
  const left = [...stored.named_in, ...listDrafts().filter(usesIt).map((draft) => `the draft of ${draft.title}`)];
  const notice = [
    stored.updated.length > 0 && `The new name is now in ${stored.updated.join(", ")}.`,
    left.length > 0 && `The old name, ${file}, is still in ${left.join(", ")}.`,
  ].filter(Boolean).join(" ");
  setView({ newName: null, notice });
  await loadLibrary();
  if (stored.updated.includes(stored.name)) await followDisk();
}

/** If the file has changed on disk and the draft has not, show the file as it is now. Undo brings the old text back. */
export async function followDisk() {
  const { draft } = editor;
  if (!isOnDisk(draft) || isEdited(draft)) return amendDraft({});
  const { text, version } = await post("designer/open", { file: draft.file });
  if (editor.draft.id !== draft.id || isEdited(editor.draft)) return;
  if (version === draft.version) amendDraft({});
  else editDraft({ text, saved: text, version });
}

/** The name of an unsaved file in the same folder as a draft, from which a copy's links are worked out. */
function besideFile(draft) {
  return pathOf(draft)?.replace(/[^/]*$/, ".draft.yaml");
}

function saveAsCopy() {
  return saveDraft({ asCopy: true });
}

async function setAsideAndReopen() {
  const { file } = editor.draft;
  amendDraft({ file: null, beside: besideFile(editor.draft), version: null, saved: null });
  await openSource({ file });
}
