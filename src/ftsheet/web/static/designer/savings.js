// For a fleet that is over its limit, the smallest changes that bring it under, each made with one tap.

import { button } from "../common/controls.js";
import { h } from "../common/dom.js";
import { changeValues, editor } from "./editor.js";
import { countOf, fleetUnit, namesOf, setShips, shipLists } from "./fleet_entries.js";

export function savingsCard() {
  const { savings } = editor.report;
  const one = (saving) =>
    button([h("span", null, saving.text), h("span", null, `−${saving[fleetUnit()]} pts`)], () => applySaving(saving), {
      class: "class-row",
      // The ships' positions are those of the last report.
      disabled: Boolean(editor.draft.values),
    });
  return savings.length > 0 &&
    h("section", { class: "card" }, h("h3", null, "To come under the limit"), savings.map(one));
}

/** The ships at the positions `out` leave. One `like` the ship at another position may replace each. */
function applySaving({ out, like, craft }) {
  editor.view.selected = null;
  changeValues((values) => {
    const find = (position) => {
      const has = (entry) => entry.detail?.positions.includes(position);
      const list = shipLists(values).find((entries) => entries.some(has));
      return [list, list.find(has)];
    };
    const model = like !== undefined && find(like)[1];
    // The last first, so that the others keep their places among their sisters.
    for (const position of out.toSorted((a, b) => b - a)) {
      const [list, entry] = find(position);
      const name = removeShip(entry, entry.detail.positions.indexOf(position));
      const replacements = [];
      const joinsSisters = model && !name && !craft && list.includes(model) && !entry.choices.squadron;
      if (joinsSisters) setShips(model, countOf(model.choices) + 1);
      else if (model) replacements.push({ choices: choicesLike(model, entry, name, craft), detail: model.detail });
      const isEmpty = entry.detail.positions.length === 0;
      list.splice(list.indexOf(entry) + (isEmpty ? 0 : 1), isEmpty ? 1 : 0, ...replacements);
    }
  });
}

/** Take one of an entry's ships away, and return its name. */
function removeShip(entry, place) {
  const [count, names] = [countOf(entry.choices), namesOf(entry.choices)];
  entry.detail.positions.splice(place, 1);
  entry.choices.ids?.splice(place, 1);
  setShips(entry, count - 1, names.toSpliced(place, 1));
  return names[place];
}

function choicesLike(model, replaced, name, craft = model.choices.craft) {
  return { design: model.choices.design, name, squadron: replaced.choices.squadron, craft };
}
