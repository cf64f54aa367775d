// A fleet's form: its limit, its ships and their names, its squadrons, and the classes that it may take.

import { bareMenu, button, menu } from "../common/controls.js";
import { h } from "../common/dom.js";
import { grouped } from "../common/lists.js";
import { showingFailure } from "../common/server.js";
import { isEdited, keepDraft, listDrafts } from "./drafts.js";
import { changeValues, editDraft, editor, entriesOf, formValues, setKey, settledDraft, setView } from "./editor.js";
import { amountField, keyControl, keySetter, listEntry, optionalRules, textField } from "./fields.js";
import { linkToDesign, linkToFile, listDesigns, writeDraft } from "./files.js";
import { countOf, fleetUnit, namesOf, setShips, shipLists } from "./fleet_entries.js";
import { matchesSearch, searchBox } from "./search.js";

/** Stands for the fleet's own list of ships, where a squadron's number would be. */
const NO_SQUADRON = -1;
const LIMIT_STEP = 250;
const IN_FLEETS = ["ship", "small-craft", "base", "settlement"];

export function fleetCards() {
  const { fields, options } = editor.report;
  const squadrons = entriesOf("squadrons");
  const details = fields.filter(({ key }) => !["name", "limit", "include"].includes(key));
  return [
    h("div", { class: "card stack" }, keyControl(fields.find(({ key }) => key === "name")), limitControl()),
    (entriesOf("ships").length > 0 || squadrons.length === 0) && shipsCard(NO_SQUADRON),
    squadrons.map((_, number) => shipsCard(number)),
    button("Add a squadron", addSquadron),
    h(
      "details",
      { class: "card" },
      h("summary", null, "Faction, author and description"),
      h("div", { class: "stack" }, details.map((field) => keyControl(field))),
    ),
    optionalRules(options),
  ];
}

export function classPicker() {
  const designs = listDesigns();
  const found = designs.filter(({ name, type, group, link }) => matchesSearch(name, type, group, link));
  const drafts = listDrafts().filter((draft) => !draft.file && isEdited(draft) && !draft.values)
    .filter(({ kind, title }) => IN_FLEETS.includes(kind) && matchesSearch(title));
  const draftRow = (draft) =>
    button(
      [h("span", null, h("b", null, draft.title), h("small", null, editor.library.folder ? "Save and add" : "Add"))],
      showingFailure(addDraft, draft),
      { class: "class-row", "aria-label": `Add ${draft.title}` },
    );
  const squadrons = entriesOf("squadrons").map((squadron, number) => [number, squadron?.name]);
  const isSearching = Boolean(editor.view.search.trim());
  return [
    h(
      "div",
      { class: "catalogue-search" },
      searchBox("Find a class", () => found.length > 0 && addClass(found[0])),
      squadrons.length > 0 &&
        menu(
          "Add to",
          [[NO_SQUADRON, "No squadron"], ...squadrons],
          chosenSquadron(),
          (number) => setView({ squadron: Number(number) }),
        ),
    ),
    drafts.length > 0 && h("section", { class: "card" }, h("h3", null, "Your drafts"), drafts.map(draftRow)),
    grouped(found, ({ group }) => group).map(([group, some]) =>
      h(
        "details",
        { class: "card", key: group, open: isSearching || Boolean(some[0].file) },
        h("summary", null, group),
        some.toSorted((a, b) => a.npv - b.npv).map(classRow),
      )
    ),
    isSearching && found.length === 0 && h("p", { class: "dim" }, "No class has that name."),
  ];
}

function limitControl() {
  const { limit } = formValues();
  const unit = fleetUnit();
  const points = limit?.[unit] ?? limit ?? 0;
  // A fleet may have a limit in each unit, and this control shows only one.
  const other = unit === "npv" && limit?.cpv ? { cpv: limit.cpv } : {};
  const set = (points, unit, typedIn) => {
    const limits = { ...other };
    setKey(limits, unit, points || null);
    keySetter("limit")(limits.cpv ? limits : limits.npv ?? null, typedIn);
  };
  const extra = bareMenu("Measure", [["npv", "NPV"], ["cpv", "CPV"]], unit, (chosen) => set(points, chosen));
  return amountField("Limit", points, (points, typedIn) => set(points, unit, typedIn), { step: LIMIT_STEP, extra });
}

function ownerOf(values, squadron) {
  return squadron === NO_SQUADRON ? values : values.squadrons[squadron];
}

function chosenSquadron() {
  const { squadron } = editor.view;
  return entriesOf("squadrons")[squadron] ? squadron : NO_SQUADRON;
}

function addShip(design, detail) {
  const squadron = chosenSquadron();
  changeValues((values) => {
    const owner = ownerOf(values, squadron);
    owner.ships = entriesOf("ships", owner);
    const same = owner.ships.find(({ choices }) => choices?.design === design && !choices.craft);
    if (same) setShips(same, countOf(same.choices) + 1);
    else owner.ships.push({ choices: { design }, detail });
  });
}

function addClass(design) {
  addShip(linkToDesign(design), design);
}

