// A ship's own SVG, and marking it by finger or by keyboard.

import { svg } from "./dom.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** The pages as elements that fill their holder's width. */
export function pagesOf(texts) {
  return texts.map((text) => {
    const page = document.importNode(new DOMParser().parseFromString(text, "image/svg+xml").documentElement, true);
    page.style.setProperty("--millimetres", page.viewBox.baseVal.width);
    page.removeAttribute("width");
    page.removeAttribute("height");
    return page;
  });
}

/** Make each thing in `names` a checkbox. Only one is a tab stop; the arrow keys reach the rest. */
export function makeMarkable(holder, names, toggle) {
  const boxes = [...holder.querySelectorAll("[data-id]")].filter((box) => Object.hasOwn(names, box.dataset.id));
  for (const page of holder.children) page.setAttribute("role", "group");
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

/** The holder must be on show, or nothing in it has a size. */
export function showMarks(holder, isMarked) {
  for (const box of holder.querySelectorAll("[role=checkbox]")) {
    const state = String(isMarked(box.dataset.id));
    if (box.getAttribute("aria-checked") === state) continue;
    box.setAttribute("aria-checked", state);
    box.cross?.remove();
    if (state === "true") box.ownerSVGElement.append(box.cross = cross(box));
  }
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
