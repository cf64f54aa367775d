// The draft that is open: changing it, undoing that, and keeping the server's report of it up to date.

import { pause, post, showFailure } from "../common/server.js";
import { createDraft, isEdited, keepDraft, loadDraft } from "./drafts.js";

const MOST_UNDONE = 200;
const TYPING_PAUSE = 1500;
const NO_REPORT = { problems: [], documents: [], values: null };

export const editor = {
  draft: null,
  /** The server's last answer about the draft: its form's values and fields, its problems and its sheet. */
  report: NO_REPORT,
  /** The last report that had a sheet. */
  drawn: null,
  /** What is open, chosen or searched for on the page. */
  view: { search: "" },
  /** The user's files and designs, and the stock ones. Each is null until it has come. */
  library: null,
  stock: null,
  isOffline: false,
  /** Whether this browser was able to store the draft. */
  isKept: false,
  /** Whether the draft's last change was made in another tab. */
  isFromAnotherTab: false,
};

const watchers = [];
let [past, future, lastChange] = [[], [], {}];
let asking = null;
/** When the version of the draft that this tab knows was stored. */
let storedAt = null;

export function watchEditor(watcher) {
  watchers.push(watcher);
}

export function redraw() {
  for (const watcher of watchers) watcher();
}

export function setView(changes) {
  Object.assign(editor.view, changes);
  redraw();
}

export function openDraft(draft) {
  [past, future, lastChange] = [[], [], {}];
  Object.assign(editor, { report: NO_REPORT, drawn: null, view: { pane: "design", search: "" } });
  storedAt = draft.time;
  setDraft(draft);
}

/** What the forms show. */
export function formValues() {
  return editor.draft.values ?? editor.report.values;
}

/** The list under a key, or an empty one if the key holds anything else. */
export function entriesOf(key, values = formValues()) {
  return Array.isArray(values[key]) ? values[key] : [];
}

/** Whether the forms are behind the text, so that a change to them would undo what was typed. */
export function areFormsBehind() {
  return !editor.draft.values && editor.report.text !== editor.draft.text;
}

/** Let `alter` change a copy of the forms' values. Changes in quick succession to one `field` are undone together. */
export function changeValues(alter, field) {
  if (areFormsBehind()) return;
  const values = structuredClone(formValues());
  alter(values);
  editDraft({ values }, field);
}

/** Set a key, or remove it if the value is empty. */
export function setKey(owner, key, value) {
  if (value === null || value === "" || value?.length === 0) delete owner[key];
  else owner[key] = value;
}

/** Change the draft as one step that can be undone. */
export function editDraft(changes, field) {
  const isTyping = field && field === lastChange.field && Date.now() - lastChange.time < TYPING_PAUSE;
  if (!isTyping) past = [...past, snapshot()].slice(-MOST_UNDONE);
  [future, lastChange] = [[], { field, time: Date.now() }];
  amendDraft(changes);
}

/** Change the draft in a way that is not to be undone, as when it is saved. */
export function amendDraft(changes) {
  setDraft({ ...editor.draft, ...changes });
}

export const canUndo = () => past.length > 0;
export const canRedo = () => future.length > 0;
export const undo = () => restore(past, future);
export const redo = () => restore(future, past);

/** The draft, once every change is in its text. */
export async function settledDraft() {
  if (editor.isOffline && editor.draft.values) throw new Error("ftsheet has not answered yet; your changes are kept");
  if (!editor.isOffline) await asking;
  return editor.draft;
}

/** The fields by which a request names a draft. */
export function draftFields(draft) {
  return { file: pathOf(draft), text: draft.text, document: draft.document };
}

/** Where a draft names other files from: its own file, or for a copy one that is `beside` the original. */
export function pathOf({ file, beside, place }) {
  return place === editor.library.place ? file ?? beside ?? null : null;
}

function snapshot() {
  const { text, values, document } = editor.draft;
  return { content: { text, values, document }, report: editor.report };
}

function restore(from, to) {
  if (!from.length) return;
  to.push(snapshot());
  const { content, report } = from.pop();
  [editor.report, lastChange] = [report, {}];
  amendDraft(content);
}

function setDraft(draft, { isFromAnotherTab = false } = {}) {
  // The tab that made a change stores its outcome. If this one did too, it might overwrite a later change.
  Object.assign(editor, { draft, isFromAnotherTab });
  if (isFromAnotherTab) storedAt = draft.time;
  else storeDraft();
  asking ??= askUntilUpToDate().finally(() => (asking = null));
  redraw();
}

async function askUntilUpToDate() {
  for (;;) {
    const sent = editor.draft;
    if (!sent) return;
    const answer = await post("designer/edit", { ...draftFields(sent), values: withoutDetail(sent.values) })
      .catch((failure) => ({ failure }));
    const isRefused = answer.failure?.status >= 400 && answer.failure.status !== 503;
    editor.isOffline = Boolean(answer.failure) && !isRefused;
    if (editor.isOffline) {
      redraw();
      await pause();
    } else if (sent !== editor.draft) continue;
    else if (isRefused && sent.values) {
      showFailure(answer.failure);
      editor.draft = { ...sent, values: null };
    } else {
      const problems = isRefused && [{ severity: "error", message: answer.failure.message }];
      return acceptReport(isRefused ? { ...NO_REPORT, text: sent.text, problems } : answer);
    }
  }
}

function acceptReport(report) {
  const { draft } = editor;
  editor.report = report;
  // While the text cannot be costed, the last sheet of the same design stays, faded.
  if (report.pages) editor.drawn = report;
  else if (report.document !== null && report.document !== editor.drawn?.document) editor.drawn = null;
  editor.draft = {
    ...draft,
    text: report.text,
    values: null,
    document: report.document ?? draft.document,
    title: report.documents[report.document] || report.inherits?.class || draft.title,
    kind: report.kind ?? draft.kind,
    lastDrawn: report.pages ? { text: report.text, document: report.document } : draft.lastDrawn,
  };
  if (!editor.isFromAnotherTab) storeDraft();
  if (!editor.drawn && editor.draft.lastDrawn) drawEarlierText(editor.draft).catch(showFailure);
  redraw();
}

/** After a reload with a mistake in the text, fetch the sheet of the text as it was before. */
async function drawEarlierText({ id, lastDrawn, ...draft }) {
  if (draft.document !== lastDrawn.document) return;
  const report = await post("designer/edit", draftFields({ ...draft, ...lastDrawn }));
  if (editor.draft?.id !== id || editor.drawn || !report.pages) return;
  editor.drawn = report;
  redraw();
}

/** Store the draft. If another tab has changed it while this one slept, keep that version as a draft of its own. */
function storeDraft() {
  const { draft } = editor;
  const theirs = loadDraft(draft.id);
  if (theirs && theirs.time !== storedAt && isEdited(theirs) && (theirs.values || theirs.text !== draft.text)) {
    const { text, values, document, title, kind } = theirs;
    keepDraft(createDraft({ text, values, document, title, kind }));
  }
  editor.isKept = keepDraft(draft);
  storedAt = loadDraft(draft.id)?.time;
}

/** Take up any change that another tab has made to the open draft. */
export function followOtherTabs() {
  const theirs = editor.draft && loadDraft(editor.draft.id);
  if (!theirs || theirs.time === storedAt) return;
  if (theirs.text !== editor.draft.text) past.push(snapshot());
  setDraft(theirs, { isFromAnotherTab: true });
}

function withoutDetail(values) {
  return JSON.parse(JSON.stringify(values, (key, value) => (key === "detail" ? undefined : value)));
}

addEventListener("storage", followOtherTabs);
