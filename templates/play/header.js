// The head of the facilitator's page: the game, its stage, the timer and any interruption.
import { button } from "./controls.js";
import { turnTo } from "./deciding.js";
import { element, fill, plain, rich } from "./dom.js";
import { saveLog } from "./files.js";
import { mayInterrupt } from "./flow.js";
import { counters, pack, say, withPictures } from "./pack.js";
import { act, endPractice, redraw, session } from "./session.js";
import { clock, timeLeft, timerState } from "./timer.js";

const time = element("b", { role: "timer" });

/** @type {(game: Game) => (HTMLElement | false)[]} */
export function header(game) {
  const { sitting, isAfterwards } = session;
  const about = [
    say("%(who)s only", { who: say("Facilitator") }),
    pack.marking,
    sitting.event.table,
    ...pack.game.labels,
  ];
  const isPlaying = game.turn !== null && !isAfterwards;
  const stage = counters(game.tracks, game.values).map(({ title, label }) =>
    element("p", { class: "counter" }, rich(title), " ", element("b", {}, rich(label))),
  );
  return [
    Boolean(pack.logo) && element("img", { class: "logo", src: withPictures(pack.logo), alt: say("Logo") }),
    element(
      "div",
      { class: "name" },
      element("h1", {}, pack.game.title),
      element("p", {}, about.filter(Boolean).join(" · ")),
    ),
    ...(isPlaying ? [...stage, timer(game), ...interruptions(game)] : []),
    game.turn !== null &&
      button(isAfterwards ? say("Back to play") : say("Debrief"), () => turnTo(!isAfterwards), {
        class: "quiet",
        id: "turn-to",
      }),
  ];
}

/** @type {() => (HTMLElement | false)[]} */
export function notices() {
  const { notice, cannotStore, isPractice } = session;
  return [
    isPractice &&
      element(
        "p",
        { class: "practice" },
        say("This is a practice, and is not recorded."),
        button(say("End the practice"), endPractice, { id: "end-practice" }),
      ),
    cannotStore &&
      !isPractice &&
      element(
        "p",
        { role: "alert" },
        say("This browser cannot keep the game. Save the log before you close the page."),
        button(say("Save the log"), saveLog),
      ),
    Boolean(notice) && element("p", { role: "alert" }, notice),
  ];
}

/** @type {(game: Game) => HTMLElement | false} */
function timer({ timer }) {
  if (!timer) return false;
  const label =
    timer.since !== null ? say("Pause") : timer.hasStarted ? say("Resume") : say("Start the timer");
  return element(
    "div",
    { class: "timer" },
    time,
    button(label, () => act({ do: "timer" }), { key: ".", class: "quiet", id: "pause" }),
    button(`+ ${say("%(minutes)s min", { minutes: 1 })}`, () => act({ do: "extend" }), {
      class: "quiet",
      id: "extend",
    }),
  );
}

/** @type {(game: Game) => HTMLElement[]} */
function interruptions(game) {
  return game.version.interruptions.map(({ title, ifText }, at) => {
    const isOpen = mayInterrupt(game, at);
    const why =
      !isOpen &&
      ifText &&
      !game.turn?.step.interrupts &&
      say("Only if %(condition)s", { condition: plain(ifText) });
    const label = [rich(title), why && element("small", {}, why)];
    return button(label, () => act({ do: "interrupt", interruption: at }), {
      key: at ? "" : "!",
      class: "interrupt",
      disabled: !isOpen,
    });
  });
}

let lastState = "";

/** As time runs out, the page chimes once and offers what the timer forces. */
export function tick() {
  const { timer } = session.game;
  const state = timer ? timerState(timer, Date.now()) : "";
  const hasRunOut = state === "over" && ["running", "low"].includes(lastState);
  lastState = state;
  time.className = state;
  fill(time, timer && clock(timeLeft(timer, Date.now())));
  if (!hasRunOut) return;
  chime();
  redraw();
}

function chime() {
  const sound = new AudioContext();
  const [tone, volume] = [new OscillatorNode(sound, { frequency: 660 }), new GainNode(sound)];
  volume.gain.setValueAtTime(0.08, 0).exponentialRampToValueAtTime(0.001, 1.2);
  tone.connect(volume).connect(sound.destination);
  tone.onended = () => sound.close();
  tone.start();
  tone.stop(1.2);
}
