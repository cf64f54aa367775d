// Choosing who fires, and at whom: a ship of the game, a design, or weapons and defences that belong to no ship.

import { button, searchField } from "../common/controls.js";
import { h } from "../common/dom.js";
import { grouped } from "../common/lists.js";
import { get } from "../common/server.js";
import { loadItem, saveItem } from "../common/storage.js";
import { matchesWords } from "../common/text.js";
import { game } from "./game.js";

/** Chosen in place of a ship, when the player gives the weapons or the defences one by one. */
export const LOOSE = { id: null };

/** Chosen in place of an attacker, when several ships and groups attack together. */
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
  const isAble = (each) => (role === "firer" ? each.can_fire : each.can_be_target);
  return h(
    "div",
    { class: "picker", key: role },
    game.state ? shipTiles(role, other, isAble, choose) : designTiles(designs.filter(isAble), search, onsearch, choose),
    other !== RAID && button(LOOSE_NAMES[role], () => choose(LOOSE), { class: "loose" }),
  );
}

function shipTiles(role, other, isAble, choose) {
  const ships = game.state.ships.filter(isAble);
  const sides = grouped(ships, (ship) => ship.side);
  if (role === "target") sides.sort(([a], [b]) => (a === other?.side) - (b === other?.side));
  const tile = (id, name, side, detail, isSpent) =>
    (role === "firer" || id !== other?.id) &&
    button([h("b", null, id), h("span", null, name), h("small", null, detail)], () => choose({ id, name, side }), {
      class: role === "firer" && isSpent ? "spent" : null,
    });
  const shipTile = (ship) => {
    const fired = ship.yet_to_fire ? ship.targets.length > 0 && "part fired" : ship.fired && "fired";
    const detail = role === "firer" ? fired : `${ship.hull_left}/${ship.hull}`;
    return tile(ship.id, ship.name, ship.side, detail, ship.fired && !ship.yet_to_fire);
  };
  const groupTiles = ({ groups, side }) =>
    groups.filter(({ left }) => left).map(({ id, description, has_fought, has_landed }) =>
      tile(id, description, side, has_fought ? "fought" : has_landed && "landed", has_fought || has_landed)
    );
  return sides.map(([side, members]) => [
    h("h3", null, side),
    h("div", { class: "tiles" }, members.map(shipTile), members.map(groupTiles)),
  ]);
}

function designTiles(designs, search, onsearch, choose) {
  if (!designs.length) return h("p", { class: "dim" }, "Loading the ships…");
  const recent = loadItem("recent") ?? [];
  const pick = ({ id, name }) => {
    saveItem("recent", [id, ...recent.filter((each) => each !== id)].slice(0, MOST_RECENT));
    choose({ id, name });
  };
  const tiles = (some) =>
    h(
      "div",
      { class: "tiles" },
      some.map((design) => button([h("b", null, design.name), h("span", null, design.type)], () => pick(design))),
    );
  const found = designs.filter(({ id, name, type, group }) => matchesWords(search, id, name, type, group));
  const lately = recent.map((id) => designs.find((design) => design.id === id)).filter(Boolean);
  const sections = grouped(designs, (design) => design.group).map(([group, members]) =>
    h("details", { key: group, open: members[0].id.startsWith("own:") }, h("summary", null, group), tiles(members))
  );
  return [
    searchField("Find a ship", search, onsearch),
    search.trim()
      ? h("div", { key: "found" }, found.length ? tiles(found) : h("p", { class: "dim" }, "No ship has that name."))
      : h("div", null, lately.length > 0 && h("div", null, h("h3", null, "Recent"), tiles(lately)), sections),
  ];
}
