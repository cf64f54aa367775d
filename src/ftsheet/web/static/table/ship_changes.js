// The changes that can be made to one ship, and how it will stand once those that are pending are made.

import { game, queueChange } from "./game.js";

export function changeShip(ship, route, fields, label) {
  queueChange(route, { ship: ship.id, ...fields }, `${ship.id} ${ship.name}: ${label}`);
}

/** The fields of the ship's changes by one route that are yet to be answered, oldest first. */
export function pendingFor(ship, route) {
  return game.pending.filter((each) => each.route === route && each.fields.ship === ship.id).map(({ fields }) =>
    fields
  );
}

export function markState(ship, box) {
  const tap = pendingFor(ship, "mark").findLast(({ id }) => id === box);
  return { isMarked: tap?.marked ?? ship.marks.includes(box), isPending: Boolean(tap) };
}

export function toggleMark(ship, box, name) {
  const marked = !markState(ship, box).isMarked;
  changeShip(ship, "mark", { id: box, marked }, `${marked ? "mark" : "clear"} ${name}`);
}

/** Mark or clear something by name, as `game mark` does: the next box of a track, a leech or a fate. */
export function markNext(ship, thing, marked, label, more = {}) {
  changeShip(ship, "count", { thing, marked, ...more }, label);
}
