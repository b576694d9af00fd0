// The keyboard. A control says with `data-key` which key presses it, and shows that key.
import { byId } from "./dom.js";

/** @type {(event: KeyboardEvent) => void} */
export function onKey(event) {
  const target = /** @type {HTMLInputElement} */ (event.target);
  const key = event.key.toLowerCase();
  if (
    document.querySelector("dialog") ||
    event.isComposing ||
    event.metaKey ||
    (event.ctrlKey && !event.getModifierState("AltGraph"))
  )
    return;
  const isNumber = target.type === "number";
  const isTyping = target.matches("textarea, input:not([type=radio], [type=checkbox])");
  if (key === "escape" || (key === "enter" && target.id === "note")) return focusNow();
  if (isTyping && (!isNumber || /^\d$/.test(key) || (key === "backspace" && target.value))) return;
  if (target.matches("select") && key.length === 1) return;
  if (["enter", " "].includes(key) && target.matches("button, summary")) return;
  if (key === " " && target.matches("input")) return;
  const control = /** @type {HTMLElement | null} */ (
    document.querySelector(`[data-key="${CSS.escape(key)}"]:enabled`)
  );
  if (!control) return;
  event.preventDefault();
  // A key that is held down must not race through the game.
  if (event.repeat) return;
  if (control.id === "note") control.focus();
  else control.click();
}

export function focusNow() {
  const first = /** @type {HTMLElement | null} */ (document.querySelector("[data-first]"));
  (first ?? byId("now")).focus({ preventScroll: !first });
}
