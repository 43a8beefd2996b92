// Pages are built from nodes, never from HTML strings, so a name can only ever be text.

export const byId = (id) => document.getElementById(id);

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (name === "class") node.setAttribute(name, [value].flat().filter(Boolean).join(" "));
    else if (value === true) node.setAttribute(name, "");
    else if (value !== false && value !== null && value !== undefined) node.setAttribute(name, value);
  }
  setChildren(node, children);
  return node;
}

export function setChildren(node, ...children) {
  node.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
}

export const h = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export const button = (label, onclick, attributes = {}) => h("button", { type: "button", onclick, ...attributes }, label);

const drawnFrom = new WeakMap();

// Redrawing only on a change keeps focus, animations and a tap in progress alive.
export function redraw(node, data, build) {
  const key = JSON.stringify(data);
  if (drawnFrom.get(node) === key) return;
  drawnFrom.set(node, key);
  setChildren(node, build());
}

let toastTimer;

export function toast(message) {
  const node = byId("toast");
  node.textContent = message;
  node.hidden = false;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (node.hidden = true), 2000 + 50 * message.length);
}

// Adds and removes only the children whose key came or went, so that typing in the others goes on undisturbed.
export function keepInStep(node, items, keyOf, build) {
  const keys = items.map((item) => keyOf(item));
  for (const child of [...node.children]) if (!keys.includes(child.dataset.key)) child.remove();
  items.forEach((item, at) => {
    if ([...node.children].some((child) => child.dataset.key === keys[at])) return;
    const child = build(item);
    child.dataset.key = keys[at];
    node.insertBefore(child, node.children[at] ?? null);
  });
}
