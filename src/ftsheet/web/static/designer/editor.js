// The draft that is open: changing it, undoing that, and keeping the server's report of it up to date.

import { createDraft, isEdited, keepDraft, recallDraft } from "./drafts.js";
import { post, trouble } from "../common/server.js";

const RETRY = 1000;
const MOST_UNDONE = 200;
const TYPING_PAUSE = 1500;
const NO_REPORT = { problems: [], documents: [], values: null };

/** `report` is the server's last answer, and `drawn` the last that had a sheet. `view` is what is open or chosen. */
export const editor = {
  draft: null,
  report: NO_REPORT,
  drawn: null,
  view: { search: "" },
  library: null,
  stock: null,
  isOffline: false,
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

/** The gauge says better that mass is free, or that a fleet is only just begun. */
export function listProblems() {
  const { problems, kind } = editor.report;
  return problems.filter(({ code }) => code !== "spare-mass" && (code !== "empty" || kind !== "fleet"));
}

/** Whether the forms are behind the text, so that a change to them would undo what was typed. */
export function areFormsBehind() {
  return !editor.draft.values && editor.report.text !== editor.draft.text;
}

/** `alter` changes a copy of the forms' values. Changes in quick succession to one `field` are undone together. */
export function change(alter, field) {
  if (areFormsBehind()) return;
  const values = structuredClone(formValues());
  alter(values);
  edit({ values }, field);
}

/** Set a key, or remove it if the value is empty. */
export function setKey(owner, key, value) {
  if (value === null || value === "" || value?.length === 0) delete owner[key];
  else owner[key] = value;
}

export function edit(changes, field) {
  const isTyping = field && field === lastChange.field && Date.now() - lastChange.time < TYPING_PAUSE;
  if (!isTyping) past = [...past, snapshot()].slice(-MOST_UNDONE);
  [future, lastChange] = [[], { field, time: Date.now() }];
  amend(changes);
}

/** Change the draft in a way that is not to be undone, as when it is saved. */
export function amend(changes) {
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
  amend(content);
}

function setDraft(draft, { isFromAnotherTab = false } = {}) {
  // The tab that made a change stores its outcome. If this one did too, it might overwrite a later change.
  Object.assign(editor, { draft, isFromAnotherTab });
  if (isFromAnotherTab) storedAt = draft.time;
  else store();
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
      await new Promise((resume) => setTimeout(resume, RETRY));
    } else if (sent !== editor.draft) continue;
    else if (isRefused && sent.values) {
      trouble(answer.failure);
      editor.draft = { ...sent, values: null };
    } else {
      const problems = isRefused && [{ severity: "error", message: answer.failure.message }];
      return accept(isRefused ? { ...NO_REPORT, text: sent.text, problems } : answer);
    }
  }
}

function accept(report) {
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
  if (!editor.isFromAnotherTab) store();
  if (!editor.drawn && editor.draft.lastDrawn) drawEarlierText(editor.draft).catch(trouble);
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

/** A tab that was asleep has not heard of another's changes. Those are set aside as a draft of their own. */
function store() {
  const { draft } = editor;
  const theirs = recallDraft(draft.id);
  if (theirs && theirs.time !== storedAt && isEdited(theirs) && (theirs.values || theirs.text !== draft.text)) {
    const { text, values, document, title, kind } = theirs;
    keepDraft(createDraft({ text, values, document, title, kind }));
  }
  editor.isKept = keepDraft(draft);
  storedAt = recallDraft(draft.id)?.time;
}

/** Take up any change that another tab has made to the open draft. */
export function followOtherTabs() {
  const theirs = editor.draft && recallDraft(editor.draft.id);
  if (!theirs || theirs.time === storedAt) return;
  if (theirs.text !== editor.draft.text) past.push(snapshot());
  setDraft(theirs, { isFromAnotherTab: true });
}

function withoutDetail(values) {
  return JSON.parse(JSON.stringify(values, (key, value) => (key === "detail" ? undefined : value)));
}

addEventListener("storage", followOtherTabs);
