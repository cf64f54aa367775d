// The controls of a volley: one ship's fire at one target.
//
// `fields` are what the player has chosen so far, `plan` is the server's answer to those, and `set` changes some fields.

import { arcRing, STANDARD_ARCS } from "../common/arc_ring.js";
import { button, choice, field, fieldGroup, menu, numberField, PLAIN_TYPING } from "../common/controls.js";
import { h } from "../common/dom.js";
import { capitalised } from "../common/text.js";

const EDITIONS = [["fleet-book", "Fleet Book"], ["continuum", "Continuum"]];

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

export function arcDial(fields, plan, set) {
  const chosen = plan.arcs.find(({ arc }) => arc === fields.arc) ?? plan.arcs[0];
  const arcs = plan.arcs.map((each) => ({
    ...each,
    onTap: () => set({ arc: each.arc, counts: null }),
    attributes: { role: "button", class: each.bears ? null : "unarmed", "aria-pressed": each === chosen },
  }));
  return h("div", { class: "field", key: "dial" }, h("span", { class: "label" }, "Arc"), arcRing("Arc", arcs));
}

export function rangeButtons(fields, plan, set) {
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

/** A button for `most` like weapons, of which `count` fire. A tap holds one back; with none firing, it adds them all. */
export function countChip(owner, name, count, most, setCount, attributes) {
  const isPart = count > 0 && count < most;
  const figures = isPart ? `${count} of ${most}× ` : most > 1 && `${most}× `;
  return button([owner && h("b", null, `${owner} `), figures, name], () => setCount(count ? count - 1 : most), {
    "aria-pressed": isPart ? "mixed" : count > 0,
    ...attributes,
  });
}

/** The attacker's weapons. Missile launchers make a raid and not a volley, which `launch` begins. */
export function weaponChips(fields, plan, set, launch) {
  const launchers = plan.launchers ?? [];
  const guns = plan.weapons.filter(({ key }) => !launchers.some(({ type }) => key.startsWith(`${type}:`)));
  const launcher = (each) => button(`${each.ready}× ${each.name} ›`, () => launch(each), { class: "launch" });
  const again = () => set({ again: !fields.again, counts: null });
  const chip = ({ key, name, firing, of }) => {
    const count = Math.min(of, fields.counts?.[key] ?? firing);
    const setCount = (changed) => set({ counts: { ...fields.counts, [key]: changed } });
    return countChip(null, name, count, of, setCount, { class: count && plan.idle?.includes(key) ? "idle" : null });
  };
  return fieldGroup(
    "Weapons: tap to hold or add",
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

/** Weapons that belong to no ship. `loose` has the `counts` of the common ones, and what is `typed` for any others. */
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
    h("div", { class: "weapon-keys", role: "group", "aria-label": "Add a weapon" }, common.map(key)),
    h(
      "div",
      { class: "chips" },
      common.filter(({ form }) => loose.counts[form]).map(chip),
      h("input", {
        key: "typed",
        "aria-label": "Other weapons",
        value: loose.typed,
        oninput,
        placeholder: "or type: 2xB3 3xB2",
        ...PLAIN_TYPING,
      }),
    ),
  );
}

export function editionChoice(fields, set) {
  return h(
    "div",
    { class: "inline-labels" },
    choice("Rules", EDITIONS, fields.rules ?? EDITIONS[0][0], (rules) => set({ rules })),
  );
}

/** The defences of a target that is no ship. */
export function looseDefences(fields, set) {
  const typed = (name) => ({ value: fields[name], oninput: (event) => set({ [name]: event.target.value }) });
  return h(
    "div",
    { class: "loose-defences" },
    choice("Screen", [[0, "0"], [1, "1"], [2, "2"]], fields.screen ?? 0, (screen) => set({ screen })),
    field("Armour", h("input", { inputmode: "decimal", placeholder: "none", ...typed("armour") })),
    numberField("Hull", fields.hull, (hull) => set({ hull: hull || null }), { placeholder: "any" }),
    h("input", {
      "aria-label": "Shields",
      ...typed("shields"),
      placeholder: "shields, such as damage shield 4",
      ...PLAIN_TYPING,
    }),
  );
}

/** The choices that only some attackers or targets have: the active shield, a weapon's setting, and evasion. */
export function specialChoices(fields, plan, set) {
  const settings = plan.settings?.map((name) => [name, capitalised(name)]) ?? [];
  return h(
    "div",
    { class: "stack inline-labels" },
    plan.shields &&
      choice("Target’s active shield", Object.entries(plan.shields), plan.active, (active) => set({ active })),
    settings.length > 0 && choice("Setting", settings, fields.setting?.[0], (name) => set({ setting: [name] })),
    plan.evades && numberField("Endurance spent evading", fields.evasion, (evasion) => set({ evasion })),
  );
}

/** A menu for each needle beam, which is aimed at one system of the target. */
export function needleMenus(fields, plan, set) {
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

export function arcStruckMenu(fields, set) {
  const arcs = [["", "Any"], ...STANDARD_ARCS.map((arc) => [arc, arc])];
  return menu("Target’s arc struck", arcs, fields.target_arc, (arc) => set({ target_arc: arc || null }));
}

/** The fields under More, which opens when one is needed. A game knows the damage to its own ships. */
export function rareFields(fields, plan, set, isTargetInGame) {
  const names = Object.keys(RARE).filter((name) => !(isTargetInGame && name === "hull_damage"));
  const isWanted = (name) => plan.needs === name || (fields[name] ?? null) !== null;
  return h(
    "details",
    { open: [...names, "target_arc"].some(isWanted) || undefined },
    h("summary", null, "More"),
    h(
      "div",
      { class: "pairs" },
      arcStruckMenu(fields, set),
      names.map((name) =>
        numberField(RARE[name], fields[name], (value) => set({ [name]: value }), {
          "aria-invalid": plan.needs === name,
        })
      ),
    ),
  );
}
