// The game that Python put in the page, with its words and its pictures.
import { byId, element, rich } from "./dom.js";

/** @type {Pack} */
export const pack = JSON.parse(byId("pack").textContent ?? "");
/** @type {Record<string, string>} */
const pictures = JSON.parse(byId("pictures").textContent ?? "");

/** A filled blank of up to this many characters stands out. A longer one is a line in its own right. */
const BRIEF = 60;

/** Games are kept under this, so that two packs, or two tables of an event, never mix. */
export const packKey = JSON.stringify([
  pack.game.id,
  pack.game.variant,
  pack.game.language,
  pack.game.pack_code,
  pack.event,
]);

/**
 * Translate one of tablepack's own phrases. Python finds each by the string that follows `say(`.
 * @type {(phrase: string, values?: Record<string, string | number>) => string}
 */
export function say(phrase, values = {}) {
  return (pack.phrases[phrase] ?? phrase).replace(/%\((\w+)\)s/g, (_, name) => String(values[name]));
}

/** @type {(text: string) => string} */
export function withPictures(text) {
  return text.replace(/asset:[0-9a-f]{64}/g, (address) => pictures[address] ?? address);
}

/** @type {(name: string) => Node} */
export function icon(name) {
  return rich(pack.icons[name]);
}

/** @type {(track: Track, value: number) => Html} */
export function labelOf(track, value) {
  return track.kind === "box" ? (value ? "✓" : "–") : track.labels[value - track.min];
}

/**
 * List the tracks that belong in the heading. A count that has yet to start is left out.
 * @type {(tracks: Track[], values: number[]) => {title: Html, label: Html, secret: boolean}[]}
 */
export function counters(tracks, values) {
  return tracks.flatMap((track, at) => {
    const isShown = track.place === "heading" && (track.kind !== "number" || values[at] !== 0);
    return isShown ? [{ title: track.title, label: labelOf(track, values[at]), secret: track.secret }] : [];
  });
}

/** @type {(html: Html) => DocumentFragment} */
export function words(html) {
  const fragment = rich(withPictures(html));
  for (const link of fragment.querySelectorAll("a")) link.replaceWith(...link.childNodes);
  return fragment;
}

/**
 * Read words with each blank filled whose track has a value here.
 * @type {(tracks: Track[], values: (number | undefined)[], minutesLeft?: number) => Reader}
 */
export function reader(tracks, values, minutesLeft) {
  /** @type {(id: string, field?: string) => Html | undefined} */
  const known = (id, field) => {
    const place = tracks.findIndex((track) => track.id === id);
    const [track, value] = [tracks[place], values[place]];
    if (!track) return minutesLeft?.toString();
    if (value !== undefined) return field ? track.fields[field]?.[value] : labelOf(track, value);
  };
  return (html) => {
    const fragment = words(html);
    for (const blank of fragment.querySelectorAll("[data-track]")) {
      const [id, field] = String(blank.getAttribute("data-track")).split(".");
      const filling = known(id, field);
      if (filling === undefined) continue;
      blank.replaceWith(element("span", { class: filling.length <= BRIEF && "filled" }, words(filling)));
    }
    return fragment;
  };
}

/** @type {(shown: Shown) => string} */
export function faceName({ piece, face }) {
  const { name, html } = pack.pieces[piece].faces[face];
  return name || rich(pack.texts[html]).querySelector("h1")?.textContent || String(face + 1);
}

/** @type {(shown: Shown) => string} */
export function nameOf({ piece, face }) {
  const { title, faces } = pack.pieces[piece];
  return faces.length > 1 ? `${title}: ${faceName({ piece, face })}` : title;
}

/** @type {(shown: Shown, side?: "front" | "back") => Drawing} */
export function drawingOf({ piece, face }, side = "front") {
  const { id, title, kind, size, leastPoints, styles, faces } = pack.pieces[piece];
  const html = withPictures(pack.texts[side === "back" ? Number(faces[face].back) : faces[face].html]);
  const sheets = styles.map((each) => withPictures(pack.texts[each]));
  return {
    key: `${performance.timeOrigin}-${piece}-${face}`,
    title,
    id,
    kind,
    size,
    leastPoints,
    side,
    html,
    styles: sheets,
  };
}
