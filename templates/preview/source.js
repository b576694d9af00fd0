// Where the chosen word was typed, with links that open an editor there.
import { byId, choices, element, get, update } from "./dom.js";
import { shownKeys } from "./pages.js";

const [pages, source, editor] = ["pages", "source", "editor"].map(byId);
const encoded = (path) => path.replace(/^\//, "").split("/").map(encodeURIComponent).join("/");
const byPath = (scheme) => (path, line, column) => `${scheme}://file/${encoded(path)}:${line}:${column}`;
const EDITORS = {
  "VS Code": byPath("vscode"),
  VSCodium: byPath("vscodium"),
  Cursor: byPath("cursor"),
  Zed: byPath("zed"),
  TextMate: (path, line, column) =>
    `txmt://open?url=file://${encodeURIComponent(path)}&line=${line}&column=${column}`,
};
const hint = source.firstElementChild;
// The word in the panel outlasts its button, which a save may replace.
let chosen = null;

function aim(link) {
  link.href = EDITORS[editor.value](link.dataset.path, link.dataset.line, link.dataset.column);
  return link;
}

export function editorLink({ label, path, line, column }) {
  if (!path) return element("span", { className: "place" }, label);
  const link = element("a", { className: "place" }, label);
  Object.assign(link.dataset, { path, line, column });
  return aim(link);
}

function copyable(text, what) {
  const button = element("button", { type: "button", className: "copy", ariaLabel: `Copy ${what}` }, "Copy");
  // A line that wraps stays indented, or it would look like a key.
  const lines = text.split(/^/m).map((line) => {
    const made = element("span", {}, line);
    made.style.setProperty("--hang", `${line.search(/\S|$/) + 2}ch`);
    return made;
  });
  return element("div", { className: "copyable" }, element("pre", { tabIndex: 0 }, ...lines), button);
}

function howToChange({ owner, position, lines, command }, isOpen) {
  const step = (...words) => element("p", {}, ...words);
  const steps = [];
  if (lines) {
    const start = position.path ? "Paste this where the link opens" : "Make this file with these lines";
    const advice = /(^|[ {])now: /m.test(lines) ? "the words after “now”" : "it";
    steps.push(step(`${start}, then edit ${advice}:`, editorLink(position)), copyable(lines, "the lines"));
  }
  if (command) {
    const words = lines ? "Or take the whole file" : "Take a copy of the file to edit";
    steps.push(step(`${words}. A copy gets no more fixes.`), copyable(command, "the command"));
  }
  if (!steps.length) steps.push(step("Give a row of your own the same id, in", editorLink(position)));
  const summary = element("summary", {}, `This comes from ${owner}. To change it…`);
  return element("details", { open: isOpen }, summary, ...steps);
}

// The way to change a value is shown at once. That for a text that refers to it, or a template, is folded.
function describe({ role, name, place, override }, index, all) {
  const heading = element("div", {}, role, " ", ...(name ? [element("code", {}, name)] : []));
  const isOpen = index === all.length - 1 && all.every((each) => each.place);
  const parts = [place && editorLink(place), override && howToChange(override, isOpen)];
  return element("li", {}, heading, ...parts.filter(Boolean));
}

export async function showSource(word, { takesFocus, isRenewal }) {
  const page = [...pages.children].indexOf(word.closest("figure"));
  const quoted = element("p", { className: "quoted" }, word.textContent);
  chosen?.word.classList.remove("chosen");
  if (!isRenewal) update(source, [quoted, element("p", { className: "hint" }, "Looking…")]);
  const asked = (chosen = { word, page, search: location.search });
  word.classList.add("chosen");
  const found = await get("source", { ...choices(), pages: shownKeys(), page, word: word.value });
  if (chosen !== asked) return;
  const list = element("ul", {}, ...found.map(describe));
  const answer = found.length ? list : element("p", {}, "This page is out of date.");
  const late = element("p", { className: "hint" }, "These pages are old, so the lines may have moved.");
  const notes = pages.matches(".stale") ? [late] : [];
  update(source, [quoted, answer, ...notes]);
  if (takesFocus) (source.querySelector("a") ?? source).focus();
}

// A save may move the word's line, or the word. The panel goes with the nearest word that reads the same.
export async function renewSource() {
  if (!chosen) return;
  const { word, page, search } = chosen;
  const words = search === location.search ? (pages.children[page]?.querySelectorAll(".word") ?? []) : [];
  const distance = (other) => Math.abs(other.value - word.value);
  const alike = [...words].filter((each) => each.textContent === word.textContent);
  const [nearest] = alike.sort((first, second) => distance(first) - distance(second));
  if (nearest) return showSource(nearest, { isRenewal: true });
  chosen = null;
  source.replaceChildren(hint);
}

const savedEditor = localStorage.getItem("editor");
editor.append(...Object.keys(EDITORS).map((name) => new Option(name, name, false, name === savedEditor)));
editor.addEventListener("change", () => {
  localStorage.setItem("editor", editor.value);
  document.querySelectorAll("a.place").forEach(aim);
});
pages.addEventListener("click", ({ target, detail }) => {
  // A click that came from the keyboard has a `detail` of 0.
  if (target.matches(".word")) showSource(target, { takesFocus: !detail });
});
source.addEventListener("click", async ({ target }) => {
  if (!target.matches(".copy")) return;
  await navigator.clipboard.writeText(target.previousElementSibling.textContent);
  target.textContent = "Copied";
});
source.addEventListener("keydown", ({ key }) => key === "Escape" && chosen?.word.focus());
