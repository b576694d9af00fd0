// The link to the players' window. That window is a page with no game in it, which draws what it is sent.
import { byId, element } from "./dom.js";
import { pack, packKey, say } from "./pack.js";
import { redraw, session } from "./session.js";
import { tableView } from "./table-view.js";

/** @type {Window | null} */
let players = null;

export function isProjecting() {
  return players !== null && !players.closed;
}

export function openPlayers() {
  if (isProjecting()) return players?.focus();
  const head = ["policy", "fonts", "common-style", "players-style"].map((id) => byId(id).cloneNode(true));
  const page = element(
    "html",
    { lang: pack.game.language, "data-pack": packKey },
    element("head", {}, element("meta", { charset: "utf-8" }), element("title", {}, pack.game.title), head),
    element("body", {}, element("script", {}, byId("players-script").textContent)),
  );
  page.querySelector("#players-style")?.removeAttribute("media");
  const address = URL.createObjectURL(new Blob([`<!DOCTYPE html>${page.outerHTML}`], { type: "text/html" }));
  if (!window.open(address, "_blank", "popup,width=1280,height=720")) {
    session.notice = say(
      "The browser blocked the players’ window. Allow pop-ups for this page, and try again.",
    );
    redraw();
  }
}

export function project() {
  if (isProjecting()) players?.postMessage({ view: tableView(session.game, session.isPractice) }, "*");
}

/** @type {(direction: 1 | -1) => void} */
export function scrollPlayers(direction) {
  players?.postMessage({ scroll: direction }, "*");
}

/** The players' window calls once a second, so it is found again after this page is reloaded. */
export function listenForPlayers() {
  addEventListener("message", ({ source, data }) => {
    const caller = /** @type {Window | null} */ (source);
    if (caller?.opener !== window || data?.pack !== packKey || (caller === players && !data.isBlank)) return;
    players = caller;
    redraw();
  });
  setInterval(() => {
    if (!players?.closed) return;
    players = null;
    redraw();
  }, 1000);
}
