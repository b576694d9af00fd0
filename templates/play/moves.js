// Every move that a facilitator can make.
import { interrupt, mayInterrupt, moveOn } from "./flow.js";
import { bandOf, everyValue, isValid, openOptions, validEntries, valueOf } from "./rules.js";
import { inOrder, putOnStage } from "./stage.js";
import { MINUTE, paused, running, timeLeft } from "./timer.js";
import { begin, enter, follow, pick } from "./turns.js";

/** @typedef {(game: Game, turn: Turn, move: Move, at: number) => false | void} Rule */

/**
 * These move play on. Each gives false, and changes nothing, if the move does not fit.
 * @type {Record<string, Rule>}
 */
export const PLAYS = {
  judge(game, turn, { holds }, at) {
    if (turn.phase !== "judge") return false;
    if (holds) begin(game, turn);
    else moveOn(game, turn, at);
  },
  enter(game, turn, { values }) {
    const entered = turn.step.entries.map((track) => Number(values?.[game.tracks[track].id]));
    if (turn.phase !== "enter" || !isValid(game.tracks, turn.step, game.values, entered)) return false;
    turn.isRead = true;
    enter(game, turn, entered);
  },
  pick(game, turn, move) {
    const option = openOptions(turn.step, game.values).find((each) => each.id === move.option);
    if (turn.phase !== "pick" || !option || option.timeout === "only") return false;
    turn.isRead = true;
    pick(game, turn, option);
  },
  timeout(game, turn) {
    const option = forcedOption(game);
    if (!option) return false;
    if (turn.phase === "enter") enter(game, turn, untouchedEntries(game, turn));
    turn.isRead = turn.isTimedOut = true;
    if (!turn.option) pick(game, turn, option);
  },
  roll(game, turn, { rolled = 0 }) {
    const { roll } = turn;
    if (turn.phase !== "roll" || !roll || !Number.isInteger(rolled) || rolled < 1 || rolled > roll.die)
      return false;
    const added = roll.terms.map((term) => valueOf(term.value, game.values));
    const band = bandOf(
      roll,
      added.reduce((sum, each) => sum + each, rolled),
    );
    Object.assign(turn, { rolled, added, band, isRead: true, phase: band ? "done" : "stuck" });
    game.news.rolledAt = turn;
    if (band) follow(game, turn, band);
  },
  next(game, turn, _, at) {
    if (turn.phase !== "done" || turn.step.isEnding) return false;
    moveOn(game, turn, at);
  },
  interrupt(game, turn, { interruption = 0 }, at) {
    if (!mayInterrupt(game, interruption)) return false;
    interrupt(game, turn, interruption, at);
  },
};

/**
 * These leave play at its step.
 * @type {Record<string, Rule>}
 */
export const ASIDES = {
  draft(game, turn, { track, value = NaN }) {
    const at = turn.step.entries.findIndex((each) => game.tracks[each].id === track);
    if (turn.phase !== "enter" || at < 0) return false;
    if (!everyValue(game.tracks[turn.step.entries[at]]).includes(value)) return false;
    turn.entered[at] = value;
    turn.typingAt = (at + 1) % turn.entered.length;
  },
  vote(_, turn, { seat = 0, choice = null }) {
    if (!turn.step.votesNeeded && turn.step.voteAmong === null) return false;
    if (choice === null) turn.votes.delete(seat);
    else turn.votes.set(seat, choice);
  },
  recount(game, turn) {
    if (turn.phase !== "pick") return false;
    turn.failedVotes.push([...turn.votes.values()]);
    turn.votes.clear();
    if (!turn.step.entries.length) return;
    // The table may enter its numbers afresh before it votes again.
    turn.after = game.values = [...turn.before];
    Object.assign(turn, { phase: "enter", typingAt: 0 });
  },
  correct(game, turn, { track, value = NaN }) {
    const place = game.tracks.findIndex((each) => each.id === track);
    if (place < 0 || !everyValue(game.tracks[place]).includes(value)) return false;
    turn.before[place] = value;
    turn.after = game.values = game.values.map((each, at) => (at === place ? value : each));
  },
  timer(game, _, __, at) {
    if (!game.timer) return false;
    game.timer = (game.timer.since === null ? running : paused)(game.timer, at);
  },
  extend(game, _, __, at) {
    if (!game.timer) return false;
    const left = Math.max(timeLeft(game.timer, at), 0) + MINUTE;
    game.timer = { ...game.timer, left, since: game.timer.since && at };
  },
  show(game, _, { piece: id, face }) {
    const { pieces } = game.pack;
    const piece = pieces.findIndex(
      (each) => each.id === id && [0, game.version.number].includes(each.version),
    );
    const faces = [...(pieces[piece]?.faces.keys() ?? [])].filter((each) => each === (face ?? each));
    if (!faces.length || !pieces[piece].isForTable) return false;
    putOnStage(
      game,
      faces.map((each) => ({ piece, face: each })),
    );
  },
  spread(game) {
    game.stage = inOrder(game.shown.filter((each) => game.pack.pieces[each.piece].kind === "deck"));
  },
};

/**
 * Give the option that the step's timer would force now, if there is one.
 * @type {(game: Game) => Choice | undefined}
 */
export function forcedOption({ turn, values }) {
  const isUndecided = turn?.phase === "enter" || turn?.phase === "pick";
  return isUndecided ? openOptions(turn.step, values).find((each) => each.timeout) : undefined;
}

/**
 * Entries that time cut short stand as they are if they are valid, and else as they started.
 * @type {(game: Game, turn: Turn) => number[]}
 */
function untouchedEntries({ tracks, values }, { step, entered }) {
  const starts = step.entries.map((track) => tracks[track].start);
  const valid = [entered, starts].find((each) => isValid(tracks, step, values, each));
  return valid ?? validEntries(tracks, step, values)[0] ?? starts;
}
