// This page's copy of the game, and its queue of changes that the server has yet to answer.

import { get, pause, post } from "../common/server.js";
import { loadItems, makeId, removeItem, saveItem } from "../common/storage.js";

// In milliseconds.
const POLL = 500;
const TIMEOUT = 5000;
const LONGEST_TIMEOUT = 20000;
const RETRY_PAUSES = [300, 1000, 2000];
/** A change that waited this long in a closed page is not sent unasked, since play has moved on. */
const STALE = 15 * 60 * 1000;
/** Statuses that say nothing of the change itself: an old token, no game open yet, or a busy server. */
const TRY_AGAIN = [403, 404, 408, 502, 503, 504];
const STORED_PREFIX = "change ";

/**
 * `state` is null without a game. `fault` says why it may be out of date, and `status` is that reply's.
 * `pending` and `failed` are changes: `{ id, route, fields, label }`, and for one that failed, its `reason`.
 */
export const game = { state: null, fault: null, status: null, pending: [], failed: [] };

const watchers = [];
/** Who is waiting for each pending change, by its id. */
const callers = new Map();
let isSending = false;
/** Counts the states that have come, to tell whether one came while a request was on its way. */
let statesAccepted = 0;

export function watchGame(watcher) {
  watchers.push(watcher);
}

export function shipOf(id) {
  return game.state?.ships.find((ship) => ship.id === id);
}

/**
 * Send a change until it is answered, after those made before it. The server makes it once.
 * The promise is rejected only if the server refuses it, and then the caller says so. Its id is then spent.
 */
export function sendChange(route, fields, { label = "A change", id = makeId() } = {}) {
  const answered = new Promise((resolve, reject) => callers.set(id, [...(callers.get(id) ?? []), { resolve, reject }]));
  if (!game.pending.some((each) => each.id === id)) enqueue({ id, route, fields, label });
  return answered;
}

/** Make a change that nobody waits for. If it is refused, it shows among those that failed. */
export function queueChange(route, fields, label = "A change") {
  enqueue({ id: makeId(), route, fields, label });
}

export function dismissChange(failed) {
  game.failed = game.failed.filter((each) => each !== failed);
  removeItem(STORED_PREFIX + failed.id);
  tellWatchers();
}

/** Send a failed change again. One that was never answered keeps its id, since the server may have made it. */
export function sendAgain(failed) {
  dismissChange(failed);
  enqueue({ ...failed, id: failed.isUnanswered ? failed.id : makeId(), reason: null, isUnanswered: false });
}

/** Follow the game from now on, and take up the changes that were left when the page was last open. */
export async function followGame() {
  await poll();
  const left = loadItems(STORED_PREFIX).sort((a, b) => a.madeAt - b.madeAt);
  for (const each of left) {
    if (each.reason) game.failed.push(each);
    else if (Date.now() - each.madeAt < STALE) game.pending.push(each);
    else if (isInLog(each)) removeItem(STORED_PREFIX + each.id);
    else fail({ ...each, isUnanswered: true }, "the page was closed before this was answered");
  }
  sendPending();
  tellWatchers();
  setTimeout(keepPolling, POLL);
}

async function keepPolling() {
  if (!document.hidden || !game.state) await poll();
  setTimeout(keepPolling, POLL);
}

async function poll() {
  const before = statesAccepted;
  try {
    const state = await get("game", { since: game.state?.stamp ?? "" }, TIMEOUT);
    if (acceptState(state, before)) tellWatchers();
  } catch (failure) {
    if (before !== statesAccepted || failure.message === game.fault) return;
    Object.assign(game, { fault: failure.message, status: failure.status });
    tellWatchers();
  }
}

/** Take a reply as the game's state, unless a later one has come first. Return whether anything has changed. */
function acceptState(state, acceptedWhenAsked) {
  const wasFaulty = Boolean(game.fault);
  Object.assign(game, { fault: null, status: null });
  if (!state.ships || state.stamp === game.state?.stamp) return wasFaulty;
  if (acceptedWhenAsked !== statesAccepted && state.steps <= game.state.steps) return wasFaulty;
  game.state = state;
  statesAccepted += 1;
  for (const change of game.pending.filter(isInLog)) finishChange(change);
  return true;
}

/** Whether a change made one of the latest steps, and that step has not been undone. */
export function isInLog({ id }) {
  return game.state?.log.some((step) => step.change_id === id);
}

function enqueue(change) {
  // No two are stamped alike, so that they keep their order after a reload.
  const madeAt = Math.max(Date.now(), (game.pending.at(-1)?.madeAt ?? 0) + 1);
  const pending = { game: game.state?.game, ...change, madeAt };
  game.pending.push(pending);
  saveItem(STORED_PREFIX + pending.id, pending);
  sendPending();
  tellWatchers();
}

async function sendPending() {
  if (isSending) return;
  isSending = true;
  while (game.pending.length) await sendUntilAnswered(game.pending[0]);
  isSending = false;
}

async function sendUntilAnswered(change) {
  const fields = { ...change.fields, change_id: change.id, for_game: change.game };
  for (let tries = 0; game.pending.includes(change); tries += 1) {
    const [before, request] = [statesAccepted, new AbortController()];
    change.stopWaiting = () => request.abort();
    setTimeout(change.stopWaiting, Math.min(TIMEOUT * (tries + 1), LONGEST_TIMEOUT));
    try {
      acceptState(await post(change.route, fields, request), before);
      finishChange(change);
    } catch (failure) {
      if (failure.status && !TRY_AGAIN.includes(failure.status)) finishChange(change, failure);
    }
    tellWatchers();
    if (!game.pending.includes(change)) return;
    await pause(RETRY_PAUSES[tries] ?? RETRY_PAUSES.at(-1));
  }
}

/** Take a change out of the queue, and tell its callers how it ended. */
function finishChange(change, failure) {
  if (!game.pending.includes(change)) return;
  game.pending = game.pending.filter((each) => each !== change);
  change.stopWaiting?.();
  removeItem(STORED_PREFIX + change.id);
  const waiting = callers.get(change.id) ?? [];
  callers.delete(change.id);
  for (const { resolve, reject } of waiting) failure ? reject(failure) : resolve();
  if (failure && !waiting.length) fail(change, failure.message);
}

function fail(change, reason) {
  game.failed.push({ ...change, reason });
  saveItem(STORED_PREFIX + change.id, game.failed.at(-1));
}

function tellWatchers() {
  for (const watcher of watchers) watcher();
}
