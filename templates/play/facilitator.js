// The facilitator's page. It is drawn afresh after every move.
import { afterwardsView } from "./afterwards.js";
import { byId, element, fill } from "./dom.js";
import { header, notices, tick } from "./header.js";
import { focusNow, onKey } from "./keys.js";
import { openPiece, piecesIn } from "./look-up.js";
import { pack } from "./pack.js";
import { panels } from "./panels.js";
import { listenForPlayers, project } from "./projector.js";
import { report } from "./report.js";
import { restore, session } from "./session.js";
import { setUpView } from "./set-up.js";
import { stepView } from "./step.js";

/** Names the view, the step and its phase. While it stays the same, so do the focus and the scrolling. */
let moment = "";

function draw() {
  const { game, isAfterwards, sitting } = session;
  const { turn } = game;
  const last = moment;
  moment = [sitting.id, isAfterwards, game.line.length, turn?.place, turn?.phase].join();
  const kept = {
    focus: document.activeElement?.id,
    now: document.getElementById("now")?.scrollTop,
    panel: document.getElementById("panel")?.scrollTop,
  };
  const unfolded = [...document.querySelectorAll("details[open]")].map((each) => each.id);
  const isPlaying = turn && !isAfterwards;
  fill(byId("head"), header(game));
  fill(byId("notices"), notices());
  fill(
    byId("body"),
    element("main", {}, isPlaying ? stepView(game, turn) : turn ? afterwardsView(game) : setUpView()),
    isPlaying && panels(game),
  );
  for (const id of unfolded) document.getElementById(id)?.setAttribute("open", "");
  makeLinks();
  fitScene();
  document.getElementById("panel")?.scrollTo(0, kept.panel ?? 0);
  const focused = moment === last && kept.focus && document.getElementById(kept.focus);
  if (moment === last) byId("now").scrollTo(0, kept.now ?? 0);
  if (focused && !focused.matches(":disabled")) focused.focus({ preventScroll: true });
  else focusNow();
  tick();
  project();
}

/** A step is set in the largest type at which it needs no scrolling, so long as that is easy to read. */
function fitScene() {
  const now = byId("now");
  for (let share = 1; share > 0.6 && !now.querySelector(".wide"); share -= 0.05) {
    now.style.setProperty("--fit", String(share));
    if (now.scrollHeight <= now.clientHeight) return;
  }
}

/** Where the words name another component, pressing the name opens it. */
function makeLinks() {
  for (const name of byId("now").querySelectorAll("span[data-component]")) {
    const piece = piecesIn(session.game.version).find(
      (each) => pack.pieces[each].id === name.getAttribute("data-component"),
    );
    if (piece === undefined || name.closest("button")) continue;
    name.replaceWith(
      element("button", { class: "link", type: "button", onclick: () => openPiece(piece) }, [
        ...name.childNodes,
      ]),
    );
  }
}

addEventListener("redraw", draw);
addEventListener("resize", fitScene);
addEventListener("keydown", onKey);
// After a press of the mouse, Enter must move play on, and not press that button again.
addEventListener(
  "click",
  ({ detail }) => detail && document.activeElement?.matches("#head button, #body button") && focusNow(),
);
addEventListener("beforeprint", () => fill(byId("printed"), session.game.turn && report()));
addEventListener("afterprint", () => fill(byId("printed")));
addEventListener(
  "beforeunload",
  (event) => session.cannotStore && session.game.turn && event.preventDefault(),
);
setInterval(tick, 250);
listenForPlayers();
draw();
restore();
document.fonts.ready.then(fitScene);
