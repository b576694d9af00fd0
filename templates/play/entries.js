// What the facilitator enters at a step, held to the step's limits.
import { button, spaces } from "./controls.js";
import { element, rich } from "./dom.js";
import { icon, labelOf, say } from "./pack.js";
import { isValid, validEntries } from "./rules.js";
import { act } from "./session.js";
import { includes } from "./stage.js";

const KEYS = "123456789ABCDEFGHIJKLMNOPQRSTU";

/** @type {(game: Game, turn: Turn, read: Reader) => Controls} */
export function entryControls(game, turn, read) {
  const { step, entered } = turn;
  const tracks = step.entries.map((each) => game.tracks[each]);
  const valid = validEntries(game.tracks, step, game.values);
  if (tracks.length === 1 && valid.length <= KEYS.length) return oneTap(game, turn, valid.flat());
  const rows = tracks.map((track, at) => {
    const draft = (/** @type {number} */ value) => act({ do: "draft", track: track.id, value });
    const allowed = [...new Set(valid.map((set) => set[at]))];
    const isKeyed = at === turn.typingAt && tracks.every(isDigit);
    const keys = isKeyed && element("kbd", { "aria-hidden": "true" }, `${track.min}–${track.max}`);
    return element(
      "div",
      { class: "entry" },
      element("b", {}, rich(track.icon), rich(track.title)),
      spaces(`entry-${at}`, track, entered[at], draft, allowed, isKeyed),
      element("span", {}, keys),
    );
  });
  const isSum = tracks.every((each) => each.kind === "number") && tracks.length > 1 && step.validText;
  const total = isSum
    ? `${say("Total: %(number)s", { number: entered.reduce((sum, each) => sum + each) })}. `
    : "";
  const holds = isValid(game.tracks, step, game.values, entered);
  const values = Object.fromEntries(step.entries.map((track, at) => [game.tracks[track].id, entered[at]]));
  const [before, after] = say("Check that %(condition)s.", { condition: "\0" }).split("\0");
  const verdict = element(
    "p",
    { class: holds ? "verdict" : "verdict wrong" },
    total,
    !holds && [before, read(step.validText), after],
  );
  return {
    body: [element("div", { class: "entries" }, rows), verdict],
    primary: holds ? { label: say("Confirm"), run: () => act({ do: "enter", values }) } : undefined,
  };
}

/** @type {(game: Game, turn: Turn, valid: number[]) => Controls} */
function oneTap({ shown, tracks, line }, turn, valid) {
  const [track, { face }] = [tracks[turn.step.entries[0]], turn.step];
  const earlier = line.filter((each) => face && each !== turn && each.step === turn.step);
  const isDigits = isDigit(track);
  const { piece = -1, faces = [] } = track.cards ?? {};
  const isFaceUp = (/** @type {number} */ value) => includes(shown, { piece, face: faces[value] ?? -1 });
  const lying = valid.filter((value) => isFaceUp(value) === (face === "up"));
  // The proof knows nothing of how cards lie, so that must never leave play with no way on.
  const allowed = face && lying.length ? lying : valid;
  const ordered = track.kind === "box" ? allowed.toReversed() : allowed;
  const isMarked = (/** @type {number} */ value) => isFaceUp(value) && !allowed.every(isFaceUp);
  const buttons = ordered.map((value, at) => {
    const label = track.kind === "box" ? (value ? say("Yes") : say("No")) : rich(labelOf(track, value));
    const isRepeat = earlier.some(({ entered }) => entered[0] === value);
    const made = button(
      [label, isRepeat && element("small", {}, say("Picked before"))],
      () => act({ do: "enter", values: { [track.id]: value } }),
      {
        key: isDigits ? String(value) : KEYS[at],
        class: isDigits ? "digit" : isMarked(value) ? "choice face-up" : "choice",
        "aria-description": isMarked(value) && say("Face up"),
      },
    );
    if (isMarked(value)) made.append(icon("eye"));
    return made;
  });
  const legend = allowed.some(isMarked) && element("small", {}, " ", icon("eye"), " ", say("Face up"));
  return {
    body: [
      element("h3", {}, rich(track.title), legend),
      Boolean(track.text) && element("p", { class: "hint" }, rich(track.text)),
      element("div", { class: `choices short${buttons.length > 6 ? " many" : ""}` }, buttons),
      !allowed.length && noWayOn(),
    ],
  };
}

/** @type {(track: Track) => boolean} */
function isDigit({ kind, min, max }) {
  return kind === "number" && min >= 0 && max <= 9;
}

export function noWayOn() {
  return element(
    "p",
    { class: "verdict wrong" },
    say("With the tracks as they were corrected, play cannot go on. Undo, or correct them again."),
  );
}
