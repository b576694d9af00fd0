// Making elements. A string is always text: only `rich` reads markup, and it is given only Python's.

/** @typedef {Node | string | number | false | null | undefined} Child */

/**
 * An attribute that starts with `on` is a listener. One that is false or undefined is left out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, any>} attributes
 * @param {(Child | Child[])[]} children
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) made.addEventListener(name.slice(2), value);
    else if (value !== false && value !== undefined) made.setAttribute(name, value === true ? "" : value);
  }
  fill(made, ...children);
  return made;
}

/** @type {(parent: Element, ...children: (Child | Child[])[]) => void} */
export function fill(parent, ...children) {
  const kept = children.flat().filter((child) => child || child === 0);
  parent.replaceChildren(...kept.map((child) => (child instanceof Node ? child : String(child))));
}

/** @type {(html: Html) => DocumentFragment} */
export function rich(html) {
  const template = document.createElement("template");
  template.innerHTML = html; // eslint-disable-line no-restricted-syntax
  return template.content;
}

/** @type {(html: Html) => string} */
export function plain(html) {
  return (rich(html).textContent ?? "").replace(/\s+/g, " ").trim();
}

/** @type {(id: string) => HTMLElement} */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @type {(name: string, content: Blob) => void} */
export function download(name, content) {
  const href = URL.createObjectURL(content);
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
