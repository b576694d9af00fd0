// The game in this tab: making and undoing moves, and keeping it after every change.
import { plain } from "./dom.js";
import { replay } from "./game.js";
import { logOf, versionOf } from "./log.js";
import { sittingOf } from "./opening.js";
import { pack, packKey, say } from "./pack.js";
import { keep, keptGames } from "./store.js";

export const session = {
  sitting: newSitting(),
  game: replay(pack, pack.versions[0], []).game,
  /** The time of its latest change, and what that was when this tab took the game up. */
  revision: 0,
  takenAt: 0,
  isPractice: false,
  isAfterwards: false,
  hasSpoilers: false,
  notice: "",
  cannotStore: false,
  /** @type {import("./store.js").Kept[]} */
  others: [],
};

/** The real game waits here during a practice. */
let putAside = session.sitting;

/** @returns {Sitting} */
function newSitting() {
  const seats = pack.seats || (pack.setUp.players?.[0] ?? pack.report.roles.length);
  return {
    id: [...crypto.getRandomValues(new Uint8Array(16))]
      .map((each) => each.toString(16).padStart(2, "0"))
      .join(""),
    version: pack.versions.length > 1 ? 0 : pack.versions[0].number,
    event: { ...pack.event },
    facilitator: "",
    attendance: Array.from({ length: seats }, (_, at) => ({
      role: plain(pack.report.roles[at] ?? ""),
      name: "",
    })),
    ratings: [],
    strengths: "",
    gaps: "",
    actions: [],
    moves: [],
    notes: [],
  };
}

export function redraw() {
  dispatchEvent(new Event("redraw"));
}

/** @type {(move: Move) => void} */
export function act(move) {
  session.sitting.moves.push({ ...move, step: session.game.turn?.step.id, at: Date.now() });
  session.notice = "";
  changed();
}

export function undo() {
  session.sitting.moves.pop();
  if (session.isPractice && !session.sitting.moves.length) endPractice();
  else changed();
}

export function changed() {
  replayed();
  save();
  redraw();
}

/** A move that does not fit is dropped, with all after it. That keeps a writer's place as a story changes. */
function replayed() {
  const { game, played } = replay(pack, versionOf(session.sitting), session.sitting.moves);
  session.sitting.moves.length = played;
  session.game = game;
  session.isAfterwards &&= played > 0;
}

export function save() {
  if (!session.isPractice) session.revision = Math.max(Date.now(), session.revision + 1);
  store();
}

/** The tab's own copy is written at once, so that even an instant reload has the latest move. */
function store() {
  const { sitting, game, revision, takenAt, isPractice, isAfterwards } = session;
  const log = logOf(sitting, game);
  withTabStore(() =>
    sessionStorage.setItem(tabKey(isPractice), JSON.stringify({ log, revision, isAfterwards })),
  );
  if (isPractice) return;
  const kept = (/** @type {import("./store.js").Kept | undefined} */ later) => {
    setCannotStore(false);
    if (!later || session.isPractice || session.sitting.id !== log.id) return;
    take(
      later.log,
      later.revision,
      say("This game went further in another tab. Here it is, as it now stands."),
    );
  };
  keep(log, revision, takenAt).then(kept, () => setCannotStore(true));
}

/** @type {(log: any, revision: number, notice?: string) => void} */
export function take(log, revision, notice = "") {
  Object.assign(session, { sitting: sittingOf(log), revision, takenAt: revision, notice });
  replayed();
  store();
  redraw();
}

/** A reload carries on with the tab's own game. A new tab is offered those that are kept. */
export function restore() {
  for (const isPractice of [false, true]) {
    const kept = withTabStore(() => JSON.parse(sessionStorage.getItem(tabKey(isPractice)) ?? "null"));
    if (!kept) continue;
    putAside = session.sitting;
    Object.assign(session, { isPractice, isAfterwards: Boolean(kept.isAfterwards) });
    take(kept.log, kept.revision);
  }
  listOthers();
}

export function listOthers() {
  keptGames().then(
    (games) => {
      session.others = games;
      if (!session.game.turn) redraw();
    },
    () => setCannotStore(true),
  );
}

export function startAgain() {
  if (session.cannotStore && !confirm(say("Delete this game from the browser?"))) return;
  withTabStore(() => sessionStorage.removeItem(tabKey(false)));
  Object.assign(session, { sitting: newSitting(), revision: 0, takenAt: 0 });
  replayed();
  redraw();
  listOthers();
}

export function startPractice() {
  putAside = session.sitting;
  Object.assign(session, { sitting: structuredClone(putAside), isPractice: true });
  act({ do: "start" });
}

export function endPractice() {
  withTabStore(() => sessionStorage.removeItem(tabKey(true)));
  Object.assign(session, { sitting: putAside, isPractice: false, isAfterwards: false });
  replayed();
  redraw();
}

/** @type {(cannotStore: boolean) => void} */
function setCannotStore(cannotStore) {
  if (session.cannotStore === cannotStore) return;
  session.cannotStore = cannotStore;
  redraw();
}

/** @type {(isPractice: boolean) => string} */
function tabKey(isPractice) {
  return isPractice ? `practice${packKey}` : packKey;
}

/** @type {(use: () => any) => any} */
function withTabStore(use) {
  try {
    return use();
  } catch {
    return null; // a browser that refuses this refuses IndexedDB too, which the page reports
  }
}
