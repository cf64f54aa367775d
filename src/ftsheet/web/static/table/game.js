// The game as this page last heard of it, and the changes that it has yet to hear back about.

import { forget, get, post, recallAll, remember } from "../common/server.js";

const POLL = 500;
const PATIENCE = 5000;
const LONGEST_PATIENCE = 20000;
const RETRY_PAUSES = [300, 1000, 2000];
/** A change that waited this long in a closed page is not sent unasked, since play has moved on. */
const STALE = 15 * 60 * 1000;
/** Statuses that say nothing of the change itself: an old token, no game open yet, or a busy server. */
const TRY_AGAIN = [403, 404, 408, 502, 503, 504];
const STORED = "change ";

/**
 * `state` is null without a game. `fault` says why it may be out of date.
 * `pending` and `failed` are changes: `{ id, route, fields, label }`, and for one that failed, its `reason`.
 */
export const game = { state: null, fault: null, status: null, pending: [], failed: [] };

const watchers = [];
/** Who is waiting for each pending change, by its id. */
const callers = new Map();
let isSending = false;
let statesHeard = 0;

export function watch(watcher) {
  watchers.push(watcher);
}

export function shipOf(id) {
  return game.state?.ships.find((ship) => ship.id === id);
}

export function newChangeId() {
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  return [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * Send a change until it is answered, after those made before it. The server makes it once.
 * The promise is rejected only if the server refuses it, and then the caller says so. Its id is then spent.
 */
export function change(route, fields, { label = "A change", id = newChangeId() } = {}) {
  const answered = new Promise((resolve, reject) => callers.set(id, [...(callers.get(id) ?? []), { resolve, reject }]));
  if (!game.pending.some((each) => each.id === id)) enqueue({ id, route, fields, label });
  return answered;
}

/** Make a change that nobody waits for. If it is refused, it shows among those that failed. */
export function order(route, fields, label = "A change") {
  enqueue({ id: newChangeId(), route, fields, label });
}

export function dismiss(failed) {
  game.failed = game.failed.filter((each) => each !== failed);
  forget(STORED + failed.id);
  tellWatchers();
}

/** One that was never answered keeps its id, for it may have been made. */
export function sendAgain(failed) {
  dismiss(failed);
  enqueue({ ...failed, id: failed.isUnanswered ? failed.id : newChangeId(), reason: null, isUnanswered: false });
}

/** Follow the game from now on, and take up the changes that were left when the page was last open. */
export async function follow() {
  await poll();
  const left = recallAll(STORED).sort((a, b) => a.madeAt - b.madeAt);
  for (const each of left) {
    if (each.reason) game.failed.push(each);
    else if (Date.now() - each.madeAt < STALE) game.pending.push(each);
    else if (isInLog(each)) forget(STORED + each.id);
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
  const before = statesHeard;
  try {
    const state = await get("game", { since: game.state?.stamp ?? "" }, PATIENCE);
    if (hear(state, before)) tellWatchers();
  } catch (failure) {
    if (before !== statesHeard || failure.message === game.fault) return;
    Object.assign(game, { fault: failure.message, status: failure.status });
    tellWatchers();
  }
}

/** Take in a reply, and say whether it was news. One that was overtaken on its way must not turn the game back. */
function hear(state, statesHeardWhenAsked) {
  const wasFaulty = Boolean(game.fault);
  Object.assign(game, { fault: null, status: null });
  if (!state.ships || state.stamp === game.state?.stamp) return wasFaulty;
  if (statesHeardWhenAsked !== statesHeard && state.steps <= game.state.steps) return wasFaulty;
  game.state = state;
  statesHeard += 1;
  for (const made of game.pending.filter(isInLog)) settle(made);
  return true;
}

function isInLog({ id }) {
  return game.state?.log.some((step) => step.change_id === id);
}

function enqueue(made) {
  // No two are stamped alike, so that they keep their order after a reload.
  const madeAt = Math.max(Date.now(), (game.pending.at(-1)?.madeAt ?? 0) + 1);
  const pending = { game: game.state?.game, ...made, madeAt };
  game.pending.push(pending);
  remember(STORED + pending.id, pending);
  sendPending();
  tellWatchers();
}

async function sendPending() {
  if (isSending) return;
  isSending = true;
  while (game.pending.length) await sendUntilAnswered(game.pending[0]);
  isSending = false;
}

async function sendUntilAnswered(made) {
  const fields = { ...made.fields, change_id: made.id, for_game: made.game };
  for (let tries = 0; game.pending.includes(made); tries += 1) {
    const [before, request] = [statesHeard, new AbortController()];
    made.stopWaiting = () => request.abort();
    setTimeout(made.stopWaiting, Math.min(PATIENCE * (tries + 1), LONGEST_PATIENCE));
    try {
      hear(await post(made.route, fields, request), before);
      settle(made);
    } catch (failure) {
      if (failure.status && !TRY_AGAIN.includes(failure.status)) settle(made, failure);
    }
    tellWatchers();
    if (!game.pending.includes(made)) return;
    await new Promise((resume) => setTimeout(resume, RETRY_PAUSES[tries] ?? RETRY_PAUSES.at(-1)));
  }
}

function settle(made, failure) {
  if (!game.pending.includes(made)) return;
  game.pending = game.pending.filter((each) => each !== made);
  made.stopWaiting?.();
  forget(STORED + made.id);
  const waiting = callers.get(made.id) ?? [];
  callers.delete(made.id);
  for (const { resolve, reject } of waiting) failure ? reject(failure) : resolve();
  if (failure && !waiting.length) fail(made, failure.message);
}

function fail(made, reason) {
  game.failed.push({ ...made, reason });
  remember(STORED + made.id, game.failed.at(-1));
}

function tellWatchers() {
  for (const watcher of watchers) watcher();
}
