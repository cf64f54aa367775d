// The controls that every view uses. Wherever there are `choices`, they are pairs of a value and its label.

import { h } from "./dom.js";

/** The attributes of a field for codes and short forms, which a phone must not correct. */
export const PLAIN_TYPING = { autocapitalize: "off", autocomplete: "off", spellcheck: "false" };

export function button(label, onclick, attributes) {
  return h("button", { type: "button", onclick, ...attributes }, label);
}

/** One control under its label. */
export function field(label, control) {
  return h("label", { class: "field" }, h("span", { class: "label" }, label), control);
}

/** Several controls under one label. */
export function fieldGroup(label, ...controls) {
  const caption = h("span", { class: "label", "aria-hidden": true }, label);
  return h("div", { class: "field", role: "group", "aria-label": label }, caption, controls);
}

/** A row of buttons, of which one is chosen. */
export function choice(label, choices, chosen, choose) {
  const buttons = choices.map(([value, name]) =>
    button(name, () => choose(value), { "aria-pressed": value === chosen })
  );
  return fieldGroup(label, h("div", { class: "choices" }, buttons));
}

/** A field for a whole number. `change` gets null while it is empty. */
export function numberField(label, value, change, attributes) {
  const oninput = ({ target }) => change(target.value === "" ? null : Number(target.value));
  return field(label, h("input", { type: "number", inputmode: "numeric", min: 0, value, oninput, ...attributes }));
}

export function searchField(label, value, change, attributes) {
  const oninput = ({ target }) => change(target.value);
  return h("input", { type: "search", "aria-label": label, placeholder: label, value, oninput, ...attributes });
}

/** A drop-down menu under its label. */
export function menu(label, choices, chosen, choose) {
  return field(label, bareMenu(null, choices, chosen, choose));
}

/** A drop-down menu whose label is only for a screen reader. */
export function bareMenu(label, choices, chosen, choose) {
  const options = choices.map(([value, name]) => h("option", { value }, name));
  return h("select", { "aria-label": label, value: chosen, onchange: ({ target }) => choose(target.value) }, options);
}

/** A figure between − and +. For each of those, give its label and its action, or no action to disable it. */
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

export function closeButton(onclick) {
  return button("✕", onclick, { "aria-label": "Close", class: "quiet" });
}
