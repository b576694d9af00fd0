// Searching what is printed, references filled in. Capitals, spaces and punctuation do not count.
import { byId, choices, componentLink, counted, element } from "./dom.js";
import { bringIntoSight } from "./place.js";
import { showSource } from "./source.js";

const [pages, finder, input, found] = ["pages", "finder", "search", "found"].map(byId);
const lettersOf = (text) => text.normalize("NFKC").toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
let others = [];
let hits = [];
let current = -1;

// Each hit is a run of words.
function hitsFor(wanted) {
  const words = [...pages.querySelectorAll(".word")];
  const letters = words.map((word) => lettersOf(word.textContent));
  const owners = letters.flatMap((each, index) => Array(each.length).fill(index));
  // Only letters and digits are left, so nothing needs escaping.
  const matches = [...letters.join("").matchAll(new RegExp(wanted, "g"))];
  return matches.map(({ index }) => words.slice(owners[index], owners[index + wanted.length - 1] + 1));
}

function report() {
  const wanted = lettersOf(input.value);
  if (!wanted) return found.replaceChildren();
  const links = others
    .filter(({ component }) => component !== choices().component)
    .map((each) => [each, each.letters.split(wanted).length - 1])
    .filter(([, count]) => count)
    .map(([each, count]) => element("li", {}, componentLink(each), ` (${count})`));
  const here = `${current < 0 ? "" : `${current + 1} of `}${counted(hits.length, "match", "matches")} here`;
  found.replaceChildren(element("p", {}, here, links.length ? ". Also in:" : ""), element("ul", {}, ...links));
}

export function searchAgain() {
  const wanted = lettersOf(input.value);
  hits.flat().forEach((word) => word.classList.remove("hit"));
  [hits, current] = [wanted ? hitsFor(wanted) : [], -1];
  hits.flat().forEach((word) => word.classList.add("hit"));
  report();
}

export function goToFirstHit() {
  if (hits.length && current < 0) bringIntoSight(hits[0][0]);
}

export function searchAlso(components) {
  others = components.map((each) => ({ ...each, letters: lettersOf(each.text) }));
  report();
}

function step(by) {
  if (!hits.length) return;
  current = (Math.max(current, by < 0 ? 0 : -1) + by + hits.length) % hits.length;
  bringIntoSight(hits[current][0]);
  showSource(hits[current][0], { takesFocus: false });
  report();
}

input.addEventListener("input", () => {
  searchAgain();
  goToFirstHit();
});
input.addEventListener("keydown", ({ key, shiftKey }) => key === "Enter" && step(shiftKey ? -1 : 1));
finder.addEventListener("submit", (event) => event.preventDefault());
addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.target.matches("#search, select")) return;
  event.preventDefault();
  input.focus();
  input.select();
});
