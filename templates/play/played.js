// The line that was played, for the debrief.
import { noteField } from "./controls.js";
import { rollOf } from "./dice.js";
import { element, plain, rich } from "./dom.js";
import { line, picked } from "./lines.js";
import { titleOf } from "./log.js";
import { noteAt, strayNotes } from "./notes.js";
import { counters, labelOf, reader, say } from "./pack.js";
import { hourOf } from "./people.js";
import { session } from "./session.js";
import { isPublic } from "./table-view.js";
import { counts } from "./votes.js";

/** @type {(game: Game) => HTMLElement} */
export function linePlayed(game) {
  let [lastStage, lastTitle] = ["", ""];
  const items = game.line.flatMap((turn, at) => {
    const item = played(game, turn, at);
    const title = item ? titleOf(game, turn) : lastTitle;
    // Neighbours of one name are parts of one moment, such as an option's backing and its roll.
    if (title && title === lastTitle && !isPublic(turn)) item?.classList.add("continued");
    lastTitle = title;
    const stage = counters(game.tracks, turn.after)
      .map(({ title, label }) => plain(`${title} ${label}`))
      .join(" · ");
    if (!item || stage === lastStage) return item ?? [];
    lastStage = stage;
    return [element("li", { class: "stage-name" }, stage), item];
  });
  return element("ol", { class: "played" }, items);
}

/**
 * A step is listed if anything was decided, moved, handed over or noted there.
 * @type {(game: Game, turn: Turn, at: number) => HTMLElement | undefined}
 */
function played(game, turn, at) {
  const { step, option } = turn;
  const read = reader(game.tracks, turn.after);
  const [note, strays] = [noteAt(session.sitting, game, turn), strayNotes(session.sitting, game, turn)];
  const facts = factsOf(game.tracks, turn);
  const results = [...counts(game.tracks, turn), rollOf(turn)].filter(Boolean);
  const isTold = isPublic(turn) || turn.isRead || step.isEnding || step.words.debrief || facts.length > 0;
  if (!isTold && !note.text && !strays.length) return;
  const title = titleOf(game, turn) || say("Step %(number)s", { number: at + 1 });
  const advice = { take: say("For the debrief: wise"), avoid: say("For the debrief: unwise"), "": "" }[
    option?.advice ?? ""
  ];
  const wiser = step.options
    .filter((each) => each.advice === "take" && option && option.advice !== "take")
    .map((each) => `${each.letter} ${read(each.title).textContent}`);
  const notes = [...(isPublic(turn) || note.text ? [note] : []), ...strays];
  return element(
    "li",
    { class: step.isEnding ? "end" : "" },
    element("h3", {}, element("time", {}, hourOf(turn.at)), " ", title),
    picked(turn, read),
    advice && element("p", { class: option?.advice }, advice),
    wiser.length > 0 && element("p", {}, say("Wise: %(options)s", { options: wiser.join("; ") })),
    results.map((each) => element("p", { class: "hint" }, each)),
    facts.length > 0 && element("p", { class: "hint" }, rich(facts.join(" · "))),
    step.words.debrief && line("ask", read(step.words.debrief)),
    notes.map((each, place) =>
      noteField(`note-${at}-${place}`, each, `${title}: ${say("Note for the report")}`),
    ),
  );
}

/** @type {(tracks: Track[], turn: Turn) => Html[]} */
function factsOf(tracks, turn) {
  const { step, phase, entered, before, after } = turn;
  const entries =
    phase === "enter"
      ? []
      : step.entries.map((track, at) => `${tracks[track].title}: ${labelOf(tracks[track], entered[at])}`);
  const moved = [...tracks.entries()].filter(
    ([at, track]) => track.place === "board" && !track.isEntered && before[at] !== after[at],
  );
  return [...entries, ...moved.map(([at, track]) => `${track.title} → ${labelOf(track, after[at])}`)];
}
