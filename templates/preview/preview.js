// Following saves and choices. The pages come first, then what changed, their words and the rest of the pack.
import { byId, choices, element, get } from "./dom.js";
import { outline, showPages, showWords, shownKeys } from "./pages.js";
import { bringIntoSight, rememberPlace, restorePlace } from "./place.js";
import { showProblems } from "./problems.js";
import { followSaves, say, sayDisconnected } from "./saves.js";
import { goToFirstHit, searchAgain, searchAlso } from "./search.js";
import { renewSource } from "./source.js";

const [pickers, pages] = ["pickers", "pages"].map(byId);
let latestRequest = 0;
let shownPickers = "";
// What the outlines of changes are measured from. It outlasts a refresh that a quick second save cuts short.
let settledKeys = [];
// Until a new choice is answered, the other choices may give way to suit it.
let isChoosing = false;

function showPickers(view) {
  // Rebuilding them needlessly would close an open list.
  if (shownPickers === JSON.stringify(view.pickers)) return;
  shownPickers = JSON.stringify(view.pickers);
  const focused = document.activeElement.id;
  pickers.replaceChildren(
    ...view.pickers.map(({ name, title, options, value }) => {
      const offered = options.map(([each, label]) => new Option(label, each, false, each === value));
      const label = element("label", { htmlFor: name }, title);
      const list = element("select", { id: name, name }, ...offered);
      return element("div", { className: "picker" }, label, list);
    }),
  );
  byId(focused)?.focus();
}

// Every choice goes in the address, so that no file added later can become the default.
function pin(view) {
  const picked = view.pickers.filter(({ value }) => value).map(({ name, value }) => [name, value]);
  const unread = view.pickers.length > 1 ? {} : choices(); // a broken game has no pickers of its own yet
  history.replaceState(null, "", `?${new URLSearchParams({ ...unread, ...Object.fromEntries(picked) })}`);
}

async function showChanges(redrawn, isCurrent) {
  const keys = shownKeys();
  if (keys.join() === settledKeys.join()) return;
  const areas = settledKeys.length ? await get("changes", { from: settledKeys, to: keys }) : {};
  if (!isCurrent()) return;
  [...pages.children].forEach((figure) => outline(figure, "change", areas[figure.dataset.key] ?? []));
  const outlined = pages.querySelector(".change") ?? pages.querySelector(".mark");
  const target = outlined ?? (settledKeys.length && redrawn[0]);
  if (target) bringIntoSight(target);
  settledKeys = keys;
}

// Start here comes last, and stands for the pack as a whole.
async function layOutTheRest(view, isCurrent) {
  const components = view.pickers.find(({ name }) => name === "component").options;
  const done = [];
  for (const [component, title] of components) {
    showProblems(view, done, `${done.length} of ${components.length}`);
    const found = await get("layout", { ...choices(), component });
    if (!isCurrent()) return;
    done.push({ component, title, ...found });
    searchAlso(done.at(-1), components);
  }
  showProblems(view, done, "");
}

async function refresh() {
  const isNewChoice = isChoosing;
  const request = ++latestRequest;
  const isCurrent = () => request === latestRequest;
  const isFirst = isNewChoice || !pages.children.length;
  say("Typesetting…");
  const view = await get("view", isNewChoice ? choices() : { ...choices(), keep: "yes" });
  if (!isCurrent()) return;
  isChoosing = false;
  pin(view);
  showPickers(view);
  Object.assign(byId("play"), { hidden: !view.playable, href: `play.html${location.search}` });
  showProblems(view, [], "starting");
  const redrawn = showPages(view);
  if (isFirst) restorePlace();
  await showChanges(redrawn, isCurrent);
  for (const figure of [...pages.children]) if (isCurrent()) await showWords(figure);
  if (!isCurrent()) return;
  await Promise.all([searchAgain(), renewSource()]);
  if (!isCurrent()) return;
  if (isNewChoice) goToFirstHit();
  if (!view.stale) await layOutTheRest(view, isCurrent);
}

function start() {
  const request = latestRequest + 1;
  refresh().catch(() => request === latestRequest && sayDisconnected());
}

function choose(query) {
  rememberPlace();
  history.replaceState(null, "", query);
  pages.replaceChildren();
  [settledKeys, isChoosing] = [[], true];
  start();
}

pickers.addEventListener("change", () => choose(`?${new URLSearchParams(new FormData(pickers))}`));
addEventListener("click", (event) => {
  if (!event.target.matches("a.choice") || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  choose(event.target.search);
  pages.focus();
});
followSaves(start, () => latestRequest++);
