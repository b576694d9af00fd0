// The facilitator's notes. They are no moves, so an undo never takes one away.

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
export function notesAt(sitting, game, turn) {
  const notes = sitting.notes.length ? [noteAt(sitting, game, turn), ...strayNotes(sitting, game, turn)] : [];
  return notes
    .map((each) => each.text)
    .filter(Boolean)
    .join("\n");
}
