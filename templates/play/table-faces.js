// A face as the players' window is sent it.
import { element } from "./dom.js";
import { markupOf, stylesheet } from "./faces.js";
import { drawingOf, pack } from "./pack.js";

/** @type {Map<string, Drawing>} */
const drawings = new Map();

/**
 * One stylesheet serves every audience, so a face is sent only the rules that apply to it.
 * @type {(shown: Shown) => Drawing}
 */
export function forTable(shown) {
  const key = `${shown.piece}-${shown.face}`;
  const kept = drawings.get(key);
  if (kept) return kept;
  const drawing = drawingOf(pack.pieces[shown.piece].slide ?? shown);
  const holder = element("div", {}, markupOf(drawing));
  /** @type {(rules: CSSRuleList) => string} */
  const applying = (rules) =>
    [...rules]
      .map((rule) => {
        if (rule instanceof CSSMediaRule)
          return /print|all/.test(rule.conditionText) ? applying(rule.cssRules) : "";
        const selector =
          rule instanceof CSSStyleRule &&
          rule.selectorText.replace(/(^|[\s>+~,])?::[\w-]+/g, (_, gap) =>
            gap === undefined ? "" : `${gap}*`,
          );
        return selector && holder.querySelector(selector) ? rule.cssText : "";
      })
      .join("");
  drawing.styles = [drawing.styles.map((css) => applying(stylesheet(css).cssRules)).join("")];
  drawings.set(key, drawing);
  return drawing;
}
