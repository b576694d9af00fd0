// The one thing to say or do now, with what has just changed above it and the way on below.
import { button, noteField } from "./controls.js";
import { controlsFor } from "./deciding.js";
import { rollResult } from "./dice.js";
import { element } from "./dom.js";
import { line, lines, picked, prompts } from "./lines.js";
import { news } from "./news.js";
import { noteAt } from "./notes.js";
import { icon, reader, say } from "./pack.js";
import { session, undo } from "./session.js";
import { MINUTE, timeLeft } from "./timer.js";
import { asksForEntries } from "./turns.js";

/** @type {(game: Game, turn: Turn) => HTMLElement[]} */
export function stepView(game, turn) {
  const { step, option, band, phase } = turn;
  const { rolledAt } = game.news;
  const [read, readNow] = readers(game, turn);
  const { body, primary } = controlsFor(game, turn, phase === "pick" ? readNow : read);
  const controls = body.some(Boolean) && element("div", { class: "controls" }, body);
  const said = (/** @type {string} */ look) => element("div", { class: look }, lines(step.words, read));
  const scene = element(
    "div",
    { class: "scene" },
    rolledAt && rolledAt !== turn && rollResult(rolledAt),
    news(game),
    heading(step, read),
  );
  const add = (/** @type {(Node | false | undefined)[]} */ ...parts) =>
    scene.append(...parts.filter((each) => each instanceof Node));
  if (phase === "judge") {
    add(line("if", read(String(step.words.when))), controls, said("words waiting"));
  } else if (phase === "enter" && asksForEntries(game, step, step.words.say)) {
    add(controls, said("words waiting"));
  } else {
    const isPast = turn.isRead && Boolean(option || band);
    const outcomes = [option, band].flatMap((each) =>
      each?.outcome ? line("say", readNow(each.outcome)) : [],
    );
    add(!isPast && said("words"), picked(turn, readNow), rolledAt === turn && rollResult(turn));
    add(element("div", { class: "words" }, outcomes), controls, !isPast && prompts(step.words, read));
  }
  return [
    element("section", { id: "now", tabindex: 0, "aria-label": say("Now") }, scene),
    bar(game, turn, primary),
  ];
}

/**
 * A step's own words come before its effects, and an outcome comes after them.
 * @type {(game: Game, turn: Turn) => Reader[]}
 */
function readers({ tracks, values, timer }, { step, before, entered, phase }) {
  const minutes = timer ? Math.max(Math.round(timeLeft(timer, Date.now()) / MINUTE), 0) : undefined;
  const isEntered = phase !== "judge" && phase !== "enter";
  const known = before.map((value, track) => {
    const at = step.entries.indexOf(track);
    return at < 0 ? value : isEntered ? entered[at] : undefined;
  });
  return [reader(tracks, known, minutes), reader(tracks, values, minutes)];
}

/** @type {(step: Step, read: Reader) => HTMLElement} */
function heading({ words, section, isEnding }, read) {
  const [name, ...rest] = [words.title, words.cue, section].filter(Boolean);
  return element(
    "div",
    { class: "step-head" },
    element("h2", {}, name ? read(name) : say("Now")),
    isEnding && element("p", { class: "ending" }, icon("flag"), say("The game ends here.")),
    element("p", {}, read([...rest, words.time].filter(Boolean).join(" · "))),
  );
}

/** @type {(game: Game, turn: Turn, primary: Controls["primary"]) => HTMLElement} */
function bar(game, turn, primary) {
  const key = { "data-key": "+", "aria-keyshortcuts": "Plus" };
  const note = noteField("note", noteAt(session.sitting, game, turn), say("Note for the report"), key);
  const onward = { key: "Enter", class: "primary", id: "primary", disabled: !primary };
  return element(
    "div",
    { class: "bar" },
    button(say("Undo"), undo, { key: "Backspace", id: "undo" }),
    element("div", { class: "keyed" }, element("kbd", { "aria-hidden": "true" }, "+"), note),
    button(primary?.label ?? say("Next"), () => primary?.run(), onward),
  );
}
