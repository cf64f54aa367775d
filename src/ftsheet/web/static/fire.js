// The Fire view: attacker, target, arc and range, and then the dice.

import { dial, looseDefences, looseWeapons, needles, particulars, ranges, rarities, weapons } from "./aiming.js";
import { button } from "./controls.js";
import { h, show } from "./dom.js";
import { forecast } from "./forecast.js";
import { game, watch } from "./game.js";
import { loadDesigns, LOOSE, nameOf, picker } from "./picker.js";
import { latest, trouble } from "./server.js";
import { openTray } from "./tray.js";

const ROLES = { firer: "Attacker", target: "Target" };
const OF_THE_TARGET = ["screen", "armour", "hull", "shields", "hull_damage", "pds", "target_speed", "target_mass"];
const view = document.getElementById("fire-view");

const chosen = { firer: null, target: null };
let picking = "firer";
let planned = null;
let [common, designs, search] = [[], [], ""];
let [fields, loose] = [{}, { counts: {}, typed: "" }];
let [plan, odds, isPlanning, isReckoning] = [{}, null, false, false];

const askOdds = latest("odds", (answer) => {
  [odds, isReckoning] = [answer, false];
  draw();
}, { interrupts: true });

const askPlan = latest("plan", (answer, asked) => {
  [plan, isPlanning, isReckoning] = [
    answer.failure ? { ...plan, ...answer, ready: false } : answer,
    false,
    answer.ready,
  ];
  if (answer.ready) askOdds(asked);
  else odds = null;
  draw();
});

// Odds can take seconds, so they are asked again only if one of the two ships has changed.
watch(() => !view.hidden && (picking || standing() === planned ? draw() : refresh()));

export function openFire(start) {
  common = start.weapons;
  if (!start.game && !designs.length) loadDesigns().then((all) => (designs = all)).then(draw, trouble);
  refresh();
}

/** Begin a volley with one side of it settled. */
export function startVolley(role, ship) {
  Object.assign(chosen, { firer: null, target: null });
  choose(role, ship);
  location.hash = "fire";
}

function choose(role, who) {
  const kept = role === "firer" ? OF_THE_TARGET.map((name) => [name, fields[name]]) : [];
  chosen[role] = who;
  [fields, plan, odds, search] = [Object.fromEntries(kept), {}, null, ""];
  picking = Object.keys(ROLES).find((each) => !chosen[each]) ?? null;
  refresh();
  scrollTo(0, 0);
  view.querySelector(`[data-role=${picking ?? "target"}]`).focus();
}

function swap() {
  [chosen.firer, chosen.target] = [chosen.target, chosen.firer];
  choose("target", chosen.target);
}

function nextVolley() {
  chosen.firer = null;
  choose("target", null);
}

function set(changes) {
  fields = { ...fields, ...changes };
  refresh();
}

function question() {
  const listed = (text) => (text ?? "").split(/[,;]/).map((part) => part.trim()).filter(Boolean);
  const tapped = Object.entries(loose.counts).filter(([, count]) => count).map(([form, count]) => `${count}x ${form}`);
  return {
    ...fields,
    firer: chosen.firer.id,
    target: chosen.target.id,
    weapons: [...tapped, ...listed(loose.typed)],
    shields: listed(fields.shields),
    armour: fields.armour?.match(/[0-9]+/g)?.map(Number),
    aims: fields.aims?.filter(Boolean),
  };
}

function isUnarmed() {
  return chosen.firer === LOOSE && !question().weapons.length;
}

function standing() {
  const isChosen = ({ id }) => [chosen.firer, chosen.target].some((who) => who.id?.startsWith(id));
  return JSON.stringify([game.fault, game.state?.turn, game.state?.ships.filter(isChosen)]);
}

function refresh() {
  if (!picking) {
    [isPlanning, planned] = [true, standing()];
    askPlan(question());
  }
  draw();
}

function slot(role) {
  const who = chosen[role];
  const name = who ? `${game.state && who.id ? `${who.id} ` : ""}${nameOf(role, who)}` : "Choose…";
  const toggle = () => {
    picking = picking === role && chosen.firer && chosen.target ? null : role;
    refresh();
  };
  const content = [h("small", null, ROLES[role]), h("b", null, name)];
  return button(content, toggle, { class: "slot", "aria-expanded": picking === role, "data-role": role });
}

function volley() {
  const changeLoose = (changed) => {
    loose = changed;
    refresh();
  };
  const throwDice = (roll) => () => openTray("fire", question(), { roll, applied: nextVolley });

  return h(
    "div",
    { class: "volley", key: "volley" },
    h(
      "div",
      { class: "stack aiming" },
      chosen.target !== LOOSE && h("p", { class: "dim about" }, plan.target && `Target: ${plan.target}`),
      chosen.firer === LOOSE && looseWeapons(loose, common, changeLoose),
      particulars(fields, plan, set),
      h("div", { class: "bearing" }, plan.arcs && dial(fields, plan, set), ranges(fields, plan, set)),
      plan.weapons?.length > 0 && weapons(fields, plan, set),
      plan.needles > 0 && needles(fields, plan, set),
      chosen.target === LOOSE && looseDefences(fields, set),
    ),
    isUnarmed()
      ? h("p", { class: "prompt forecast" }, "Tap some weapons.")
      : forecast(plan, odds, isPlanning || isReckoning),
    h("div", { class: "rare" }, rarities(fields, plan, set, game.state && chosen.target !== LOOSE)),
    h(
      "div",
      { class: "actions" },
      button("Enter my dice", throwDice(false), { disabled: !plan.ready }),
      button("Roll", throwDice(true), { disabled: !plan.ready, class: "primary" }),
    ),
  );
}

function draw() {
  const onsearch = (text) => {
    search = text;
    draw();
  };
  const other = chosen[picking === "firer" ? "target" : "firer"];
  const canSwap = Boolean(chosen.firer?.id && chosen.target?.id);
  show(
    view,
    h(
      "div",
      { class: "slots" },
      slot("firer"),
      button("⇄", swap, { class: "quiet", "aria-label": "Swap attacker and target", disabled: !canSwap }),
      slot("target"),
    ),
    picking ? picker(picking, other, { designs, search, onsearch, choose: (who) => choose(picking, who) }) : volley(),
  );
}
