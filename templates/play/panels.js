// Beside the step: the tracks, the look-up and the players' window, one at a time.
import { button, spaces } from "./controls.js";
import { byId, element, rich } from "./dom.js";
import { lookUp } from "./look-up.js";
import { icon, say } from "./pack.js";
import { act, redraw } from "./session.js";
import { showing } from "./showing.js";

let open = "tracks";

/** @type {(game: Game) => HTMLElement} */
export function panels(game) {
  const names = { tracks: say("Tracks"), "look-up": say("Look up"), players: say("Players’ window") };
  const tabs = Object.entries(names).map(([id, name]) =>
    button(name, () => turnTo(id), {
      id: `tab-${id}`,
      "aria-pressed": String(id === open),
      key: id === "look-up" ? "/" : "",
    }),
  );
  const body = open === "tracks" ? tracks(game) : open === "players" ? showing(game) : lookUp(game);
  return element(
    "aside",
    {},
    element("div", { class: "tabs" }, tabs),
    element("div", { id: "panel", "data-panel": open }, body),
  );
}

/** @type {(id: string) => void} */
function turnTo(id) {
  open = id;
  redraw();
  if (id === "look-up") /** @type {HTMLInputElement} */ (byId("query")).select();
}

/** @type {(game: Game) => (Node | false)[]} */
function tracks(game) {
  /** @type {(wanted: (track: Track) => boolean) => HTMLElement[]} */
  const rows = (wanted) =>
    game.tracks.flatMap((track, at) =>
      wanted(track)
        ? element(
            "div",
            { class: `track ${track.kind}` },
            element("p", {}, track.secret ? icon("lock") : rich(track.icon), rich(track.title)),
            spaces(`track-${at}`, track, game.values[at], (value) =>
              act({ do: "correct", track: track.id, value }),
            ),
          )
        : [],
    );
  // A track that a step enters has its own controls there.
  const isMain = (/** @type {Track} */ track) => track.place === "board" && !track.isEntered;
  const secret = rows((each) => isMain(each) && each.secret);
  const others = rows((each) => !isMain(each));
  return [
    ...rows((each) => isMain(each) && !each.secret),
    secret.length > 0 && element("h2", {}, say("%(who)s only", { who: say("Facilitator") })),
    ...secret,
    element("p", { class: "hint" }, say("The page moves the tracks. To correct one, press its right value.")),
    others.length > 0 &&
      element("details", { id: "other-tracks" }, element("summary", {}, say("Other tracks")), others),
  ];
}
