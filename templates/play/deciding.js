// What a step asks of the facilitator in each of its phases.
import { button } from "./controls.js";
import { rollControls } from "./dice.js";
import { element, plain } from "./dom.js";
import { entryControls, noWayOn } from "./entries.js";
import { forcedOption } from "./moves.js";
import { icon, say } from "./pack.js";
import { openOptions } from "./rules.js";
import { act, redraw, save, session } from "./session.js";
import { timeLeft } from "./timer.js";
import { votesAmong, votesForOptions } from "./votes.js";

/** @type {(game: Game, turn: Turn, read: Reader) => Controls} */
export function controlsFor(game, turn, read) {
  const { body, primary } = inPhase(game, turn, read);
  const { timer } = game;
  const forced = forcedOption(game);
  const isOurs = timer?.place === turn.place && (turn.step.isInject || turn.phase !== "done");
  const timeUp = { label: say("Time is up"), run: () => act({ do: "timeout" }) };
  const isOver = forced && timer && timeLeft(timer, Date.now()) <= 0;
  if (turn.step.voteAmong !== null && turn.phase !== "judge" && !turn.option)
    body.push(votesAmong(turn, game.tracks[turn.step.voteAmong]));
  if (forced) {
    const label = [
      icon("hourglass"),
      read(forced.title),
      " ",
      element("small", {}, say("This happens if time runs out.")),
    ];
    body.push(button(label, timeUp.run, { key: "#", class: isOver ? "forced due" : "forced" }));
  }
  const isWaiting = isOurs && !timer.hasStarted && !turn.votes.size;
  if (isWaiting) return { body, primary: { label: say("Start the timer"), run: () => act({ do: "timer" }) } };
  return { body, primary: isOver && !primary?.isDecided ? timeUp : primary };
}

/** @type {typeof controlsFor} */
function inPhase(game, turn, read) {
  const { step, roll } = turn;
  switch (turn.phase) {
    case "judge": {
      const answers = [say("Yes"), say("No, skip this")].map((label, at) =>
        button(label, () => act({ do: "judge", holds: at === 0 }), { key: String(at + 1), class: "choice" }),
      );
      return { body: [element("div", { class: "choices short" }, answers)] };
    }
    case "enter":
      return entryControls(game, turn, read);
    case "pick":
      return pickControls(game, turn, read);
    case "roll":
      return rollControls(game, /** @type {Roll} */ (roll));
    case "stuck":
      return { body: [noWayOn()] };
    default:
      if (!step.isEnding)
        return { body: [], primary: { label: say("Next"), run: () => act({ do: "next" }) } };
      return { body: [], primary: { label: say("Debrief"), run: () => turnTo(true) } };
  }
}

/** @type {(isAfterwards: boolean) => void} */
export function turnTo(isAfterwards) {
  session.isAfterwards = isAfterwards;
  save();
  redraw();
}

/** @type {typeof controlsFor} */
function pickControls(game, turn, read) {
  const { step } = turn;
  const open = openOptions(step, game.values);
  // Of the facilitator's cases, those that the tracks rule out need not be read.
  const offered = (step.byFacilitator ? open : step.options).filter((each) => each.timeout !== "only");
  const candidates = offered.map((option, at) => {
    const isOpen = open.includes(option);
    const [before, after] = say("Only if %(condition)s", { condition: "\0" }).split("\0");
    const label = [
      element("b", {}, read(option.title)),
      element("span", {}, read(option.text)),
      element("small", {}, !isOpen && [before, read(option.ifText), after]),
    ];
    const key = step.byFacilitator ? (at < 9 ? String(at + 1) : "") : option.letter;
    return {
      id: option.id,
      key,
      name: step.byFacilitator ? plain(option.title) : option.letter,
      label,
      isOpen,
    };
  });
  if (!open.length) return { body: [noWayOn()] };
  if (step.votesNeeded) return votesForOptions(turn, candidates);
  const buttons = candidates.map(({ id, key, label, isOpen }) =>
    button(label, () => act({ do: "pick", option: id }), { key, class: "choice", disabled: !isOpen }),
  );
  const head = step.byFacilitator ? say("Which is so?") : say("What does the table decide?");
  return { body: [element("h3", {}, head), element("div", { class: "choices" }, buttons)] };
}
