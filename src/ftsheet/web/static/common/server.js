// Speaking to ftsheet, and saying so when that fails.

import { sentence } from "./dom.js";

const TROUBLE_SHOWN = 6000;
const PATIENCE = 60000;
let troubleTimer;

export async function get(route, query = {}, patience = PATIENCE) {
  return (await send(`${route}?${new URLSearchParams(query)}`, {}, patience)).json();
}

export async function post(route, fields, controller) {
  return (await posted(route, fields, controller)).json();
}

export function posted(route, fields, controller) {
  const headers = { "Content-Type": "application/json" };
  return send(route, { method: "POST", headers, body: JSON.stringify(fields) }, PATIENCE, controller);
}

/**
 * Asks one question at a time, and of those that pile up only the last. No stale answer reaches `use`.
 * With `interrupts`, a new question closes the connection of the one before, so that the server stops work on it.
 */
export function latest(route, use, { interrupts = false } = {}) {
  let waiting = null;
  let asking = null;
  return async (fields) => {
    waiting = fields;
    if (interrupts) asking?.abort();
    while (waiting && !asking) {
      const asked = waiting;
      [waiting, asking] = [null, new AbortController()];
      const answer = await post(route, asked, asking).catch((failure) => ({ failure: failure.message }));
      asking = null;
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

export function forget(name) {
  try {
    localStorage.removeItem(name);
  } catch {
    // Then nothing was kept.
  }
}

/** All that is kept under names that begin alike. */
export function recallAll(prefix) {
  try {
    return Object.keys(localStorage).filter((name) => name.startsWith(prefix)).map(recall).filter(Boolean);
  } catch {
    return [];
  }
}

async function send(route, options, patience, controller = new AbortController()) {
  setTimeout(() => controller.abort(), patience);
  const reply = await fetch(`api/${route}`, { ...options, signal: controller.signal }).catch(() => {
    throw new Error("no answer from ftsheet; check the Wi-Fi");
  });
  if (reply.ok) return reply;
  const { error } = await reply.json().catch(() => ({}));
  throw Object.assign(new Error(error ?? reply.statusText), { status: reply.status });
}
