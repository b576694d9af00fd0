// Reading a log back. It is a file from outside, so nothing in it is taken on trust.
import { replay } from "./game.js";
import { FORMAT, KIND, logOf, versionOf } from "./log.js";
import { pack, say } from "./pack.js";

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
