// The dice tray: tap in each die as it falls due, or have the rest rolled; then see the result, and apply it.

import { button, closeButton } from "../common/controls.js";
import { h, phrase, show, svg } from "../common/dom.js";
import { grouped } from "../common/lists.js";
import { post, showFailure } from "../common/server.js";
import { loadItem, makeId, removeItem, saveItem } from "../common/storage.js";
import { capitalised } from "../common/text.js";
import { game, sendChange, watchGame } from "./game.js";

const FACES = [1, 2, 3, 4, 5, 6];
/** The pips of each face, as cells of a grid of nine that are numbered from the top left. */
const PIPS = ["4", "26", "246", "0268", "02468", "023568"];
const STORED_TRAY = "dice tray";
/** The statuses of a throw that the game does not allow. */
const REFUSED = [409, 422];
/** The procedures that ask for one ship's dice at a time. */
const SHIP_BY_SHIP = ["end-turn", "all-checks"];
const dialog = document.getElementById("tray");

/** The procedure in hand: what was asked, the faces tapped, and the server's last answer. */
let tray = null;

watchGame(keepUpWithGame);

/**
 * `procedure` ends the name of a `throw/` route. `applied` is called once its result is in the game.
 * If the page rolled every die and `checked` is given, the checks that follow are rolled and applied with no more taps,
 * and `checked` gets the answer to each, and its change's id. `queue` holds the checks to make after this one.
 */
export function openTray(procedure, fields, { roll = false, applied, checked, queue = [], faces = [] } = {}) {
  const view = location.hash;
  tray = { procedure, fields, applied, checked, queue, faces, view, answer: null, busy: false, fault: null };
  if (!dialog.open) dialog.showModal();
  return askServer(roll);
}

/** The two buttons that open the tray. `throwDice` gets true if the page is to roll. */
export function diceButtons(throwDice, isReady, rollLabel = "Roll") {
  return h(
    "div",
    { class: "actions" },
    button("Enter my dice", () => throwDice(false), { disabled: !isReady }),
    button(rollLabel, () => throwDice(true), { disabled: !isReady, class: "primary" }),
  );
}

/** The dice belong to the view that they were thrown in. They wait there through Back, or a reload. */
export function restoreTray() {
  const kept = loadItem(STORED_TRAY);
  if (dialog.open && tray.view !== location.hash) dialog.close();
  else if (!dialog.open && kept?.view === location.hash && kept.moment === makeTurnKey()) {
    openTray(kept.procedure, kept.fields, { ...kept, applied: tray?.applied });
  }
}

/** Dice that were tapped in another game or another turn are not restored. */
function makeTurnKey() {
  return `${game.state?.game} ${game.state?.turn}`;
}

function storeTray() {
  const { procedure, fields, faces, queue, view } = tray;
  if (dialog.open) saveItem(STORED_TRAY, { procedure, fields, faces, queue, view, moment: makeTurnKey() });
}

function close() {
  removeItem(STORED_TRAY);
  dialog.close();
}

dialog.addEventListener("cancel", close);

async function askServer(roll = false) {
  const current = tray;
  const sent = [...current.faces];
  Object.assign(current, { busy: true, isRolled: roll && !sent.length, stamp: game.state?.stamp });
  draw();
  try {
    current.answer = await post(`throw/${current.procedure}`, { ...current.fields, dice: sent, roll });
    // Dice that were tapped meanwhile are kept, if they are wanted.
    current.faces = [...current.answer.faces, ...current.faces.slice(sent.length)].slice(0, current.answer.asks.length);
  } catch (failure) {
    current.fault = failure.message;
    // What was refused can no longer be applied. After no answer at all, the dice stay, to be sent again.
    if (failure.status) current.answer = null;
  }
  current.busy = false;
  if (current !== tray) return;
  if (current.answer) storeTray();
  if (!current.fault && !current.answer.result && current.faces.length === current.answer.asks.length) {
    return askServer();
  }
  draw();
  if (!sent.length || current.answer?.result || !dialog.contains(document.activeElement)) {
    dialog.querySelector("[data-first]")?.focus();
  }
  keepUpWithGame();
}

