// A game as its log, which schemas/play-log.json describes.
import { plain } from "./dom.js";
import { notesAt } from "./notes.js";
import { pack, reader } from "./pack.js";
import { isPublic } from "./table-view.js";

export const FORMAT = 1;
export const KIND = "tablepack-play-log";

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
    secret: step.isEnding || !isPublic(turn),
    at: timeOf(turn.at),
    seconds: Math.max(Math.round(((next ?? turn).at - turn.at) / 1000), 0),
    ...(step.entries.length > 0 && turn.phase !== "enter" && { entered: byId(step.entries, turn.entered) }),
    ...(votes.length > 0 && {
      votes: Object.fromEntries(votes.map((id) => [id, votes.filter((each) => each === id).length])),
    }),
    ...(option && {
      option: {
        id: option.id,
        letter: step.byFacilitator ? "" : option.letter,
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
 * Write a time with the facilitator's offset, so that a report can give the time on the room's clock.
 * @type {(milliseconds: number) => string}
 */
function timeOf(milliseconds) {
  const offset = -new Date(milliseconds).getTimezoneOffset();
  const hoursAndMinutes = new Date(Math.abs(offset) * 60_000).toISOString().slice(11, 16);
  const local = new Date(milliseconds + offset * 60_000).toISOString().slice(0, 19);
  return `${local}${offset < 0 ? "-" : "+"}${hoursAndMinutes}`;
}
