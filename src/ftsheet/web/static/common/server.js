// Requests to the server, and showing the player when one fails.

import { capitalised } from "./text.js";

// In milliseconds.
const FAILURE_SHOWN = 6000;
const TIMEOUT = 60000;
const RETRY = 1500;

let failureTimer;

/** Return a route's answer. It throws an error with the server's `message`, and a `status` if there was any reply. */
export function get(route, query = {}, timeout = TIMEOUT) {
  return send(`${route}?${new URLSearchParams(query)}`, {}, timeout);
}

/** As `get`, but it posts the fields as JSON. Aborting the `controller` closes the connection. */
export function post(route, fields, controller) {
  const headers = { "Content-Type": "application/json" };
  return send(route, { method: "POST", headers, body: JSON.stringify(fields) }, TIMEOUT, controller);
}

export function pause(milliseconds = RETRY) {
  return new Promise((resume) => setTimeout(resume, milliseconds));
}

/** Call `ask` until it succeeds, and show each failure meanwhile. */
export async function untilAnswered(ask) {
  for (;;) {
    try {
      return await ask();
    } catch (failure) {
      showFailure(failure);
      await pause();
    }
  }
}

/**
 * Return a function that posts to a route one request at a time, and of those that pile up only the last.
 * `use` gets the last answer, or `{ failure }` with a message, and the fields that were sent.
 * With `interrupts`, a new request closes the connection of the one before, so that the server stops work on it.
 */
export function askLatest(route, use, { interrupts = false } = {}) {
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

/** Show an error's message at the top of the page, for a few seconds. */
export function showFailure(failure) {
  const box = document.getElementById("failure");
  box.textContent = capitalised(failure.message);
  clearTimeout(failureTimer);
  failureTimer = setTimeout(() => box.replaceChildren(), FAILURE_SHOWN);
}

/** Return a handler for a control, which calls an async action and shows any failure. */
export function showingFailure(action, ...given) {
  return () => action(...given).catch(showFailure);
}

async function send(route, options, timeout, controller = new AbortController()) {
  setTimeout(() => controller.abort(), timeout);
  const reply = await fetch(`api/${route}`, { ...options, signal: controller.signal }).catch(() => {
    throw new Error("no answer from ftsheet; check the Wi-Fi");
  });
  if (reply.ok) return reply.json();
  const { error } = await reply.json().catch(() => ({}));
  throw Object.assign(new Error(error ?? reply.statusText), { status: reply.status });
}
