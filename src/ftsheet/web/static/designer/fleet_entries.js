// Reading and changing the entries of a fleet's lists of ships.

import { formValues, setKey } from "./editor.js";
import { entriesOf } from "./systems.js";

/** The fleet's own list, and then each squadron's. */
export function shipLists(values) {
  return [values, ...entriesOf("squadrons", values)].map((owner) => entriesOf("ships", owner ?? {}));
}

/** The unit that the fleet's limit is in. */
export function fleetUnit() {
  return formValues().limit?.cpv && !formValues().limit.npv ? "cpv" : "npv";
}

export function namesOf({ name, names }) {
  return [name ?? [], names ?? []].flat();
}

export function countOf(choices) {
  return choices.count ?? Math.max(1, namesOf(choices).length, [choices.id ?? [], choices.ids ?? []].flat().length);
}

export function alterEntry(entry, count, names = namesOf(entry.choices)) {
  const { choices } = entry;
  delete entry.written;
  delete choices.name;
  setKey(choices, "names", names.slice(0, count));
  setKey(choices, "ids", choices.ids?.slice(0, count) ?? null);
  setKey(choices, "count", count > 1 ? count : null);
}
