// Saving the game as a log, and opening one.
import { download } from "./dom.js";
import { logOf } from "./log.js";
import { faultIn } from "./opening.js";
import { pack } from "./pack.js";
import { redraw, session, take } from "./session.js";

const MOST_LOG_BYTES = 20_000_000;

/** @type {(ending: string) => string} */
export function fileName(ending) {
  const { event, moves, id } = session.sitting;
  const day = new Date(moves[0]?.at ?? Date.now()).toLocaleDateString("sv");
  return `${[pack.game.id, day, event.table, id.slice(0, 4)]
    .join(" ")
    .match(/[\p{L}\p{N}]+/gu)
    ?.join("-")}-${ending}`;
}

export function saveLog() {
  const log = JSON.stringify(logOf(session.sitting, session.game));
  download(fileName("log.json"), new Blob([log], { type: "application/json" }));
}

/** @type {(file: File) => Promise<void>} */
export async function openLog(file) {
  const log = file.size > MOST_LOG_BYTES ? null : await new Response(file).json().catch(() => null);
  session.notice = faultIn(log);
  if (session.notice) return redraw();
  take(log, Date.parse(log.saved) + 999 || 0); // a log gives whole seconds
}
