// After play: the line that was played, the debrief, and all that the report still needs.
import { button, field, labelled } from "./controls.js";
import { element } from "./dom.js";
import { saveLog } from "./files.js";
import { line, lines, prompts } from "./lines.js";
import { pack, reader, say, words } from "./pack.js";
import { people } from "./people.js";
import { linePlayed } from "./played.js";
import { saveReport } from "./report.js";
import { changed, save, session, startAgain } from "./session.js";
import { part } from "./set-up.js";

/** @type {(game: Game) => HTMLElement[]} */
export function afterwardsView(game) {
  const { sitting, isPractice } = session;
  const read = reader(game.tracks, game.values);
  const script = pack.debrief.map(({ title, minutes, lead, rows }) =>
    element(
      "section",
      { class: "part" },
      element(
        "h2",
        {},
        title ? read(title) : say("Debrief"),
        Boolean(minutes) && ` · ${say("%(minutes)s min", { minutes })}`,
      ),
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
  const objectives = pack.report.objectives.map(objective);
  const scale = pack.report.grades.map(({ name, meaning }) =>
    element("p", {}, element("b", {}, name), " ", meaning),
  );
  const forms = [
    objectives.length > 0 &&
      part(say("Objectives"), [...objectives, element("div", { class: "hint" }, scale)]),
    part(say("What we learned"), [
      labelled(
        say("Strengths: what would work for real"),
        field("strengths", sitting, "strengths", {}, "textarea"),
      ),
      labelled(say("Gaps: what would not, and why"), field("gaps", sitting, "gaps", {}, "textarea")),
    ]),
    part(say("Actions"), actions()),
    part(say("Who took part"), people()),
  ];
  const played = part(say("The line that was played"), [linePlayed(game)]);
  const columns = element(
    "div",
    { class: "columns" },
    element("div", {}, script, forms),
    element("div", {}, played),
  );
  const scene = element("div", { class: "scene wide after" }, columns);
  return [
    element("section", { id: "now", tabindex: 0, "aria-label": say("Debrief") }, scene),
    element(
      "div",
      { class: "bar" },
      !isPractice && [
        button(say("New game"), startAgain, { id: "new-game" }),
        element(
          "label",
          { class: "hint" },
          element("input", {
            type: "checkbox",
            id: "spoilers",
            checked: session.hasSpoilers,
            onchange: () => (session.hasSpoilers = !session.hasSpoilers),
          }),
          " ",
          say("Put the rolls, outcomes and ending in the report. They spoil the game, as the log does."),
        ),
        button(say("Save the log"), saveLog, { id: "save-log" }),
        button(say("Save the report"), saveReport, { id: "save-report" }),
        button(say("Print the report"), () => print(), { class: "primary", id: "print" }),
      ],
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
