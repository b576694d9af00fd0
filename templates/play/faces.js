// Drawing a card, a sheet or a slide from its own markup and stylesheets, which a shadow root keeps to itself.
import { element, rich } from "./dom.js";

/** As in typeset/request.py, in millimetres. */
const BLEED = 4;
/** As in shared/base.css. A screen shows half of it. */
const SHEET_MARGIN = 14;
const PIXELS_IN_MM = 96 / 25.4;
const SHRINKS = [0.94, 0.88, 0.82, 0.76];
const GAP = 12;

/** @type {Map<string, CSSStyleSheet>} */
const sheets = new Map();

/** @type {(css: string) => CSSStyleSheet} */
export function stylesheet(css) {
  const sheet = sheets.get(css) ?? new CSSStyleSheet();
  if (!sheets.has(css)) sheet.replaceSync(css);
  sheets.set(css, sheet);
  return sheet;
}

/**
 * Give the markup that the typesetter was given.
 * @type {(drawing: Drawing) => HTMLElement}
 */
export function markupOf({ id, kind, side, html }) {
  const face = () =>
    element("section", { class: `face ${side} deck-${id}` }, element("div", { class: "trim" }, rich(html)));
  const body =
    kind === "deck"
      ? element("body", { class: "colour deck" }, face())
      : element("body", { class: `colour sheet sheet-${id}` }, rich(html));
  return element("html", { lang: document.documentElement.lang }, body);
}

/**
 * On paper the page gives these sizes. They are set last, so they win.
 * @type {(drawing: Drawing) => string}
 */
export function geometry({ kind, size: [width, height] }) {
  const sized = `width: ${width}mm; box-sizing: border-box; background: #fff; position: relative`;
  if (kind === "sheet")
    return `html { ${sized}; padding: ${SHEET_MARGIN / 2}mm ${SHEET_MARGIN}mm }
      html { margin: 0 -${SHEET_MARGIN / 2}mm } body { position: relative }`;
  // An exhibit that would run on to a second slide makes this one taller.
  if (kind === "slides")
    return `html { ${sized}; min-height: ${height}mm }
      .kit-slide-exhibit { box-sizing: border-box; min-height: ${height}mm; padding: 12mm 18mm 17mm }
      .kit-exhibit-foot { position: absolute; bottom: 4mm }`;
  return `html { ${sized}; height: ${height}mm; overflow: hidden }
    body > .face { position: relative; width: ${width}mm; height: ${height}mm; padding: ${BLEED}mm;
      margin: -${BLEED}mm; box-sizing: content-box }
    .face > .trim { width: ${width}mm; height: ${height}mm; box-sizing: border-box }
    body { position: absolute; inset: 0 }`;
}

/**
 * Give a frame with the face in it. `arrange` sizes it, once it is on the page.
 * @type {(drawing: Drawing) => HTMLElement}
 */
export function framed(drawing) {
  const host = element("div", {
    style: `width: ${drawing.size[0] - (drawing.kind === "sheet" ? SHEET_MARGIN : 0)}mm`,
  });
  const root = host.attachShadow({ mode: "open" });
  const reset =
    "html { all: initial; display: block; text-rendering: geometricPrecision } svg { overflow: hidden }";
  root.adoptedStyleSheets = [reset, ...drawing.styles, geometry(drawing)].map(stylesheet);
  root.append(markupOf(drawing));
  for (const link of root.querySelectorAll("a")) link.removeAttribute("href");
  if (drawing.leastPoints && drawing.kind !== "sheet") {
    requestAnimationFrame(() => document.fonts.ready.then(() => shrinkToFit(root, drawing.leastPoints)));
  }
  return element("div", { class: `frame ${drawing.kind}`, "data-key": drawing.key }, host);
}

/**
 * Scale a box's frames to the largest size at which they all fit in it. One sheet by itself keeps at least
 * `leastShare` of the box's width, and scrolls.
 * @type {(box: HTMLElement, leastShare?: number) => void}
 */
export function arrange(box, leastShare = 0) {
  const hosts = [.../** @type {NodeListOf<HTMLElement>} */ (box.querySelectorAll(".frame > div"))];
  const [width, height] = [
    Math.max(...hosts.map((each) => each.offsetWidth)),
    Math.max(...hosts.map((each) => each.offsetHeight)),
  ];
  const inColumns = (/** @type {number} */ columns) =>
    Math.min(
      (box.clientWidth / columns - GAP) / width,
      (box.clientHeight / Math.ceil(hosts.length / columns) - GAP) / height,
    );
  const isOneSheet = hosts.length === 1 && hosts[0].parentElement?.matches(".sheet");
  const least = isOneSheet ? (leastShare * box.clientWidth - GAP) / width : 0;
  // A token that filled the screen would be no clearer.
  const scale = Math.min(
    Math.max(least, ...hosts.map((_, at) => inColumns(at + 1))),
    innerWidth / PIXELS_IN_MM / 100,
  );
  for (const host of hosts) resize(host, scale);
}

/** @type {(host: HTMLElement, scale: number) => void} */
export function resize(host, scale) {
  host.style.transform = `scale(${scale})`;
  host.parentElement?.setAttribute(
    "style",
    `width: ${host.offsetWidth * scale}px; height: ${host.offsetHeight * scale}px`,
  );
}

/**
 * As typeset/fitting.py does on paper, set the type smaller until no words overlap or leave the face.
 * @type {(root: ShadowRoot, leastPoints: number) => void}
 */
function shrinkToFit(root, leastPoints) {
  const parts = [...root.querySelectorAll("body *")].filter((each) => each instanceof HTMLElement);
  const sizes = parts.map((each) => parseFloat(getComputedStyle(each).fontSize));
  for (const scale of SHRINKS) {
    if (fits(root)) return;
    parts.forEach((part, at) => {
      part.style.fontSize = `${Math.max(sizes[at] * scale, Math.min(sizes[at], leastPoints / 0.75))}px`;
    });
  }
}

/** @type {(root: ShadowRoot) => boolean} */
function fits(root) {
  const [walker, range] = [document.createTreeWalker(root, NodeFilter.SHOW_TEXT), new Range()];
  /** @type {DOMRect[]} */
  const lines = [];
  while (walker.nextNode()) {
    range.selectNodeContents(walker.currentNode);
    if (walker.currentNode.textContent?.trim()) lines.push(...range.getClientRects());
  }
  const { bottom, right } = root.host.getBoundingClientRect();
  /** @type {(one: DOMRect, other: DOMRect) => boolean} */
  const collide = (one, other) =>
    Math.abs(one.y + one.height / 2 - other.y - other.height / 2) < (one.height + other.height) / 3 &&
    Math.min(one.right, other.right) - Math.max(one.left, other.left) > one.height / 4;
  return lines.every(
    (line, at, all) =>
      line.bottom <= bottom && line.right <= right && !all.slice(0, at).some((each) => collide(line, each)),
  );
}
