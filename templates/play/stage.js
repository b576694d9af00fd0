// What the table has been shown, and which of it is before them now.

/**
 * One piece has the stage, and the step's own card comes first. All else that came with it waits its turn.
 * @type {(game: Game, faces: Shown[]) => void}
 */
export function putOnStage(game, faces) {
  for (const face of faces) if (!includes(game.shown, face)) game.shown.push(face);
  const card = faces.find((each) => isSame(each, game.turn?.step.card));
  const first = game.shown.filter((each) => each.piece === faces[0]?.piece && includes(faces, each));
  if (faces.length) game.stage = card ? [card] : first;
}

/** @type {(one: Shown, other?: Shown) => boolean} */
export function isSame(one, other) {
  return one.piece === other?.piece && one.face === other.face;
}

/** @type {(faces: Shown[], face: Shown) => boolean} */
export function includes(faces, face) {
  return faces.some((each) => isSame(each, face));
}

/** @type {(faces: Shown[]) => Shown[]} */
export function inOrder(faces) {
  return faces.toSorted((one, other) => one.piece - other.piece || one.face - other.face);
}
