// The dice tray: tap in each die as it falls due, or have the rest rolled; then see the result, and apply it.

import { button } from "./controls.js";
import { grouped, h, phrase, sentence, show, svg } from "./dom.js";
import { change, game } from "./game.js";
import { post } from "./server.js";

const FACES = [1, 2, 3, 4, 5, 6];
const PIPS = ["4", "26", "246", "0268", "02468", "023568"];
const dialog = document.getElementById("tray");

/** The procedure in hand: what was asked, the faces tapped, and the server's last answer. */
let tray = null;

/** `procedure` is `fire`, `check` or `end-turn`. `applied` is called once its result is in the game. */
export function openTray(procedure, fields, { roll = false, applied, queue = [] } = {}) {
  tray = { procedure, fields, applied, queue, faces: [], answer: null, busy: false, fault: null };
  if (!dialog.open) dialog.showModal();
  return ask(roll);
}

async function ask(roll = false) {
  const own = tray;
  const sent = [...own.faces];
  own.busy = true;
  draw();
  try {
    own.answer = await post(`throw/${own.procedure}`, { ...own.fields, dice: sent, roll });
    // Dice that were tapped meanwhile are kept, if they are wanted.
    own.faces = [...own.answer.faces, ...own.faces.slice(sent.length)].slice(0, own.answer.asks.length);
  } catch (failure) {
    own.fault = failure.message;
  }
  own.busy = false;
  if (own !== tray) return;
  if (!own.fault && !own.answer.result && own.faces.length === own.answer.asks.length) return ask();
  draw();
  if (!sent.length || own.answer?.result || !dialog.contains(document.activeElement)) {
    dialog.querySelector("[data-first]")?.focus();
  }
}

function tap(face) {
  if (!tray.answer || tray.answer.result) return;
  tray.fault = null;
  tray.faces.push(face);
  if (!tray.busy && tray.faces.length >= tray.answer.asks.length) ask();
  else draw();
}

function takeBack() {
  if (tray.busy || !tray.faces.length) return;
  tray.fault = null;
  tray.faces.pop();
  ask();
}

async function finish(event) {
  const { procedure, fields, faces, answer: { result, seen }, applied, queue } = tray;
  // The second half of a double tap on the button that was here before is not meant for this one.
  if (tray.busy || event.detail > 1) return;
  if (result.recorded) {
    const own = Object.assign(tray, { busy: true, fault: null });
    try {
      await change(`apply/${procedure}`, { ...fields, dice: faces, seen });
    } catch (failure) {
      Object.assign(own, { busy: false, fault: failure.message });
      if (own === tray) failure.status === 409 ? ask() : draw();
      return;
    }
    applied?.();
    if (own !== tray) return;
  }
  const [next, ...rest] = [...result.checks, ...queue.filter(({ ship }) => !game.state || ship !== fields.ship)];
  if (next) openTray("check", next, { queue: rest });
  else dialog.close();
}

function die(face, attributes) {
  const pips = [...(PIPS[face - 1] ?? "")].map((at) =>
    svg("circle", { cx: 8 + 8 * (at % 3), cy: 8 + 8 * Math.floor(at / 3), r: 2.9 })
  );
  const frame = svg("rect", { x: 1, y: 1, width: 30, height: 30, rx: 6 });
  return svg("svg", { viewBox: "0 0 32 32", class: "die", ...attributes }, frame, pips);
}

/** A row for each purpose. */
function rows() {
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
      h("span", { class: "dim" }, `die ${index + 1} of ${asks.length}`),
    ),
    h("div", { class: "keypad", role: "group", "aria-label": "The face rolled" }, FACES.map(key)),
  );
}

function outcome({ lines, recorded }) {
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
    const roll = (event) => tray.busy || event.detail > 1 ? null : ask(true);
    return button(tray.faces.length ? "Roll the rest" : "Roll for me", roll, { ...attributes, key: "roll" });
  }
  const isCheckNext = result.checks.length + tray.queue.length > 0;
  const label = result.recorded ? "Apply" : isCheckNext ? "Make the check" : "Done";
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
      button("✕", () => dialog.close(), { "aria-label": "Close", class: "quiet" }),
    ),
    h(
      "ul",
      { class: answer?.result ? "thrown all" : "thrown", tabindex: 0, "aria-label": "Dice so far" },
      answer && rows(),
    ),
    fault && h("p", { class: "banner", role: "alert" }, sentence(fault)),
    answer && (answer.result ? outcome(answer.result) : keypad()),
    answer &&
      h(
        "div",
        { class: "actions" },
        button("Take back a die", takeBack, { disabled: !tray.faces.length }),
        mainButton(answer.result),
      ),
  );
  dialog.querySelector(".next")?.scrollIntoView({ block: "nearest" });
}

addEventListener("keydown", (event) => {
  if (!dialog.open || event.ctrlKey || event.metaKey || event.altKey) return;
  if (FACES.includes(Number(event.key))) tap(Number(event.key));
  else if (event.key === "Backspace") takeBack();
});
