// Everything from the server is set as text, never as HTML.
export const byId = (id) => document.getElementById(id);

export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

// An area is a left, top, width and height, in fractions of the page.
export function placed(made, area) {
  const [left, top, width, height] = area.map((fraction) => `${100 * fraction}%`);
  Object.assign(made.style, { left, top, width, height });
  return made;
}

export async function get(path, query = {}) {
  const response = await fetch(`${path}?${new URLSearchParams(query)}`);
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response.json();
}

// The choices live in the address, so they survive a reload.
export const choices = () => Object.fromEntries(new URLSearchParams(location.search));

export function componentLink({ component, title }) {
  const href = `?${new URLSearchParams({ ...choices(), component })}`;
  return element("a", { href, className: "component" }, title);
}

export const counted = (count, one, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;
