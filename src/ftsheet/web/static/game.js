// The game as this page last heard of it.

import { get, post, trouble } from "./server.js";

const POLL = 500;
const POLL_PATIENCE = 5000;

/** `state` is null without a game. `fault` says why it may be out of date. */
export const game = { state: null, fault: null };

const watchers = [];
let changes = Promise.resolve();
let changesMade = 0;

export function watch(watcher) {
  watchers.push(watcher);
}

export function shipOf(id) {
  return game.state?.ships.find((ship) => ship.id === id);
}

/** Changes are sent in the order that they were tapped. */
export function change(route, fields) {
  const done = changes.then(async () => {
    const state = await post(route, fields);
    changesMade += 1;
    hear(state, null);
  });
  changes = done.catch(() => {});
  return done;
}

export function order(route, fields) {
  return change(route, fields).catch(trouble);
}

export async function follow() {
  if (!document.hidden || !game.state) await poll();
  setTimeout(follow, POLL);
}

async function poll() {
  const before = changesMade;
  try {
    const state = await get("game", { since: game.state?.stamp ?? "" }, POLL_PATIENCE);
    if (before === changesMade) hear(state.ships ? state : game.state, null);
  } catch (failure) {
    hear(game.state, failure.message);
  }
}

function hear(state, fault) {
  if (state?.stamp === game.state?.stamp && fault === game.fault) return;
  Object.assign(game, { state, fault });
  for (const watcher of watchers) watcher();
}
