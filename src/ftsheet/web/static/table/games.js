// The Games view: resume a battle, or start one from the fleets and designs that are served.

import { button, field, stepper } from "../common/controls.js";
import { h, show } from "../common/dom.js";
import { grouped, withItem } from "../common/lists.js";
import { get, pause, post } from "../common/server.js";
import { makeId } from "../common/storage.js";
import { capitalised, counted, matchesWords } from "../common/text.js";
import { reloadAt } from "./game_choice.js";

const view = document.getElementById("games-view");

/** The file of the game that the server has open. */
let openGame = null;
let [choices, fault, search, isBusy, isRefused] = [null, null, "", false, false];
/** The request that starts a game. Its id changes with each choice, so that sending it twice starts only one. */
const chosen = { fleets: [], survivors: [], ships: {}, change_id: makeId() };

export function openGames(start) {
  openGame = start.game;
  draw();
  scrollTo(0, 0);
  load();
}

async function load() {
  try {
    [choices, fault] = [await get("games"), null];
  } catch (failure) {
    fault = failure.message;
    pause().then(() => !view.hidden && load());
  }
  draw();
}

async function send(route, fields) {
  [isBusy, fault, isRefused] = [true, null, false];
  draw();
  try {
    const answer = await post(route, { ...fields, leaving: openGame });
    reloadAt(answer.game ? "fleet" : "games");
  } catch (failure) {
    [isBusy, fault, isRefused] = [false, failure.message, route === "new-game" && failure.status === 422];
    draw();
  }
}

function choose(changes) {
  Object.assign(chosen, changes, { change_id: makeId() });
  [fault, isRefused] = [null, false];
  draw();
}

function offerButton(list, id, name, about) {
  const isChosen = chosen[list].includes(id);
  const flip = () => choose({ [list]: withItem(chosen[list], id, !isChosen) });
  return button([h("b", null, name), h("small", null, about)], flip, { class: "offer", "aria-pressed": isChosen });
}

function savedGame({ file, scenario, sides, about, damaged }) {
  const resume = () => file === openGame ? location.assign("#fleet") : send("resume", { file, recover: damaged });
  const [name, ...details] = [scenario, sides.join(" v ")].filter(Boolean);
  const verb = damaged ? "Recover" : "Resume";
  return h(
    "div",
    { class: "top saved" },
    h("div", null, h("b", null, name ?? file), h("small", { class: "dim" }, [...details, file, about].join(" · "))),
    button(file === openGame ? "Go back" : verb, resume, { disabled: isBusy, "aria-label": `${verb} ${file}` }),
  );
}

function designGroup([group, designs]) {
  const design = ({ id, name, about }) => {
    const number = chosen.ships[id] ?? 0;
    const set = (wanted) => () => choose({ ships: { ...chosen.ships, [id]: wanted } });
    const title = [h("b", null, name), " ", h("small", { class: "dim" }, about)];
    return stepper(title, h("b", null, number), [`One ${name} fewer`, number > 0 && set(number - 1)], [
      `Add ${name}`,
      set(number + 1),
    ]);
  };
  const total = designs.reduce((sum, { id }) => sum + (chosen.ships[id] ?? 0), 0);
  return h(
    "details",
    { key: `${group} ${Boolean(search)}`, open: Boolean(search) },
    h("summary", null, group, total > 0 && h("span", { class: "total" }, counted(total, "ship"))),
    designs.map(design),
  );
}

function newGameForm() {
  const found = choices.designs.filter(({ name, about, group }) => matchesWords(search, name, about, group));
  const oninput = (event) => {
    search = event.target.value;
    draw();
    // The fleets above would leave what is found below the fold.
    event.target.scrollIntoView({ block: "center" });
  };
  const earlier = choices.games.flatMap(({ survivors }) => survivors);
  return [
    h("h2", null, "Start a new game"),
    h(
      "p",
      { class: "dim" },
      "Choose a scenario, or what is on the table. Each fleet is a side, and so is each nation of single ships.",
    ),
    h("h3", null, "Scenarios"),
    h(
      "div",
      { class: "offers" },
      choices.scenarios.map(({ id, name, about }) => offerButton("fleets", id, name, about)),
    ),
    h("h3", null, "Fleets"),
    h("div", { class: "offers" }, choices.fleets.map(({ id, name, about }) => offerButton("fleets", id, name, about))),
    field("Single ships", h("input", { type: "search", placeholder: "Find a class", value: search, oninput })),
    h(
      "div",
      { class: "card" },
      grouped(found, ({ group }) => group).map(designGroup),
      found.length === 0 && h("p", { class: "dim" }, "No class has that name."),
    ),
    earlier.length > 0 &&
    h(
      "details",
      null,
      h("summary", null, "Survivors of an earlier game"),
      h(
        "div",
        { class: "offers" },
        earlier.map(({ id, name, about }) => offerButton("survivors", id, name, about)),
      ),
    ),
  ];
}

function startButton() {
  const ships = Object.fromEntries(Object.entries(chosen.ships).filter(([, number]) => number));
  const scenarios = (choices?.scenarios ?? []).filter(({ id }) => chosen.fleets.includes(id)).map(({ name }) => name);
  const fleets = chosen.fleets.length - scenarios.length + chosen.survivors.length;
  const singles = Object.values(ships).reduce((sum, number) => sum + number, 0);
  const parts = [...scenarios];
  if (fleets > 0) parts.push(counted(fleets, "fleet"));
  if (singles > 0) parts.push(counted(singles, "ship"));
  const label = isRefused ? "Start anyway" : parts.length ? `Start with ${parts.join(" and ")}` : "Choose some ships";
  const start = () => send("new-game", { ...chosen, ships, force: isRefused });
  return button(isBusy ? "Opening…" : label, start, { class: "primary", disabled: isBusy || !parts.length });
}

function draw() {
  show(
    view,
    choices?.games.length > 0 &&
      [h("h2", null, "Resume a game"), h("div", { class: "card" }, choices.games.map(savedGame))],
    openGame && button("Close the game for everyone", () => send("close", {}), { disabled: isBusy }),
    choices ? newGameForm() : !fault && h("p", { class: "dim" }, "Reading the fleets…"),
    h(
      "div",
      { class: "stack foot" },
      fault && h("p", { class: "banner", role: "alert" }, `${capitalised(fault)}.`),
      choices && h("div", { class: "actions" }, startButton()),
    ),
  );
}