/** If the game has changed under the open tray, show what the dice now do, or close it if they are not wanted. */
async function keepUpWithGame() {
  if (!dialog.open || tray.busy || !tray.answer || tray.stamp === game.state?.stamp) return;
  const { procedure, fields, answer: before } = tray;
  tray.stamp = game.state.stamp;
  // The tray is not busy meanwhile, since most changes are to other ships and must not cost this player a tap.
  const now = await post(`throw/${procedure}`, { ...fields, dice: before.faces }).catch((failure) => ({ failure }));
  if (!dialog.open || tray.busy || tray.answer !== before || isSame(now, before)) return;
  if (now.failure) return REFUSED.includes(now.failure.status) && putAway(`${capitalised(now.failure.message)}.`);
  if (!isSame(now.heading[0], before.heading[0]) || (before.asks.length && !now.asks.length)) {
    return putAway(game.state.news);
  }
  // A die that was thrown for one thing is not used for another.
  const firstStray = tray.faces.findIndex((_, index) => now.asks[index]?.purpose !== before.asks[index]?.purpose);
  if (tray.faces.length) tray.fault = "the game has changed meanwhile, so look at these dice again";
  if (firstStray >= 0) tray.faces.length = firstStray;
  askServer();
}

function isSame(one, other) {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** Give up the dice in hand and say why. Any checks that were to follow are still to be made. */
function putAway(reason) {
  const [next, ...queue] = tray.queue;
  showFailure({ message: `The game has changed, so the dice were put away. ${reason}` });
  next ? openTray("check", next, { queue }) : close();
}

function tap(face) {
  if (!tray.answer || tray.answer.result) return;
  tray.fault = null;
  tray.faces.push(face);
  storeTray();
  if (!tray.busy && tray.faces.length >= tray.answer.asks.length) askServer();
  else draw();
}

function takeBack() {
  if (tray.busy || !tray.faces.length) return;
  tray.fault = null;
  tray.faces.pop();
  askServer();
}

/** Apply the result if there is a game, and then go on to the next check that is due, or close. */
async function finish(event) {
  const { procedure, fields, faces, answer: { result, seen }, applied, checked, queue } = tray;
  const current = tray;
  // The second half of a double tap on the button that was here before is not meant for this one.
  if (tray.busy || event.detail > 1) return;
  if (result.recorded) {
    const id = makeId();
    Object.assign(current, { busy: true, isSending: true, fault: null });
    // From here the change is kept with those that are pending.
    removeItem(STORED_TRAY);
    draw();
    try {
      const label = current.answer.heading[0]?.map(([text]) => text).join("");
      await sendChange(`apply/${procedure}`, { ...fields, dice: faces, seen }, { label, id });
    } catch (failure) {
      Object.assign(current, { busy: false, isSending: false, fault: failure.message });
      if (current !== tray || !dialog.open) showFailure(failure);
      else failure.status === 409 ? askServer() : draw();
      return;
    }
    applied?.(current.answer, id);
    if (current !== tray || !dialog.open) return;
  }
  const [next, ...rest] = [...result.checks, ...queue.filter(({ ship }) => !game.state || ship !== fields.ship)];
  if (!next) return close();
  if (!rollsChecks(current)) return openTray("check", next, { queue: rest });
  const rolling = openTray("check", next, { queue: rest, roll: true, applied: checked, checked });
  const check = tray;
  await rolling;
  if (check === tray && dialog.open && check.answer?.result) finish({ detail: 0 });
}

function rollsChecks({ checked, isRolled }) {
  return Boolean(game.state && checked && isRolled);
}

function die(face, attributes) {
  const pips = [...(PIPS[face - 1] ?? "")].map((at) =>
    svg("circle", { cx: 8 + 8 * (at % 3), cy: 8 + 8 * Math.floor(at / 3), r: 2.9 })
  );
  const frame = svg("rect", { x: 1, y: 1, width: 30, height: 30, rx: 6 });
  return svg("svg", { viewBox: "0 0 32 32", class: "die", ...attributes }, frame, pips);
}

/** The dice so far, in a row for each purpose. */
function diceRows() {
  const thrown = ({ effects, index }) => {
    const face = tray.faces[index];
    const state = face ? (effects[face - 1] ? "scores" : "misses") : index === tray.faces.length ? "due next" : "due";
    const label = face ? `${face}: ${effects[face - 1] || "nothing"}` : "to roll";
    return h("span", { class: state, title: label }, die(face, { role: "img", "aria-label": label }));
  };
  const asks = tray.answer.asks.map((each, index) => ({ ...each, index }));
  return grouped(asks, ({ purpose }) => purpose).map(([purpose, dice]) =>
    h("li", null, h("span", null, purpose), h("span", { class: "dice" }, dice.map(thrown)))
  );
}

function keypad() {
  const { asks } = tray.answer;
  const index = Math.min(tray.faces.length, asks.length - 1);
  const { purpose, effects } = asks[index];
  const key = (face) =>
    button([die(face, { "aria-hidden": true }), h("small", null, effects[face - 1] || "–")], () => tap(face), {
      "aria-label": `${face}: ${effects[face - 1] || "nothing"}`,
      class: effects[face - 1] ? "scores" : "misses",
      "data-face": face,
    });
  return h(
    "div",
    { class: "entry", key: "entry" },
    h(
      "p",
      { role: "status" },
      h("b", null, purpose),
      h("span", { class: "dim" }, `die ${index + 1} of ${asks.length} so far`),
    ),
    SHIP_BY_SHIP.includes(tray.procedure) &&
      h("small", { class: "dim" }, "The ships of every side roll in turn, so more dice may follow."),
    h("div", { class: "keypad", role: "group", "aria-label": "The face rolled" }, FACES.map(key)),
  );
}

function resultPanel({ lines, recorded }) {
  return h(
    "div",
    { class: `result of-${tray.procedure}`, role: "status", key: "result" },
    lines.map((line) => h("p", null, phrase(line))),
    recorded?.length > 0 && h("p", { class: "dim recorded" }, recorded.join(" ")),
  );
}

function mainButton(result) {
  const attributes = { class: "primary", "data-first": true };
  if (!result) {
    const roll = (event) => tray.busy || event.detail > 1 ? null : askServer(true);
    return button(tray.faces.length ? "Roll the rest" : "Roll for me", roll, { ...attributes, key: "roll" });
  }
  const isCheckNext = result.checks.length + tray.queue.length > 0;
  if (tray.isSending) return button("Sending…", null, { ...attributes, key: "finish", disabled: true });
  const apply = isCheckNext && rollsChecks(tray) ? "Apply and roll the check" : "Apply";
  const label = result.recorded ? apply : isCheckNext ? "Make the check" : "Done";
  return button(tray.procedure === "end-turn" ? "End the turn" : label, finish, { ...attributes, key: "finish" });
}

function draw() {
  const { answer, fault } = tray;
  const [title, ...about] = answer?.heading ?? [[[fault ? "Dice" : "…", ""]]];
  show(
    dialog,
    h(
      "div",
      { class: "top" },
      h("div", null, h("h2", null, phrase(title)), about.map((line) => h("p", { class: "dim" }, phrase(line)))),
      closeButton(close),
    ),
    h(
      "ul",
      { class: answer?.result ? "thrown all" : "thrown", tabindex: 0, "aria-label": "Dice so far" },
      answer && diceRows(),
    ),
    fault && h("p", { class: "banner", role: "alert" }, capitalised(fault)),
    answer && (answer.result ? resultPanel(answer.result) : keypad()),
    answer &&
      h(
        "div",
        { class: "actions" },
        button("Take back a die", takeBack, { disabled: !tray.faces.length || Boolean(tray.isSending) }),
        mainButton(answer.result),
      ),
    !answer && fault && h("div", { class: "actions" }, button("Close", close, { "data-first": true })),
  );
  dialog.querySelector(".next")?.scrollIntoView({ block: "nearest" });
}

addEventListener("keydown", (event) => {
  if (!dialog.open || event.ctrlKey || event.metaKey || event.altKey) return;
  if (FACES.includes(Number(event.key))) tap(Number(event.key));
  else if (event.key === "Backspace") takeBack();
});
