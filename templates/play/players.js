// The players' window. It holds no game, and draws only what the facilitator's page sends.
import { element, fill, rich } from "./dom.js";
import { arrange, framed, resize } from "./faces.js";
import { bigCard, fitType, track } from "./players-parts.js";
import { clock, timeLeft, timerState } from "./timer.js";

/** A sheet is set at least this wide on the stage, so that it can be read, and then scrolls. */
const SHEET_SHARE = 0.98;

const head = element("header");
const stage = element("div", { class: "stage", tabindex: 0, role: "group" });
const beside = element("div", { class: "stage beside" });
const picked = element("p", { class: "picked-letter" });
const strip = element("nav", { class: "strip" });
const side = element("aside");
const timer = element("div", { class: "timer", role: "timer" });
const enlarged = element("dialog", { onclick: () => enlarged.close() });
/** @type {TableView | null} */
let view = null;

/**
 * Each part is redrawn only when it changes, so that nothing flickers and a sheet keeps its place.
 * @type {(part: HTMLElement, content: unknown, draw: () => Parameters<typeof fill>[1]) => void}
 */
function update(part, content, draw) {
  const key = JSON.stringify(content);
  if (drawn.get(part) !== key) fill(part, draw());
  drawn.set(part, key);
}
const drawn = new Map();

/** @type {(view: TableView) => void} */
function draw({ title, labels, notice, logo, phrases, heading, board, card, ...rest }) {
  const keys = (/** @type {Drawing[]} */ drawings) => drawings.map((each) => each.key);
  update(head, [heading, notice], () =>
    [
      logo && element("img", { class: "logo", src: logo, alt: "" }),
      element("h1", {}, title),
      heading.map((each) =>
        element("p", { class: "counter" }, rich(each.title), " ", element("b", {}, rich(each.label))),
      ),
      strip,
      element("p", { class: "notice" }, notice),
      element("button", { onclick: toggleFullScreen }, phrases.fullScreen),
    ].flat(),
  );
  stage.setAttribute("aria-label", title);
  update(stage, [card, keys(rest.stage)], () =>
    card
      ? bigCard(card)
      : rest.stage.length
        ? rest.stage.map(framed)
        : element(
            "div",
            { class: "title-card" },
            element("p", {}, title),
            element("p", {}, labels.join(" · ")),
          ),
  );
  beside.hidden = !rest.beside.length;
  update(beside, rest.beside, () =>
    rest.beside
      .flatMap((key) => rest.shown.filter((each) => each.key === key))
      .map((each) => thumbnail(each, phrases.close)),
  );
  fill(picked, rest.picked);
  strip.setAttribute("aria-label", phrases.shown);
  update(strip, keys(rest.shown), () =>
    rest.shown.length > 1 ? rest.shown.map((each) => thumbnail(each, phrases.close)) : [],
  );
  side.setAttribute("aria-label", phrases.board);
  side.hidden = !board.length && !rest.timer && !rest.picked;
  update(side, board, () => [timer, picked, ...board.map(track)]);
  if (!rest.shown.some((each) => each.key === enlarged.dataset.key)) {
    enlarged.close();
    fill(enlarged);
  }
  tick();
  fit();
  document.fonts.ready.then(fit);
}

/** @type {(drawing: Drawing, close: string) => HTMLElement} */
function thumbnail(drawing, close) {
  const enlarge = () => {
    enlarged.dataset.key = drawing.key;
    enlarged.setAttribute("aria-label", drawing.title);
    fill(
      enlarged,
      element("button", {}, close),
      element("div", { class: "stage", tabindex: 0 }, framed(drawing)),
    );
    enlarged.showModal();
    fit();
  };
  const frame = framed(drawing);
  frame.inert = true;
  return element("button", { "aria-label": drawing.title, onclick: enlarge }, frame);
}

function fit() {
  const hosts = [.../** @type {NodeListOf<HTMLElement>} */ (strip.querySelectorAll(".frame > div"))];
  const ratios = hosts.map((host) => host.offsetWidth / host.offsetHeight);
  const height = Math.min(
    strip.clientHeight,
    (strip.clientWidth - 6 * hosts.length) / ratios.reduce((sum, each) => sum + each, 0),
  );
  for (const host of hosts) resize(host, height / host.offsetHeight);
  fitType(side);
  for (const box of document.querySelectorAll(".stage"))
    arrange(/** @type {HTMLElement} */ (box), SHEET_SHARE);
  fitType(stage.querySelector(".big-card"));
}

function tick() {
  timer.hidden = !view?.timer;
  if (!view?.timer) return;
  const state = timerState(view.timer, Date.now());
  const label =
    state === "over"
      ? view.phrases.timeUp
      : state === "paused" && view.timer.hasStarted && view.phrases.paused;
  timer.className = `timer ${state}`;
  fill(timer, element("b", {}, clock(timeLeft(view.timer, Date.now()))), element("span", {}, label));
}

function toggleFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
}

function call() {
  opener?.postMessage({ pack: document.documentElement.dataset.pack, isBlank: !view }, "*");
}

addEventListener("message", ({ source, data }) => {
  if (source !== opener) return;
  if (data.view) draw((view = data.view));
  if (data.scroll) stage.scrollBy({ top: data.scroll * stage.clientHeight * 0.8, behavior: "smooth" });
});
addEventListener("resize", fit);
addEventListener("load", fit, true);
document.body.append(head, element("main", {}, stage, beside), side, enlarged);
setInterval(tick, 250);
setInterval(call, 1000);
call();
