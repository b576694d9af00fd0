// A game as its log, which schemas/play-log.json describes, and back again.
import { plain } from "./dom.js";
import { replay } from "./game.js";
import { pack, reader, say } from "./pack.js";
import { isPublic } from "./table-view.js";

const FORMAT = 1;
const KIND = "tablepack-play-log";

/** @type {(sitting: Sitting) => Version} */
export function versionOf(sitting) {
  return pack.versions.find((each) => each.number === sitting.version) ?? pack.versions[0];
}

/** @type {(sitting: Sitting, game: Game) => any} */
export function logOf(sitting, game) {
  const { id, version, ratings, ...rest } = sitting;
  const ending = game.turn?.step.isEnding && game.line.includes(game.turn) ? game.turn : null;
  const { endings } = game.version;
  return {
    format: FORMAT,
    kind: KIND,
    id,
    saved: timeOf(Date.now()),
    started: timeOf(sitting.moves[0]?.at ?? Date.now()),
    game: { ...pack.game, version },
    tracks: game.tracks.map(({ id, title, kind, min, max, start, labels, place, secret }) => ({
      id,
      title: plain(title),
      kind,
      min,
      max,
      start,
      levels: kind === "levels" ? labels.map(plain) : [],
      place,
      secret,
    })),
    line: game.line.map((turn, at) => entryOf(game, turn, game.line[at + 1], notesAt(sitting, game, turn))),
    ...(ending && {
      ending: {
        id: ending.step.id.split("#")[1],
        title: titleOf(game, ending),
        rank: endings.findIndex((rank) => rank.includes(ending.place)) + 1,
        of: endings.length,
      },
    }),
    objectives: pack.report.objectives.map(({ text, testedAt }, at) => ({
      text: plain(text),
      tested_at: plain(testedAt),
      rating: ratings[at] ?? "",
    })),
    ...rest,
    actions: rest.actions.filter((each) => Object.values(each).some(Boolean)),
  };
}

/** @type {(game: Game, turn: Turn, next: Turn | undefined, note: string) => object} */
function entryOf(game, turn, next, note) {
  const { step, option, roll, rolled, added = [] } = turn;
  const byId = (/** @type {number[]} */ tracks, /** @type {number[]} */ values) =>
    Object.fromEntries(tracks.map((track, at) => [game.tracks[track].id, values[at]]));
  const votes = [...turn.votes.values()].filter(Boolean);
  return {
    step: step.id,
    title: titleOf(game, turn),
    secret: !isPublic(turn),
    at: timeOf(turn.at),
    seconds: Math.max(Math.round(((next ?? turn).at - turn.at) / 1000), 0),
    ...(step.entries.length > 0 && turn.phase !== "enter" && { entered: byId(step.entries, turn.entered) }),
    ...(votes.length > 0 && {
      votes: Object.fromEntries(votes.map((id) => [id, votes.filter((each) => each === id).length])),
    }),
    ...(option && {
      option: {
        id: option.id,
        letter: option.letter,
        title: textOf(game, turn, option.title),
        advice: option.advice,
        timed_out: Boolean(turn.isTimedOut),
      },
    }),
    ...(roll &&
      rolled && { roll: { die: roll.die, rolled, total: added.reduce((sum, each) => sum + each, rolled) } }),
    tracks: byId([...game.tracks.keys()], turn.after),
    ...(note && { note }),
  };
}

/** @type {(game: Game, turn: Turn) => string} */
export function titleOf(game, turn) {
  const {
    words: { title, cue },
    section,
  } = turn.step;
  return textOf(game, turn, title || cue || section);
}

/** @type {(game: Game, turn: Turn, html: Html) => string} */
function textOf(game, { before }, html) {
  const known = before.map((value, at) => (game.tracks[at].secret ? undefined : value));
  return String(reader(game.tracks, known)(html).textContent);
}

/**
 * Find the note that belongs to a playing of a step, which outlasts an undo. Give a new one if it has none.
 * @type {(sitting: Sitting, game: Game, turn: Turn) => Sitting["notes"][0]}
 */
