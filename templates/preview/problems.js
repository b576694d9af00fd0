// The status, and the faults in view and elsewhere. Only a pack that is wholly laid out can be green.
import { byId, choiceLink, choices, counted, element, update } from "./dom.js";
import { say } from "./saves.js";
import { editorLink } from "./source.js";

const problems = byId("problems");

// The panel wraps long lines, so the character at fault is marked in place of the caret below it.
function excerpt(line, caret) {
  const at = caret?.indexOf("^");
  if (!line) return [];
  const marked = element("mark", {}, line.slice(at, at + 1));
  return [element("pre", {}, line.slice(0, at), marked, line.slice(at + 1))];
}

function mapLink(map) {
  const isInView = Object.entries(map).every(([name, value]) => choices()[name] === value);
  const words = isInView ? "It is marked on this map." : choiceLink(map, "Show it on the story map");
  return element("p", { className: "to-map" }, words);
}

function describe({ severity, text, place, elsewhere, map }) {
  const [heading, , ...rest] = text.split("\n");
  const hint = element("p", {}, rest.pop());
  const { component, title } = elsewhere ?? {};
  const link = elsewhere ? [element("div", {}, "In ", choiceLink({ component }, title))] : [];
  const parts = [element("strong", {}, heading), ...link, editorLink(place), ...excerpt(...rest), hint];
  return element("article", { className: severity }, ...parts, ...(map ? [mapLink(map)] : []));
}

// `components` are those laid out so far, and `progress` is empty once that is all of them.
export function showProblems(view, components, progress) {
  const others = components.flatMap(({ component, title, problems }) =>
    problems.map((problem) => ({ ...problem, elsewhere: { component, title } })),
  );
  const isFirst = ({ text }, index, list) => list.findIndex((each) => each.text === text) === index;
  const all = [...view.problems, ...others].filter(isFirst);
  const [errors, warnings] = ["error", "warning"].map((tone) => all.filter((each) => each.severity === tone));
  update(problems, [...errors, ...warnings].map(describe));
  problems.hidden = !all.length;

  const gone = view.pickers.find((picker) => picker.is_gone);
  const note = view.stale && view.pages.length ? " · showing the last good pages" : "";
  const advice = "bring it back, or choose another";
  if (gone) say(`${gone.title} “${gone.value}” is gone: ${advice}${note}`, "error");
  else if (errors.length) say(`${counted(errors.length, "error")}${note}`, "error");
  else if (progress) say(`Laying out the rest: ${progress}`);
  else if (view.draft) say("This draft fits its pages. Builds leave it out", "warning");
  else if (warnings.length) say(`This pack builds, with ${counted(warnings.length, "warning")}`, "warning");
  else say("This pack builds", "good");
}
