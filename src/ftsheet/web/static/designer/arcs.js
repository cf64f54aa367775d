// Choosing a weapon's arcs: tapping them on a ring, widening, turning and mirroring them.

import { arcRing, STANDARD_ARCS } from "../common/arc_ring.js";
import { button, fieldGroup } from "../common/controls.js";
import { h } from "../common/dom.js";

/** A second set of six arcs, which lies half an arc clockwise of the standard set. */
const BROADSIDE = ["SF", "S", "SA", "PA", "P", "PF"];

export function isBroadside(arcs) {
  return BROADSIDE.includes(arcs[0]);
}

/** The same arcs on the other side of the ship. */
export function mirrored(arcs) {
  const last = isBroadside(arcs) ? 5 : 6;
  return arcs.map((arc) => ringOf(arcs)[(last - ringOf(arcs).indexOf(arc)) % 6]);
}

/** The same arcs, so many steps clockwise. */
export function turned(arcs, steps, ring = ringOf(arcs)) {
  return arcs.map((arc) => ring[(ringOf(arcs).indexOf(arc) + steps + 6) % 6]);
}

/** The same arcs in the other set of six, which is turned by half an arc. */
export function inOtherSet(arcs) {
  return turned(arcs, 0, isBroadside(arcs) ? STANDARD_ARCS : BROADSIDE);
}

export function haveSameArcs(some, others) {
  return some.length === others.length && some.every((arc) => others.includes(arc));
}

/** `counts` are the numbers of arcs that the weapon may have. At its widest, a tap on another arc points it there. */
export function arcChooser(arcs, counts, set) {
  const ring = ringOf(arcs);
  const tap = (arc) => {
    if (arcs.includes(arc)) return arcs.length > 1 && set(arcs.filter((each) => each !== arc));
    set(arcs.length < Math.max(...counts) ? [...arcs, arc] : runAround(arc, arcs.length, ring));
  };
  const sectors = ring.map((name, index) => ({
    name,
    bearing: 60 * index + (ring === BROADSIDE ? 30 : 0),
    onTap: () => tap(name),
    attributes: {
      role: "checkbox",
      "aria-checked": arcs.includes(name),
      class: arcs.includes(name) ? null : "unarmed",
    },
  }));
  const width = (count) =>
    button(count === 6 ? "All" : String(count), () => set(runAround(middleOf(arcs, ring), count, ring)), {
      class: "toggle",
      "aria-pressed": count === arcs.length,
      "aria-label": count === 1 ? "1 arc" : `${count} arcs`,
    });
  return {
    ring: arcRing("Arcs", sectors),
    widths: counts.length > 1 && fieldGroup("Arcs", h("div", { class: "toggles" }, counts.map(width))),
  };
}

function ringOf(arcs) {
  return isBroadside(arcs) ? BROADSIDE : STANDARD_ARCS;
}

/** So many neighbouring arcs, centred on one. */
function runAround(middle, count, ring) {
  const first = ring.indexOf(middle) - Math.floor((count - 1) / 2);
  return Array.from({ length: count }, (_, step) => ring[(first + step + 6) % 6]);
}

function middleOf(arcs, ring) {
  const first = ring.findIndex((arc, index) => arcs.includes(arc) && !arcs.includes(ring.at(index - 1)));
  return first < 0 ? ring[0] : ring[(first + Math.floor((arcs.length - 1) / 2)) % 6];
}
