// Building and updating elements. Text only ever becomes a text node, so a ship's name cannot become markup.

const SVG = "http://www.w3.org/2000/svg";
/** The attributes that each element was last given. */
const given = new WeakMap();

/**
 * Make an element. A child may be a node, text, a list, or false or null for nothing.
 * Two attributes are for `show`: it replaces an element whose `key` has changed, and leaves the children of one that is
 * `unmanaged` alone.
 */
export function h(tag, attributes, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

export function svg(tag, attributes, ...children) {
  return fill(document.createElementNS(SVG, tag), attributes, children);
}

/** Make an element's children like these. Nodes that can stay do, and keep their focus and any tap in progress. */
export function show(parent, ...children) {
  const wanted = toNodes(children);
  wanted.forEach((node, index) => {
    const old = parent.childNodes[index];
    if (!old) parent.append(node);
    else if (old !== node && !update(old, node)) old.replaceWith(node);
  });
  while (parent.childNodes.length > wanted.length) parent.lastChild.remove();
}

/** The nodes for a line that the server gives as runs: pairs of a text and its CSS class, such as `bold`. */
export function phrase(runs) {
  return runs.map(([text, stress]) => (stress ? h("span", { class: stress }, text) : text));
}

function toNodes(children) {
  return children.flat(Infinity).map((child) =>
    child instanceof Node ? child : document.createTextNode(child === false ? "" : (child ?? ""))
  );
}

function fill(element, attributes, children) {
  element.append(...toNodes(children));
  assign(element, attributes ?? {});
  return element;
}

/** Make `old` like `node`. Return false if it is too unlike, and must be replaced. */
function update(old, node) {
  if (old.nodeName !== node.nodeName || given.get(old)?.key !== given.get(node)?.key) return false;
  if (old.nodeType === Node.TEXT_NODE) {
    if (old.data !== node.data) old.data = node.data;
    return true;
  }
  if (!given.get(node).unmanaged) show(old, ...node.childNodes);
  assign(old, given.get(node));
  return true;
}

function assign(element, attributes) {
  const before = given.get(element) ?? {};
  given.set(element, attributes);
  for (const name of Object.keys({ ...before, ...attributes })) {
    const value = attributes[name];
    if (name === "value") {
      // A field that is being typed in keeps its text.
      if (element !== document.activeElement || element.tagName === "SELECT") element.value = value ?? "";
    } else if (name === "key" || name === "unmanaged" || value === before[name]) continue;
    else if (name.startsWith("on")) element[name] = value;
    else if (name === "style") element.style.cssText = value ?? "";
    else if (value === undefined || value === null) element.removeAttribute(name);
    else if (name.startsWith("aria-") || typeof value !== "boolean") element.setAttribute(name, value);
    else element.toggleAttribute(name, value);
  }
}

/** The attributes that make a shape in an SVG work as a button does, by a tap, Enter or the space bar. */
export function actsAsButton(act) {
  const onkeydown = (event) => {
    if (event.key !== " " && event.key !== "Enter") return;
    event.preventDefault();
    act();
  };
  return { tabindex: 0, onclick: () => act(), onkeydown };
}
