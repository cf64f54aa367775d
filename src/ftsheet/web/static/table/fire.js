// The Fire view: attacker, target, arc and range, and then the dice.

import { button } from "../common/controls.js";
import { h, phrase, show } from "../common/dom.js";
import { askLatest, untilAnswered } from "../common/server.js";
import { forecast } from "./forecast.js";
import { game, isInLog, watchGame } from "./game.js";
import { loadDesigns, LOOSE, nameOf, picker, RAID } from "./picker.js";
import { loadProcedures, ProcedureForm, procedureTiles, splitList, splitNumbers } from "./procedures.js";
import { offerKey, RaidForm } from "./raid.js";
import { diceButtons, openTray } from "./tray.js";
import {
  arcDial,
  editionChoice,
  looseDefences,
  looseWeapons,
  needleMenus,
  rangeButtons,
  rareFields,
  specialChoices,
  weaponChips,
} from "./volley_controls.js";

const ROLES = { firer: "Attacker", target: "Target" };
/** The fields that describe the target, and so are kept when only the attacker is changed. */
const TARGET_FIELDS = ["screen", "armour", "hull", "shields", "hull_damage", "pds", "target_speed", "target_mass"];
const view = document.getElementById("fire-view");

const chosen = { firer: null, target: null };
/** The role that the picker is open for, or null. */
let picking = "firer";
/** The form of the raid or the dogfight that the chosen pair make, if they fire no volley. */
let attack = null;
/** The form of a procedure that was opened by its name, and has no attacker or target. */
let procedure = null;
/** The threshold checks that were rolled after the last attack, each with its `turn` and the `id` of its change. */
let checks = [];
let [commonWeapons, designs, search] = [[], [], ""];
let [fields, loose] = [{}, { counts: {}, typed: "" }];
let [plan, odds, isAwaitingPlan, isAwaitingOdds] = [{}, null, false, false];
/** What `makeGameKey` gave when the plan was last asked for. */
let plannedKey = null;

const askOdds = askLatest("odds", (answer) => {
  [odds, isAwaitingOdds] = [answer, false];
  draw();
}, { interrupts: true });

const askPlan = askLatest("plan", (answer, asked) => {
  plan = answer.failure ? { ...plan, ...answer, ready: false } : answer;
  [isAwaitingPlan, isAwaitingOdds] = [false, answer.ready];
  if (picking || attack) return;
  if (answer.attack === "raid") return beginRaid({ [offerKey(chosen.firer.id, "")]: 1 });
  if (answer.attack === "dogfight") return beginDogfight();
  if (answer.ready) askOdds(asked);
  else odds = null;
  draw();
});

// Odds can take seconds, so they are asked again only if one of the two ships has changed.
watchGame(() => !view.hidden && (makeGameKey() === plannedKey ? draw() : refresh()));

/** `name` is that of a procedure whose form is to be shown. */
export function openFire(start, name) {
  procedure = name ? new ProcedureForm(name, {}, { draw, designs: () => designs, throwDice }) : null;
  untilAnswered(loadProcedures).then(refresh);
  scrollTo(0, 0);
  commonWeapons = start.weapons;
  if (!start.game) untilAnswered(loadDesigns).then((all) => (designs = all)).then(draw);
  refresh();
}

/** Go to this view with a ship chosen as the `firer` or the `target`. */
export function startVolley(role, ship) {
  Object.assign(chosen, { firer: null, target: null });
  choose(role, ship);
  location.hash = "fire";
}

