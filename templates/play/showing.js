// The facilitator's hold on the players' window, and the cards that are saved to send to one player.
import { button } from "./controls.js";
import { byId, download, element } from "./dom.js";
import { geometry, markupOf } from "./faces.js";
import { piecesIn } from "./look-up.js";
import { drawingOf, faceName, nameOf, pack, say } from "./pack.js";
import { isProjecting, openPlayers } from "./projector.js";
import { act } from "./session.js";
import { includes } from "./stage.js";

/** A saved card has this many pixels to the millimetre, so that it is sharp on a phone. */
const SAVED_PIXELS = 12;

export function windowButton() {
  return isProjecting()
    ? element("p", { class: "verdict" }, `✓ ${say("The players’ window is open.")}`)
    : button(say("Open the players’ window"), openPlayers, { id: "open-players" });
}

/** @type {(game: Game) => (Node | false)[]} */
export function showing(game) {
  /** @type {(shown: Shown, label: string) => HTMLElement} */
  const show = (shown, label) =>
    button(label, () => act({ do: "show", piece: pack.pieces[shown.piece].id, face: shown.face }), {
      id: `show-${shown.piece}-${shown.face}-${label.length}`,
      "aria-pressed": String(includes(game.stage, shown)),
    });
  const unshown = piecesIn(game.version).filter((piece) => pack.pieces[piece].isForTable);
  const hasCards = game.shown.filter((each) => pack.pieces[each.piece].kind === "deck").length > 1;
  return [
    windowButton(),
    hasCards && button(say("Lay out all the cards so far"), () => act({ do: "spread" }), { id: "spread" }),
    game.shown.length > 0 && element("h2", {}, say("Shown so far")),
    element(
      "div",
      { class: "list" },
      game.shown.toReversed().map((each) => show(each, nameOf(each))),
    ),
    element(
      "details",
      { id: "reveal" },
      element("summary", {}, say("Show something else")),
      element(
        "div",
        { class: "list" },
        unshown.map((piece) => eachFace(piece, "reveal", show)),
      ),
    ),
    cardsToSend(game.version),
  ];
}

/** @type {(piece: number, list: string, make: (shown: Shown, label: string) => HTMLElement) => HTMLElement} */
function eachFace(piece, list, make) {
  const { title, faces } = pack.pieces[piece];
  if (faces.length === 1) return make({ piece, face: 0 }, title);
  return element(
    "details",
    { id: `${list}-${piece}` },
    element("summary", {}, title),
    element(
      "div",
      { class: "list" },
      faces.map((_, face) => make({ piece, face }, faceName({ piece, face }))),
    ),
  );
}

/** @type {(version: Version) => HTMLElement | false} */
export function cardsToSend(version) {
  const decks = piecesIn(version).filter((piece) => pack.pieces[piece].isToSend);
  return (
    decks.length > 0 &&
    element(
      "details",
      { id: "send" },
      element("summary", {}, say("Save a card to send to one player")),
      element(
        "div",
        { class: "list" },
        decks.map((piece) => eachFace(piece, "send", (shown, label) => button(label, () => saveCard(shown)))),
      ),
    )
  );
}

/**
 * Save a card as a picture, which any chat shows. Its back comes too, if that is its own.
 * @type {(shown: Shown) => Promise<void>}
 */
async function saveCard(shown) {
  const {
    size: [width, height],
    faces,
  } = pack.pieces[shown.piece];
  const sides = [
    drawingOf(shown),
    ...(faces[shown.face].back === undefined ? [] : [drawingOf(shown, "back")]),
  ];
  const canvas = element("canvas", {
    width: width * sides.length * SAVED_PIXELS,
    height: height * SAVED_PIXELS,
  });
  for (const [at, side] of sides.entries()) {
    const markup = markupOf(side);
    markup.prepend(element("style", {}, byId("fonts").textContent, side.styles, geometry(side)));
    const inner = new XMLSerializer().serializeToString(markup);
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}mm" height="${height}mm">
      <foreignObject width="100%" height="100%">${inner}</foreignObject></svg>`;
    const picture = element("img", { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
    await picture.decode();
    canvas
      .getContext("2d")
      ?.drawImage(picture, at * width * SAVED_PIXELS, 0, width * SAVED_PIXELS, canvas.height);
  }
  canvas.toBlob(
    (png) =>
      png &&
      download(
        `${nameOf(shown)
          .match(/[\p{L}\p{N}]+/gu)
          ?.join("-")}.png`,
        png,
      ),
  );
}
