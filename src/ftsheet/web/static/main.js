// The page: its views, and which of them is on show.

import { openDesigner } from "./designer/view.js";
import { openFire } from "./table/fire.js";
import { openFleet } from "./table/fleet.js";
import { follow, watch } from "./table/game.js";
import { followChoiceOfGame, openGames } from "./table/games.js";
import { openLog } from "./table/log.js";
import { get, trouble } from "./common/server.js";
import { showStrip } from "./table/turn_bar.js";
import { followView } from "./table/tray.js";

const VIEWS = { fire: openFire, fleet: openFleet, log: openLog, games: openGames, designer: openDesigner };
const RETRY = 2000;

function isOffered(view, start) {
  if (view === "fleet" || view === "log") return Boolean(start.game);
  return view === "games" ? start.can_choose_game : Object.hasOwn(VIEWS, view);
}

function route(start) {
  // `#workbench` is an address that players may have kept.
  const [asked, ...rest] = location.hash.slice(1).replace(/^workbench/, "designer").split("/");
  const instead = asked === "fleet" && start.can_choose_game ? "games" : "fire";
  const name = isOffered(asked, start) ? asked : instead;
  for (const link of document.querySelectorAll("nav a")) {
    link.setAttribute("aria-current", link.hash === `#${name}` && "page");
  }
  for (const view of Object.keys(VIEWS)) document.getElementById(`${view}-view`).hidden = view !== name;
  VIEWS[name](start, ...rest.map(decodePart));
  followView();
}

function decodePart(part) {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

async function askUntilAnswered() {
  for (;;) {
    try {
      return await get("start", {}, 4 * RETRY);
    } catch (failure) {
      trouble(failure);
      await new Promise((resume) => setTimeout(resume, RETRY));
    }
  }
}

async function begin() {
  // The token is now in a cookie, and need not stay on show.
  history.replaceState(null, "", location.pathname + location.hash);
  history.scrollRestoration = "manual";
  const start = await askUntilAnswered();
  for (const link of document.querySelectorAll("nav a")) {
    // In a game, the way to the others is at the foot of the fleet.
    link.hidden = !isOffered(link.hash.slice(1), start) || (link.hash === "#games" && Boolean(start.game));
  }
  if (start.game) {
    document.body.classList.add("in-game");
    document.title = `${start.game} · ftsheet`;
    watch(showStrip);
    await follow();
  }
  followChoiceOfGame(start);
  addEventListener("hashchange", () => route(start));
  route(start);
}

begin().catch(trouble);
