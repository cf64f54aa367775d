// The designer's own controls, and the one for each sort of field that a schema has.

import { button, field, fieldGroup, menu, numberField } from "../common/controls.js";
import { h } from "../common/dom.js";
import { withItem } from "../common/lists.js";
import { capitalised } from "../common/text.js";
import { changeValues, editor, formValues, setKey, setView } from "./editor.js";
import { linkToFile } from "./files.js";

const ABBREVIATIONS = ["ads", "ecm", "emp", "er", "ftl", "mkp", "pds"];

/** The keys whose figures may be left to be worked out. */
const OPEN_KEYS = ["mass", "hull", "armour"];

const BIG_STEP = 10;
/** A figure that may be larger than this, such as a population, is typed and not stepped. */
const MOST_STEPPED = 1000000;

/** A key or a value of a design as a label: `Fire control` for `fire-control`. */
export function inWords(name) {
  if (name === "fleet-book") return "Fleet Book";
  const words = String(name).split(/[-_]/).map((word) => ABBREVIATIONS.includes(word) ? word.toUpperCase() : word);
  return capitalised(words.join(" "));
}

/**
 * A whole number to type, or to step to the next of those that are some steps above the `least`.
 * With `hasBigSteps`, it also steps by ten. `extra` controls follow its label.
 */
export function amountField(
  label,
  value,
  set,
  { least, most, step = 1, hasBigSteps = false, name = label, extra } = {},
) {
  const [lowest, highest] = [least ?? 0, most ?? Infinity];
  const onStep = (number, round) => lowest + step * round((number - lowest) / step);
  const stepper = (by, sign) => {
    const from = onStep(value ?? 0, by > 0 ? Math.floor : Math.ceil);
    const next = Math.max(lowest, Math.min(onStep(highest, Math.floor), from + by));
    const isBig = Math.abs(by) > step;
    const description = `${name}: ${isBig ? `${BIG_STEP} ` : ""}${by > 0 ? "more" : "less"}`;
    return button(isBig ? `${sign}${BIG_STEP}` : sign, () => set(next), {
      "aria-label": description,
      disabled: by > 0 ? next <= (value ?? -1) : next >= (value ?? Infinity),
      class: isBig ? "big-step" : null,
    });
  };
  const oninput = ({ target }) => target.value !== "" && set(target.valueAsNumber, name);
  const onblur = ({ target }) => (target.value = value ?? "");
  return h(
    "div",
    { class: "amount" },
    label && h("span", { class: "amount-name" }, h("span", null, label), extra),
    hasBigSteps && stepper(-BIG_STEP, "−"),
    stepper(-step, "−"),
    h("input", {
      placeholder: "–",
      type: "number",
      inputmode: "numeric",
      "aria-label": name,
      value,
      min: lowest,
      step,
      oninput,
      onblur,
    }),
    stepper(step, "+"),
    hasBigSteps && stepper(BIG_STEP, "+"),
  );
}

export function toggle(label, isOn, set, title) {
  return button(label, () => set(!isOn), { "aria-pressed": Boolean(isOn), class: "toggle", title: title || null });
}

export function toggles(label, buttons) {
  return h("div", { class: "toggles", role: "group", "aria-label": label }, buttons);
}

export function textField(label, value, set, attributes) {
  const oninput = ({ target }) => set(target.value, label);
  return field(label, h("input", { value, oninput, autocomplete: "off", ...attributes }));
}

/** An entry of a list: its label, which opens and closes its controls, and how many there are of it. */
export function listEntry(key, index, label, counter, makeControls) {
  const { selected } = editor.view;
  const isOpen = selected?.key === key && selected.index === index;
  const select = () => setView({ selected: isOpen ? null : { key, index } });
  return h(
    "div",
    { class: isOpen ? "fitted-item is-open" : "fitted-item" },
    h("div", { class: "item-row" }, button(label, select, { class: "item-name", "aria-expanded": isOpen }), counter),
    isOpen && makeControls(),
  );
}

