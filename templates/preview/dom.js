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

export function choiceLink(changed, title) {
  const href = `?${new URLSearchParams({ ...choices(), ...changed })}`;
  return element("a", { href, className: "choice" }, title);
}

// Only the children that differ are replaced, so a link that has the focus keeps it.
export function update(parent, children) {
  const old = [...parent.children];
  const wanted = children.map((child) => {
    const index = old.findIndex((each) => each.isEqualNode(child));
    return index < 0 ? child : old.splice(index, 1)[0];
  });
  old.forEach((each) => each.remove());
  wanted.forEach((child, index) => {
    if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index] ?? null);
  });
}

export const counted = (count, one, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;
