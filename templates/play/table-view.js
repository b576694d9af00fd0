// All that the players' window is sent. Nothing goes in here that a component of the table's does not print.
import { element } from "./dom.js";
import { markupOf, stylesheet } from "./faces.js";
import { isSame } from "./game.js";
import { drawingOf, labelOf, pack, reader, say, withPictures } from "./pack.js";
import { tracksIn, valueOf, withEntered } from "./rules.js";

/** @type {(game: Game, isPractice: boolean) => TableView} */
export function tableView(game, isPractice) {
  const { turn } = game;
  const values = turn?.phase === "enter" ? withEntered(turn.step, game.values, turn.entered) : game.values;
  const open = game.tracks.map((track, at) => ({ track, at })).filter(({ track }) => !track.secret);
  const placed = (/** @type {string} */ place) =>
    turn ? open.filter(({ track }) => track.place === place) : [];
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
    heading: placed("heading").map(({ track, at }) => ({
      title: track.title,
      label: labelOf(track, values[at]),
    })),
    board: placed("board").map(({ track: { title, icon, kind, labels, min }, at }) => ({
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
    shown: game.shown.map(forTable),
  };
}

/**
 * Whether the table got this step as a card, or picked among its options.
 * @type {(turn: Turn) => boolean}
 */
export function isPublic({ step }) {
  if (step.options.length) return !step.byFacilitator;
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

/** @type {Map<string, Drawing>} */
const drawings = new Map();

/**
 * One stylesheet serves every audience, so a face is sent only the rules that apply to it.
 * @type {(shown: Shown) => Drawing}
 */
function forTable(shown) {
  const key = `${shown.piece}-${shown.face}`;
  const kept = drawings.get(key);
  if (kept) return kept;
  const drawing = drawingOf(shown);
  const holder = element("div", {}, markupOf(drawing));
  /** @type {(rules: CSSRuleList) => string} */
  const applying = (rules) =>
    [...rules]
      .map((rule) => {
        if (rule instanceof CSSMediaRule)
          return /print|all/.test(rule.conditionText) ? applying(rule.cssRules) : "";
        const selector =
          rule instanceof CSSStyleRule &&
          rule.selectorText.replace(/(^|[\s>+~,])?::[\w-]+/g, (_, gap) =>
            gap === undefined ? "" : `${gap}*`,
          );
        return selector && holder.querySelector(selector) ? rule.cssText : "";
      })
      .join("");
  drawing.styles = [drawing.styles.map((css) => applying(stylesheet(css).cssRules)).join("")];
  drawings.set(key, drawing);
  return drawing;
}
