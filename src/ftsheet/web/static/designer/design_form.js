// A design's own keys: its class, mass, hull, armour and drives, and the details that are seldom changed.

import { bareMenu, button } from "../common/controls.js";
import { h } from "../common/dom.js";
import { editor, formValues } from "./editor.js";
import { amountField, inWords, keyControl, keySetter, optionalRules, toggle, toggles } from "./fields.js";

const AT_THE_TOP = ["class", "rules"];
const AMONG_DETAILS = ["silhouette", "merchant"];
const OWN_CONTROLS = { hull: hullControl, armour: armourControl, thrust: thrustControl, ftl: ftlControl };
const DRIVES = ["standard", "advanced", "node"];
const USUAL_ROWS = 4;
const MOST_LAYERS = 8;

export function mainCard() {
  const { fields, inherits, figures, has_palette } = editor.report;
  const one = (field) => {
    const own = has_palette && OWN_CONTROLS[field.key];
    return own ? own(field, formValues()[field.key]) : keyControl(field, figures[field.key]);
  };
  const top = fields.filter(({ key }) => AT_THE_TOP.includes(key));
  return h(
    "div",
    { class: "card stack" },
    h("div", { class: "name-row" }, top.map((field) => keyControl(field, inherits[field.key]))),
    fields.filter(isMainKey).map((field) => h("div", { class: "main-key", title: field.help || null }, one(field))),
  );
}

export function detailCards() {
  const { fields, inherits, options } = editor.report;
  const rest = fields.filter((field) => !isMainKey(field) && ![...AT_THE_TOP, "include"].includes(field.key));
  const controls = rest.filter(({ key }) => key !== "remove").map((field) => keyControl(field, inherits[field.key]));
  const hasRules = fields.some(({ key }) => key === "options");
  return [
    h(
      "details",
      { class: "card" },
      h("summary", null, "Name, faction and description"),
      h(
        "div",
        { class: "stack" },
        controls,
        hullRows(),
        formValues().stated && button("Forget the stated totals", () => keySetter("stated")(null)),
      ),
    ),
    hasRules && optionalRules(options),
  ];
}

function isMainKey({ key, control }) {
  return ["number", "switch", "choice"].includes(control) && ![...AT_THE_TOP, ...AMONG_DETAILS].includes(key);
}

function isMapping(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A key such as `hull` is a plain value, or a mapping that has that value under an inner key. */
function innerKey(key, inner, value) {
  const set = (next, typedIn) => keySetter(key)(isMapping(value) ? { ...value, [inner]: next } : next, typedIn);
  return [isMapping(value) ? value[inner] : value, set];
}

function hullControl(_field, value) {
  const [boxes, set] = innerKey("hull", "boxes", value);
  const { hull, grades } = editor.report.figures;
  const figure = typeof boxes === "number" ? boxes : hull;
  const word = typeof boxes === "string" ? boxes.toLowerCase() : "";
  const words = [...new Set(["", ...grades, "rest", word])].map((each) => [each, inWords(each || "boxes")]);
  const extra = bareMenu("Hull strength", words, word, (chosen) => set(chosen || figure));
  return amountField("Hull", figure, set, { least: 1, extra });
}

function hullRows() {
  const { hull } = formValues();
  if (!hull || !editor.report.has_palette) return null;
  const [boxes] = innerKey("hull", "boxes", hull);
  const set = (rows) => keySetter("hull")(rows === USUAL_ROWS ? boxes : { boxes, rows });
  return amountField("Hull rows", hull.rows ?? USUAL_ROWS, set, { least: 1, most: 10 });
}

function armourControl(_field, value) {
  const set = keySetter("armour");
  const layers = Array.isArray(value) ? value : [typeof value === "number" ? value : editor.report.figures.armour];
  const setLayer = (index) => (boxes, typedIn) => {
    const next = layers.with(index, boxes);
    while (next.length > 1 && !next.at(-1)) next.pop();
    set(next.length > 1 ? next : next[0], typedIn);
  };
  const sort = value === "rest" ? "rest" : layers.length > 1 ? "layers" : "boxes";
  const chosen = { boxes: layers[0], rest: "rest", layers: [layers[0] || 1, 1] };
  const sorts = Object.keys(chosen).filter((each) => each !== "layers" || editor.report.kind === "ship");
  const sortMenu = bareMenu(
    "Kind of armour",
    sorts.map((each) => [each, inWords(each)]),
    sort,
    (each) => set(chosen[each]),
  );
  const addLayer = button("+ Layer", () => set([...layers, 1]), { class: "toggle", "aria-label": "Add a layer" });
  const isOutermost = (index) => index === layers.length - 1 && layers.length < MOST_LAYERS;
  return layers.map((boxes, index) =>
    amountField(index ? `Layer ${index + 1}` : "Armour", boxes, setLayer(index), {
      extra: index ? isOutermost(index) && addLayer : sortMenu,
    })
  );
}

function thrustControl(field, value) {
  const [written, set] = innerKey("thrust", "rating", value);
  const { drive } = editor.report.drives;
  const isNode = /node/i.test(written);
  const rating = Number(String(written).match(/\d+/)?.[0] ?? drive?.rating ?? 0);
  const isAdvanced = written === undefined ? drive?.is_advanced : /\d ?a$/i.test(written);
  const setDrive = (thrust, advanced, typedIn) => set(advanced ? `${thrust}A` : thrust, typedIn);
  const sort = isNode ? "node" : isAdvanced ? "advanced" : "standard";
  const choose = (chosen) => (chosen === "node" ? set(chosen) : setDrive(rating, chosen === "advanced"));
  const extra = bareMenu("Drive", DRIVES.map((each) => [each, inWords(each)]), sort, choose);
  return amountField("Thrust", rating, (thrust, typedIn) => setDrive(thrust, isAdvanced, typedIn), {
    most: field.most,
    extra,
  });
}

function ftlControl(_field, value) {
  const set = keySetter("ftl");
  const { drives: { ftl }, has_advanced_ftl } = editor.report;
  // The report knows every spelling, but lags behind a tap.
  const hasFtl = typeof value === "boolean" ? value : Boolean(ftl);
  const isAdvanced = value === "advanced" || (typeof value !== "boolean" && ftl?.is_advanced);
  return h(
    "div",
    { class: "amount" },
    h("span", { class: "amount-name" }, h("span", null, "FTL")),
    toggles("FTL drive", [
      toggle("None", !hasFtl, () => set(false)),
      toggle("Standard", hasFtl && !isAdvanced, () => set(true)),
      has_advanced_ftl && toggle("Advanced", isAdvanced, () => set("advanced")),
    ]),
  );
}
