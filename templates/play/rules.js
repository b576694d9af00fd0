// The rules of one step, on plain values. They mirror play/rules.py and play/trees.py.

export const PAST_THE_END = -1;
export const RESUME = -2;

/** @type {Record<string, (...operands: number[]) => number | boolean>} */
const OPERATORS = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "//": (a, b) => Math.floor(a / b),
  "%": (a, b) => a - b * Math.floor(a / b),
  "==": (a, b) => a === b,
  "!=": (a, b) => a !== b,
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
  and: (a, b) => a && b,
  or: (a, b) => a || b,
  not: (a) => !a,
  min: Math.min,
  max: Math.max,
  abs: Math.abs,
  if: (condition, yes, no) => (condition ? yes : no),
};

/** @type {(tree: Tree, values: number[]) => number} */
export function valueOf(tree, values) {
  if (!Array.isArray(tree)) return Number(tree);
  const [kind, ...parts] = tree;
  if (kind === "track") return values[parts[0]];
  if (kind === "nth") return Number(parts[1][valueOf(parts[0], values) - parts[2]]);
  return Number(OPERATORS[kind](...parts.map((part) => valueOf(part, values))));
}

/** @type {(tree: Tree) => number[]} */
export function tracksIn(tree) {
  if (!Array.isArray(tree)) return [];
  const [kind, ...parts] = tree;
  return kind === "track" ? parts : (kind === "nth" ? parts.slice(0, 1) : parts).flatMap(tracksIn);
}

/**
 * Apply effects one after another. A track stops at its ends.
 * @type {(tracks: Track[], values: number[], effects: Result["effects"]) => number[]}
 */
export function moved(tracks, values, effects) {
  const after = [...values];
  for (const [track, how, tree] of effects) {
    const value = valueOf(tree, after) + (how === "change" ? after[track] : 0);
    after[track] = Math.min(Math.max(value, tracks[track].min), tracks[track].max);
  }
  return after;
}

/** @type {(track: Track) => number[]} */
export function everyValue(track) {
  return Array.from({ length: track.max - track.min + 1 }, (_, above) => track.min + above);
}

/** @type {(step: Step, values: number[], entered: number[]) => number[]} */
export function withEntered(step, values, entered) {
  return values.map((value, track) => entered[step.entries.indexOf(track)] ?? value);
}

/** @type {(tracks: Track[], step: Step, values: number[], entered: number[]) => boolean} */
export function isValid(tracks, step, values, entered) {
  const fits = step.entries.every((track, at) => everyValue(tracks[track]).includes(entered[at]));
  return fits && Boolean(valueOf(step.valid, withEntered(step, values, entered)));
}

/** @type {(tracks: Track[], step: Step, values: number[]) => number[][]} */
export function validEntries(tracks, step, values) {
  /** @type {number[][]} */
  let sets = [[]];
  for (const track of step.entries) {
    sets = sets.flatMap((set) => everyValue(tracks[track]).map((value) => [...set, value]));
  }
  return sets.filter((set) => valueOf(step.valid, withEntered(step, values, set)));
}

/** @type {(step: Step, values: number[]) => Choice[]} */
export function openOptions(step, values) {
  return step.options.filter((option) => valueOf(option.if, values));
}

/** @type {(roll: Roll, total: number) => Band | undefined} */
export function bandOf(roll, total) {
  return roll.bands.find((band) => (band.min ?? total) <= total && total <= (band.max ?? total));
}

/** @type {(turn: Turn) => number} */
export function destination({ step, option, band }) {
  return band?.go ?? option?.go ?? step.go ?? step.below;
}
