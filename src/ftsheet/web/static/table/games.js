// The Games view: resume a battle, or start one from the fleets and designs that are served.

import { button, field, stepper } from "../common/controls.js";
import { counted, grouped, h, sentence, show } from "../common/dom.js";
import { game, newChangeId, watch } from "./game.js";
import { get, post } from "../common/server.js";

const view = document.getElementById("games-view");
const POLL = 2000;

let openGame = null;
let [choices, fault, search, isBusy, isRefused] = [null, null, "", false, false];
const chosen = { fleets: [], survivors: [], ships: {}, change_id: newChangeId() };

export function openGames(start) {
  openGame = start.game;
  draw();
  scrollTo(0, 0);
  load();
}

/** Keep to the game that the server has open, whoever chose it; and have a restarted server open this one again. */
export function followChoiceOfGame(start) {
  let first = game.state?.game;
  watch(() => {
    first ??= game.state?.game;
    if (game.state?.game !== first) reloadAt("fleet");
  });
  const look = async () => {
    if (!start.game) {
      const { game: started } = await get("start", {}, POLL);
      // A player who is at work in another view is not interrupted.
      if (started && !view.hidden) reloadAt("fleet");
    } else if (game.status === 404) {
      await post("resume", { file: start.game, after_restart: true }).catch(({ status }) => {
        if (status === 409 || status === 422) reloadAt("games");
      });
    }
  };
  const keepLooking = async () => {
    if (!document.hidden && (start.game || !view.hidden)) await look().catch(() => {});
    setTimeout(keepLooking, POLL);
  };
  if (start.can_choose_game) setTimeout(keepLooking, POLL);
}

function reloadAt(name) {
  history.replaceState(null, "", `#${name}`);
  location.reload();
}

async function load() {
  try {
    [choices, fault] = [await get("games"), null];
  } catch (failure) {
    fault = failure.message;
    setTimeout(() => !view.hidden && load(), POLL);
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
  Object.assign(chosen, changes, { change_id: newChangeId() });
  [fault, isRefused] = [null, false];
  draw();
}

function toggle(list, id, name, about) {
  const isChosen = chosen[list].includes(id);
  const flip = () => choose({ [list]: isChosen ? chosen[list].filter((each) => each !== id) : [...chosen[list], id] });
  return button([h("b", null, name), h("small", null, about)], flip, { class: "offer", "aria-pressed": isChosen });
}

function savedGame({ file, sides, about, damaged }) {
  const resume = () => file === openGame ? location.assign("#fleet") : send("resume", { file, recover: damaged });
  const verb = damaged ? "Recover" : "Resume";
  return h(
    "div",
    { class: "top saved" },
    h("div", null, h("b", null, sides.join(" v ") || file), h("small", { class: "dim" }, `${file} · ${about}`)),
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

function plain(text) {
  return text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}

function newGame() {
  const found = choices.designs.filter(({ name, about, group }) => plain(name + about + group).includes(plain(search)));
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
    h("div", { class: "offers" }, choices.scenarios.map(({ id, name, about }) => toggle("fleets", id, name, about))),
    h("h3", null, "Fleets"),
    h("div", { class: "offers" }, choices.fleets.map(({ id, name, about }) => toggle("fleets", id, name, about))),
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
        earlier.map(({ id, name, about }) => toggle("survivors", id, name, about)),
      ),
    ),
  ];
}

function startButton() {
  const ships = Object.fromEntries(Object.entries(chosen.ships).filter(([, number]) => number));
  const scenarios = (choices?.scenarios ?? []).filter(({ id }) => chosen.fleets.includes(id)).map(({ name }) => name);
  const [fleets, singles] = [
    chosen.fleets.length - scenarios.length + chosen.survivors.length,
    Object.values(ships).reduce((a, b) => a + b, 0),
  ];
  const parts = [...scenarios, fleets > 0 && counted(fleets, "fleet"), singles > 0 && counted(singles, "ship")].filter(
    Boolean,
  );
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
    choices ? newGame() : !fault && h("p", { class: "dim" }, "Reading the fleets…"),
    h(
      "div",
      { class: "stack foot" },
      fault && h("p", { class: "banner", role: "alert" }, `${sentence(fault)}.`),
      choices && h("div", { class: "actions" }, startButton()),
    ),
  );
}
