// An inject and a track, each set large for a projector.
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

/** @type {(track: BoardTrack) => HTMLElement} */
export function track({ title, icon, kind, labels, at, hasMoved }) {
  const classes = `track ${kind}${hasMoved ? " moved" : ""}`;
  if (kind === "box")
    return element(
      "p",
      { class: classes },
      element("b", { class: at ? "here" : "" }, at ? "✓" : ""),
      element("span", {}, rich(title)),
    );
  const spaces = labels
    .map((_, place) => element("i", { class: place === at ? "here" : place < at ? "behind" : "" }))
    .slice(labels[0] === "0" ? 1 : 0);
  return element(
    "div",
    { class: classes },
    element("p", {}, rich(icon), element("span", {}, rich(title)), element("b", {}, rich(labels[at]))),
    labels.length <= 24 && element("div", { class: "gauge" }, spaces),
  );
}
