// The ring on which a weapon's arcs are tapped.

import { button } from "../common/controls.js";
import { h, svg } from "../common/dom.js";

const STANDARD = ["F", "FS", "AS", "A", "AP", "FP"];
const BROADSIDE = ["SF", "S", "SA", "PA", "P", "PF"];
const [INNER, OUTER] = [17, 49];

export function isBroadside(arcs) {
  return BROADSIDE.includes(arcs[0]);
}

/** The same arcs on the other side of the ship. */
export function mirrored(arcs) {
  const last = isBroadside(arcs) ? 5 : 6;
  return arcs.map((arc) => ringOf(arcs)[(last - ringOf(arcs).indexOf(arc)) % 6]);
}

export function turned(arcs, steps, ring = ringOf(arcs)) {
  return arcs.map((arc) => ring[(ringOf(arcs).indexOf(arc) + steps + 6) % 6]);
}

/** The same arcs in the other set of six, which is turned by half an arc. */
export function inOtherSet(arcs) {
  return turned(arcs, 0, isBroadside(arcs) ? STANDARD : BROADSIDE);
}

export function haveSameArcs(some, others) {
  return some.length === others.length && some.every((arc) => others.includes(arc));
}

/** `counts` are the numbers of arcs that the weapon may have. At its widest, a tap on another arc points it there. */
export function arcRing(arcs, counts, set) {
  const ring = ringOf(arcs);
  const tap = (arc) => {
    if (arcs.includes(arc)) return arcs.length > 1 && set(arcs.filter((each) => each !== arc));
    set(arcs.length < Math.max(...counts) ? [...arcs, arc] : runAround(arc, arcs.length, ring));
  };
  const segment = (arc, index) => {
    const bearing = 60 * index + (ring === BROADSIDE ? 30 : 0);
    const [x, y] = point(bearing, (INNER + OUTER) / 2);
    const onkeydown = (event) => {
      if (event.key !== " " && event.key !== "Enter") return;
      event.preventDefault();
      tap(arc);
    };
    const state = { role: "checkbox", tabindex: 0, "aria-checked": arcs.includes(arc), "aria-label": `Arc ${arc}` };
    return svg(
      "g",
      { ...state, onclick: () => tap(arc), onkeydown },
      svg("path", { d: sector(bearing) }),
      svg("text", { x, y: y + 3 }, arc),
    );
  };
  const width = (count) =>
    button(count === 6 ? "All" : String(count), () => set(runAround(middleOf(arcs, ring), count, ring)), {
      class: "toggle",
      "aria-pressed": count === arcs.length,
      "aria-label": count === 1 ? "1 arc" : `${count} arcs`,
    });
  return {
    ring: svg(
      "svg",
      { viewBox: "-50 -50 100 100", class: "arc-ring", role: "group", "aria-label": "Arcs" },
      ring.map(segment),
      svg("path", { class: "bow", d: "M0 -11L7 9L0 5L-7 9Z" }),
    ),
    widths: counts.length > 1 &&
      h(
        "div",
        { class: "field" },
        h("span", { class: "label" }, "Arcs"),
        h("div", { class: "toggles" }, counts.map(width)),
      ),
  };
}

function ringOf(arcs) {
  return isBroadside(arcs) ? BROADSIDE : STANDARD;
}

function runAround(middle, count, ring) {
  const first = ring.indexOf(middle) - Math.floor((count - 1) / 2);
  return Array.from({ length: count }, (_, step) => ring[(first + step + 6) % 6]);
}

function middleOf(arcs, ring) {
  const first = ring.findIndex((arc, index) => arcs.includes(arc) && !arcs.includes(ring.at(index - 1)));
  return first < 0 ? ring[0] : ring[(first + Math.floor((arcs.length - 1) / 2)) % 6];
}

function point(bearing, radius) {
  const angle = (bearing * Math.PI) / 180;
  return [radius * Math.sin(angle), -radius * Math.cos(angle)];
}

function sector(bearing) {
  const [left, right] = [bearing - 30, bearing + 30];
  return `M${point(left, OUTER)}A${OUTER} ${OUTER} 0 0 1 ${point(right, OUTER)}` +
    `L${point(right, INNER)}A${INNER} ${INNER} 0 0 0 ${point(left, INNER)}Z`;
}
