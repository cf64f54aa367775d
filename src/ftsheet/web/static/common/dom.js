// Building and updating elements. Text only ever becomes a text node, so a ship's name cannot become markup.

const SVG = "http://www.w3.org/2000/svg";
const given = new WeakMap();

/** An element. A child may be a node, text, a list, or false or null for nothing. */
export function h(tag, attributes, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

export function svg(tag, attributes, ...children) {
  return filled(document.createElementNS(SVG, tag), attributes, children);
}

/** Make an element's children like these. Nodes that can stay do, and keep their focus and any tap in progress. */
export function show(parent, ...children) {
  const wanted = nodes(children);
  wanted.forEach((node, index) => {
    const old = parent.childNodes[index];
    if (!old) parent.append(node);
    else if (old !== node && !updated(old, node)) old.replaceWith(node);
  });
  while (parent.childNodes.length > wanted.length) parent.lastChild.remove();
}

/** Runs of text, each with its stress, as the server words them. */
export function phrase(runs) {
  return runs.map(([text, stress]) => (stress ? h("span", { class: stress }, text) : text));
}

export function sentence(text) {
  return text.slice(0, 1).toUpperCase() + text.slice(1);
}

export function counted(number, noun, plural = `${noun}s`) {
  return `${number} ${number === 1 ? noun : plural}`;
}

/** Pairs of a key and its items, in the order first met. */
export function grouped(items, keyOf) {
  const groups = new Map();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return [...groups];
}

function nodes(children) {
  return children.flat(Infinity).map((child) =>
    child instanceof Node ? child : document.createTextNode(child === false ? "" : (child ?? ""))
  );
}

function filled(element, attributes, children) {
  element.append(...nodes(children));
  assign(element, attributes ?? {});
  return element;
}

function updated(old, node) {
  if (old.nodeName !== node.nodeName || given.get(old)?.key !== given.get(node)?.key) return false;
  if (old.nodeType === Node.TEXT_NODE) {
    if (old.data !== node.data) old.data = node.data;
    return true;
  }
  // What an element marked `own` holds is someone else's to draw.
  if (!given.get(node).own) show(old, ...node.childNodes);
  assign(old, given.get(node));
  return true;
}

function assign(element, attributes) {
  const before = given.get(element) ?? {};
  given.set(element, attributes);
  for (const name of Object.keys({ ...before, ...attributes })) {
    const value = attributes[name];
    if (name === "value") {
      if (element !== document.activeElement || element.tagName === "SELECT") element.value = value ?? "";
    } else if (name === "key" || name === "own" || value === before[name]) continue;
    else if (name.startsWith("on")) element[name] = value;
    else if (name === "style") element.style.cssText = value ?? "";
    else if (value === undefined || value === null) element.removeAttribute(name);
    else if (name.startsWith("aria-") || typeof value !== "boolean") element.setAttribute(name, value);
    else element.toggleAttribute(name, value);
  }
}
