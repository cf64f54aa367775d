// Choosing who fires, and at whom: a ship of the game, a design, or something loose.

import { button } from "../common/controls.js";
import { grouped, h } from "../common/dom.js";
import { game } from "./game.js";
import { get, recall, remember } from "../common/server.js";

export const LOOSE = { id: null };

export const RAID = { id: null, name: "A raid" };

const MOST_RECENT = 8;
const LOOSE_NAMES = { firer: "Loose weapons", target: "Loose defences" };
let designs = null;

export function loadDesigns() {
  designs ??= get("designs").then((answer) => answer.designs, (failure) => {
    designs = null;
    throw failure;
  });
  return designs;
}

/** Ask again next time, as the designer's folder may have changed. */
export function forgetDesigns() {
  designs = null;
}

export function nameOf(role, chosen) {
  return chosen === LOOSE ? LOOSE_NAMES[role] : chosen?.name;
}

/** `role` is `firer` or `target`, and `other` is what was chosen for the other role. */
export function picker(role, other, { designs, search, onsearch, choose }) {
  const able = ({ kind }) => kind !== "hardpoint-ship" && (role === "target" || kind !== "settlement");
  return h(
    "div",
    { class: "picker", key: role },
    game.state ? ofTheGame(role, other, able, choose) : ofTheShelf(designs.filter(able), search, onsearch, choose),
    other !== RAID && button(LOOSE_NAMES[role], () => choose(LOOSE), { class: "loose" }),
  );
}

function ofTheGame(role, other, able, choose) {
  const isInPlay = (ship) => !ship.fate || (role === "firer" && ship.fires_back);
  const ships = game.state.ships.filter((ship) => isInPlay(ship) && able(ship));
  const sides = grouped(ships, (ship) => ship.side);
  if (role === "target") sides.sort(([a], [b]) => (a === other?.side) - (b === other?.side));
  const tile = (id, name, side, detail, isSpent) =>
    (role === "firer" || id !== other?.id) &&
    button([h("b", null, id), h("span", null, name), h("small", null, detail)], () => choose({ id, name, side }), {
      class: role === "firer" && isSpent ? "spent" : null,
    });
  const ofShip = (ship) => {
    const fired = ship.yet_to_fire ? ship.targets.length > 0 && "part fired" : ship.fired && "fired";
    const detail = role === "firer" ? fired : `${ship.hull_left}/${ship.hull}`;
    return tile(ship.id, ship.name, ship.side, detail, ship.fired && !ship.yet_to_fire);
  };
  const ofGroups = ({ groups, side }) =>
    groups.filter(({ left }) => left).map(({ id, name, left, has_fought }) =>
      tile(id, `${left} ${name.toLowerCase().replace("standard ", "")}`, side, has_fought && "fought", has_fought)
    );
  return sides.map(([side, members]) => [
    h("h3", null, side),
    h("div", { class: "tiles" }, members.map(ofShip), members.map(ofGroups)),
  ]);
}

/** Text as a search compares it, with no case, accents or punctuation. */
function folded(text) {
  return text.normalize("NFD").toLowerCase().replace(/[^\p{L}\p{N}\s]|\p{Lm}/gu, "");
}

function ofTheShelf(designs, search, onsearch, choose) {
  if (!designs.length) return h("p", { class: "dim" }, "Loading the ships…");
  const recent = recall("recent") ?? [];
  const pick = ({ id, name }) => {
    remember("recent", [id, ...recent.filter((each) => each !== id)].slice(0, MOST_RECENT));
    choose({ id, name });
  };
  const tiles = (some) =>
    h(
      "div",
      { class: "tiles" },
      some.map((design) => button([h("b", null, design.name), h("span", null, design.type)], () => pick(design))),
    );
  const words = folded(search).split(/\s+/).filter(Boolean);
  const found = designs.filter(({ id, name, type, group }) =>
    words.every((word) => folded(`${id} ${name} ${type} ${group}`).includes(word))
  );
  const lately = recent.map((id) => designs.find((design) => design.id === id)).filter(Boolean);
  const oninput = (event) => onsearch(event.target.value);
  const shelves = grouped(designs, (design) => design.group).map(([group, members]) =>
    h("details", { key: group, open: members[0].id.startsWith("own:") }, h("summary", null, group), tiles(members))
  );
  return [
    h("input", { type: "search", "aria-label": "Find a ship", placeholder: "Find a ship", value: search, oninput }),
    words.length
      ? h("div", { key: "found" }, found.length ? tiles(found) : h("p", { class: "dim" }, "No ship has that name."))
      : h("div", null, lately.length > 0 && h("div", null, h("h3", null, "Recent"), tiles(lately)), shelves),
  ];
}
