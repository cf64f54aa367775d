// A ship's own SVG, and marking it by finger or by keyboard.

import { actsAsButton, show, svg } from "../common/dom.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** In pixels. */
const [SMALLEST_BOX, NEAR_MISS] = [20, 8];

/** Make each thing in `names` a checkbox. Only one is a tab stop; the arrow keys reach the rest. */
export function makeMarkable(holder, names, toggle) {
  const boxes = [...holder.querySelectorAll("[data-id]")].filter((box) => Object.hasOwn(names, box.dataset.id));
  for (const page of holder.children) page.setAttribute("role", "group");
  holder.onclick = (event) => {
    const missed = !event.target.closest("[role=checkbox], [role=switch]") && boxNear(event, boxes);
    if (missed) toggle(missed.dataset.id);
  };
  for (const box of boxes) {
    box.setAttribute("role", "checkbox");
    box.setAttribute("aria-label", names[box.dataset.id]);
    box.tabIndex = box === boxes[0] ? 0 : -1;
    box.onclick = () => toggle(box.dataset.id);
    box.onkeydown = (event) => {
      if (event.key === " " || event.key === "Enter") toggle(box.dataset.id);
      else if (event.key in ARROWS) moveFocus(box, nearest(box, boxes, ARROWS[event.key]));
      else return;
      event.preventDefault();
    };
  }
}

/** Whether a sheet's boxes are too small for a finger, until it is zoomed. The holder must be on show. */
export function hasSmallBoxes(holder) {
  const [page, box] = [holder.firstChild, holder.querySelector("rect[role=checkbox]")];
  if (!box || !matchMedia("(pointer: coarse)").matches) return false;
  return box.getBBox().width * holder.clientWidth / page.viewBox.baseVal.width < SMALLEST_BOX;
}

/** Cross off each box that `stateOf` says is marked. The holder must be on show, or nothing in it has a size. */
export function showMarks(holder, stateOf) {
  for (const box of holder.querySelectorAll("[data-id][role=checkbox]")) {
    const { isMarked, isPending } = stateOf(box.dataset.id);
    if (box.getAttribute("aria-checked") !== String(isMarked)) {
      box.setAttribute("aria-checked", isMarked);
      box.cross?.remove();
      if (isMarked) box.ownerSVGElement.append(box.cross = cross(box));
    }
    for (const each of [box, box.cross]) each?.toggleAttribute("data-pending", isPending);
  }
}

/** Make the sheet's Active boxes the control of its shield. */
export function showShieldBoxes(holder, sheet, active, isPending, choose) {
  for (const { shield, page, x, y, width, height } of sheet.shield_boxes) {
    const paper = holder.children[page];
    const group = paper.querySelector(`[data-shield="${shield}"]`) ??
      paper.appendChild(svg("g", { "data-shield": shield }));
    const at = (across, down) => `${x + across * width} ${y + down * height}`;
    // It takes in the start of the label, to be large enough for a finger.
    const target = { x: x - width / 2, y: y - height / 2, width: 3.5 * width, height: 1.9 * height };
    const name = `${sheet.shields[shield]} active`;
    show(
      group,
      svg("rect", {
        ...target,
        class: "target",
        role: "switch",
        "aria-label": name,
        "aria-checked": shield === active,
        ...actsAsButton(() => choose(shield)),
      }),
      shield === active &&
        svg("path", {
          class: "tick",
          "data-pending": isPending,
          d: `M${at(0.15, 0.55)}L${at(0.42, 0.82)}L${at(0.9, 0.12)}`,
        }),
    );
  }
}

/** The box that a tap just missed, if there is one. */
function boxNear({ clientX, clientY }, boxes) {
  const gaps = boxes.map((box) => {
    const { left, right, top, bottom } = box.getBoundingClientRect();
    const gap = Math.hypot(Math.max(left - clientX, 0, clientX - right), Math.max(top - clientY, 0, clientY - bottom));
    return { box, gap };
  });
  return gaps.filter(({ gap }) => gap <= NEAR_MISS).sort((a, b) => a.gap - b.gap)[0]?.box;
}

function cross(box) {
  const { x, y, width, height } = box.getBBox();
  const [left, top, right, bottom] = [x + width * 0.15, y + height * 0.15, x + width * 0.85, y + height * 0.85];
  return svg("path", {
    class: "cross",
    d: `M${left} ${top}L${right} ${bottom}M${right} ${top}L${left} ${bottom}`,
    transform: box.getAttribute("transform"),
  });
}

function moveFocus(from, to) {
  if (!to) return;
  [from.tabIndex, to.tabIndex] = [-1, 0];
  to.focus();
}

/** The nearest box in a direction, favouring those that are in line. */
function nearest(from, boxes, [dx, dy]) {
  const centre = (box) => {
    const { x, y, width, height } = box.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };
  const [x0, y0] = centre(from);
  const ahead = boxes.map((box) => {
    const [x, y] = centre(box);
    const [along, across] = [(x - x0) * dx + (y - y0) * dy, Math.abs((x - x0) * dy + (y - y0) * dx)];
    return { box, along, cost: along + 3 * across };
  }).filter(({ along }) => along > 1);
  return ahead.sort((a, b) => a.cost - b.cost)[0]?.box;
}
