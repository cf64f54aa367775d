// The page: its views, and the strip that shows the turn and the last step.

import { button } from "./controls.js";
import { h, sentence, show } from "./dom.js";
import { openFire } from "./fire.js";
import { openFleet, stepText } from "./fleet.js";
import { follow, game, order, watch } from "./game.js";
import { get, trouble } from "./server.js";
import { openWorkbench } from "./workbench.js";

const VIEWS = { fire: openFire, fleet: openFleet, workbench: openWorkbench };

function route(start) {
  const [asked, ...rest] = location.hash.slice(1).split("/");
  const name = Object.hasOwn(VIEWS, asked) && (start.game || asked !== "fleet") ? asked : "fire";
  for (const link of document.querySelectorAll("nav a")) {
    link.setAttribute("aria-current", link.hash === `#${name}` && "page");
  }
  for (const view of Object.keys(VIEWS)) document.getElementById(`${view}-view`).hidden = view !== name;
  VIEWS[name](start, ...rest.map(decodeURIComponent));
}

function showTurn() {
  const last = game.state?.log[0];
  const news = game.fault ? sentence(game.fault) : last ? stepText(last) : "Nothing has happened yet.";
  show(
    document.getElementById("turn"),
    game.state && h("strong", null, `Turn ${game.state.turn}`),
    h("span", { role: "status", class: game.fault ? "news alarming" : "news", title: news }, news),
    button("Undo", () => order("undo", { step: last.step }), { disabled: !last, title: last?.title }),
  );
}

async function begin() {
  // The token is now in a cookie, and need not stay on show.
  history.replaceState(null, "", location.pathname + location.hash);
  const start = await get("start");
  if (start.game) {
    document.body.classList.add("in-game");
    document.title = `${start.game} · ftsheet`;
    document.querySelector("nav a[hidden]").hidden = false;
    watch(showTurn);
    await follow();
  }
  addEventListener("hashchange", () => route(start));
  route(start);
}

begin().catch(trouble);
