// The pictures, and over each an unseen button for every word.
import { byId, element, get, placed } from "./dom.js";

const pages = byId("pages");

function newFigure() {
  const layers = [element("img", { loading: "lazy" }), element("div", { className: "words" })];
  const paper = element("div", { className: "paper" }, ...layers);
  return pages.appendChild(element("figure", {}, paper, element("figcaption", {})));
}

export function outline(figure, className, areas) {
  figure.querySelectorAll(`.${className}`).forEach((old) => old.remove());
  figure.querySelector("img").after(...areas.map((area) => placed(element("div", { className }), area)));
}

export const shownKeys = () => [...pages.children].map((figure) => figure.dataset.key);

// Figures are kept, so that the old picture stays until the new one has loaded. Returns those that differ.
export function showPages(view) {
  pages.classList.toggle("stale", view.stale);
  pages.classList.toggle("empty", !view.pages.length);
  [...pages.children].slice(view.pages.length).forEach((figure) => figure.remove());
  return view.pages.flatMap(({ key, image, pixels: [width, height], caption, marks }, index) => {
    const figure = pages.children[index] ?? newFigure();
    figure.classList.toggle("wide", width > height);
    figure.querySelector("figcaption").textContent = caption;
    outline(figure, "mark", marks);
    if (figure.dataset.key === key) return [];
    figure.dataset.key = key;
    figure.querySelector(".words").replaceChildren();
    Object.assign(figure.querySelector("img"), { width, height, alt: caption, src: image });
    return [figure];
  });
}

export async function showWords(figure) {
  const [key, layer] = [figure.dataset.key, figure.querySelector(".words")];
  if (layer.children.length) return;
  const words = await get(`pages/${key}.json`);
  if (key !== figure.dataset.key || layer.children.length) return;
  layer.append(
    ...words.map(([text, area, , line], index) => {
      const properties = { type: "button", className: "word", value: index, tabIndex: index ? -1 : 0 };
      const word = element("button", properties, text);
      word.dataset.line = line;
      return placed(word, area);
    }),
  );
}

// The word on the next line or the last that lies nearest across the page.
function wordOnLine(word, step) {
  const line = word.parentElement.querySelectorAll(`[data-line="${Number(word.dataset.line) + step}"]`);
  const distance = (other) => Math.abs(other.offsetLeft - word.offsetLeft);
  return [...line].sort((first, second) => distance(first) - distance(second))[0];
}

const MOVES = {
  ArrowRight: (word) => word.nextElementSibling,
  ArrowLeft: (word) => word.previousElementSibling,
  ArrowDown: (word) => wordOnLine(word, 1),
  ArrowUp: (word) => wordOnLine(word, -1),
  Home: (word) => word.parentElement.firstElementChild,
  End: (word) => word.parentElement.lastElementChild,
};

pages.addEventListener("keydown", (event) => {
  if (!event.target.matches(".word") || !(event.key in MOVES) || event.altKey || event.metaKey) return;
  event.preventDefault();
  MOVES[event.key](event.target)?.focus();
});
// Tab enters at the first word in sight, or it would scroll back to the first page.
pages.addEventListener("keydown", (event) => {
  if (event.target !== pages || event.key !== "Tab" || event.shiftKey) return;
  const { top } = pages.getBoundingClientRect();
  const word = [...pages.querySelectorAll(".word")].find((each) => each.getBoundingClientRect().top >= top);
  if (word) event.preventDefault();
  word?.focus({ preventScroll: true });
});
// Each page is one stop for the Tab key, at the word last visited.
pages.addEventListener("focusin", ({ target }) => {
  if (!target.matches(".word")) return;
  target.parentElement.querySelector('[tabindex="0"]').tabIndex = -1;
  target.tabIndex = 0;
});
