// A step's words. Lines to say, things to do and conditions each have a look of their own, as on paper.
import { element } from "./dom.js";
import { icon, say } from "./pack.js";

/** @type {(kind: "say" | "do" | "if" | "ask", ...content: Node[]) => HTMLElement} */
export function line(kind, ...content) {
  const [name, label] = {
    say: ["speech", say("Say")],
    do: ["wrench", say("Do")],
    if: ["question", say("If")],
    ask: ["question", say("Ask")],
  }[kind];
  return element(
    "div",
    { class: `line ${kind}` },
    element("b", { class: "kind" }, icon(name), label),
    element("div", {}, content),
  );
}

/** @type {(words: Words, read: Reader) => (Node | false)[]} */
export function lines(words, read) {
  /** @type {(kind: Parameters<typeof line>[0], html?: Html) => Node | false} */
  const given = (kind, html) => Boolean(html) && line(kind, read(String(html)));
  const route = [
    [say("From"), words.from],
    [say("To"), words.to],
  ].filter(([, who]) => who);
  // An inject is read out before anything is handed over with it.
  const [first, last] = words.text ? [undefined, words.do] : [words.do, undefined];
  return [
    route.length > 0 &&
      element(
        "p",
        { class: "route" },
        route.map(([label, who]) => element("span", {}, element("b", {}, label), " ", read(String(who)))),
      ),
    given("do", first),
    given("say", words.text),
    given("say", words.say),
    given("do", last),
    given("do", words.then),
    given("ask", words.ask?.map((each) => `<p>${each}</p>`).join("")),
  ];
}

/**
 * Give what is for the facilitator's eye alone, and is not read out.
 * @type {(words: Words, read: Reader) => Node | false}
 */
export function prompts({ expect, nudge, note }, read) {
  return (
    Boolean(expect || nudge || note) &&
    element(
      "div",
      { class: "prompts" },
      expect &&
        element(
          "div",
          {},
          element("b", {}, say("Listen for")),
          element(
            "ul",
            {},
            expect.map((each) => element("li", {}, read(each))),
          ),
        ),
      nudge &&
        element(
          "div",
          {},
          element("b", {}, say("If they stall")),
          element("p", { class: "spoken" }, read(nudge)),
        ),
      note && element("div", {}, element("b", {}, say("Background")), element("p", {}, read(note))),
    )
  );
}

/** @type {(turn: Turn, read: Reader) => HTMLElement | false} */
export function picked({ step, option, isTimedOut, isWorkedOut }, read) {
  if (!option || isWorkedOut) return false;
  const letter = option.letter && !step.byFacilitator && element("b", { class: "letter" }, option.letter);
  return element(
    "p",
    { class: "picked" },
    letter,
    isTimedOut && icon("hourglass"),
    element("span", {}, read(option.title)),
  );
}
