// Whose ships the Fleet view shows on this device: everybody's, one side's or one player's.

import { menu } from "../common/controls.js";
import { loadItem, saveItem } from "../common/storage.js";
import { game } from "./game.js";

const EVERYBODY = "";
const FEW_SHIPS = 12;

let chosen = loadItem("force");

/** A ship's side, and its player if that is another name. */
export function forceOf({ side, player }) {
  return player && player !== side ? `${side} · ${player}` : side;
}

export function isShown(ship) {
  return [EVERYBODY, ship.side, forceOf(ship)].includes(chosenForce());
}

/** A choice made for another game does not hide this one's ships. */
function chosenForce() {
  return chosen?.game === game.state.game ? chosen.force : EVERYBODY;
}

/** The menu, unless the game has no players and few ships. */
export function forceMenu(changed) {
  const { ships } = game.state;
  if (ships.length <= FEW_SHIPS && !ships.some((ship) => ship.player)) return false;
  const forces = [...new Set(ships.flatMap((ship) => [ship.side, forceOf(ship)]))];
  const choose = (force) => {
    chosen = { game: game.state.game, force };
    saveItem("force", chosen);
    changed();
  };
  return menu(
    "Show the ships of",
    [[EVERYBODY, "Everybody"], ...forces.map((name) => [name, name])],
    chosenForce(),
    choose,
  );
}
