// Speaking to ftsheet, and saying so when that fails.

import { sentence } from "./dom.js";

const TROUBLE_SHOWN = 6000;
const PATIENCE = 60000;
let troubleTimer;

export async function get(route, query = {}, patience = PATIENCE) {
  return (await send(`${route}?${new URLSearchParams(query)}`, {}, patience)).json();
}

export async function post(route, fields) {
  return (await posted(route, fields)).json();
}

export function posted(route, fields) {
  const headers = { "Content-Type": "application/json" };
  return send(route, { method: "POST", headers, body: JSON.stringify(fields) }, PATIENCE);
}

/** Asks one question at a time, and of those that pile up only the last. No stale answer reaches `use`. */
export function latest(route, use) {
  let waiting = null;
  let isAsking = false;
  return async (fields) => {
    waiting = fields;
    while (waiting && !isAsking) {
      const asked = waiting;
      [waiting, isAsking] = [null, true];
      const answer = await post(route, asked).catch((failure) => ({ failure: failure.message }));
      isAsking = false;
      if (!waiting) use(answer, asked);
    }
  };
}

export function trouble(failure) {
  const box = document.getElementById("trouble");
  box.textContent = sentence(failure.message);
  clearTimeout(troubleTimer);
  troubleTimer = setTimeout(() => box.replaceChildren(), TROUBLE_SHOWN);
}

/** What this browser keeps between visits. Private browsing may keep nothing. */
export function recall(name) {
  try {
    return JSON.parse(localStorage.getItem(name));
  } catch {
    return null;
  }
}

export function remember(name, value) {
  try {
    localStorage.setItem(name, JSON.stringify(value));
  } catch {
    // The page works without it.
  }
}

async function send(route, options, patience) {
  const reply = await fetch(`api/${route}`, { ...options, signal: AbortSignal.timeout(patience) }).catch(() => {
    throw new Error("no answer from ftsheet; is it still running?");
  });
  if (reply.ok) return reply;
  const { error } = await reply.json().catch(() => ({}));
  throw Object.assign(new Error(error ?? reply.statusText), { status: reply.status });
}
