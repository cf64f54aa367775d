// The Fire view: attacker, target, arc and range, and then the dice.

import {
  dial,
  looseDefences,
  looseWeapons,
  needles,
  particulars,
  ranges,
  rarities,
  rules,
  weapons,
} from "./volley_controls.js";
import { button } from "../common/controls.js";
import { h, phrase, show } from "../common/dom.js";
import { forecast } from "./forecast.js";
import { game, watch } from "./game.js";
import { loadDesigns, LOOSE, nameOf, picker, RAID } from "./picker.js";
import { listed, loadProcedures, numbersIn, ProcedureForm, procedureTiles } from "./procedures.js";
import { RaidForm } from "./raid.js";
import { latest, trouble } from "../common/server.js";
import { openTray } from "./tray.js";

const ROLES = { firer: "Attacker", target: "Target" };
const OF_THE_TARGET = ["screen", "armour", "hull", "shields", "hull_damage", "pds", "target_speed", "target_mass"];
const view = document.getElementById("fire-view");

const chosen = { firer: null, target: null };
let picking = "firer";
let planned = null;
/** The raid or other procedure that stands in for a volley; and one that needs no attacker and target. */
let [attack, procedure] = [null, null];
/** The threshold checks that were rolled after the last attack. */
let checks = [];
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
  if (picking || attack) return;
  if (answer.attack === "raid") return beginRaid({ [chosen.firer.id]: 1 });
  if (answer.attack === "dogfight") return beginDogfight();
  if (answer.ready) askOdds(asked);
  else odds = null;
  draw();
});

// Odds can take seconds, so they are asked again only if one of the two ships has changed.
watch(() => !view.hidden && (standing() === planned ? draw() : refresh()));

/** `name` is that of a procedure whose form is to be shown. */
export function openFire(start, name) {
  procedure = name ? new ProcedureForm(name, {}, { draw, designs: () => designs, throwDice }) : null;
  loadProcedures().then(refresh, trouble);
  scrollTo(0, 0);
  common = start.weapons;
  if (!start.game) loadDesigns().then((all) => (designs = all)).then(draw, trouble);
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
  if (game.state && who?.id && chosen.firer?.id === chosen.target?.id) chosen.target = null;
  [attack, procedure] = [null, null];
  if (chosen.firer && chosen.target) checks = [];
  [fields, plan, odds, search] = [Object.fromEntries(kept), {}, null, ""];
  picking = Object.keys(ROLES).find((each) => !chosen[each]) ?? null;
  if (!picking && chosen.firer === RAID) beginRaid({});
  else refresh();
  scrollTo(0, 0);
  view.querySelector(`[data-role=${picking ?? "target"}]`).focus();
}

function beginRaid(counts) {
  const sides = { firer: chosen.firer.id, target: chosen.target.id, active: fields.active };
  attack = new RaidForm(sides, counts, { draw, throwDice });
  refresh();
}

function beginDogfight() {
  const groups = { first: chosen.firer.id, second: chosen.target.id };
  attack = new ProcedureForm("dogfight", groups, { draw, throwDice });
  refresh();
}

function throwDice(route, asked, roll) {
  const checked = (answer) => {
    checks.push(answer);
    draw();
  };
  openTray(route, asked, { roll, applied: nextVolley, checked });
}

function swap() {
  [chosen.firer, chosen.target] = [chosen.target, chosen.firer];
  choose("target", chosen.target);
}

function nextVolley() {
  if (procedure && !view.hidden) location.hash = "fire";
  [chosen.firer, checks] = [null, []];
  choose("target", null);
}

function set(changes) {
  fields = { ...fields, ...changes };
  refresh();
}

function question() {
  const tapped = Object.entries(loose.counts).filter(([, count]) => count).map(([form, count]) => `${count}x ${form}`);
  return {
    ...fields,
    firer: chosen.firer.id,
    target: chosen.target.id,
    weapons: [...tapped, ...listed(loose.typed)],
    shields: listed(fields.shields),
    armour: numbersIn(fields.armour),
    aims: fields.aims?.filter(Boolean),
  };
}

function isUnarmed() {
  return chosen.firer === LOOSE && !question().weapons.length;
}

function standing() {
  if (attack || procedure || picking) return `${game.fault} ${game.state?.stamp}`;
  const isChosen = ({ id }) => [chosen.firer, chosen.target].some((who) => who.id?.startsWith(id));
  return JSON.stringify([game.fault, game.state?.turn, game.state?.ships.filter(isChosen)]);
}

function refresh() {
  planned = standing();
  if (procedure) procedure.refresh();
  else if (attack) attack.refresh();
  else if (!picking) {
    isPlanning = true;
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
  const launch = ({ short_form, ready }) => beginRaid({ [`${chosen.firer.id}\t${short_form}`]: ready });
  const isAimed = (fields.aims ?? []).filter(Boolean).length >= (plan.needles ?? 0);
  const disabled = !plan.ready || !isAimed;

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
      plan.weapons?.length + plan.fired?.length + (plan.launchers?.length ?? 0) > 0 &&
        weapons(fields, plan, set, launch),
      plan.needles > 0 && needles(fields, plan, set),
      chosen.target === LOOSE && looseDefences(fields, set),
      !game.state && chosen.firer === LOOSE && chosen.target === LOOSE && rules(fields, set),
    ),
    isUnarmed()
      ? h("p", { class: "prompt forecast" }, "Tap some weapons.")
      : forecast(plan, odds, isPlanning || isReckoning),
    h("div", { class: "rare" }, rarities(fields, plan, set, game.state && chosen.target !== LOOSE)),
    h(
      "div",
      { class: "actions" },
      button("Enter my dice", () => throwDice("fire", question(), false), { disabled }),
      button(isAimed ? "Roll" : "Aim the needles", () => throwDice("fire", question(), true), {
        disabled,
        class: "primary",
      }),
    ),
  );
}

function checkMade({ heading, result }) {
  return h(
    "div",
    { class: "card check-made", role: "status" },
    h("h3", null, phrase(heading[0])),
    result.lines.map((line) => h("p", null, phrase(line))),
  );
}

function draw() {
  if (procedure) return show(view, procedure.draw({ hasTitle: true }));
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
    h("div", { class: "stack" }, picking && checks.map(checkMade)),
    picking
      ? picker(picking, other, { designs, search, onsearch, choose: (who) => choose(picking, who) })
      : attack?.draw() ?? volley(),
    picking === "firer" && procedureTiles(() => choose("firer", RAID)),
  );
}
