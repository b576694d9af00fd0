// An inject, set wide and large for a projector.
import { element, rich } from "./dom.js";

/** @type {(card: NonNullable<TableView["card"]>) => HTMLElement} */
export function bigCard({ number, title, time, icon, route, text, ask, offers }) {
  const options = offers.map((offer) =>
    element(
      "li",
      { class: offer.state },
      element("b", { class: "letter" }, offer.letter),
      element(
        "div",
        {},
        element("b", {}, rich(offer.title)),
        offer.text && element("p", {}, rich(offer.text)),
        offer.ifText && element("p", { class: "only" }, rich(offer.ifText)),
      ),
    ),
  );
  return element(
    "article",
    { class: "big-card" },
    element(
      "div",
      { class: "card-head" },
      element("b", { class: "card-number" }, number),
      element("div", {}, time && element("p", {}, rich(time)), element("h2", {}, rich(title))),
      rich(icon),
    ),
    element(
      "div",
      { class: "card-text" },
      route.length > 0 &&
        element(
          "p",
          { class: "route" },
          route.map(([label, who]) => element("span", {}, element("b", {}, rich(label)), " ", rich(who))),
        ),
      rich(text),
    ),
    (ask.length > 0 || options.length > 0) &&
      element(
        "div",
        { class: "card-decide" },
        ask.map((question) => element("p", { class: "ask" }, rich(question))),
        options.length > 0 && element("ul", { class: `of-${options.length}` }, options),
      ),
  );
}

/**
 * Set a box in the largest type at which all of it shows. Its stylesheet multiplies by `--fit`.
 * @type {(box: HTMLElement | null) => void}
 */
export function fitType(box) {
  for (let share = 1; box && share > 0.3; share -= 0.04) {
    box.style.setProperty("--fit", String(share));
    if (box.scrollHeight <= box.clientHeight && box.scrollWidth <= box.clientWidth) return;
  }
}
