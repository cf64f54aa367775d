// A raid: all that attacks one ship, and the defender's allotment of all that can fire back.

import { particulars } from "./volley_controls.js";
import { button, menu, numberField, stepper } from "../common/controls.js";
import { h, sentence } from "../common/dom.js";
import { remarks, rolls } from "./forecast.js";
import { game, shipOf } from "./game.js";
import { diceButtons } from "./procedures.js";
import { latest } from "../common/server.js";

const ARCS = ["F", "FS", "AS", "A", "AP", "FP"];

export class RaidForm {
  /** `counts` says how many of each offer attack, by its firer, and for a launcher a tab and its short form. */
  constructor({ firer, target, active }, counts, view) {
    Object.assign(this, { firer, target, counts, view, plan: {}, offers: [] });
    this.fields = { active, escort: [], burst: [], allot: [] };
    this.ask = latest("raid", (plan) => {
      Object.assign(this, { plan, offers: plan.offers ?? this.offers });
      view.draw();
    });
  }

  question() {
    const attackers = Object.entries(this.counts).filter(([, count]) => count).map(([key, count]) => {
      const [firer, form] = key.split("\t");
      return form ? `${firer} ${count}x ${form}` : firer;
    });
    return { procedure: "raid", firer: this.firer, values: { ...this.fields, ship: this.target, attackers } };
  }

  refresh() {
    this.ask(this.question());
  }

  /** Any other change goes back to the default allotment, since the defences are then listed afresh. */
  set(changes) {
    this.fields = { ...this.fields, allot: [], ...changes };
    this.refresh();
    this.view.draw();
  }

  attackers() {
    const chip = ({ firer, form, name, ready }) => {
      const key = form ? `${firer}\t${form}` : firer;
      const now = this.counts[key] ?? 0;
      const count = ready === 1 ? "" : now && now < ready ? `${now} of ${ready}× ` : `${ready}× `;
      const toggle = () => {
        this.counts[key] = now ? now - 1 : ready;
        this.set({ burst: [] });
      };
      const label = [game.state && h("b", null, `${firer} `), count, name.replace("standard ", "")];
      return button(label, toggle, { "aria-pressed": now >= ready ? true : now ? "mixed" : false });
    };
    return chips("In the raid: tap to add or hold", this.offers.map(chip));
  }

  /** A choice of some ships, for the field `name`. */
  ships(name, title, ships) {
    const chosen = this.fields[name];
    const chip = ({ id, name: called }) => {
      const changed = chosen.includes(id) ? chosen.filter((each) => each !== id) : [...chosen, id];
      return button(`${id} ${called}`, () => this.set({ [name]: changed }), { "aria-pressed": chosen.includes(id) });
    };
    const summary = h("summary", null, chosen.length ? `${title}: ${chosen.join(", ")}` : title);
    return ships.length > 0 && h("details", { key: name }, summary, h("div", { class: "chips" }, ships.map(chip)));
  }

  /** With none to spare, one more at this attack is one less at the attack that has most. */
  allot(defence, attack, more) {
    const row = defence.allotted;
    if (more > 0 && spare(defence) === 0) {
      const others = row.map((count, index) => (index === attack ? 0 : count));
      row[others.lastIndexOf(Math.max(...others))] -= 1;
    }
    row[attack] += more;
    this.set({ allot: this.plan.defences.map(({ key, allotted }) => `${key}=${allotted.join(",")}`) });
  }

  defence(defence) {
    const row = (attack, index) => {
      const count = defence.allotted[index];
      const less = [`One less of ${defence.name} at ${attack}`, count > 0 && (() => this.allot(defence, index, -1))];
      const canAdd = count < defence.ready;
      const more = [`One more of ${defence.name} at ${attack}`, canAdd && (() => this.allot(defence, index, 1))];
      return defence.can_fire[index] && stepper(`at ${index + 1}. ${attack}`, count, less, more);
    };
    const title = h("h3", null, h("b", null, defence.name), h("span", null, `${spare(defence)} kept back`));
    return h("div", { class: "card defence" }, title, this.plan.attacks.map(row));
  }

  forecast() {
    const { plan } = this;
    const fault = plan.failure ?? plan.problem;
    if (fault) return h("p", { class: "banner", role: "status" }, sentence(fault));
    if (!plan.ready) {
      const prompt = this.offers.length ? "Tap what attacks." : "Nothing is left that could raid this ship.";
      return h("p", { class: "prompt" }, plan.offers ? prompt : "…");
    }
    return [
      plan.defences.map((each) => this.defence(each)),
      !plan.defences.length && h("p", { class: "prompt" }, "Nothing can fire at the raid."),
      this.fields.allot.length > 0 && button("Use the suggested defence", () => this.set({}), { class: "quiet" }),
      rolls(plan.rolls),
      remarks(plan),
    ];
  }

  draw() {
    const { plan, fields } = this;
    const set = (changes) => this.set(changes);
    const others = (game.state?.ships ?? []).filter(({ id, fate }) => id !== this.target && !fate);
    // Of three or more sides, any two may be allies.
    const hasAllies = new Set(game.state?.ships.map(({ side }) => side)).size > 2;
    const isOwn = ({ side }) => side === shipOf(this.target).side;
    const friends = [...others.filter(isOwn), ...others.filter((ship) => hasAllies && !isOwn(ship))];
    const arcs = [["", "Any"], ...ARCS.map((arc) => [arc, arc])];
    return h(
      "div",
      { class: "volley raid", key: "raid" },
      h(
        "div",
        { class: "stack aiming" },
        this.attackers(),
        particulars(fields, plan, set),
        h(
          "div",
          null,
          this.ships("escort", "Escorts within 6 mu", friends),
          (plan.has_bolt || fields.burst.length > 0) && this.ships("burst", "Also in the burst", others),
        ),
      ),
      h("div", { class: "stack forecast" }, this.forecast()),
      h(
        "details",
        { class: "rare", open: ["range", "target_arc", "area_absorbed"].includes(plan.needs) || undefined },
        h("summary", null, "More"),
        h(
          "div",
          { class: "pairs" },
          numberField("Range, in mu", fields.range, (range) => set({ range })),
          menu("Target’s arc struck", arcs, fields.target_arc, (arc) => set({ target_arc: arc })),
          numberField("Area damage absorbed", fields.area_absorbed, (area_absorbed) => set({ area_absorbed })),
        ),
      ),
      diceButtons((roll) => this.view.throwDice("resolve", this.question(), roll), plan.ready),
    );
  }
}

function spare({ ready, allotted }) {
  return allotted.reduce((left, count) => left - count, ready);
}

function chips(label, buttons) {
  return h(
    "div",
    { class: "field raiders", role: "group", "aria-label": label },
    h("span", { class: "label", "aria-hidden": true }, label),
    h("div", { class: "chips" }, buttons),
  );
}
