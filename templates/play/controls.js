// The buttons and fields that every view shares.
import { element, plain, rich } from "./dom.js";
import { say } from "./pack.js";
import { everyValue } from "./rules.js";
import { save, session } from "./session.js";

/** A track with more values than this is picked from a list. */
const MOST_SPACES = 12;
/** @type {Record<string, string>} */
const KEY_SIGNS = { Backspace: "⌫", PageUp: "Pg ↑", PageDown: "Pg ↓", Escape: "Esc" };

/**
 * With `key`, that key presses it. `id` lets it keep the focus when the page is redrawn.
 * @type {(label: Parameters<typeof element>[2], run: () => void, more?: Record<string, any>) => HTMLElement}
 */
export function button(label, run, { key, ...more } = {}) {
  const hint =
    key &&
    element("kbd", { "aria-hidden": "true" }, key === "Space" ? say("Space") : (KEY_SIGNS[key] ?? key));
  const attributes = {
    type: "button",
    onclick: run,
    "data-key": key === "Space" ? " " : key?.toLowerCase() || false,
    "aria-keyshortcuts": key || false,
    ...more,
  };
  return element("button", attributes, hint, element("span", {}, label));
}

/**
 * A row of spaces, one for each value of a track. If it is keyed, typing a value picks that.
 * @type {(id: string, track: Track, value: number, pick: (to: number) => void, allowed?: number[],
 *   isKeyed?: boolean) => Node}
 */
export function spaces(id, track, value, pick, allowed = everyValue(track), isKeyed = false) {
  const values = everyValue(track);
  const name = plain(track.title);
  if (track.kind === "box") {
    const onchange = () => pick(1 - value);
    return element("input", { id, type: "checkbox", checked: Boolean(value), onchange, "aria-label": name });
  }
  if (values.length > MOST_SPACES) {
    const options = values.map((each, at) =>
      element(
        "option",
        { selected: each === value, disabled: !allowed.includes(each) },
        plain(track.labels[at]),
      ),
    );
    const list = element(
      "select",
      { id, "aria-label": name, onchange: () => pick(values[list.selectedIndex]) },
      options,
    );
    return list;
  }
  return element(
    "div",
    { class: "spaces", role: "radiogroup", "aria-label": name },
    values.map((each, at) =>
      element(
        "label",
        {},
        element("input", {
          type: "radio",
          name: id,
          id: `${id}-${at}`,
          checked: each === value,
          disabled: !allowed.includes(each),
          "data-key": isKeyed && String(each),
          onclick: () => (isKeyed || each !== value) && pick(each),
        }),
        element("span", {}, rich(track.labels[at])),
      ),
    ),
  );
}

/**
 * A field that writes what is typed into a record, and keeps the game. Nothing is redrawn as it is typed.
 * @type {(id: string, record: any, key: string, more?: object, tag?: "input" | "textarea") => HTMLElement}
 */
export function field(id, record, key, more = {}, tag = "input") {
  const made = element(tag, { id, autocomplete: "off", dir: "auto", ...more });
  made.value = record[key];
  made.addEventListener("input", () => {
    record[key] = made.value;
    save();
  });
  return made;
}

/** @type {(id: string, note: Sitting["notes"][0], label: string, more?: object) => HTMLElement} */
export function noteField(id, note, label, more = {}) {
  const { notes } = session.sitting;
  const oninput = () => notes.includes(note) || notes.push(note);
  return field(id, note, "text", {
    placeholder: say("Note for the report"),
    "aria-label": label,
    oninput,
    ...more,
  });
}

/** @type {(label: string, control: HTMLElement) => HTMLElement} */
export function labelled(label, control) {
  return element("label", { class: "labelled" }, element("span", {}, label), control);
}
