// A ship's movement order: tapped together or typed, checked as it grows, and then given.

import { button, field } from "../common/controls.js";
import { h } from "../common/dom.js";
import { askLatest, pause } from "../common/server.js";
import { capitalised } from "../common/text.js";
import { game } from "./game.js";
import { changeShip, pendingFor } from "./ship_changes.js";
import { openTray } from "./tray.js";

const MOST_SHIPS_IN_AN_ORDER = 50;
const VECTOR_KEYS = {
  MD: "Main drive",
  TP: "Turn port",
  TS: "Turn stbd",
  PP: "Push port",
  PS: "Push stbd",
  PR: "Push back",
};
const ACTIONS = { Roll: "Roll over", FTL: "FTL", ET: "Emergency" };
/** A turn to port or starboard and a change of velocity, as in `P1+2`. */
const STEERING = /^(?:([PS])([0-9]+))?([+-][0-9]+)?$/i;

/** Add turn to starboard, or velocity, to an order under the usual (cinematic) rules. Its other words stay. */
function addSteering(text, turnBy, speedBy) {
  const words = text.split(/\s+/).filter((word) => word && word !== "-");
  const written = words.find((word) => STEERING.test(word));
  const [, side = "S", steps = 0, change = 0] = STEERING.exec(written ?? "");
  const [turn, speed] = [(side.toUpperCase() === "S" ? 1 : -1) * steps + turnBy, Number(change) + speedBy];
  const steering = (turn ? `${turn > 0 ? "S" : "P"}${Math.abs(turn)}` : "") + (speed > 0 ? `+${speed}` : speed || "");
  return [steering, ...words.filter((word) => word !== written)].join(" ").trim();
}

/** Add one point of a thruster to an order under the vector rules. */
function addThrust(text, letters) {
  const [last, amount] = new RegExp(`${letters}([0-9]+)$`, "i").exec(text) ?? [];
  return last ? `${text.slice(0, -last.length)}${letters}${Number(amount) + 1}` : `${text} ${letters}1`.trim();
}

function toggleAction(text, action) {
  const words = text.split(/\s+/).filter(Boolean);
  return (words.includes(action) ? words.filter((word) => word !== action) : [...words, action]).join(" ");
}

function newDraft(ship, redraw) {
  const draft = {
    turn: game.state.turn,
    text: ship.order?.replace(/^-$/, "") ?? "",
    start: {},
    asked: null,
    answer: null,
  };
  draft.ask = askLatest("move", (answer, asked) => {
    draft.answer = { ...answer, to: asked.key };
    if (answer.failure && game.fault) {
      pause().then(() => {
        draft.asked = null;
        redraw();
      });
    }
    redraw();
  });
  return draft;
}

function preview({ answer }) {
  if (!answer) return h("p", { class: "dim" }, "…");
  if (answer.failure) return h("p", { class: "alarming" }, `${capitalised(answer.failure)}.`);
  return [
    !answer.legal && h("span", { class: "alarming" }, `Void: ${answer.reason}. `),
    h("b", null, answer.instructions),
    ` It ends on ${answer.ends_on}. `,
    h("span", { class: "dim" }, answer.notes.join(" ")),
  ];
}

function orderKeys(ship, draft, write) {
  const key = (label, text) => button(label, () => write(text()));
  const steering = ship.is_vector
    ? Object.entries(VECTOR_KEYS).map(([letters, label]) => key(label, () => addThrust(draft.text, letters)))
    : [
      key("Port", () => addSteering(draft.text, -1, 0)),
      key("Slower", () => addSteering(draft.text, 0, -1)),
      key("Faster", () => addSteering(draft.text, 0, 1)),
      key("Starboard", () => addSteering(draft.text, 1, 0)),
    ];
  const actions = Object.entries(ACTIONS).map(([word, label]) =>
    button(label, () => write(toggleAction(draft.text, word)), { "aria-pressed": draft.text.split(" ").includes(word) })
  );
  return h(
    "div",
    { class: ship.is_vector ? "keys vector" : "keys" },
    steering,
    actions,
    !ship.is_vector && key("Clear", () => ""),
  );
}

/** What the ship starts the turn with. It is sent only if the player changes it. */
function startFields(ship, draft, redraw) {
  const input = (label, name, read, attributes) => {
    const oninput = ({ target }) => {
      draft.start[name] = target.value === "" ? undefined : read(target.value);
      redraw();
    };
    const value = draft.start[name] ?? ship.start[name];
    return field(label, h("input", { value, oninput, onfocus: ({ target }) => target.select(), ...attributes }));
  };
  const whole = { type: "number", inputmode: "numeric", min: 0 };
  return [
    input("Course", "course", String, ship.is_vector ? {} : whole),
    input("Velocity", "velocity", Number, whole),
    ship.is_vector && input("Facing", "facing", Number, whole),
  ];
}

function giveButtons(ship, draft, isChecked) {
  const text = draft.text.trim() || "-";
  const others = game.state.ships.filter((each) => each !== ship && each.side === ship.side && each.needs_order);
  const give = (ships) => () => {
    const fields = { orders: ships.flatMap(({ id }) => [id, text]), ...draft.start, turn: game.state.turn };
    if (draft.answer.emergency_dice) openTray("order", fields);
    else changeShip(ship, "order", fields, `order ${text}`);
  };
  const isReady = isChecked && !draft.answer.failure && !ship.fate;
  const label = isReady && !draft.answer.legal ? "Give it anyway" : text === "-" ? "Carry on" : `Give ${text}`;
  return h(
    "div",
    { class: "actions" },
    button(
      others.length ? `Same order for ${others.length + 1} ships` : "Same order for its side",
      give([ship, ...others].slice(0, MOST_SHIPS_IN_AN_ORDER)),
      {
        disabled: !isReady || !others.length,
        title: "The same order for each ship of its side that has none yet",
      },
    ),
    button(label, give([ship]), { class: "primary", disabled: !isReady }),
  );
}

export function movementCard(ship, tabState, redraw) {
  if (tabState.draft?.turn !== game.state.turn) tabState.draft = newDraft(ship, redraw);
  const { draft } = tabState;
  const question = { ship: ship.id, order: [draft.text.trim() || "-"], ...draft.start };
  const key = JSON.stringify([question, ship.marks, ship.active, ship.start, ship.alerts]);
  if (key !== draft.asked) draft.ask({ ...question, key: draft.asked = key });
  const write = (text) => {
    draft.text = text;
    redraw();
  };
  const isPending = pendingFor(ship, "order").length > 0;
  const given = ship.order ? `given: ${ship.order === "-" ? "carry on" : ship.order}` : "no order yet";
  const typing = {
    placeholder: ship.is_vector ? "TP1 MD2" : "P1+2",
    autocapitalize: "characters",
    autocomplete: "off",
  };
  return h(
    "div",
    { class: "card stack movement" },
    h(
      "h3",
      null,
      ship.thrust === null ? "Movement" : `Thrust ${ship.thrust}`,
      h("span", { class: isPending ? "pending" : ship.order ? "given" : null }, isPending ? "not saved yet" : given),
    ),
    h(
      "div",
      { class: "entry-row" },
      startFields(ship, draft, redraw),
      field("Order", h("input", { value: draft.text, oninput: ({ target }) => write(target.value), ...typing })),
    ),
    orderKeys(ship, draft, (text) => {
      // A field that has the focus keeps its own text.
      if (document.activeElement.tagName === "INPUT") document.activeElement.blur();
      write(text);
    }),
    h("div", { class: "preview", role: "status" }, preview(draft)),
    giveButtons(ship, draft, draft.answer?.to === key),
  );
}
