// Before play: the version, what to lay out, who is here, and the games that this browser has kept.
import { button } from "./controls.js";
import { element } from "./dom.js";
import { openLog } from "./files.js";
import { versionOf } from "./log.js";
import { pack, say, words } from "./pack.js";
import { people } from "./people.js";
import { act, changed, listOthers, session, startPractice, take } from "./session.js";
import { cardsToSend, windowButton } from "./showing.js";
import { forget } from "./store.js";

/** @type {() => HTMLElement[]} */
export function setUpView() {
  const { bring, layOut, players } = pack.setUp;
  const seats =
    players &&
    (players[0] < players[1]
      ? say("%(fewest)s to %(most)s players", { fewest: players[0], most: players[1] })
      : "");
  const file = element("input", {
    type: "file",
    accept: ".json",
    hidden: true,
    onchange: () => file.files?.[0] && openLog(file.files[0]),
  });
  const scene = element(
    "div",
    { class: "scene wide" },
    keptGames(),
    element(
      "p",
      { class: "lead" },
      say(
        "This page tells you what to say and do, one step at a time, and keeps the score. Press Enter to go on, and Backspace to undo.",
      ),
    ),
    element(
      "div",
      { class: "columns" },
      element(
        "div",
        {},
        pack.versions.length > 1 && part(say("Draw the version"), versions()),
        bring.length + layOut.length > 0 &&
          part(say("Lay the table"), [
            element(
              "p",
              { class: "hint" },
              say(
                "Print the players’ PDFs in the zip, or do without paper and use the players’ window. With this page, you need no timer or dice.",
              ),
            ),
            element(
              "ul",
              { class: "lay-out" },
              layOut.map(({ title, text }) =>
                element("li", {}, element("b", {}, title), element("span", {}, words(text))),
              ),
              bring.length > 0 &&
                element(
                  "li",
                  {},
                  element("b", {}, say("Bring")),
                  element("span", {}, words(bring.join("<br>"))),
                ),
            ),
          ]),
      ),
      element(
        "div",
        {},
        part(say("Projector or call"), [
          element(
            "p",
            { class: "hint" },
            say(
              "Move the players’ window to the projector, or share that window alone. Keep this one to yourself.",
            ),
          ),
          windowButton(),
          cardsToSend(versionOf(session.sitting)),
        ]),
        part(say("Who is playing"), [
          element(
            "p",
            { class: "hint" },
            say("Have a row for each player. Names are optional."),
            seats && ` (${seats})`,
          ),
          ...people(),
        ]),
      ),
    ),
  );
  const isDrawn = session.sitting.version > 0;
  return [
    element("section", { id: "now", tabindex: 0, "aria-label": say("Set up") }, scene),
    element(
      "div",
      { class: "bar" },
      button(say("Open a log"), () => file.click()),
      file,
      element("p", { class: "hint" }, !isDrawn && say("Draw the version first.")),
      button(say("Practise first"), startPractice, { id: "practise" }),
      button(say("Start the game"), () => act({ do: "start" }), {
        key: "Enter",
        class: "primary",
        id: "primary",
        disabled: !isDrawn,
      }),
    ),
  ];
}

/** @type {(title: string, body: (Node | false)[]) => HTMLElement} */
export function part(title, body) {
  return element("section", { class: "part" }, element("h2", {}, title), body);
}

function versions() {
  const choose = (/** @type {number} */ number) => {
    session.sitting.version = number;
    changed();
  };
  const numbers = pack.versions.map(({ number }) =>
    button(number, () => choose(number), {
      key: number < 10 ? String(number) : "",
      class: "digit",
      id: `version-${number}`,
      "aria-pressed": String(number === session.sitting.version),
    }),
  );
  const draw = () => choose(pack.versions[Math.floor(Math.random() * pack.versions.length)].number);
  return [
    element(
      "p",
      { class: "hint" },
      say("If you have printed the pack, press the number that you printed. Keep it secret."),
    ),
    element("div", { class: "dice" }, numbers, button(say("Draw for me"), draw, { key: "R", id: "draw" })),
  ];
}

function keptGames() {
  const rows = session.others
    .filter(({ log }) => log.id !== session.sitting.id)
    .map(({ log, revision }) => {
      const reached = log.ending ? say("Ended") : (log.line.at(-1)?.title ?? say("Set up"));
      const when = new Date(revision).toLocaleString(pack.game.language, {
        dateStyle: "medium",
        timeStyle: "short",
      });
      const remove = () =>
        confirm(say("Delete this game from the browser?")) && forget(log.id).then(listOthers);
      return element(
        "li",
        {},
        button(say("Carry on"), () => take(log, revision), { class: "primary" }),
        element("span", {}, [when, log.event.name, log.event.table, reached].filter(Boolean).join(" · ")),
        button(say("Delete"), remove, { class: "quiet" }),
      );
    });
  return (
    rows.length > 0 &&
    element(
      "section",
      { class: "kept" },
      element("h2", {}, say("Games kept in this browser")),
      element("ul", {}, rows),
    )
  );
}
