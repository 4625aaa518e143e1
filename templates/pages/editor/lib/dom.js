// Makes elements. A game's words reach the page as text nodes and pictures alone, so none is run.

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * Makes an element from a tag, its classes, its properties and its children.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {Partial<HTMLElementTagNameMap[Tag]> | null} [properties]
 * @param {Child[]} children
 */
export function make(tag, className = "", properties = null, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  Object.assign(element, properties);
  fill(element, ...children);
  return element;
}

/** @param {string} className @param {Child[]} children */
export const div = (className, ...children) => make("div", className, null, ...children);

/** @param {string} className @param {Child[]} children */
export const span = (className, ...children) =>
  make("span", className, { dir: "auto" }, ...children);

/** @param {Element} parent @param {Child[]} children */
export function fill(parent, ...children) {
  const kept = children.filter((child) => child instanceof Node || typeof child === "string");
  if (kept.length || parent.firstChild) parent.replaceChildren(...kept);
}

/**
 * Like `fill`, but the focus goes back to the control with the same `data-key`.
 * @param {Element} parent @param {Child[]} children
 */
export function refill(parent, ...children) {
  const focused = document.activeElement;
  const key = focused instanceof HTMLElement && parent.contains(focused) && focused.dataset.key;
  fill(parent, ...children);
  if (key) withKey(parent, key)?.focus({ preventScroll: true });
}

/** @param {Element} parent @param {string} key */
export function withKey(parent, key) {
  const found = parent.querySelector(`[data-key="${CSS.escape(key)}"]`);
  return found instanceof HTMLElement ? found : null;
}

/** @template {HTMLElement} T @param {string} key @param {T} element */
export function keyed(key, element) {
  element.dataset.key = key;
  return element;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  fill(element, ...children);
  return element;
}

/**
 * Keeps one child for each item, and changes it in place, so that scrolling and pictures stay.
 * @template Item
 * @template {Element} Made
 * @param {Element} parent
 * @param {Item[]} items
 * @param {() => Made} create
 * @param {(child: Made, item: Item, index: number) => void} update
 */
export function reconcile(parent, items, create, update) {
  const children = /** @type {Made[]} */ ([...parent.children]);
  items.forEach((item, index) => {
    update(children[index] ?? parent.appendChild(create()), item, index);
  });
  for (const extra of children.slice(items.length)) extra.remove();
}

/** Returns whether the focus is in a field that takes typing. @param {Element} within */
export function isTyping(within = document.body) {
  const focused = document.activeElement;
  const takesText = "textarea, input:not([type=checkbox], [type=radio], [type=file])";
  return Boolean(focused && within.contains(focused) && focused.matches(takesText));
}

/** @param {number} count @param {string} noun */
export const counted = (count, noun) =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** Returns a key or a value as a label: `min_size` becomes "Min size". @param {string} name */
export const titled = (name) => name.charAt(0).toUpperCase() + name.slice(1).replace(/[_-]/g, " ");

/** Gives a message a capital, unless it opens with a file's name or a quoted value. @param {string} text */
export const sentence = (text) =>
  text.replace(/^[a-z](?=[a-z]*[ ,:])/, (first) => first.toUpperCase());

/** @param {number} value @param {number} low @param {number} high */
export const clamp = (value, low, high) => Math.max(low, Math.min(value, high));
