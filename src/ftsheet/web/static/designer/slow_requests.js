// Requests about the draft that take too long to make at every change: for its catalogue, its picture and its book.

import { askLatest } from "../common/server.js";
import { editor } from "./editor.js";

/**
 * Return a function to call at each redraw, with a `key` that says what is wanted and the `fields` that ask for it.
 * It asks the route once the key has stayed the same for `delay` milliseconds. `use` is as for `askLatest`.
 */
export function askOnChange(route, use) {
  let [askedKey, timer] = [null, null];
  const ask = askLatest(route, async (answer, fields) => {
    await use(answer, fields);
    // The next redraw tries again.
    if (answer.failure) askedKey = null;
  });
  return (key, fields, delay) => {
    if (editor.isOffline) askedKey = null;
    else if (key !== askedKey) {
      askedKey = key;
      clearTimeout(timer);
      timer = setTimeout(() => ask(fields), delay);
    }
  };
}
