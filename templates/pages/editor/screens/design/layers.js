// Lists the elements of the face, front first.

import { div, keyed, make, span, titled } from "../../lib/dom.js";
import { state } from "../../lib/state.js";
import { symbol } from "../../lib/symbols.js";
import { typeName } from "./element_panel.js";
import { design, select } from "./selection.js";

const MAX_INDENT = 8;

/** @typedef {{element: kit.ElementInfo | null, children: Layer[]}} Layer */

export function layersPanel() {
  /** @type {Layer} */
  const root = { element: null, children: [] };
  const [open, listed] = [[root], new Set()];
  for (const element of design.info.elements) {
    while ((open.at(-1)?.element?.depth ?? -1) >= element.depth) open.pop();
    const layer = { element, children: [] };
    if (!listed.has(element.id)) open.at(-1)?.children.push(layer);
    listed.add(element.id);
    open.push(layer);
  }
  const empty =
    !root.children.length &&
    make("p", "hint", null, "Nothing is here yet. Add something above the piece.");
  return [div("layers", ...rows(root, -1)), empty];
}

/** @param {Layer} layer @param {number} depth @returns {HTMLElement[]} */
function rows({ element, children }, depth) {
  const inside = (/** @type {number} */ at) =>
    children.toReversed().flatMap((child) => rows(child, at));
  // A container that is empty, or has no name and one element, adds nothing to the list.
  const isWrapper = element?.is_container && children.length < (element.label ? 1 : 2);
  if (!element || (isWrapper && element.id !== state.element)) return inside(element ? depth : 0);
  const label = span("", element.label ? titled(element.label) : typeName(element.type));
  const row = make(
    "button",
    "layer",
    { onclick: () => select(element) },
    symbol(element.type),
    label,
  );
  row.ariaPressed = `${element.id === state.element}`;
  row.style.paddingInlineStart = `${8 + 10 * Math.min(depth, MAX_INDENT)}px`;
  return [keyed(element.id, row), ...inside(depth + 1)];
}
