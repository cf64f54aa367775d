// Labelled controls that every view uses.

import { h } from "./dom.js";

export function button(label, onclick, attributes) {
  return h("button", { type: "button", onclick, ...attributes }, label);
}

/** One of a few. `choices` are pairs of a value and its label. */
export function choice(label, choices, chosen, choose) {
  return h(
    "div",
    { class: "field", role: "group", "aria-label": label },
    h("span", { class: "label", "aria-hidden": true }, label),
    h(
      "div",
      { class: "choices" },
      choices.map(([value, name]) => button(name, () => choose(value), { "aria-pressed": value === chosen })),
    ),
  );
}

export function field(label, control) {
  return h("label", { class: "field" }, h("span", { class: "label" }, label), control);
}

/** A whole number, or null while it is empty. */
export function numberField(label, value, change, attributes) {
  const oninput = (event) => change(event.target.value === "" ? null : Number(event.target.value));
  return field(label, h("input", { type: "number", inputmode: "numeric", min: 0, value, oninput, ...attributes }));
}

export function menu(label, choices, chosen, choose) {
  const options = choices.map(([value, name]) => h("option", { value }, name));
  return field(label, h("select", { value: chosen, onchange: (event) => choose(event.target.value) }, options));
}

/** `less` and `more` are each a label and an action, or a label alone when there is nothing to do. */
export function stepper(name, figure, [lessLabel, less], [moreLabel, more]) {
  return h(
    "div",
    { class: "stepper" },
    h("span", { class: "name" }, name),
    button("−", less || null, { "aria-label": lessLabel, disabled: !less }),
    h("span", { class: "figure" }, figure),
    button("+", more || null, { "aria-label": moreLabel, disabled: !more }),
  );
}
