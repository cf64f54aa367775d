// Keeps this page on the game that the server has open, whichever player chose it.

import { get, post } from "../common/server.js";
import { game, watchGame } from "./game.js";

const POLL = 2000;

/** Reload when another game is opened or this one is closed. If the server has restarted, have it open this one again. */
export function followChoiceOfGame(start) {
  let first = game.state?.game;
  watchGame(() => {
    first ??= game.state?.game;
    if (game.state?.game !== first) reloadAt("fleet");
  });
  const keepLooking = async () => {
    if (!document.hidden) await (start.game ? reopenGame(start.game) : joinAnyGame()).catch(() => {});
    setTimeout(keepLooking, POLL);
  };
  if (start.can_choose_game) setTimeout(keepLooking, POLL);
}

export function reloadAt(view) {
  history.replaceState(null, "", `#${view}`);
  location.reload();
}

/** Once a game is open, only its ships can fire, so the Fire view must follow too. A designer is not interrupted. */
async function joinAnyGame() {
  const isOnShow = (view) => !document.getElementById(`${view}-view`).hidden;
  if (isOnShow("designer")) return;
  const start = await get("start", {}, POLL);
  if (start.game && !isOnShow("designer")) reloadAt(isOnShow("fire") ? "fire" : "fleet");
}

async function reopenGame(file) {
  if (game.status !== 404) return;
  await post("resume", { file, after_restart: true }).catch(({ status }) => {
    if (status === 409 || status === 422) reloadAt("games");
  });
}
