// The systems and craft that a design has, and the controls for one of them.

import { button, menu } from "../common/controls.js";
import { h } from "../common/dom.js";
import { drawing } from "../common/drawing.js";
import { withItem } from "../common/lists.js";
import { counted } from "../common/text.js";
import { arcChooser, haveSameArcs, inOtherSet, isBroadside, mirrored, turned } from "./arcs.js";
import { changeValues, editor, entriesOf, formValues, setKey } from "./editor.js";
import { amountField, inWords, listEntry, textField, toggle, toggles } from "./fields.js";

const MOST_ALIKE = 500;
const TITLES = {
  systems: "Systems",
  add: "Added",
  remove: "Removed",
  modifications: "Modifications",
  craft: "Craft in the bays",
};

export function priceText({ mass, points }, count = 1) {
  if (points === undefined || points === null) return "";
  const size = +(mass * count).toFixed(2);
  const sizeText = editor.report.kind === "small-craft" ? counted(size, "slot") : `${size} mass`;
  // No line may break between a figure and its unit.
  const parts = [mass > 0 && sizeText, `${points * count} pts`].filter(Boolean);
  return parts.map((part) => part.replace(" ", "\u00a0")).join(" · ");
}

/** The key of the list that new systems go into. A variant adds to those that it inherits. */
export function systemsKey() {
  return formValues().based_on && !formValues().systems ? "add" : "systems";
}

/** Add an entry to a list, or count it with one that is just the same, and open its controls if it has choices. */
export function addEntry(key, { choices, detail }) {
  changeValues((values) => {
    const entries = values[key] = entriesOf(key, values);
    let index = entries.findIndex((entry) => entry.choices && areAlike(entry.choices, choices));
    if (index < 0) index = entries.push({ choices, detail }) - 1;
    else alterEntry(entries[index], { count: entries[index].choices.count + choices.count });
    const needsChoices = detail.arc_counts?.length > 0 || (hasChoiceOfRating(detail) && detail.rating.name !== "level");
    editor.view.selected = needsChoices ? { key, index, isNew: true } : null;
  });
}

export function systemCards() {
  const { inherited, has_palette } = editor.report;
  if (!has_palette) return null;
  const card = (key) => {
    const entries = entriesOf(key);
    return (entries.length > 0 || key === systemsKey()) && h(
      "section",
      { class: "card fitted", key },
      h("h3", null, TITLES[key]),
      entries.map((entry, index) => entryRow(key, entry, index)),
      entries.length === 0 && h("p", { class: "dim" }, "None yet. Choose some from the catalogue."),
    );
  };
  return [inherited.length > 0 && inheritedCard(inherited), Object.keys(TITLES).map(card)];
}

/** The controls of the entry that is open, or nothing if none is. */
export function selectedControls() {
  const { key, index } = editor.view.selected ?? {};
  const entry = entriesOf(key)[index];
  if (!entry?.choices?.type) return null;
  const set = (changes, typedIn) => changeValues((values) => alterEntry(values[key][index], changes), typedIn);
  const { choices, detail } = entry;
  const rating = hasChoiceOfRating(detail) && detail.rating;
  const limits = rating && { least: rating.min ?? 1, most: rating.max, ...detail.rating_steps };
  return h(
    "div",
    { class: "system-controls stack" },
    detail.arc_counts.length > 0 && arcControls(key, entry, set),
    rating && amountField(inWords(rating.name), choices.rating, (rating, typedIn) => set({ rating }, typedIn), {
      ...limits,
      name: `Its ${rating.name}`,
    }),
    detail.variants.length > 0 && toggles("Variants", detail.variants.map((each) => variantToggle(each, entry, set))),
    Object.entries(detail.settings).map(([name, rule]) => settingControl(name, rule, choices, set)),
    h("p", { class: "dim rule-text" }, detail.summary),
    key !== "craft" && editor.report.kind !== "small-craft" && rareControls(entry, set),
  );
}

function hasChoiceOfRating({ rating }) {
  return Boolean(rating) && rating.max !== (rating.min ?? 1);
}

export function areAlike(one, other) {
  const rest = ({ count: _count, arcs: _arcs, ...others }) => JSON.stringify(Object.entries(others).sort());
  return rest(one) === rest(other) && haveSameArcs(one.arcs ?? [], other.arcs ?? []);
}

function alterEntry(entry, changes) {
  delete entry.written;
  entry.choices = { ...entry.choices, ...changes };
}

function removeEntry(key, index) {
  editor.view.selected = null;
  changeValues((values) => {
    values[key].splice(index, 1);
    // Without its `systems`, a variant would inherit its parent's.
    if (key !== "systems") setKey(values, key, values[key]);
  });
}