/** A function that sets one of the document's own keys. */
export function keySetter(key) {
  return (value, typedIn) =>
    changeValues((values) => {
      if (OPEN_KEYS.includes(key) && isOpenFigure(value)) settleOpenFigures(values);
      setKey(values, key, value);
    }, typedIn);
}

/** Whether a value leaves its figure to be worked out from the rest of the design. */
function isOpenFigure(value) {
  return ["auto", "rest"].includes(value?.boxes ?? value);
}

/** Only one of the mass, the hull and the armour may be worked out from the rest, so any other keeps its figure. */
function settleOpenFigures(values) {
  for (const key of OPEN_KEYS.filter((key) => isOpenFigure(values[key]))) {
    const figure = editor.report.figures[key];
    values[key] = values[key].boxes ? { ...values[key], boxes: figure } : figure;
  }
}

/** The control for a field of the document itself. `otherwise` is what holds if the key is not given. */
export function keyControl(described, otherwise) {
  return fieldControl(described, formValues()[described.key], keySetter(described.key), otherwise);
}

/** The control for a field that the server has `described`. `set` gets the value, and a name if it is being typed. */
export function fieldControl(described, value, set, otherwise = described.default) {
  const { label, help, choices, least, most } = described;
  switch (described.control) {
    case "text":
      return textField(label, value, set, { title: help || null, placeholder: otherwise ?? help });
    case "prose":
      return field(label, h("textarea", { rows: 3, value, oninput: ({ target }) => set(target.value, label) }));
    case "number": {
      const figure = typeof value === "number" ? value : otherwise;
      if (most > MOST_STEPPED) return numberField(label, figure, (number) => number !== null && set(number, label));
      const words = choices.map((word) => toggle(inWords(word), value === word, (on) => set(on ? word : figure)));
      return amountField(label, figure, set, { least, most, hasBigSteps: most >= 1000, extra: words });
    }
    case "switch":
      return toggle(label, value ?? otherwise, set, help);
    case "choice": {
      const named = choices.map((choice) => [choice, inWords(choice)]);
      return menu(
        label,
        otherwise ? named : [["", described.key === "cards" ? "None" : "Usual"], ...named],
        value ?? otherwise ?? "",
        set,
      );
    }
    case "choices": {
      const one = (choice) =>
        toggle(inWords(choice), value?.includes(choice), (on) => set(withItem(value, choice, on)));
      return fieldGroup(label, h("div", { class: "toggles" }, choices.map(one)));
    }
    case "texts": {
      const split = (text) => set(text.split(",").map((item) => item.trim()).filter(Boolean), label);
      return textField(label, [value ?? []].flat().join(", "), split, { placeholder: help });
    }
    default:
      return null;
  }
}

/** The optional rules, and the folder's house-rules files, each to switch on or off. */
export function optionalRules(options) {
  const values = formValues();
  const item = (key, id, name, summary) => {
    const onchange = ({ target }) => keySetter(key)(withItem(values[key], id, target.checked));
    const isOn = Array.isArray(values[key]) && values[key].includes(id);
    // The key makes a new box when the value changes, as a box that has been clicked ignores its attribute.
    const box = h("input", { type: "checkbox", checked: isOn, key: isOn, onchange });
    return h("label", { class: "rule-choice" }, box, h("span", null, name, h("small", null, summary)));
  };
  const houseRules = editor.library.files.filter(({ kind }) => kind === "rules");
  const count = (values.options?.length ?? 0) + (values.include?.length ?? 0);
  return h(
    "details",
    { class: "card" },
    h("summary", null, "Optional and house rules", count > 0 && ` (${count})`),
    houseRules.map(({ file, title }) => item("include", linkToFile(file), title || file, file)),
    options.map(({ id, name, summary }) => item("options", id, name, summary)),
  );
}
