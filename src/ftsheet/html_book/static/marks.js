// Lets a player cross things off each sheet by tapping, and keeps the marks in this browser.

const MOST_UNDO_STEPS = 200;
// A tap that misses by no more than this many pixels marks the nearest thing.
const TAP_REACH = 14;
// In pixels to the millimetre. At the first, a 4 mm box is as wide as a fingertip.
const FINGER_SCALE = 11;
const MOST_SCALE = 24;
const ZOOM_STEP = 1.3;

const viewer = document.querySelector("#viewer");
const ships = new Map();

/** One ship's sheet and its marks. Each step of `history` lists the ids that it crossed off or restored. */
class Ship {
  constructor(element) {
    this.element = element;
    this.key = `ftsheet:${document.body.dataset.book}:${element.id}`;
    this.paper = element.querySelector(".paper");
    this.load();
    this.paper.addEventListener("click", (event) => this.toggleOne(findTarget(event)));
    this.paper.addEventListener("keydown", (event) => {
      if (event.key !== " " && event.key !== "Enter") return;
      event.preventDefault();
      this.toggleOne(event.target.closest("[data-id]"));
    });
    element.addEventListener("click", (event) => this.act(event.target.closest("button")?.dataset.action));
  }

  act(action) {
    if (action === "undo") this.undo();
    if (action === "clear") this.change([...this.marks]);
    if (action === "enlarge") openViewer(this);
    if (action === "close") viewer.close();
    if (action === "zoom-in") this.zoomTo(this.scale * ZOOM_STEP);
    if (action === "zoom-out") this.zoomTo(this.scale / ZOOM_STEP);
  }

  load() {
    try {
      const saved = JSON.parse(localStorage.getItem(this.key));
      this.marks = new Set(saved?.marks);
      this.history = saved?.history.filter(Array.isArray) ?? [];
    } catch {
      this.marks = new Set();
      this.history = [];
    }
    this.show();
  }

  save() {
    try {
      localStorage.setItem(this.key, JSON.stringify({ marks: [...this.marks], history: this.history }));
    } catch {
      this.element.querySelector(".unsaved").hidden = false;
    }
  }

  toggleOne(target) {
    if (target) this.change([target.dataset.id]);
  }

  change(ids) {
    this.history = [...this.history, ids].slice(-MOST_UNDO_STEPS);
    this.toggle(ids);
  }

  undo() {
    this.toggle(this.history.pop());
  }

  toggle(ids) {
    for (const id of ids) {
      if (!this.marks.delete(id)) this.marks.add(id);
    }
    this.save();
    this.show();
  }

  show() {
    for (const cross of this.paper.querySelectorAll(".cross")) cross.remove();
    for (const target of this.paper.querySelectorAll("[data-id]")) {
      const isMarked = this.marks.has(target.dataset.id);
      if (isMarked) drawCross(target);
      target.classList.toggle("marked", isMarked);
      if (target.hasAttribute("role")) target.setAttribute("aria-checked", isMarked);
    }
    this.element.querySelector("[data-action=undo]").disabled = this.history.length === 0;
    this.element.querySelector("[data-action=clear]").disabled = this.marks.size === 0;
    const hull = this.element.querySelector(".hull-left");
    if (hull) hull.textContent = hull.dataset.whole - this.paper.querySelectorAll(".hull-box.marked").length;
  }

  /** Draw the sheet at so many pixels to the millimetre, about the middle of what is in view. */
  zoomTo(scale) {
    const { paper } = this;
    const sheets = [...paper.querySelectorAll("svg")];
    const widest = Math.max(...sheets.map((sheet) => sheet.viewBox.baseVal.width));
    const tallest = Math.max(...sheets.map((sheet) => sheet.viewBox.baseVal.height));
    const whole = Math.min(paper.clientWidth / widest, paper.clientHeight / tallest);
    const across = (paper.scrollLeft + paper.clientWidth / 2) / paper.scrollWidth;
    const down = (paper.scrollTop + paper.clientHeight / 2) / paper.scrollHeight;
    this.scale = Math.min(MOST_SCALE, Math.max(whole, scale));
    for (const sheet of sheets) sheet.style.width = `${Math.floor(sheet.viewBox.baseVal.width * this.scale)}px`;
    paper.scrollTo(
      across * paper.scrollWidth - paper.clientWidth / 2,
      down * paper.scrollHeight - paper.clientHeight / 2,
    );
  }
}

/** Return what a tap was on, or else the nearest thing within reach. */
function findTarget(event) {
  const direct = event.target.closest("[data-id]");
  if (direct) return direct;
  let nearest = null;
  let least = TAP_REACH;
  for (const target of event.currentTarget.querySelectorAll("[data-id]")) {
    const box = target.getBoundingClientRect();
    const across = Math.max(box.left - event.clientX, 0, event.clientX - box.right);
    const down = Math.max(box.top - event.clientY, 0, event.clientY - box.bottom);
    if (Math.hypot(across, down) < least) [nearest, least] = [target, Math.hypot(across, down)];
  }
  return nearest;
}

function drawCross(target) {
  const { x, y, width, height } = target.getBBox();
  const reach = 0.36 * Math.min(width, height);
  const [left, top, side] = [x + width / 2 - reach, y + height / 2 - reach, 2 * reach];
  const cross = document.createElementNS(target.namespaceURI, "path");
  cross.setAttribute("class", "cross");
  cross.setAttribute("d", `M${left} ${top}l${side} ${side}m0 ${-side}l${-side} ${side}`);
  cross.setAttribute("transform", target.getAttribute("transform") ?? "");
  target.parentNode.append(cross);
}

/** Move a ship into the full-screen view, where its boxes are large and can be reached by keyboard too. */
function openViewer(ship) {
  const placeholder = document.createElement("div");
  placeholder.style.height = `${ship.element.offsetHeight}px`;
  ship.element.replaceWith(placeholder);
  viewer.append(ship.element);
  const targets = ship.paper.querySelectorAll("[data-id]");
  for (const sheet of ship.paper.querySelectorAll("svg")) sheet.setAttribute("role", "group");
  for (const target of targets) {
    target.setAttribute("role", "checkbox");
    target.setAttribute("tabindex", "0");
    if (!target.querySelector("title")) target.setAttribute("aria-label", target.dataset.id);
  }
  viewer.showModal();
  ship.show();
  const isTouched = matchMedia("(pointer: coarse)").matches;
  ship.zoomTo(isTouched ? FINGER_SCALE : 0);
  ship.paper.querySelector(".hull-box:not(.marked)")?.scrollIntoView({ block: "center", inline: "center" });
  viewer.onclose = () => {
    for (const sheet of ship.paper.querySelectorAll("svg")) sheet.style.width = "";
    for (const target of targets) target.removeAttribute("tabindex");
    placeholder.replaceWith(ship.element);
    ship.element.querySelector("[data-action=enlarge]").focus({ preventScroll: true });
  };
}

for (const element of document.querySelectorAll(".ship")) {
  const ship = new Ship(element);
  ships.set(ship.key, ship);
}
document.body.classList.add("can-mark");

// The same book may be open in another tab.
addEventListener("storage", (event) => ships.get(event.key)?.load());
addEventListener("beforeprint", () => {
  viewer.close();
  viewer.onclose?.();
});