function choose(role, who) {
  const kept = role === "firer" ? TARGET_FIELDS.map((name) => [name, fields[name]]) : [];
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

function isStanding(check) {
  return isInLog(check) && check.turn === game.state.turn;
}

function throwDice(route, asked, roll) {
  const checked = (answer, id) => {
    checks.push({ ...answer, id, turn: game.state.turn });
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

function makeRequest() {
  const tapped = Object.entries(loose.counts).filter(([, count]) => count).map(([form, count]) => `${count}x ${form}`);
  return {
    ...fields,
    firer: chosen.firer.id,
    target: chosen.target.id,
    weapons: [...tapped, ...splitList(loose.typed)],
    shields: splitList(fields.shields),
    armour: splitNumbers(fields.armour),
    aims: fields.aims?.filter(Boolean),
  };
}

function isUnarmed() {
  return chosen.firer === LOOSE && !makeRequest().weapons.length;
}

/** A text that changes whenever the part of the game that this view depends on does. */
function makeGameKey() {
  if (attack || procedure || picking) return `${game.fault} ${game.state?.stamp}`;
  const isChosen = ({ id }) => [chosen.firer, chosen.target].some((who) => who.id?.startsWith(id));
  return JSON.stringify([game.fault, game.state?.turn, game.state?.ships.filter(isChosen)]);
}

/** Ask the server again about what is chosen, and redraw. */
function refresh() {
  plannedKey = makeGameKey();
  if (procedure) procedure.refresh();
  else if (attack) attack.refresh();
  else if (!picking) {
    isAwaitingPlan = true;
    askPlan(makeRequest());
  }
  draw();
}

/** The button that shows who has a role, and opens the picker for it. */
function roleButton(role) {
  const who = chosen[role];
  const name = who ? `${game.state && who.id ? `${who.id} ` : ""}${nameOf(role, who)}` : "Choose…";
  const toggle = () => {
    picking = picking === role && chosen.firer && chosen.target ? null : role;
    refresh();
  };
  const content = [h("small", null, ROLES[role]), h("b", null, name)];
  return button(content, toggle, { class: "slot", "aria-expanded": picking === role, "data-role": role });
}

function volleyForm() {
  const changeLoose = (changed) => {
    loose = changed;
    refresh();
  };
  const launch = ({ short_form, ready }) => beginRaid({ [offerKey(chosen.firer.id, short_form)]: ready });
  const isAimed = (fields.aims ?? []).filter(Boolean).length >= (plan.needles ?? 0);

  return h(
    "div",
    { class: "volley", key: "volley" },
    h(
      "div",
      { class: "stack aiming" },
      chosen.target !== LOOSE && h("p", { class: "dim about" }, plan.target && `Target: ${plan.target}`),
      chosen.firer === LOOSE && looseWeapons(loose, commonWeapons, changeLoose),
      specialChoices(fields, plan, set),
      h("div", { class: "bearing" }, plan.arcs && arcDial(fields, plan, set), rangeButtons(fields, plan, set)),
      plan.weapons?.length + plan.fired?.length + (plan.launchers?.length ?? 0) > 0 &&
        weaponChips(fields, plan, set, launch),
      plan.needles > 0 && needleMenus(fields, plan, set),
      chosen.target === LOOSE && looseDefences(fields, set),
      !game.state && chosen.firer === LOOSE && chosen.target === LOOSE && editionChoice(fields, set),
    ),
    isUnarmed()
      ? h("p", { class: "prompt forecast" }, "Tap some weapons.")
      : forecast(plan, odds, isAwaitingPlan || isAwaitingOdds),
    h("div", { class: "rare" }, rareFields(fields, plan, set, game.state && chosen.target !== LOOSE)),
    diceButtons(
      (roll) => throwDice("fire", makeRequest(), roll),
      plan.ready && isAimed,
      isAimed ? "Roll" : "Aim the needles",
    ),
  );
}

function checkCard({ heading, result }) {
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
      roleButton("firer"),
      button("⇄", swap, { class: "quiet", "aria-label": "Swap attacker and target", disabled: !canSwap }),
      roleButton("target"),
    ),
    h("div", { class: "stack" }, picking && checks.filter(isStanding).map(checkCard)),
    picking
      ? picker(picking, other, { designs, search, onsearch, choose: (who) => choose(picking, who) })
      : attack?.draw() ?? volleyForm(),
    picking === "firer" && procedureTiles(() => choose("firer", RAID)),
  );
}