function nameAndPrice({ choices, detail }) {
  const arcs = choices.arcs?.length === 6 ? "all arcs" : choices.arcs?.join(" ");
  const notes = [choices.settings?.label, arcs, priceText(detail, choices.count)].filter(Boolean);
  return [drawing(detail.icon, "system-icon"), h("span", null, detail.name, h("small", null, notes.join(" · ")))];
}

function entryRow(key, entry, index) {
  if (!entry.choices) {
    const text = typeof entry.written === "string" ? entry.written : JSON.stringify(entry.written);
    const remove = button("✕", () => removeEntry(key, index), { "aria-label": `Delete ${text}` });
    return h("div", { class: "fitted-item" }, h("div", { class: "item-row" }, h("code", null, text), remove));
  }
  const setCount = (count, typedIn) =>
    count > 0 ? changeValues((values) => alterEntry(values[key][index], { count }), typedIn) : removeEntry(key, index);
  const counter = amountField("", entry.choices.count, setCount, { most: MOST_ALIKE, name: entry.detail.name });
  return listEntry(key, index, nameAndPrice(entry), counter, selectedControls);
}

function inheritedCard(inherited) {
  const row = (entry) => {
    const remove = () =>
      changeValues((values) => {
        values.remove = [...entriesOf("remove", values), { ...entry, choices: { ...entry.choices, count: 1 } }];
      });
    return h(
      "div",
      { class: "fitted-item item-row" },
      h("div", { class: "item-name" }, nameAndPrice(entry)),
      h("b", null, entry.choices.count),
      button("−", remove, { "aria-label": `Remove one ${entry.detail.name}` }),
    );
  };
  return h("section", { class: "card fitted" }, h("h3", null, `From ${formValues().based_on}`), inherited.map(row));
}

function arcControls(key, { choices, detail }, set) {
  const { arcs } = choices;
  const { ring, widths } = arcChooser(arcs, detail.arc_counts, (arcs) => set({ arcs, weak_arcs: [] }));
  const turn = (steps) => set({ arcs: turned(arcs, steps), weak_arcs: turned(choices.weak_arcs, steps) });
  const opposite = { ...choices, arcs: mirrored(arcs), weak_arcs: mirrored(choices.weak_arcs) };
  return h(
    "div",
    { class: "arc-controls" },
    ring,
    h(
      "div",
      { class: "stack" },
      widths,
      toggles("Turn", [
        button("↺ Port", () => turn(-1), { class: "toggle", "aria-label": "Turn to port" }),
        button("Stbd ↻", () => turn(1), { class: "toggle", "aria-label": "Turn to starboard" }),
      ]),
      button("Add its mirror", () => addEntry(key, { choices: opposite, detail }), {
        class: "toggle",
        title: "The same weapon on the other side of the ship",
        disabled: haveSameArcs(arcs, opposite.arcs),
      }),
    ),
  );
}

function variantToggle({ name, group, summary }, { choices, detail }, set) {
  const rivals = detail.variants.filter((other) => group && other.group === group).map((other) => other.name);
  const others = choices.flags.filter((flag) => !rivals.includes(flag));
  return toggle(
    inWords(name),
    choices.flags.includes(name),
    (on) => set({ flags: withItem(others, name, on) }),
    summary,
  );
}

function settingSetter(name, usual, choices, set) {
  return (value, typedIn) => {
    const settings = { ...choices.settings };
    setKey(settings, name, value === usual ? null : value);
    set({ settings }, typedIn);
  };
}

function settingControl(name, rule, choices, set) {
  const [value, choose] = [choices.settings[name] ?? rule.default, settingSetter(name, rule.default, choices, set)];
  if (rule.choices) return menu(inWords(name), rule.choices.map((word) => [word, inWords(word)]), value, choose);
  return amountField(rule.summary ?? inWords(name), value, choose, { least: rule.min, most: rule.max });
}

function rareControls({ choices, detail }, set) {
  const { settings, flags, arcs } = choices;
  const setSize = settingSetter("size", "", choices, set);
  const size = (name, label) => toggle(label, settings.size === name, (on) => setSize(on ? name : ""));
  const hasArcs = detail.arc_counts.length > 0;
  return h(
    "details",
    null,
    h("summary", null, "More"),
    h(
      "div",
      { class: "stack" },
      toggles("House rules", [
        size("mini", "Miniaturised"),
        size("maxi", "Maximalised"),
        hasArcs && toggle("Fixed mount", flags.includes("fixed"), (on) => set({ flags: withItem(flags, "fixed", on) })),
        hasArcs && toggle("Broadside arcs", isBroadside(arcs), () => set({ arcs: inOtherSet(arcs), weak_arcs: [] })),
      ]),
      editor.report.has_turrets &&
        amountField("Turret", settings.turret ?? 0, settingSetter("turret", 0, choices, set)),
      textField("Label", settings.label, settingSetter("label", "", choices, set)),
    ),
  );
}
