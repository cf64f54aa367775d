// The controls of a volley. Each takes the fields so far, the server's plan, and a function that changes fields.

import { button, choice, field, menu, numberField } from "../common/controls.js";
import { h, sentence, svg } from "../common/dom.js";

const ARCS = ["F", "FS", "AS", "A", "AP", "FP"];
const EDITIONS = [["fleet-book", "Fleet Book"], ["continuum", "Continuum"]];
const [INNER, OUTER] = [27, 80];

/** Figures that most volleys do without. */
const RARE = {
  hull_damage: "Hull already lost",
  pds: "Point defence systems",
  firecons: "Fire controls free",
  power: "Power to attack",
  target_speed: "Target’s speed",
  target_mass: "Target’s mass",
  area_absorbed: "Area damage absorbed",
};

export function dial(fields, plan, set) {
  const chosen = plan.arcs.find(({ arc }) => arc === fields.arc) ?? plan.arcs[0];
  const at = (degrees, radius) => [Math.sin, (x) => -Math.cos(x)].map((f) => radius * f(degrees * Math.PI / 180));
  const sector = (each) => {
    const [from, to] = [each.bearing - 30, each.bearing + 30];
    const outer = `M${at(from, OUTER)}A${OUTER} ${OUTER} 0 0 1 ${at(to, OUTER)}`;
    const inner = `L${at(to, INNER)}A${INNER} ${INNER} 0 0 0 ${at(from, INNER)}Z`;
    const [x, y] = at(each.bearing, (INNER + OUTER) / 2 + 2);
    const onclick = () => set({ arc: each.arc, counts: null });
    const onkeydown = (event) => {
      if (event.key !== " " && event.key !== "Enter") return;
      event.preventDefault();
      onclick();
    };
    const state = { class: each.bears ? "" : "blind", "aria-pressed": each === chosen };
    return svg(
      "g",
      { role: "button", tabindex: 0, "aria-label": `Arc ${each.name}`, onclick, onkeydown, ...state },
      svg("path", { d: outer + inner }),
      svg("text", { x, y: y + 6 }, each.name),
    );
  };
  return h(
    "div",
    { class: "field", key: "dial" },
    h("span", { class: "label" }, "Arc"),
    svg(
      "svg",
      { class: "dial", viewBox: "-82 -82 164 164", role: "group", "aria-label": "Arc" },
      plan.arcs.map(sector),
      svg("path", { class: "bow", d: "M0-16 11 12 0 6-11 12Z" }),
    ),
  );
}

export function ranges(fields, plan, set) {
  const band = ({ near, far, label, dice, at_most, chosen }) =>
    button(
      [h("b", null, label), h("small", null, `${at_most ? "≤ " : ""}${dice} ${dice === 1 ? "die" : "dice"}`)],
      () => set({ near, far, range: null }),
      { "aria-pressed": chosen },
    );
  const oninput = ({ target }) =>
    set({ range: target.value === "" ? null : Number(target.value), near: null, far: null });
  const exact = { type: "number", inputmode: "decimal", min: 0, step: "any", placeholder: "exact" };
  return h(
    "div",
    { class: "field ranges", role: "group", "aria-label": "Range" },
    h("span", { class: "label", "aria-hidden": true }, "Range, in mu"),
    h(
      "div",
      { class: "bands" },
      h("div", null, (plan.bands ?? []).map(band)),
      h("input", { ...exact, "aria-label": "Exact range", value: fields.range, oninput }),
    ),
  );
}

/** A tap holds one more back; with none firing, it brings them all in. */
export function weapons(fields, plan, set, launch) {
  const launchers = plan.launchers ?? [];
  const guns = plan.weapons.filter(({ key }) => !launchers.some(({ type }) => key.startsWith(`${type}:`)));
  const launcher = (each) => button(`${each.ready}× ${each.name} ›`, () => launch(each), { class: "launch" });
  const again = () => set({ again: !fields.again, counts: null });
  const chip = ({ key, name, firing, of }) => {
    const now = Math.min(of, fields.counts?.[key] ?? firing);
    const count = of === 1 ? "" : now && now < of ? `${now} of ${of}× ` : `${of}× `;
    return button(count + name, () => set({ counts: { ...fields.counts, [key]: now ? now - 1 : of } }), {
      "aria-pressed": now === of ? true : now ? "mixed" : false,
      class: now && plan.idle?.includes(key) ? "idle" : null,
    });
  };
  return h(
    "div",
    { class: "field", role: "group", "aria-label": "Weapons firing" },
    h("span", { class: "label", "aria-hidden": true }, "Weapons: tap to hold or add"),
    h(
      "div",
      { class: "chips" },
      guns.map(chip),
      launchers.map(launcher),
      (plan.fired.length > 0 || fields.again) &&
        button("Fire again (GM)", again, { "aria-pressed": Boolean(fields.again) }),
    ),
    plan.fired.length > 0 && h("p", { class: "remarks" }, h("b", null, "Fired: "), plan.fired.join(", ")),
  );
}

