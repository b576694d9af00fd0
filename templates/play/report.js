// The after-action report, filled from the log. Unless asked, it leaves out all that the log marks as secret.
import { byId, download, element, rich } from "./dom.js";
import { fileName } from "./files.js";
import { logOf } from "./log.js";
import { pack, say, withPictures } from "./pack.js";
import { dayOf, hourOf } from "./people.js";
import { moments, named } from "./report-rows.js";
import { session } from "./session.js";

/** @type {() => HTMLElement} */
export function report() {
  const { sitting, game, hasSpoilers } = session;
  const log = logOf(sitting, game);
  const [first, last] = [game.line[0], game.line.at(-1)].map((turn) => turn?.at ?? Date.now());
  const facts = [
    [say("Event or organisation"), [log.event.name, log.event.table].filter(Boolean).join(" · ")],
    [say("Date"), `${dayOf(sitting)}, ${hourOf(first)}–${hourOf(last)}`],
    [say("Facilitator"), log.facilitator],
    [say("Pack code, from Start here"), pack.game.pack_code],
    ...(hasSpoilers && log.ending ? [[say("Ending"), log.ending.title]] : []),
  ];
  const board = named(game.tracks, game.values, (track) => track.place !== "none" && !track.isEntered);
  return element(
    "article",
    { class: "report" },
    element(
      "div",
      { class: "report-head" },
      pack.logo && element("img", { src: withPictures(pack.logo), alt: say("Logo") }),
      element(
        "p",
        {},
        [pack.marking, hasSpoilers && say("Spoilers"), pack.game.title, ...pack.game.labels]
          .filter(Boolean)
          .join(" · "),
      ),
      element("h1", {}, say("After-action report")),
    ),
    rich(withPictures(pack.report.scope)),
    element(
      "table",
      {},
      facts.map(([name, value]) =>
        element("tr", {}, element("th", { scope: "row" }, name), element("td", {}, value)),
      ),
    ),
    table(
      say("Who took part"),
      [say("Role in the exercise"), say("Name")],
      sitting.attendance.map(({ role, name }) => [role, name]),
    ),
    table(
      say("Objectives"),
      [say("The table set out to"), say("Tested at"), say("Rating")],
      log.objectives.map((/** @type {any} */ each) => [
        each.text,
        each.tested_at,
        pack.report.grades.find(({ id }) => id === each.rating)?.name ?? "",
      ]),
    ),
    table(
      say("What was decided"),
      [say("Time"), say("When"), say("What the table decided, and why"), say("Tracks")],
      moments(game, log.line, hasSpoilers),
    ),
    board.length > 0 && element("p", {}, element("b", {}, `${say("At the end")}: `), board.join(" · ")),
    table(
      say("What we learned"),
      [say("Strengths: what would work for real"), say("Gaps: what would not, and why")],
      [[log.strengths, log.gaps]],
    ),
    table(
      say("Actions"),
      [say("Action"), say("Owner"), say("Due"), say("Done on")],
      log.actions.map((/** @type {any} */ { action, owner, due }) => [action, owner, due, ""]),
    ),
  );
}

/** @type {(title: string, columns: string[], rows: string[][]) => HTMLElement[]} */
function table(title, columns, rows) {
  if (!rows.length) return [];
  const heads = columns.map((each) => element("th", { scope: "col" }, each));
  const cells = rows.map((row) => row.map((cell) => element("td", { dir: "auto" }, cell)));
  const body = cells.map((row) => element("tr", {}, row));
  const whole = element(
    "table",
    {},
    element("thead", {}, element("tr", {}, heads)),
    element("tbody", {}, body),
  );
  return [element("h2", {}, title), whole];
}

export function saveReport() {
  const head = ["policy", "fonts", "common-style", "report-style"].map((id) => byId(id).cloneNode(true));
  const page = element(
    "html",
    { lang: pack.game.language },
    element(
      "head",
      {},
      element("meta", { charset: "utf-8" }),
      element("title", {}, `${pack.game.title}: ${say("After-action report")}`),
      head,
    ),
    element("body", {}, element("main", {}, report())),
  );
  download(fileName("report.html"), new Blob([`<!DOCTYPE html>${page.outerHTML}`], { type: "text/html" }));
}
