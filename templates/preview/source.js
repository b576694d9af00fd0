// Where the chosen word was typed, with links that open an editor there.
import { byId, choices, element, get } from "./dom.js";

const [pages, source, editor] = ["pages", "source", "editor"].map(byId);
const byPath = (scheme) => (path, line, column) =>
  `${scheme}://file/${path.replace(/^\//, "").split("/").map(encodeURIComponent).join("/")}:${line}:${column}`;
const EDITORS = {
  "VS Code": byPath("vscode"),
  VSCodium: byPath("vscodium"),
  Cursor: byPath("cursor"),
  Zed: byPath("zed"),
  TextMate: (path, line, column) => `txmt://open?url=file://${encodeURIComponent(path)}&line=${line}&column=${column}`,
};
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

function describe({ role, name, inherited_from, override_in, place }) {
  const parent = place.is_bundled ? `the bundled ${inherited_from}` : inherited_from;
  const inherited = `Inherited from ${parent}. To change it here, give the same key in ${override_in}`;
  const origin = inherited_from ? inherited : place.is_bundled ? "Comes with tablepack" : "";
  const heading = element("div", {}, role, " ", ...(name ? [element("code", {}, name)] : []));
  return element("li", {}, heading, editorLink(place), element("div", { className: "hint" }, origin));
}

export async function showSource(word, { takesFocus }) {
  chosen?.classList.remove("chosen");
  (chosen = word).classList.add("chosen");
  const found = await get("source", { ...choices(), page: word.closest("figure").dataset.key, word: word.value });
  if (chosen !== word) return;
  const answer = found.length ? element("ul", {}, ...found.map(describe)) : element("p", {}, "This page is out of date.");
  source.replaceChildren(element("p", { className: "quoted" }, word.textContent), answer);
  if (takesFocus) (source.querySelector("a") ?? source).focus();
}

editor.append(...Object.keys(EDITORS).map((name) => new Option(name, name, false, name === localStorage.getItem("editor"))));
editor.addEventListener("change", () => {
  localStorage.setItem("editor", editor.value);
  document.querySelectorAll("a.place").forEach(aim);
});
// A click that came from the keyboard has a `detail` of 0.
pages.addEventListener("click", ({ target, detail }) => target.matches(".word") && showSource(target, { takesFocus: !detail }));
source.addEventListener("keydown", ({ key }) => key === "Escape" && chosen?.focus());
