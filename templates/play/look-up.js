// Finding a rule, a check or a prepared answer in the game's own sheets and cards, without leaving the step.
import { button } from "./controls.js";
import { element, fill, rich } from "./dom.js";
import { arrange, framed } from "./faces.js";
import { drawingOf, nameOf, pack, say } from "./pack.js";
import { isProjecting } from "./projector.js";
import { act } from "./session.js";

const MOST_FOUND = 30;

/** @typedef {Shown & {number: number, heading: string, text: string}} Passage */

const query = element("input", {
  id: "query",
  type: "search",
  autocomplete: "off",
  oninput: () => listFound(),
});
const found = element("ul", { class: "found" });
/** @type {Passage[]} */
let passages = [];
/** @type {Version | undefined} */
let indexed;

/** @type {(game: Game) => Node[]} */
export function lookUp({ version }) {
  if (indexed !== version) {
    indexed = version;
    query.placeholder = query.ariaLabel = say("A rule, a clue or a name");
    passages = piecesIn(version).flatMap((piece) =>
      pack.pieces[piece].faces.flatMap((_, face) => passagesOf({ piece, face })),
    );
    listFound();
  }
  return [query, found];
}

/**
 * List the version's pieces, the facilitator's first.
 * @type {(version: Version) => number[]}
 */
export function piecesIn(version) {
  const isOwn = (/** @type {number} */ piece) => Number(pack.pieces[piece].audience === "facilitator");
  return [...pack.pieces.keys()]
    .filter((piece) => [0, version.number].includes(pack.pieces[piece].version))
    .sort((one, other) => isOwn(other) - isOwn(one));
}

/**
 * Gather a sheet's words into rows and paragraphs. A card or a slide is one passage.
 * @type {(root: Node & ParentNode, isWhole: boolean) => Map<Element | null, string>}
 */
function rowsIn(root, isWhole) {
  const [rows, walker] = [new Map(), document.createTreeWalker(root, NodeFilter.SHOW_TEXT)];
  let lastCell;
  while (walker.nextNode()) {
    const { parentElement: parent, textContent: text } = walker.currentNode;
    if (!parent || parent.closest("title, style")) continue;
    const cell = parent.closest("p, div, td, th, li, dt, dd, h1, h2, h3, h4, text");
    const row = isWhole ? null : (parent.closest("tr, .kit-step") ?? cell);
    const before = rows.get(row) ?? "";
    // A stylesheet may be all that parts a label from its words.
    const gap =
      cell !== lastCell
        ? "\n"
        : /[\p{L}\p{N}]$/u.test(before) && /^[\p{L}\p{N}]/u.test(text ?? "")
          ? " "
          : "";
    if (text?.trim() || rows.has(row)) rows.set(row, `${before}${gap}${text?.replace(/\s+/g, " ")}`);
    lastCell = cell;
  }
  return rows;
}

/** @type {(shown: Shown) => Passage[]} */
function passagesOf(shown) {
  const { kind, faces } = pack.pieces[shown.piece];
  let heading = "";
  return [...rowsIn(rich(pack.texts[faces[shown.face].html]), kind !== "sheet")].map(
    ([row, text], number) => {
      if (row?.matches("h2, h3, h4")) heading = text.trim();
      return { ...shown, number, heading, text: text.replace(/\s*\n\s*/g, "\n").trim() };
    },
  );
}

/** @type {(text: string) => string} */
function folded(text) {
  return text.normalize("NFD").replace(/\p{M}/gu, "").replace(/[‘’]/g, "'").toLowerCase();
}

function listFound() {
  const wanted = folded(query.value).split(/\s+/).filter(Boolean);
  if (!wanted.length) {
    const sheets = indexed ? piecesIn(indexed).filter((piece) => pack.pieces[piece].kind === "sheet") : [];
    return fill(
      found,
      sheets.map((piece) =>
        element(
          "li",
          {},
          button(pack.pieces[piece].title, () => openPiece(piece)),
        ),
      ),
    );
  }
  const hits = passages.filter(
    ({ heading, text }) =>
      wanted.some((word) => folded(text).includes(word)) &&
      wanted.every((word) => folded(`${heading} ${text}`).includes(word)),
  );
  const isPhrase = (/** @type {Passage} */ { text }) => Number(folded(text).includes(wanted.join(" ")));
  const items = hits
    .filter((hit) => hits.find(({ text }) => text === hit.text) === hit)
    .sort((one, other) => isPhrase(other) - isPhrase(one))
    .slice(0, MOST_FOUND)
    .map((hit) => {
      const marked = hit.text
        .split(/(\s+)/)
        .map((word) =>
          wanted.some((each) => folded(word).includes(each)) ? element("mark", {}, word) : word,
        );
      const source = element("small", {}, [nameOf(hit), hit.heading].filter(Boolean).join(" · "));
      return element(
        "li",
        {},
        button([source, ...marked], () => openPiece(hit.piece, hit.face, hit.number)),
      );
    });
  fill(found, items.length ? items : element("li", { class: "hint" }, say("Nothing has those words.")));
}

/**
 * Open a piece over the step: one face of it if that is given, and with one of its passages picked out.
 * @type {(piece: number, face?: number, passage?: number) => void}
 */
export function openPiece(piece, face, passage) {
  const { id, title, faces, kind, isForTable } = pack.pieces[piece];
  const frames = (face === undefined ? [...faces.keys()] : [face]).map((each) =>
    framed(drawingOf({ piece, face: each })),
  );
  const show = () => {
    dialog.close();
    act({ do: "show", piece: id, face });
  };
  // A whole deck or set of slides may hold what is still to come.
  const mayShow = isForTable && isProjecting() && frames.length === 1;
  const stage = element(
    "div",
    { class: "stage", tabindex: 0, autofocus: true, role: "group", "aria-label": title },
    frames,
  );
  const dialog = element(
    "dialog",
    { "aria-label": title, onclose: () => dialog.remove() },
    element(
      "div",
      { class: "buttons" },
      mayShow && button(say("Show it"), show),
      button(say("Close"), () => dialog.close(), { key: "Escape" }),
    ),
    stage,
  );
  document.body.append(dialog);
  dialog.showModal();
  arrange(stage, 0.98);
  document.fonts.ready.then(() => {
    arrange(stage, 0.98);
    const body = frames[0].firstElementChild?.shadowRoot?.querySelector("body");
    const row = body && kind === "sheet" && [...rowsIn(body, false).keys()][passage ?? -1];
    if (!(row instanceof HTMLElement)) return;
    row.style.outline = "2px solid var(--accent-line)";
    row.scrollIntoView({ block: "center" });
  });
}
