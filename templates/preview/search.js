// Searching what is printed, references filled in. Capitals, spaces and punctuation do not count.
import { byId, choiceLink, choices, counted, element, get, update } from "./dom.js";
import { shownKeys } from "./pages.js";
import { bringIntoSight } from "./place.js";
import { showSource } from "./source.js";

const [pages, finder, input, tally, elsewhere] = ["pages", "finder", "search", "tally", "also"].map(byId);
// Going through capitals makes ß and SS the same, and the two small sigmas.
const lettersOf = (text) => text.normalize("NFKC").toLowerCase().toUpperCase().replace(/[^\p{L}\p{N}]/gu, "");
// Each component's letters stay until it is laid out again, so that its link does not come and go.
let others = new Map();
let reading = { of: "", order: null };
let hits = [];
let current = -1;

// The labels and running heads between two pages come last, so a phrase is found across a page break.
async function wordsInReadingOrder() {
  const query = { ...choices(), pages: shownKeys() };
  const of = JSON.stringify(query);
  if (reading.of !== of) reading = { of, order: get("order", query) };
  const order = await reading.order;
  const words = [...pages.children].map((figure) => figure.querySelector(".words").children);
  return order.map(([page, word]) => words[page]?.[word]).filter(Boolean);
}

// Each hit is a run of words.
function hitsFor(wanted, words) {
  const letters = words.map((word) => lettersOf(word.textContent));
  const owners = letters.flatMap((each, index) => Array(each.length).fill(index));
  // Only letters and digits are left, so nothing needs escaping.
  const matches = [...letters.join("").matchAll(new RegExp(wanted, "g"))];
  return matches.map(({ index }) => words.slice(owners[index], owners[index + wanted.length - 1] + 1));
}

function report() {
  const wanted = lettersOf(input.value);
  const links = [...others].flatMap(([component, { title, letters }]) => {
    const count = wanted && component !== choices().component ? letters.split(wanted).length - 1 : 0;
    return count ? [element("li", {}, choiceLink({ component }, title), ` (${count})`)] : [];
  });
  const here = `${current < 0 ? "" : `${current + 1} of `}${counted(hits.length, "match", "matches")} here`;
  tally.textContent = wanted ? `${here}${links.length ? ". Also in:" : ""}` : "";
  update(elsewhere, links);
}

export async function searchAgain() {
  const words = lettersOf(input.value) ? await wordsInReadingOrder() : [];
  const wanted = lettersOf(input.value);
  hits.flat().forEach((word) => word.classList.remove("hit"));
  [hits, current] = [wanted ? hitsFor(wanted, words) : [], -1];
  hits.flat().forEach((word) => word.classList.add("hit"));
  report();
}

export function goToFirstHit() {
  if (hits.length && current < 0) bringIntoSight(hits[0][0]);
}

// `components` are all of the pack's, each as its name and its title.
export function searchAlso({ component, text }, components) {
  const lettersIn = (name) => (name === component ? lettersOf(text) : (others.get(name)?.letters ?? ""));
  others = new Map(components.map(([name, title]) => [name, { title, letters: lettersIn(name) }]));
  report();
}

function step(by) {
  if (!hits.length) return;
  current = (Math.max(current, by < 0 ? 0 : -1) + by + hits.length) % hits.length;
  bringIntoSight(hits[current][0]);
  showSource(hits[current][0], { takesFocus: false });
  report();
}

let typing = null;
input.addEventListener("input", () => (typing = searchAgain().then(goToFirstHit)));
input.addEventListener("keydown", async ({ key, shiftKey }) => {
  if (key !== "Enter") return;
  await typing;
  step(shiftKey ? -1 : 1);
});
finder.addEventListener("submit", (event) => event.preventDefault());
addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.target.matches("#search, select")) return;
  event.preventDefault();
  input.focus();
  input.select();
});