export function noteAt({ notes }, { line }, turn) {
  const playings = line.filter((each) => each.step === turn.step);
  const [step, time] = [turn.step.id, playings.includes(turn) ? playings.indexOf(turn) : playings.length];
  return (
    notes.find((each) => each.step === step && each.time === time) ?? { step, time, at: turn.at, text: "" }
  );
}

/**
 * A note whose step was skipped or undone joins the step that play had reached by then.
 * @type {(sitting: Sitting, game: Game, turn: Turn) => Sitting["notes"]}
 */
export function strayNotes({ notes }, { line }, turn) {
  return notes.filter(
    (note) =>
      note.text &&
      line.filter((each) => each.step.id === note.step).length <= note.time &&
      turn === (line.findLast((each) => each.at <= note.at) ?? line[0]),
  );
}

/** @type {(sitting: Sitting, game: Game, turn: Turn) => string} */
function notesAt(sitting, game, turn) {
  const notes = sitting.notes.length ? [noteAt(sitting, game, turn), ...strayNotes(sitting, game, turn)] : [];
  return notes
    .map((each) => each.text)
    .filter(Boolean)
    .join("\n");
}

/**
 * Write a time with the facilitator's offset, so that a report can give the time on the room's clock.
 * @type {(milliseconds: number) => string}
 */
function timeOf(milliseconds) {
  const offset = -new Date(milliseconds).getTimezoneOffset();
  const hoursAndMinutes = new Date(Math.abs(offset) * 60_000).toISOString().slice(11, 16);
  const local = new Date(milliseconds + offset * 60_000).toISOString().slice(0, 19);
  return `${local}${offset < 0 ? "-" : "+"}${hoursAndMinutes}`;
}

/**
 * Say why this page cannot open a log, or give nothing if it can.
 * @type {(log: any) => string}
 */
export function faultIn(log) {
  if (log?.kind !== KIND) return say("This file is not a play log.");
  if (log.format > FORMAT) return say("A newer play page saved this log. Open it there.");
  const isOurs =
    log.game?.id === pack.game.id && JSON.stringify(log.game.variant) === JSON.stringify(pack.game.variant);
  if (!isOurs || (log.game.version && !pack.versions.some((each) => each.number === log.game.version))) {
    const name = [log.game?.title, log.game?.labels].flat().join(" · ");
    return say("This log is of another pack: %(name)s. Open it from that pack’s page.", { name });
  }
  const sitting = sittingOf(log);
  const { game, played } = replay(pack, versionOf(sitting), sitting.moves);
  const course = (/** @type {any} */ { line }) =>
    JSON.stringify(listed(line).map((each) => [each.step, each.tracks]));
  if (played === sitting.moves.length && course(logOf(sitting, game)) === course(log)) return "";
  return say("This log does not fit the game as it now is. Open it from the pack with code %(code)s.", {
    code: log.game.pack_code,
  });
}

/** @type {(list: unknown) => any[]} */
function listed(list) {
  return Array.isArray(list) ? list.map(Object) : [];
}

/** @type {(log: any) => Sitting} */
export function sittingOf(log) {
  /** @type {(record: any, ...keys: string[]) => any} */
  const texts = (record, ...keys) =>
    Object.fromEntries(keys.map((key) => [key, String(record?.[key] ?? "")]));
  return {
    ...texts(log, "id", "facilitator", "strengths", "gaps"),
    ...(log.simulated === true && { simulated: true }),
    version: Number(log.game.version),
    event: texts(log.event, "name", "date", "table"),
    attendance: listed(log.attendance).map((each) => texts(each, "role", "name")),
    ratings: listed(log.objectives).map(({ rating }) =>
      pack.report.grades.some(({ id }) => id === rating) ? rating : "",
    ),
    actions: listed(log.actions).map((each) => texts(each, "action", "owner", "due")),
    moves: listed(log.moves),
    notes: listed(log.notes).map((each) => ({
      ...texts(each, "step", "text"),
      time: Number(each.time),
      at: Number(each.at),
    })),
  };
}
