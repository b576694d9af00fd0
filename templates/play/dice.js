// A roll: a real die's number is entered, or the page rolls, and then the sum is shown.
import { bandName, labelIn } from "./bands.js";
import { button } from "./controls.js";
import { element, rich } from "./dom.js";
import { icon, say } from "./pack.js";
import { valueOf } from "./rules.js";
import { act } from "./session.js";

/** Up to this many sides, each number is one key. */
const MOST_KEYS = 9;

/** @type {(game: Game, roll: Roll) => Controls} */
export function rollControls(game, roll) {
  const enter = (/** @type {number} */ rolled) => act({ do: "roll", rolled });
  const forMe = button(
    [icon("die"), say("Roll for me")],
    () => enter(1 + Math.floor(Math.random() * roll.die)),
    { key: "R" },
  );
  const head = element(
    "h3",
    {},
    say("Roll a d%(sides)s", { sides: roll.die }),
    " ",
    element("small", {}, roll.bands.map(bandName).join(" · ")),
  );
  const added = terms(
    roll,
    roll.terms.map((term) => valueOf(term.value, game.values)),
  );
  const adding = added.length > 0 && element("p", { class: "sum" }, added);
  if (roll.die <= MOST_KEYS) {
    const faces = Array.from({ length: roll.die }, (_, at) =>
      button(at + 1, () => enter(at + 1), { key: String(at + 1), class: "digit" }),
    );
    return { body: [head, element("div", { class: "dice" }, faces, forMe, adding)] };
  }
  const number = element("input", {
    id: "rolled",
    type: "number",
    inputmode: "numeric",
    required: true,
    min: 1,
    max: roll.die,
    "data-first": true,
    "aria-label": say("The number rolled"),
  });
  const run = () => number.reportValidity() && enter(number.valueAsNumber);
  return {
    body: [head, element("div", { class: "dice" }, number, adding, forMe)],
    primary: { label: say("Confirm"), run },
  };
}

/** @type {(turn: Turn) => Node | false} */
export function rollResult({ roll, rolled, added = [], band }) {
  if (!roll || !rolled) return false;
  const shown = terms(roll, added);
  return element(
    "p",
    { class: "sum" },
    element("span", {}, element("b", {}, rolled), element("small", {}, say("Rolled"))),
    shown,
    shown.length > 0 &&
      element(
        "span",
        { class: "total" },
        element("b", {}, `= ${added.reduce((sum, each) => sum + each, rolled)}`),
      ),
    band && element("span", { class: "band" }, bandName(band)),
  );
}

/** @type {(turn: Turn) => string} */
export function rollOf({ rolled, added = [], band }) {
  if (!rolled || !band) return "";
  const total = added.reduce((sum, each) => sum + each, rolled);
  const sum = total === rolled ? total : `${rolled} ${signed(total - rolled)} = ${total}`;
  return [`${say("Rolled")} ${sum}`, labelIn(band)].filter(Boolean).join(", ");
}

/** @type {(number: number) => string} */
function signed(number) {
  return `${number < 0 ? "−" : "+"} ${Math.abs(number)}`;
}

/** @type {(roll: Roll, added: number[]) => Node[]} */
function terms(roll, added) {
  return roll.terms.map(({ title }, at) =>
    element("span", {}, element("b", {}, signed(added[at])), element("small", {}, rich(title))),
  );
}
