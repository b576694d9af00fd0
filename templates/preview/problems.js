// The status, and the faults in view and elsewhere. Only a pack that is wholly laid out can be green.
import { byId, componentLink, counted, element } from "./dom.js";
import { editorLink } from "./source.js";

const [status, problems] = ["status", "problems"].map(byId);
let shown = "";

export function say(text, tone = "") {
  Object.assign(status, { textContent: text, className: tone });
}

// The panel wraps long lines, so the character at fault is marked in place of the caret below it.
function excerpt(line, caret) {
  const at = caret?.indexOf("^");
  return line ? [element("pre", {}, line.slice(0, at), element("mark", {}, line.slice(at, at + 1)), line.slice(at + 1))] : [];
}

function describe({ severity, text, place, elsewhere }) {
  const [heading, , ...rest] = text.split("\n");
  const hint = element("p", {}, rest.pop());
  const link = elsewhere ? [element("div", {}, "In ", componentLink(elsewhere))] : [];
  const parts = [element("strong", {}, heading), ...link, editorLink(place), ...excerpt(...rest), hint];
  return element("article", { className: severity }, ...parts);
}

// `components` are those laid out so far, and `progress` is empty once that is all of them.
export function showProblems(view, components, progress) {
  const others = components.flatMap(({ component, title, problems }) =>
    problems.map((problem) => ({ ...problem, elsewhere: { component, title } })),
  );
  const all = [...view.problems, ...others].filter(({ text }, n, list) => list.findIndex((p) => p.text === text) === n);
  const [errors, warnings] = ["error", "warning"].map((tone) => all.filter(({ severity }) => severity === tone));
  // Rebuilding the list needlessly would take the focus from a link in it.
  if (shown !== (shown = JSON.stringify(all))) problems.replaceChildren(...[...errors, ...warnings].map(describe));
  problems.hidden = !all.length;

  const gone = view.pickers.find((picker) => picker.is_gone);
  const note = view.stale && view.pages.length ? " · showing the last good pages" : "";
  if (gone) say(`${gone.title} “${gone.value}” is gone: bring it back, or choose another${note}`, "error");
  else if (errors.length) say(`${counted(errors.length, "error")}${note}`, "error");
  else if (progress) say(`Laying out the rest: ${progress}`);
  else if (view.draft) say("This draft fits its pages. Builds leave it out", "warning");
  else if (warnings.length) say(`This pack builds, with ${counted(warnings.length, "warning")}`, "warning");
  else say("This pack builds", "good");
}
