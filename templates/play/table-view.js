// All that the players' window is sent. Nothing goes in here that a component of the table's does not print.
import { element } from "./dom.js";
import { counters, pack, reader, say, withPictures } from "./pack.js";
import { tracksIn, valueOf, withEntered } from "./rules.js";
import { inOrder, isSame } from "./stage.js";
import { forTable } from "./table-faces.js";

/** @type {(game: Game, isPractice: boolean) => TableView} */
export function tableView(game, isPractice) {
  const { turn } = game;
  const values = turn?.phase === "enter" ? withEntered(turn.step, game.values, turn.entered) : game.values;
  const board = turn
    ? [...game.tracks.entries()].filter(([, track]) => track.place === "board" && !track.secret)
    : [];
  const cover = pack.cover === null ? [] : [{ piece: pack.cover, face: 0 }];
  const card = cardOnStage(game);
  const decided = game.line.findLast((each) => each.option?.letter && isPublic(each));
  const isOnStage = decided?.step.votesNeeded && decided.stage === game.stage;
  return {
    title: pack.game.title,
    labels: pack.game.labels,
    notice: [isPractice && say("Practice"), pack.marking].filter(Boolean).join(" · "),
    logo: withPictures(pack.logo),
    phrases: {
      fullScreen: say("Full screen"),
      close: say("Close"),
      paused: say("Paused"),
      timeUp: say("Time is up"),
      board: say("Board"),
      shown: say("Shown so far"),
    },
    heading: turn
      ? counters(game.tracks, values)
          .filter((each) => !each.secret)
          .map(({ title, label }) => ({ title, label }))
      : [],
    board: board.map(([at, { title, icon, kind, labels, min }]) => ({
      title,
      icon,
      kind,
      labels,
      at: values[at] - min,
      hasMoved: values[at] !== game.news.was[at],
    })),
    timer: game.timer && { ...game.timer, place: 0 },
    card,
    picked: isOnStage ? String(decided?.option?.letter) : "",
    stage: card ? [] : (game.stage.length ? game.stage : cover).map(forTable),
    beside: card ? [] : besideTheStage(game).map((each) => forTable(each).key),
    shown: game.shown.map(forTable),
  };
}

/**
 * An upright card leaves room for the others that have been turned over from its deck.
 * @type {(game: Game) => Shown[]}
 */
function besideTheStage({ stage: [first, second], shown }) {
  const { kind, size } = pack.pieces[first?.piece] ?? {};
  if (second || kind !== "deck" || size[0] > size[1]) return [];
  return inOrder(shown.filter((each) => each.piece === first.piece && each.face !== first.face));
}

/**
 * Whether the table got this step as a card, or decided it.
 * @type {(turn: Turn) => boolean}
 */
export function isPublic({ step }) {
  if (step.options.length) return !step.byFacilitator || step.isDecision;
  return Boolean(step.card && pack.pieces[step.card.piece].isForTable);
}

/** @type {(game: Game) => TableView["card"]} */
function cardOnStage(game) {
  const turn = game.line.findLast(({ step }) => game.stage.length === 1 && isSame(game.stage[0], step.card));
  if (!turn?.step.card?.words) return null;
  const { offers, text, ask, ...rest } = turn.step.card.words;
  const known = turn.before.map((value, at) =>
    game.tracks[at].secret || game.tracks[at].place === "none" ? undefined : value,
  );
  // A field of a track's record may be secret even when the track is not.
  const fieldless = game.tracks.map((track) => ({ ...track, fields: {} }));
  const filled = (/** @type {Html} */ html) => element("div", {}, reader(fieldless, known)(html)).innerHTML;
  /** @type {(letter: string) => string} */
  const stateOf = (letter) => {
    const condition = turn.step.options.find((each) => each.letter === letter)?.if ?? true;
    if (turn.option) return turn.option.letter === letter ? "picked" : "passed";
    return tracksIn(condition).some((at) => game.tracks[at].secret) || valueOf(condition, game.values)
      ? ""
      : "passed";
  };
  return {
    ...rest,
    text: filled(text),
    ask: ask.map(filled),
    offers: offers.map(({ letter, title, text, ifText }) => ({
      letter,
      title: filled(title),
      text: filled(text),
      state: stateOf(letter),
      ifText: ifText && say("Only if %(condition)s", { condition: ifText }),
    })),
  };
}
