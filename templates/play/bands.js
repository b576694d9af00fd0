// Bold words that open a band's outcome are its name.
import { rich } from "./dom.js";

/** @type {(band: Band) => string} */
export function labelIn({ outcome }) {
  const first = rich(outcome).firstChild;
  return first?.nodeName === "STRONG" ? String(first.textContent).replace(/[\s.:]+$/, "") : "";
}

/** @type {(band: Band) => string} */
export function bandName(band) {
  return [labelIn(band), band.totals].filter(Boolean).join(": ");
}

/**
 * A name by itself is shown with the sum, and is nothing to read out.
 * @type {(band: Band) => boolean}
 */
export function isOnlyNamed(band) {
  return Boolean(labelIn(band)) && rich(band.outcome).childNodes.length === 1;
}
