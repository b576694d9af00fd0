// After play: the line that was played, the debrief, and all that the report still needs.
import { button, field, labelled } from "./controls.js";
import { element, rich } from "./dom.js";
import { saveLog } from "./files.js";
import { line, lines, prompts } from "./lines.js";
import { noteAt, strayNotes, titleOf } from "./log.js";
import { icon, labelOf, pack, reader, say, words } from "./pack.js";
import { hourOf, people } from "./people.js";
import { saveReport } from "./report.js";
import { changed, save, session, startAgain } from "./session.js";
import { part } from "./set-up.js";
import { isPublic } from "./table-view.js";

/** @type {(game: Game) => HTMLElement[]} */
export function afterwardsView(game) {
  const { sitting, isPractice } = session;
  const read = reader(game.tracks, game.values);
  const script = pack.debrief.map(({ title, lead, rows }) =>
    element(
      "section",
      { class: "part" },
      element("h2", {}, title ? read(title) : say("Debrief")),
      read(lead),
      rows.map((row) =>
        element(
          "div",
          { class: "words" },
          (row.title || row.cue) && element("h3", {}, read(String(row.title || row.cue))),
          row.when && line("if", read(row.when)),
          lines(row, read),
          prompts(row, read),
        ),
      ),
    ),
  );
  const scene = element(
    "div",
    { class: "scene wide after" },
    element(
      "div",
      { class: "columns" },
      element(
        "div",
        {},
        part(say("The line that was played"), [
          element(
            "ol",
            { class: "played" },
            game.line.flatMap((turn, at) => played(game, turn, at)),
          ),
        ]),
      ),
      element(
        "div",
        {},
        script,
        pack.report.objectives.length > 0 &&
          part(say("Objectives"), [
            ...pack.report.objectives.map(objective),
            element(
              "div",
              { class: "hint" },
              pack.report.grades.map(({ name, meaning }) =>
                element("p", {}, element("b", {}, name), " ", meaning),
              ),
            ),
          ]),
        part(say("What we learned"), [
          labelled(
            say("Strengths: what would work for real"),
            field("strengths", sitting, "strengths", {}, "textarea"),
          ),
          labelled(say("Gaps: what would not, and why"), field("gaps", sitting, "gaps", {}, "textarea")),
        ]),
        part(say("Actions"), actions()),
        part(say("Who took part"), people()),
      ),
    ),
  );
  return [
    element("section", { id: "now", tabindex: 0, "aria-label": say("Debrief") }, scene),
    element(
      "div",
      { class: "bar" },
      !isPractice && [
        button(say("New game"), startAgain, { id: "new-game" }),
        element("p", { class: "hint" }, say("The log holds the game’s secrets. The report leaves them out.")),
        button(say("Save the log"), saveLog, { id: "save-log" }),
        button(say("Save the report"), saveReport, { id: "save-report" }),
        button(say("Print the report"), () => print(), { class: "primary", id: "print" }),
      ],
    ),
  ];
}

/**
 * List a step if anything was decided, rolled, handed over or noted there.
 * @type {(game: Game, turn: Turn, at: number) => HTMLElement[]}
 */
function played(game, turn, at) {
  const { step, option, rolled, added = [] } = turn;
  const read = reader(game.tracks, turn.after);
  const note = noteAt(session.sitting, game, turn);
  const strays = strayNotes(session.sitting, game, turn);
  const isEntered = step.entries.length > 0 && turn.phase !== "enter";
  if (!(isPublic(turn) || turn.isRead || step.isEnding || step.words.debrief || note.text || strays.length))
    return [];
  const facts = [
    ...(isEntered
      ? step.entries.map(
          (track, place) =>
            `${game.tracks[track].title}: ${labelOf(game.tracks[track], turn.entered[place])}`,
        )
      : []),
    rolled && `${say("Rolled")} ${added.reduce((sum, each) => sum + each, rolled)}`,
    ...game.tracks.map(
      (track, place) =>
        track.place === "board" &&
        !step.entries.includes(place) &&
        turn.before[place] !== turn.after[place] &&
        `${track.title} → ${labelOf(track, turn.after[place])}`,
    ),
  ].filter(Boolean);
  const advice =
    option?.advice &&
    element(
      "small",
      { class: option.advice },
      option.advice === "take" ? say("For the debrief: wise") : say("For the debrief: unwise"),
    );
  const keepNote = () => session.sitting.notes.includes(note) || session.sitting.notes.push(note);
  const hint = {
    placeholder: say("Note for the report"),
    "aria-label": `${titleOf(game, turn)}: ${say("Note for the report")}`,
    oninput: keepNote,
  };
  return [
    element(
      "li",
      { class: step.isEnding ? "end" : "" },
      element(
        "h3",
        {},
        element("time", {}, hourOf(turn.at)),
        " ",
        titleOf(game, turn) || say("Step %(number)s", { number: at + 1 }),
      ),
      option &&
        element(
          "p",
          { class: "picked" },
          option.letter && !step.byFacilitator && element("b", { class: "letter" }, option.letter),
          element("span", {}, turn.isTimedOut && icon("hourglass"), read(option.title)),
          advice,
        ),
      facts.length > 0 && element("p", { class: "hint" }, rich(facts.join(" · "))),
      step.words.debrief && line("ask", read(step.words.debrief)),
      (isPublic(turn) || note.text) && field(`note-${at}`, note, "text", hint),
      strays.map((stray, place) =>
        field(`stray-${at}-${place}`, stray, "text", { "aria-label": hint["aria-label"] }),
      ),
    ),
  ];
}

/** @type {(objective: Pack["report"]["objectives"][0], at: number) => HTMLElement} */
function objective({ text, testedAt }, at) {
  const { ratings } = session.sitting;
  const rate = (/** @type {string} */ rating) => {
    ratings[at] = rating;
    save();
  };
  return element(
    "fieldset",
    {},
    element("legend", {}, words(text), " ", element("small", {}, words(testedAt))),
    element(
      "div",
      { class: "spaces" },
      pack.report.grades.map(({ id: rating, name }, place) =>
        element(
          "label",
          {},
          element("input", {
            type: "radio",
            name: `rating-${at}`,
            id: `rating-${at}-${place}`,
            checked: ratings[at] === rating,
            onchange: () => rate(rating),
          }),
          element("span", {}, name),
        ),
      ),
    ),
  );
}

function actions() {
  const { actions } = session.sitting;
  const columns = { action: say("Action"), owner: say("Owner"), due: say("Due") };
  const add = () => {
    actions.push({ action: "", owner: "", due: "" });
    changed();
    document.getElementById(`action-${actions.length - 1}`)?.focus();
  };
  return [
    element("p", { class: "hint" }, say("Each closes a gap, and has one owner and a date.")),
    ...actions.map((action, at) =>
      element(
        "div",
        { class: "row action" },
        Object.entries(columns).map(([key, title]) =>
          field(`${key}-${at}`, action, key, {
            placeholder: title,
            "aria-label": say("Row %(number)s: %(title)s", { number: at + 1, title }),
          }),
        ),
      ),
    ),
    button(`+ ${say("Add an action")}`, add, { id: "add-action" }),
  ];
}
