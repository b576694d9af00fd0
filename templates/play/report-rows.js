// What the report says of play: the table's decisions, the notes and the board.
import { rollOf } from "./dice.js";
import { plain } from "./dom.js";
import { counters, labelOf, reader, say } from "./pack.js";
import { hourOf } from "./people.js";
import { withEntered } from "./rules.js";
import { counts } from "./votes.js";

/**
 * Give a row for each of the table's cards and decisions, and for each new stage or round. The steps between
 * join the row above, with only their notes, their entries and what they did to the board.
 * @type {(game: Game, line: any[], hasSpoilers: boolean) => string[][]}
 */
export function moments({ tracks, line: turns }, line, hasSpoilers) {
  /** @type {{at: number, name: string, words: string[], before: number[], after: number[]}[]} */
  const rows = [];
  let lastStage = "";
  for (const [at, { secret, title, option, entered, note }] of line.entries()) {
    const { before, after, step } = turns[at];
    const open = counters(tracks, after).filter((each) => !each.secret);
    const stage = open.map((each) => plain(`${each.title} ${each.label}`)).join(" · ");
    const choice = !secret &&
      option && [option.timed_out && option.letter && `${say("Time is up")}:`, option.letter, option.title];
    if (!secret || stage !== lastStage || !rows.length)
      rows.push({
        at: turns[at].at,
        name: [stage, !secret && title].filter(Boolean).join("\n"),
        words: [],
        before,
        after,
      });
    lastStage = stage;
    const entries = entered
      ? named(
          tracks,
          withEntered(step, after, turns[at].entered),
          (_, place) => step.entries.includes(place),
          hasSpoilers,
        )
      : [];
    const row = rows[rows.length - 1];
    row.words.push(choice && choice.filter(Boolean).join(" "), entries.join(" · "));
    if (!secret || hasSpoilers) row.words.push(...counts(tracks, turns[at]));
    if (hasSpoilers) row.words.push(rollOf(turns[at]), ...outcomes(tracks, turns[at]));
    row.words.push(note);
    row.after = after;
  }
  return rows.flatMap(({ at, name, words, before, after }) => {
    const moved = named(
      tracks,
      after,
      (track, place) => track.place === "board" && !track.isEntered && before[place] !== after[place],
    );
    const told = [words.filter(Boolean).join("\n"), moved.join("\n")];
    return told.some(Boolean) ? [[hourOf(at), name, ...told]] : [];
  });
}

/** @type {(tracks: Track[], turn: Turn) => string[]} */
function outcomes(tracks, { option, band, after }) {
  return [option, band].map((each) => String(reader(tracks, after)(each?.outcome ?? "").textContent));
}

/** @type {(tracks: Track[], values: number[], wanted: (track: Track, at: number) => boolean, withSecrets?: boolean) => string[]} */
export function named(tracks, values, wanted, withSecrets = false) {
  return tracks.flatMap((track, at) => {
    const label =
      track.kind === "box" ? (values[at] ? say("Yes") : say("No")) : plain(labelOf(track, values[at]));
    return (withSecrets || !track.secret) && wanted(track, at) ? `${plain(track.title)}: ${label}` : [];
  });
}