/** A fleet names files, so a draft is saved first. Where nothing can be saved, it is copied into the fleet's text. */
async function addDraft(draft) {
  if (editor.library.folder) {
    const stored = await writeDraft(draft);
    keepDraft({ ...draft, ...stored });
    return addShip(linkToFile(stored.file), { name: draft.title });
  }
  const { text } = await settledDraft();
  if (!editor.report.documents.includes(draft.title)) editDraft({ text: `${text.trimEnd()}\n---\n${draft.text}` });
  await settledDraft();
  addShip(`#${draft.title}`, { name: draft.title });
}

function addSquadron() {
  const number = entriesOf("squadrons").length;
  editor.view.squadron = number;
  changeValues((values) => {
    values.squadrons = [...entriesOf("squadrons", values), { name: `Squadron ${number + 1}`, ships: [] }];
  });
}

/** Remove a squadron. Its ships stay in the fleet. */
function disband(squadron) {
  editor.view.selected = null;
  changeValues((values) => {
    const [removed] = values.squadrons.splice(squadron, 1);
    values.ships = [...entriesOf("ships", values), ...entriesOf("ships", removed ?? {})];
    setKey(values, "squadrons", values.squadrons);
  });
}

function classRow(design) {
  const { limits, price } = editor.report;
  const unit = fleetUnit();
  const lists = shipLists(formValues()).flat();
  const count = lists.filter(({ choices }) => choices?.design === linkToDesign(design))
    .reduce((sum, { choices }) => sum + countOf(choices), 0);
  const isTooDear = design[unit] > limits[unit] - price[unit];
  return button(
    [
      h(
        "span",
        null,
        h("b", null, design.name),
        count > 0 && h("span", { class: "badge" }, count),
        h("small", null, design.type),
      ),
      h("span", { class: "class-price" }, design[unit] > 0 && `${design[unit]} pts`),
      h("span", { class: "plus" }, "+"),
    ],
    () => addClass(design),
    { class: isTooDear ? "class-row too-heavy" : "class-row", "aria-label": `Add ${design.name}` },
  );
}

function shipsCard(squadron) {
  const owner = ownerOf(formValues(), squadron) ?? {};
  const entries = entriesOf("ships", owner);
  const points = entries.reduce(
    (sum, { choices, detail }) => sum + (detail?.[fleetUnit()] ?? 0) * countOf(choices ?? {}),
    0,
  );
  const rename = (name, typedIn) =>
    name.trim() && changeValues((values) => (values.squadrons[squadron].name = name), typedIn);
  return h(
    "section",
    { class: "card fitted", key: squadron },
    squadron === NO_SQUADRON ? h("h3", null, "Ships") : h(
      "div",
      { class: "entry-row" },
      textField(`Squadron · ${points} pts`, owner.name, rename),
      button("Disband", () => disband(squadron), { class: "quiet", title: "Its ships stay in the fleet" }),
    ),
    entries.map((entry, index) => shipRow(squadron, entry, index)),
    entries.length === 0 && h("p", { class: "dim" }, "None yet. Choose some classes."),
  );
}

function shipRow(squadron, { choices, detail, written }, index) {
  const [count, names] = [countOf(choices ?? {}), namesOf(choices ?? {})];
  const name = detail?.name ?? choices?.design ?? String(written);
  const alter = (act, typedIn) => changeValues((values) => act(ownerOf(values, squadron).ships, values), typedIn);
  const setCount = (count, typedIn) =>
    alter((ships) => (count > 0 && choices ? setShips(ships[index], count) : ships.splice(index, 1)), typedIn);
  const setName = (place) => (text, typedIn) =>
    alter(
      (ships) => setShips(ships[index], count, names.toSpliced(place, 1, text).filter((each) => each.trim())),
      typedIn,
    );
  const move = (to) => {
    editor.view.selected = null;
    alter((ships, values) => {
      const moved = ships.splice(index, 1);
      const owner = ownerOf(values, Number(to));
      owner.ships = [...entriesOf("ships", owner), ...moved];
    });
  };
  const points = detail?.[fleetUnit()];
  const notes = [detail?.type, choices?.craft && "craft changed", points > 0 && `${points * count} pts`].filter(Boolean)
    .join(" · ");
  const squadrons = entriesOf("squadrons").map((each, number) => [number, each?.name]);
  const nameFields = Array.from(
    { length: Math.min(count, names.length + 1) },
    (_, place) => textField(`Name of ship ${place + 1}`, names[place], setName(place)),
  );
  const label = h(
    "span",
    null,
    name,
    h("small", null, notes),
    h("small", { class: "ship-names" }, names.join(", ") || "Name…"),
  );
  const controls = () =>
    choices && h(
      "div",
      { class: "system-controls stack" },
      h("div", { class: "pairs" }, nameFields),
      squadrons.length > 0 && menu("Squadron", [[NO_SQUADRON, "None"], ...squadrons], squadron, move),
    );
  return listEntry(squadron, index, label, amountField("", count, setCount, { name }), controls);
}
