// A game is a list of moves, replayed. That one mechanism gives undo, reload, the log and the line played.
import { arrive, settle } from "./flow.js";
import { ASIDES, PLAYS } from "./moves.js";
import { putOnStage } from "./stage.js";

/**
 * Play moves until one does not fit, and say how many did. Play starts with the first.
 * @type {(pack: Pack, version: Version, moves: Move[]) => {game: Game, played: number}}
 */
export function replay(pack, version, moves) {
  const { tracks } = version;
  const values = tracks.map((track) => track.start);
  const news = { was: values, fresh: [] };
  /** @type {Game} */
  const game = {
    pack,
    version,
    tracks,
    values,
    turn: null,
    line: [],
    held: null,
    timer: null,
    news,
    shown: [],
    stage: [],
  };
  const unfit = moves.findIndex((move) => !made(game, move));
  return { game, played: unfit < 0 ? moves.length : unfit };
}

/** @type {(game: Game, move: Move) => boolean} */
function made(game, move) {
  const { turn, news } = game;
  const at = Number(move?.at);
  if (!Number.isFinite(at) || (turn ? move.step !== turn.step.id : move.do !== "start")) return false;
  if (turn && Object.hasOwn(ASIDES, move.do)) return ASIDES[move.do](game, turn, move, at) !== false;
  game.news = { was: game.values, fresh: [] };
  if (!turn) arrive(game, 0, at);
  else if (!Object.hasOwn(PLAYS, move.do) || PLAYS[move.do](game, turn, move, at) === false) {
    game.news = news;
    return false;
  }
  settle(game, at);
  putOnStage(
    game,
    game.news.fresh.filter((each) => game.pack.pieces[each.piece].isForTable),
  );
  return true;
}
