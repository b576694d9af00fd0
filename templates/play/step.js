// The one thing to say or do now, with what has just changed above it and the way on below.
import { button, field } from "./controls.js";
import { controlsFor } from "./deciding.js";
import { rollResult } from "./dice.js";
import { element, plain, rich } from "./dom.js";
import { isSame } from "./game.js";
import { line, lines, prompts } from "./lines.js";
import { noteAt } from "./log.js";
import { icon, labelOf, nameOf, pack, reader, say } from "./pack.js";
import { isProjecting, scrollPlayers } from "./projector.js";
import { act, session, undo } from "./session.js";
import { MINUTE, timeLeft } from "./timer.js";

/** @type {(game: Game, turn: Turn) => HTMLElement[]} */
export function stepView(game, turn) {
  const { step, option, band } = turn;
  const minutes = game.timer ? Math.max(Math.ceil(timeLeft(game.timer, Date.now()) / MINUTE), 0) : undefined;
  const isEntered = !["judge", "enter"].includes(turn.phase);
  const known = turn.before.map((value, track) => {
    const at = step.entries.indexOf(track);
    return at < 0 ? value : isEntered ? turn.entered[at] : undefined;
  });
  const read = reader(game.tracks, known, minutes);
  const readNow = reader(game.tracks, game.values, minutes);
  const { body, primary } = controlsFor(game, turn, turn.phase === "pick" ? readNow : read);
  const outcomes = [option?.outcome, band?.outcome]
    .filter(Boolean)
    .map((each) => line("say", readNow(String(each))));
  const isPast = turn.isRead && Boolean(option || band);
  const said = element(
    "div",
    { class: turn.phase === "judge" ? "words unsure" : "words" },
    lines(step.words, read),
  );
  const controls = body.some(Boolean) && element("div", { class: "controls" }, body);
  const picked =
    option &&
    turn.isRead &&
    element(
      "p",
      { class: "picked" },
      option.letter && !step.byFacilitator && element("b", { class: "letter" }, option.letter),
      turn.isTimedOut && icon("hourglass"),
      readNow(option.title),
    );
  const scene = element(
    "div",
    { class: "scene" },
    game.news.rolledAt && game.news.rolledAt !== turn && rollResult(game.news.rolledAt),
    news(game),
    heading(turn, read),
    turn.phase === "judge"
      ? [line("if", read(String(step.words.when))), controls, said]
      : [
          !isPast && said,
          picked,
          game.news.rolledAt === turn && rollResult(turn),
          element("div", { class: "words" }, outcomes),
          controls,
          !isPast && prompts(step.words, read),
        ],
  );
  return [
    element("section", { id: "now", tabindex: 0, "aria-label": say("Now") }, scene),
    bar(game, turn, primary),
  ];
}

/** @type {(turn: Turn, read: Reader) => HTMLElement} */
function heading(
  {
    step: {
      words: { title, cue, time },
      section,
      isEnding,
    },
  },
  read,
) {
  const name = title || cue;
  const kicker = [name && section, title && cue, time].filter(Boolean).join(" · ");
  return element(
    "div",
    { class: "step-head" },
    element("h2", {}, read(name || section), !name && !section && say("Now")),
    isEnding && element("p", { class: "ending" }, icon("flag"), say("The game ends here.")),
    element("p", {}, read(kicker)),
  );
}

/**
 * List what the page has done by itself since the last press, which the table's own board must follow.
 * @type {(game: Game) => HTMLElement}
 */
function news(game) {
  const { was, fresh, backAt } = game.news;
  const moves = game.tracks.flatMap((track, at) => {
    const [from, to] = [was[at], game.values[at]];
    if (from === to || track.place === "none") return [];
    const change =
      track.kind === "box"
        ? [to ? "✓" : "✗"]
        : [rich(labelOf(track, from)), " → ", element("b", {}, rich(labelOf(track, to)))];
    return element(
      "li",
      { class: "change" },
      track.secret && icon("lock"),
      rich(track.title),
      track.kind === "box" ? " " : ": ",
      change,
    );
  });
  const pieces = [...new Set(fresh.map((each) => each.piece))].flatMap((piece) => {
    const faces = fresh.filter((each) => each.piece === piece);
    const isWhole = faces.length === pack.pieces[piece].faces.length;
    return (isWhole ? faces.slice(0, 1) : faces).map((shown) => handOver(game, shown, isWhole));
  });
  const place =
    backAt && backAt.place !== game.turn?.place && (backAt.step.words.title || backAt.step.words.cue);
  const back =
    backAt && element("li", {}, say("Play goes on from where it stopped."), place && ` (${plain(place)})`);
  const isSheet =
    isProjecting() && game.stage.length === 1 && pack.pieces[game.stage[0].piece].kind === "sheet";
  const scroll =
    isSheet &&
    element(
      "li",
      { class: "scroll" },
      say("Scroll the players’ window"),
      button("", () => scrollPlayers(-1), { key: "PageUp", "aria-label": say("Up"), id: "up" }),
      button("", () => scrollPlayers(1), { key: "PageDown", "aria-label": say("Down"), id: "down" }),
    );
  return element("ul", { class: "news" }, back, moves, pieces, scroll);
}

/** @type {(game: Game, shown: Shown, isWhole: boolean) => HTMLElement} */
function handOver(game, shown, isWhole) {
  const { id, title, isForTable, audience, who } = pack.pieces[shown.piece];
  const number = isSame(shown, game.turn?.step.card) && game.turn?.step.card?.words?.number;
  const name = number ? say("card %(number)s", { number }) : isWhole ? title : nameOf(shown);
  const isAside = isForTable && isProjecting() && !game.stage.some((each) => isSame(each, shown));
  const label = audience === "table" ? say("Hand over") : say("%(who)s only", { who });
  return element(
    "li",
    { class: "piece" },
    icon("cards"),
    `${label}: `,
    element("b", {}, name),
    isAside && button(say("Show it"), () => act({ do: "show", piece: id, face: shown.face })),
  );
}

/** @type {(game: Game, turn: Turn, primary: Controls["primary"]) => HTMLElement} */
function bar(game, turn, primary) {
  const note = noteAt(session.sitting, game, turn);
  const keepNote = () => session.sitting.notes.includes(note) || session.sitting.notes.push(note);
  const hint = {
    placeholder: say("Note for the report"),
    "aria-label": say("Note for the report"),
    "data-key": "+",
    "aria-keyshortcuts": "Plus",
  };
  return element(
    "div",
    { class: "bar" },
    button(say("Undo"), undo, { key: "Backspace", id: "undo" }),
    element(
      "div",
      { class: "keyed" },
      element("kbd", { "aria-hidden": "true" }, "+"),
      field("note", note, "text", { ...hint, oninput: keepNote }),
    ),
    button(primary?.label ?? say("Next"), () => primary?.run(), {
      key: "Enter",
      class: "primary",
      id: "primary",
      disabled: !primary,
    }),
  );
}
