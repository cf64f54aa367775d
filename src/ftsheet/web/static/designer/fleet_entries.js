// Reading and changing the entries of a fleet's lists of ships.

import { entriesOf, formValues, setKey } from "./editor.js";

/** The fleet's own list, and then each squadron's. */
export function shipLists(values) {
  return [values, ...entriesOf("squadrons", values)].map((owner) => entriesOf("ships", owner ?? {}));
}

/** Which of the two kinds of points the fleet's limit is in: `npv` or `cpv`. */
export function fleetUnit() {
  return formValues().limit?.cpv && !formValues().limit.npv ? "cpv" : "npv";
}

export function namesOf({ name, names }) {
  return [name ?? [], names ?? []].flat();
}

/** How many ships an entry stands for. Without a `count`, it has one for each name or id. */
export function countOf(choices) {
  return choices.count ?? Math.max(1, namesOf(choices).length, [choices.id ?? [], choices.ids ?? []].flat().length);
}

/** Give an entry so many ships, with these names. */
export function setShips(entry, count, names = namesOf(entry.choices)) {
  const { choices } = entry;
  delete entry.written;
  delete choices.name;
  setKey(choices, "names", names.slice(0, count));
  setKey(choices, "ids", choices.ids?.slice(0, count) ?? null);
  setKey(choices, "count", count > 1 ? count : null);
}
