// A raid: all the missiles and fighters that attack one ship, and the defender's allotment of all that can fire back.

import { button, fieldGroup, numberField, stepper } from "../common/controls.js";
import { h } from "../common/dom.js";
import { withItem } from "../common/lists.js";
import { askLatest } from "../common/server.js";
import { capitalised } from "../common/text.js";
import { diceTable, oddsCard, remarkList } from "./forecast.js";
import { game, shipOf } from "./game.js";
import { diceButtons } from "./tray.js";
import { arcStruckMenu, countChip, specialChoices } from "./volley_controls.js";

/** The key for one of the things that could attack: a group of fighters, or a ship's launchers of one short form. */
export function offerKey(firer, form) {
  return JSON.stringify([firer, form]);
}

export class RaidForm {
  /** `counts` says how many of each offer attack, by its `offerKey`. */
  constructor({ firer, target, active }, counts, view) {
    Object.assign(this, { firer, target, counts, view, plan: {}, offers: [], odds: null });
    this.fields = { active, escort: [], burst: [], allot: [] };
    const askOdds = askLatest("raid-odds", (odds) => {
      this.odds = odds;
      view.draw();
    }, { interrupts: true });
    this.ask = askLatest("raid", (plan, asked) => {
      Object.assign(this, { plan, offers: plan.offers ?? this.offers, odds: null });
      if (plan.ready) askOdds(asked);
      view.draw();
    });
  }

  makeRequest() {
    const attackers = Object.entries(this.counts).filter(([, count]) => count).map(([key, count]) => {
      const [firer, form] = JSON.parse(key);
      return form ? `${firer} ${count}x ${form}` : firer;
    });
    return { procedure: "raid", firer: this.firer, values: { ...this.fields, ship: this.target, attackers } };
  }

  refresh() {
    this.ask(this.makeRequest());
  }

  /** Change some fields. Unless they include `allot`, the server suggests an allotment afresh. */
  set(changes) {
    this.fields = { ...this.fields, allot: [], ...changes };
    this.refresh();
    this.view.draw();
  }

  attackers() {
    const chip = ({ firer, form, name, ready }) => {
      const key = offerKey(firer, form);
      const setCount = (count) => {
        this.counts[key] = count;
        this.set({ burst: [] });
      };
      return countChip(game.state && firer, name, this.counts[key] ?? 0, ready, setCount);
    };
    return fieldGroup("In the raid: tap to add or hold", h("div", { class: "chips raiders" }, this.offers.map(chip)));
  }

  /** A choice of some ships, for the field `name`. */
  ships(name, title, ships) {
    const chosen = this.fields[name];
    const chip = ({ id, name: called }) => {
      const changed = withItem(chosen, id, !chosen.includes(id));
      return button(`${id} ${called}`, () => this.set({ [name]: changed }), { "aria-pressed": chosen.includes(id) });
    };
    const summary = h("summary", null, chosen.length ? `${title}: ${chosen.join(", ")}` : title);
    return ships.length > 0 && h("details", { key: name }, summary, h("div", { class: "chips" }, ships.map(chip)));
  }

  /** Aim one more or one less of a defence at an attack. With none to spare, one is taken from the attack with most. */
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
    if (fault) return h("p", { class: "banner", role: "status" }, capitalised(fault));
    if (!plan.ready) {
      const prompt = this.offers.length ? "Tap what attacks." : "Nothing is left that could raid this ship.";
      return h("p", { class: "prompt" }, plan.offers ? prompt : "…");
    }
    return [
      plan.defences.map((each) => this.defence(each)),
      !plan.defences.length && h("p", { class: "prompt" }, "Nothing can fire at the raid."),
      this.fields.allot.length > 0 && button("Use the suggested defence", () => this.set({}), { class: "quiet" }),
      diceTable(plan.rolls),
      remarkList(plan.notes, plan.held),
      oddsCard(this.odds),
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
    return h(
      "div",
      { class: "volley raid", key: "raid" },
      h(
        "div",
        { class: "stack aiming" },
        this.attackers(),
        specialChoices(fields, plan, set),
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
          arcStruckMenu(fields, set),
          numberField("Area damage absorbed", fields.area_absorbed, (area_absorbed) => set({ area_absorbed })),
        ),
      ),
      diceButtons((roll) => this.view.throwDice("resolve", this.makeRequest(), roll), plan.ready),
    );
  }
}

function spare({ ready, allotted }) {
  return allotted.reduce((left, count) => left - count, ready);
}
