// A ship's six firing arcs, drawn as a ring with the bow at the top.

import { actsAsButton, svg } from "./dom.js";

/** Fore, fore starboard, aft starboard, aft, aft port and fore port: clockwise from the bow. */
export const STANDARD_ARCS = ["F", "FS", "AS", "A", "AP", "FP"];

const [INNER, OUTER] = [27, 80];

/** Each arc has a `name`, the `bearing` of its middle in degrees, an action `onTap`, and `attributes` for its shape. */
export function arcRing(label, arcs) {
  return svg(
    "svg",
    { class: "arc-ring", viewBox: "-82 -82 164 164", role: "group", "aria-label": label },
    arcs.map(sector),
    svg("path", { class: "bow", d: "M0-16 11 12 0 6-11 12Z" }),
  );
}

function sector({ name, bearing, onTap, attributes }) {
  const [from, to] = [bearing - 30, bearing + 30];
  const outer = `M${point(from, OUTER)}A${OUTER} ${OUTER} 0 0 1 ${point(to, OUTER)}`;
  const inner = `L${point(to, INNER)}A${INNER} ${INNER} 0 0 0 ${point(from, INNER)}Z`;
  const [x, y] = point(bearing, (INNER + OUTER) / 2 + 2);
  return svg(
    "g",
    { "aria-label": `Arc ${name}`, ...actsAsButton(onTap), ...attributes },
    svg("path", { d: outer + inner }),
    svg("text", { x, y: y + 6 }, name),
  );
}

function point(bearing, radius) {
  const angle = (bearing * Math.PI) / 180;
  return [radius * Math.sin(angle), -radius * Math.cos(angle)];
}
