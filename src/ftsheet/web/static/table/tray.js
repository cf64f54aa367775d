// The dice tray: tap in each die as it falls due, or have the rest rolled; then see the result, and apply it.

import { button } from "../common/controls.js";
import { grouped, h, phrase, sentence, show, svg } from "../common/dom.js";
import { change, game } from "./game.js";
import { forget, post, recall, remember, trouble } from "../common/server.js";

const FACES = [1, 2, 3, 4, 5, 6];
const PIPS = ["4", "26", "246", "0268", "02468", "023568"];
const KEPT = "dice tray";
const dialog = document.getElementById("tray");

/** The procedure in hand: what was asked, the faces tapped, and the server's last answer. */
let tray = null;

/**
 * `procedure` ends the name of a `throw/` route. `applied` is called once its result is in the game.
 * If the page rolled every die and `checked` is given, the checks that follow are rolled and applied with no more taps,
 * and `checked` gets the answer to each.
 */
export function openTray(procedure, fields, { roll = false, applied, checked, queue = [], faces = [] } = {}) {
  const view = location.hash;
  tray = { procedure, fields, applied, checked, queue, faces, view, answer: null, busy: false, fault: null };
  if (!dialog.open) dialog.showModal();
  return ask(roll);
}

/** The dice belong to the view that they were thrown in. They wait there through Back, or a reload. */
export function followView() {
  const kept = recall(KEPT);
  if (dialog.open && tray.view !== location.hash) dialog.close();
  else if (!dialog.open && kept?.view === location.hash && kept.moment === moment()) {
    openTray(kept.procedure, kept.fields, { ...kept, applied: tray?.applied });
  }
}

function moment() {
  return `${game.state?.game} ${game.state?.turn}`;
}

function keep() {
  const { procedure, fields, faces, queue, view } = tray;
  if (dialog.open) remember(KEPT, { procedure, fields, faces, queue, view, moment: moment() });
}

function close() {
  forget(KEPT);
  dialog.close();
}

dialog.addEventListener("cancel", close);

async function ask(roll = false) {
  const own = tray;
  const sent = [...own.faces];
  Object.assign(own, { busy: true, isRolled: roll && !sent.length });
  draw();
  try {
    own.answer = await post(`throw/${own.procedure}`, { ...own.fields, dice: sent, roll });
    // Dice that were tapped meanwhile are kept, if they are wanted.
    own.faces = [...own.answer.faces, ...own.faces.slice(sent.length)].slice(0, own.answer.asks.length);
  } catch (failure) {
    own.fault = failure.message;
    // What was refused can no longer be applied. After no answer at all, the dice stay, to be sent again.
    if (failure.status) own.answer = null;
  }
  own.busy = false;
  if (own !== tray) return;
  if (own.answer) keep();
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
  keep();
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
  const { procedure, fields, faces, answer: { result, seen }, applied, checked, queue } = tray;
  const own = tray;
  // The second half of a double tap on the button that was here before is not meant for this one.
  if (tray.busy || event.detail > 1) return;
  if (result.recorded) {
    Object.assign(own, { busy: true, isSending: true, fault: null });
    // From here the change is kept with those that are pending.
    forget(KEPT);
    draw();
    try {
      const label = own.answer.heading[0]?.map(([text]) => text).join("");
      await change(`apply/${procedure}`, { ...fields, dice: faces, seen }, { label });
    } catch (failure) {
      Object.assign(own, { busy: false, isSending: false, fault: failure.message });
      if (own !== tray || !dialog.open) trouble(failure);
      else failure.status === 409 ? ask() : draw();
      return;
    }
    applied?.(own.answer);
    if (own !== tray || !dialog.open) return;
  }
  const [next, ...rest] = [...result.checks, ...queue.filter(({ ship }) => !game.state || ship !== fields.ship)];
  if (!next) return close();
  if (!rollsChecks(own)) return openTray("check", next, { queue: rest });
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
      button("✕", close, { "aria-label": "Close", class: "quiet" }),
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
