// One step, taken as far as it goes without the facilitator, in the order that docs/play.md gives.
import { isOnlyNamed } from "./bands.js";
import { moved, openOptions, valueOf, withEntered } from "./rules.js";
import { MINUTE } from "./timer.js";

/** @type {(game: Game, place: number, at: number) => void} */
export function reach(game, place, at) {
  const step = game.version.steps[place];
  const entered = step.entries.map((track) => game.tracks[track].start);
  const [before, after] = [[...game.values], game.values];
  game.turn = {
    place,
    step,
    at,
    phase: "judge",
    before,
    after,
    isRead: false,
    entered,
    typingAt: 0,
    votes: new Map(),
    failedVotes: [],
  };
  if (!step.words.when) begin(game, game.turn);
}

/** @type {(game: Game, turn: Turn) => void} */
export function begin(game, turn) {
  const { step, place } = turn;
  const isTakenUpAgain = game.news.backAt?.place === place && game.timer?.place === place;
  game.line.push(turn);
  if (step.timer && !isTakenUpAgain) {
    game.timer = { place, left: step.timer * MINUTE, since: null, hasStarted: false };
  }
  if (step.isEnding) [game.stage, game.timer] = [[], null];
  if (step.card) game.news.fresh.push({ piece: step.card.piece, face: step.card.face });
  reveal(
    game,
    step.shows.filter((each) => each.track === null),
  );
  turn.phase = "enter";
  if (!step.entries.length) enter(game, turn, []);
}

/** @type {(game: Game, turn: Turn, entered: number[]) => void} */
export function enter(game, turn, entered) {
  const { step } = turn;
  turn.entered = entered;
  game.values = withEntered(step, game.values, entered);
  follow(game, turn, { ...step, shows: step.shows.filter((each) => each.track !== null) });
  turn.phase = "pick";
  const open = openOptions(step, game.values);
  if (!step.options.length) awaitRoll(game, turn, step.roll);
  turn.isWorkedOut = step.byFacilitator && open.length === 1;
  if (turn.isWorkedOut) pick(game, turn, open[0]);
}

/** @type {(game: Game, turn: Turn, option: Choice) => void} */
export function pick(game, turn, option) {
  turn.option = option;
  // The table sees what it picked, even if an exhibit was before it.
  if (turn.step.card && game.pack.pieces[turn.step.card.piece].isForTable)
    game.stage = [{ piece: turn.step.card.piece, face: turn.step.card.face }];
  turn.stage = game.stage;
  if (game.timer?.place === turn.place) game.timer = null;
  follow(game, turn, option);
  awaitRoll(game, turn, option.roll);
}

/**
 * Do what a step, an option or a band does.
 * @type {(game: Game, turn: Turn, result: Result) => void}
 */
export function follow(game, turn, result) {
  turn.after = game.values = moved(game.tracks, game.values, result.effects);
  reveal(game, result.shows);
}

/** @type {(game: Game, turn: Turn, roll: Roll | null) => void} */
function awaitRoll(game, turn, roll) {
  turn.roll = roll && valueOf(roll.if, game.values) ? roll : undefined;
  turn.phase = turn.roll ? "roll" : "done";
}

/** @type {(game: Game, shows: Result["shows"]) => void} */
function reveal(game, shows) {
  for (const { piece, track, faces } of shows) {
    const { kind, faces: all } = game.pack.pieces[piece];
    // Later slides may tell what is still to come.
    const whole = kind === "deck" ? [...all.keys()] : [0];
    const wanted = track !== null ? [faces[game.values[track]]] : faces.length ? faces : whole;
    game.news.fresh.push(...wanted.flatMap((face) => (face === null ? [] : [{ piece, face }])));
  }
}

/**
 * Whether a finished step has anything that the facilitator has yet to read.
 * @type {(game: Game, turn: Turn) => boolean}
 */
export function needsReading(game, { step, option, band, isRead }) {
  if (step.isEnding || [option, band].some((each) => each?.shows.length)) return true;
  if (option?.outcome || (band?.outcome && !isOnlyNamed(band))) return true;
  const { title, text, do: deed, say, then, ask } = step.words;
  const words = [title, text, deed, say, then, ask].join("");
  if (!isRead) return Boolean(words);
  return !step.options.length && asksForEntries(game, step, words);
}

/**
 * Whether some words have a blank that the step's own entries fill.
 * @type {(game: Game, step: Step, html?: Html) => boolean}
 */
export function asksForEntries({ tracks }, step, html = "") {
  return step.entries.some((track) => new RegExp(`data-track="${tracks[track].id}[".]`).test(html));
}