export function looseWeapons(loose, common, change) {
  const count = (form, by) => () =>
    change({ ...loose, counts: { ...loose.counts, [form]: (loose.counts[form] ?? 0) + by } });
  const key = ({ form, name }) => button(form, count(form, 1), { "aria-label": `Add ${name}`, title: name });
  const chip = ({ form }) => {
    const label = `${loose.counts[form]}× ${form}`;
    return button(label, count(form, -1), { class: "taken", "aria-label": `${label}: take one away` });
  };
  const oninput = (event) => change({ ...loose, typed: event.target.value });
  return h(
    "div",
    { class: "loose-weapons" },
    h("div", { class: "palette", role: "group", "aria-label": "Add a weapon" }, common.map(key)),
    h(
      "div",
      { class: "chips" },
      common.filter(({ form }) => loose.counts[form]).map(chip),
      h("input", {
        key: "typed",
        "aria-label": "Other weapons",
        value: loose.typed,
        oninput,
        ...plainTyping("or type: 2xB3 3xB2"),
      }),
    ),
  );
}

export function rules(fields, set) {
  return h(
    "div",
    { class: "particulars" },
    choice("Rules", EDITIONS, fields.rules ?? EDITIONS[0][0], (rules) => set({ rules })),
  );
}

export function looseDefences(fields, set) {
  const typed = (name) => ({ value: fields[name], oninput: (event) => set({ [name]: event.target.value }) });
  return h(
    "div",
    { class: "loose-defences" },
    choice("Screen", [[0, "0"], [1, "1"], [2, "2"]], fields.screen ?? 0, (screen) => set({ screen })),
    field("Armour", h("input", { inputmode: "decimal", placeholder: "none", ...typed("armour") })),
    numberField("Hull", fields.hull, (hull) => set({ hull: hull || null }), { placeholder: "any" }),
    h("input", { "aria-label": "Shields", ...typed("shields"), ...plainTyping("shields, such as damage shield 4") }),
  );
}

/** What this firer or this target calls for. */
export function particulars(fields, plan, set) {
  const settings = plan.settings?.map((name) => [name, sentence(name)]) ?? [];
  return h(
    "div",
    { class: "stack particulars" },
    plan.shields &&
      choice("Target’s active shield", Object.entries(plan.shields), plan.active, (active) => set({ active })),
    settings.length > 0 && choice("Setting", settings, fields.setting?.[0], (name) => set({ setting: [name] })),
    plan.evades && numberField("Endurance spent evading", fields.evasion, (evasion) => set({ evasion })),
  );
}

export function needles(fields, plan, set) {
  const aim = (_, index) =>
    menu(
      `Needle ${index + 1} aims at`,
      [["", "Choose a system…"], ...Object.entries(plan.aims)],
      fields.aims?.[index],
      (id) => {
        set({ aims: Object.assign([...fields.aims ?? []], { [index]: id }) });
      },
    );
  return h("div", { class: "stack" }, Array.from({ length: plan.needles }, aim));
}

export function rarities(fields, plan, set, isKept) {
  const names = Object.keys(RARE).filter((name) => !(isKept && name === "hull_damage"));
  const isWanted = (name) => plan.needs === name || (fields[name] ?? null) !== null;
  const arcs = [["", "Any"], ...ARCS.map((arc) => [arc, arc])];
  return h(
    "details",
    { open: [...names, "target_arc"].some(isWanted) || undefined },
    h("summary", null, "More"),
    h(
      "div",
      { class: "pairs" },
      menu("Target’s arc struck", arcs, fields.target_arc, (arc) => set({ target_arc: arc || null })),
      names.map((name) =>
        numberField(RARE[name], fields[name], (value) => set({ [name]: value }), {
          "aria-invalid": plan.needs === name,
        })
      ),
    ),
  );
}

export function plainTyping(placeholder) {
  return { placeholder, autocapitalize: "off", autocomplete: "off", spellcheck: "false" };
}
