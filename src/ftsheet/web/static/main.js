// The page: its views, and which of them is on show.

import { get, showFailure, untilAnswered } from "./common/server.js";
import { openDesigner } from "./designer/view.js";
import { openFire } from "./table/fire.js";
import { openFleet } from "./table/fleet.js";
import { followGame, watchGame } from "./table/game.js";
import { followChoiceOfGame } from "./table/game_choice.js";
import { openGames } from "./table/games.js";
import { openLog } from "./table/log.js";
import { restoreTray } from "./table/tray.js";
import { showTurnBar } from "./table/turn_bar.js";

/** Each function gets the server's answer to `start`, and then the parts of the address after the view's name. */
const VIEWS = { fire: openFire, fleet: openFleet, log: openLog, games: openGames, designer: openDesigner };
const START_TIMEOUT = 8000;

function isOffered(view, start) {
  if (view === "fleet" || view === "log") return Boolean(start.game);
  return view === "games" ? start.can_choose_game : Object.hasOwn(VIEWS, view);
}

function showView(start) {
  // `#workbench` is an address that players may have kept.
  const [asked, ...rest] = location.hash.slice(1).replace(/^workbench/, "designer").split("/");
  const instead = asked === "fleet" && start.can_choose_game ? "games" : "fire";
  const name = isOffered(asked, start) ? asked : instead;
  for (const link of document.querySelectorAll("nav a")) {
    link.setAttribute("aria-current", link.hash === `#${name}` && "page");
  }
  for (const view of Object.keys(VIEWS)) document.getElementById(`${view}-view`).hidden = view !== name;
  VIEWS[name](start, ...rest.map(decodePart));
  restoreTray();
}

function decodePart(part) {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

async function begin() {
  // The token is now in a cookie, and need not stay on show.
  history.replaceState(null, "", location.pathname + location.hash);
  history.scrollRestoration = "manual";
  const start = await untilAnswered(() => get("start", {}, START_TIMEOUT));
  for (const link of document.querySelectorAll("nav a")) {
    // In a game, the link to other games is at the foot of the Fleet view.
    link.hidden = !isOffered(link.hash.slice(1), start) || (link.hash === "#games" && Boolean(start.game));
  }
  if (start.game) {
    document.body.classList.add("in-game");
    document.title = `${start.game} · ftsheet`;
    watchGame(showTurnBar);
    await followGame();
  }
  followChoiceOfGame(start);
  addEventListener("hashchange", () => showView(start));
  showView(start);
}

begin().catch(showFailure);
