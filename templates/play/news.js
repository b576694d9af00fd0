// What the page has done by itself since the last press, which the table's own board and cards must follow.
import { button } from "./controls.js";
import { element, plain, rich } from "./dom.js";
import { openPiece } from "./look-up.js";
import { icon, labelOf, nameOf, pack, say } from "./pack.js";
import { isProjecting, scrollPlayers } from "./projector.js";
import { act } from "./session.js";
import { includes, isSame } from "./stage.js";

/** @type {(game: Game) => HTMLElement} */
export function news(game) {
  return element("ul", { class: "news" }, comingBack(game), changes(game), reveals(game), scrolling(game));
}

/** @type {(game: Game) => HTMLElement | undefined} */
function comingBack({ news: { backAt }, turn }) {
  if (!backAt) return;
  const name = backAt.place !== turn?.place && (backAt.step.words.title || backAt.step.words.cue);
  return element("li", {}, say("Play goes on from where it stopped."), name && ` (${plain(name)})`);
}

/** @type {(game: Game) => HTMLElement[]} */
function changes({ tracks, values, news: { was } }) {
  const items = tracks.flatMap((track, at) => {
    if (was[at] === values[at] || track.place === "none") return [];
    const [from, to] = [was, values].map((each) => rich(labelOf(track, each[at])));
    const change =
      track.kind === "box" ? [values[at] ? " ✓" : " ✗"] : [": ", from, " → ", element("b", {}, to)];
    return element("li", {}, track.secret && icon("lock"), rich(track.title), change);
  });
  const isOnBoard = tracks.some(
    (each, at) => was[at] !== values[at] && each.place === "board" && !each.secret,
  );
  return isOnBoard ? [element("li", { class: "lead-in" }, say("Move on the board:")), ...items] : items;
}

/**
 * The space bar puts each of them before the players in turn.
 * @type {(game: Game) => HTMLElement[]}
 */
function reveals({ news: { fresh }, stage, turn }) {
  const items = [...new Set(fresh.map((each) => each.piece))].flatMap((piece) => {
    const faces = fresh.filter((each) => each.piece === piece);
    const isWhole = faces.length === pack.pieces[piece].faces.length;
    return (isWhole ? faces.slice(0, 1) : faces).map((shown) => ({ shown, isWhole }));
  });
  const onStage = items.findLastIndex(({ shown }) => includes(stage, shown));
  const waiting = items.filter(({ shown }) => pack.pieces[shown.piece].isForTable && !includes(stage, shown));
  const next = waiting.find((each) => items.indexOf(each) > onStage) ?? waiting[0];
  return items.map((item) => {
    const { shown, isWhole } = item;
    const { id, title, audience, who } = pack.pieces[shown.piece];
    const number = isSame(shown, turn?.step.card) && turn?.step.card?.words?.number;
    const name = number ? say("card %(number)s", { number }) : isWhole ? title : nameOf(shown);
    const face = isWhole ? undefined : shown.face;
    const show = () => act({ do: "show", piece: id, face });
    return element(
      "li",
      {},
      icon("cards"),
      `${audience === "table" ? say("Reveal") : say("%(who)s only", { who })}: `,
      button(name, () => openPiece(shown.piece, face), { class: "link" }),
      isProjecting() &&
        waiting.includes(item) &&
        button(say("Show it"), show, { key: item === next ? "Space" : "" }),
    );
  });
}

/** @type {(game: Game) => HTMLElement | false} */
function scrolling({ stage }) {
  const { kind, slide } = pack.pieces[stage[0]?.piece] ?? {};
  if (!isProjecting() || kind !== "sheet" || slide) return false;
  return element(
    "li",
    { class: "scroll" },
    say("Scroll the players’ window"),
    button("", () => scrollPlayers(-1), { key: "PageUp", "aria-label": say("Up"), id: "up" }),
    button("", () => scrollPlayers(1), { key: "PageDown", "aria-label": say("Down"), id: "down" }),
  );
}
