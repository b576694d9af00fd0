// From one step to the next, and into and out of an interruption.
import { PAST_THE_END, RESUME, destination, valueOf } from "./rules.js";
import { paused, running } from "./timer.js";
import { needsReading, reach } from "./turns.js";

/** Only a track that was corrected by hand can lead into a loop that never needs the facilitator. */
const MOST_UNATTENDED = 10_000;

/**
 * Go to a step, or else the first after it whose condition holds.
 * @type {(game: Game, place: number, at: number) => void}
 */
export function arrive(game, place, at) {
  const { steps } = game.version;
  while (place >= 0 && !valueOf(steps[place].if, game.values)) {
    place = crossing(game, steps[place], steps[place].below, at);
  }
  if (place >= 0) reach(game, place, at);
  else if (game.turn) game.turn.phase = "stuck";
}

/** @type {(game: Game, turn: Turn, at: number) => void} */
export function moveOn(game, turn, at) {
  const to = turn.phase === "judge" ? turn.step.below : leave(game, turn, at);
  arrive(game, crossing(game, turn.step, to, at), at);
}

/**
 * Pass every step that needs nothing of the facilitator.
 * @type {(game: Game, at: number) => void}
 */
export function settle(game, at) {
  for (let passed = 0; game.turn?.phase === "done" && !needsReading(game, game.turn); passed++) {
    if (passed < MOST_UNATTENDED) moveOn(game, game.turn, at);
    else game.turn.phase = "stuck";
  }
}

/**
 * An interruption comes after a finished step. It comes before one that has something still to decide,
 * or whose own effects shut it, such as a last call. That step is played again afterwards.
 * @type {(game: Game, number: number) => "after" | "before" | false}
 */
export function mayInterrupt({ turn, version, values }, number) {
  const interruption = version.interruptions[number];
  if (!turn || !interruption || turn.step.interrupts || turn.step.isEnding || turn.phase === "stuck")
    return false;
  if (turn.phase === "done") {
    if (version.steps[destination(turn)]?.interrupts) return false;
    if (valueOf(interruption.if, values)) return "after";
    if (turn.isRead) return false;
  }
  return Boolean(valueOf(interruption.if, turn.before)) && "before";
}

/** @type {(game: Game, turn: Turn, number: number, at: number) => void} */
export function interrupt(game, turn, number, at) {
  const isDone = mayInterrupt(game, number) === "after";
  if (!isDone) {
    game.news.was = game.values = [...turn.before];
    game.line = game.line.filter((each) => each !== turn);
  }
  hold(game, turn, isDone ? leave(game, turn, at) : turn.place, at);
  arrive(game, game.version.interruptions[number].first, at);
}

/**
 * A card's timer ends with it, and a row's starts as the row is left.
 * @type {(game: Game, turn: Turn, at: number) => number}
 */
function leave(game, turn, at) {
  const { timer } = game;
  if (timer?.place === turn.place) {
    game.timer = turn.step.isInject ? null : timer.hasStarted ? timer : running(timer, at);
  }
  return destination(turn);
}

/** @type {(game: Game, turn: Turn, returnsTo: number, at: number) => void} */
function hold(game, turn, returnsTo, at) {
  const wasRunning = Boolean(game.timer && game.timer.since !== null);
  game.timer &&= paused(game.timer, at);
  game.held = { returnsTo, turn, timer: game.timer, wasRunning, stage: game.stage };
}

/**
 * This is `leaving` in play/rules.py.
 * @type {(game: Game, step: Step, to: number, at: number) => number}
 */
function crossing(game, step, to, at) {
  const { held, turn } = game;
  const goesInside = to >= 0 && game.version.steps[to].interrupts;
  if (goesInside && !step.interrupts && turn) hold(game, turn, step.below, at);
  if (goesInside || !step.interrupts || !held) return to;
  const timer = game.timer?.place === held.timer?.place ? game.timer : held.timer;
  game.timer = timer && held.wasRunning ? running(timer, at) : timer;
  game.held = null;
  if (to !== RESUME && to !== PAST_THE_END) return to;
  game.stage = held.stage;
  game.news.backAt = held.turn;
  return held.returnsTo;
}
