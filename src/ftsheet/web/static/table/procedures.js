// One form for any procedure, made from the fields that the server says it has.

import { button, field, menu, numberField, PLAIN_TYPING } from "../common/controls.js";
import { h, phrase } from "../common/dom.js";
import { askLatest, get } from "../common/server.js";
import { capitalised } from "../common/text.js";
import { warningList } from "./forecast.js";
import { game, shipOf } from "./game.js";
import { diceButtons } from "./tray.js";

let procedures = [];

export async function loadProcedures() {
  if (!procedures.length) ({ procedures } = await get("procedures"));
}

/** Split a typed list into its items. A comma between two figures is part of its item. */
export function splitList(text) {
  return (text ?? "").split(/;|,(?![0-9]+\s*(?:[,;]|$))/).map((part) => part.trim()).filter(Boolean);
}

/** Split a typed list of numbers. Any other word is kept as it was typed, for the server to refuse. */
export function splitNumbers(text) {
  return (text ?? "").split(/[\s,;/]+/).filter(Boolean).map((word) => (isNaN(word) ? word : Number(word)));
}

/** In a game a raid has a screen of its own, which `beginRaid` opens. */
export function procedureTiles(beginRaid) {
  const tile = ({ name, title, about }) => {
    const open = name === "raid" && game.state ? beginRaid : () => (location.hash = `fire/${name}`);
    return button([h("b", null, title), h("span", null, about)], open, { "data-procedure": name });
  };
  const tiles = h("div", { class: "tiles" }, procedures.map(tile));
  return h("div", { class: "procedures", key: "procedures" }, h("h3", null, "Everything else"), tiles);
}

export class ProcedureForm {
  /** The fields in `settled` are given, and get no control. `view` can `draw`, `throwDice` and list `designs`. */
  constructor(name, settled, view) {
    Object.assign(this, { name, settled, view, typed: {}, odds: {} });
    this.ask = askLatest("chances", (odds) => {
      this.odds = odds;
      view.draw();
    }, { interrupts: true });
    this.askSystems = askLatest("working-systems", ({ working }) => {
      this.working = working;
      view.draw();
    });
  }

  get form() {
    return procedures.find(({ name }) => name === this.name);
  }

  get fields() {
    const applies = (each) => (game.state ? !each.is_known_to_game : !each.needs_game);
    return (this.form?.fields ?? []).filter((each) => !(each.name in this.settled) && applies(each));
  }

  get missing() {
    return this.fields.find(({ name, is_required }) => is_required && String(this.typed[name] ?? "") === "");
  }

  makeRequest() {
    const readers = { numbers: splitNumbers, texts: splitList, "lost-systems": game.state ? null : splitList };
    const read = ({ name, control }) => [name, readers[control]?.(this.typed[name]) ?? this.typed[name]];
    return { procedure: this.name, values: { ...Object.fromEntries(this.fields.map(read)), ...this.settled } };
  }

  refresh() {
    const picksSystems = this.fields.some(({ control }) => control === "working-systems");
    if (picksSystems && this.typed.target) this.askSystems({ ship: this.typed.target });
    if (this.form && !this.missing) this.ask(this.makeRequest());
  }

  control({ name, label, hint, control, choices }) {
    const value = this.typed[name];
    const set = (changed) => {
      this.typed[name] = changed;
      // Systems that were picked belong to the ship that was chosen before.
      if (name === "target") this.fields.filter(isPicked).forEach((each) => delete this.typed[each.name]);
      this.refresh();
      this.view.draw();
    };
    const hinted = (element) => h("div", { key: name }, element, h("small", { class: "dim" }, hint));
    const pick = (options) => menu(label, [["", "–"], ...options], value, set);
    if (control === "switch") return hinted(button(label, () => set(!value), { "aria-pressed": Boolean(value) }));
    if (control === "number") return hinted(numberField(label, value, set));
    if (control === "choice") return hinted(pick(choices));
    if (control === "group" && game.state) return pick(groupChoices());
    if (control === "ship") return pick(this.ships());
    if (control === "ship-or-group") return pick([...this.ships(), ...groupChoices()]);
    const pickSeveral = (options) => {
      const choose = (index) => (id) => set(Object.assign([...value ?? []], { [index]: id }).filter(Boolean));
      return [...value ?? [], ""].map((id, index) => menu(label, [["", "–"], ...options], id, choose(index)));
    };
    if (control === "ships") return hinted(pickSeveral(this.ships()));
    if (isPicked({ control })) {
      const { target } = this.typed;
      const systems = target && (control === "lost-systems" ? shipOf(target).mendable : this.working);
      return h("div", { key: name }, pickSeveral(numberAlike(systems || {})));
    }
    return hinted(field(label, h("input", { value, oninput: (event) => set(event.target.value), ...PLAIN_TYPING })));
  }

  ships() {
    if (!game.state) return this.view.designs().map(({ id, name, group }) => [id, `${group}: ${name}`]);
    return game.state.ships.filter(({ fate }) => !fate).map(({ id, name }) => [id, `${id} ${name}`]);
  }

  forecast() {
    const { missing, odds } = this;
    if (missing) return h("p", { class: "prompt", role: "status" }, `Fill in “${missing.label}”.`);
    if (odds.failure) return h("p", { class: "prompt", role: "status" }, capitalised(odds.failure));
    if (!odds.blocks) return h("p", { class: "prompt" }, "Working out the odds…");
    const row = (cells) => h("tr", null, cells.map((cell) => h("td", null, phrase(cell))));
    const block = ({ line, rows }) => line ? h("p", null, phrase(line)) : h("table", null, rows.map(row));
    const heading = odds.heading.map((line) => h("h3", null, phrase(line)));
    return [warningList(odds), h("div", { class: "card chances" }, heading, odds.blocks.map(block))];
  }

  draw({ hasTitle = false } = {}) {
    const controls = (isRare) =>
      this.fields.filter((each) => each.is_rare === isRare).map((each) => this.control(each));
    const back = button("‹ Back", () => (location.hash = "fire"), { class: "quiet" });
    const rare = controls(true);
    return h(
      "div",
      { class: "volley procedure", key: this.name },
      h(
        "div",
        { class: "stack aiming" },
        hasTitle && h("div", { class: "top" }, h("h2", null, this.form?.title), back),
        h("div", { class: "pairs" }, controls(false)),
      ),
      h("div", { class: "stack forecast" }, this.forecast()),
      h(
        "div",
        { class: "rare" },
        rare.length > 0 && h("details", null, h("summary", null, "More"), h("div", { class: "pairs" }, rare)),
      ),
      diceButtons(
        (roll) => this.view.throwDice("resolve", this.makeRequest(), roll),
        !this.missing && this.odds.blocks,
      ),
    );
  }
}

/** Whether a field's systems are picked from a ship's. Only a game knows which are lost. */
function isPicked({ control }) {
  return control === "working-systems" || (control === "lost-systems" && Boolean(game.state));
}

/** Options from names by id, with a number after each name that is shared. */
function numberAlike(names) {
  const all = Object.entries(names);
  return all.map(([id, name]) => {
    const alike = all.filter(([, other]) => other === name).map(([other]) => other);
    return [id, alike.length > 1 ? `${name} (${alike.indexOf(id) + 1})` : name];
  });
}

/** The choices of a group of fighters or gunboats. */
function groupChoices() {
  const flying = (game.state?.ships ?? []).flatMap((ship) => ship.groups).filter(({ left }) => left);
  return flying.map(({ id, description }) => [id, `${id}, ${description}`]);
}
