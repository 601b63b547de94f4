// Builds elements. Strings always become text nodes, so nobody's text is ever read as markup.

const SVG = "http://www.w3.org/2000/svg";

export const $ = (id) => document.getElementById(id);

export const h = (tag, attributes, ...children) =>
  append(set(document.createElement(tag), attributes), children);

export const svg = (tag, attributes, ...children) =>
  append(set(document.createElementNS(SVG, tag), attributes), children);

/** A function becomes a handler. False and null leave an attribute out, unless it is ARIA's. */
export function set(element, attributes = {}) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element[name] = value;
    else if (name === "style") element.style.cssText = value ?? "";
    else if (value != null && (value !== false || name.startsWith("aria-"))) element.setAttribute(name, value);
  }
  return element;
}

function append(element, children) {
  for (const child of children.flat(Infinity)) if (child) element.append(child);
  return element;
}

export function fill(element, ...children) {
  element.replaceChildren();
  return append(element, children);
}

const drawnFrom = new WeakMap();

/** Redraws only when the data or the language has changed, so that focus and selection survive a refresh. */
export function draw(container, data, children) {
  const fingerprint = JSON.stringify([document.documentElement.lang, data]);
  if (drawnFrom.get(container) === fingerprint) return;
  drawnFrom.set(container, fingerprint);
  fill(container, children(data));
}
