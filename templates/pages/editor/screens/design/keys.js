// The keys that act on the selected element, while the piece or the list of layers has the focus.

import { chosenComponent, go } from "../../lib/state.js";
import { arrowStep } from "./canvas.js";
import { design, duplicate, move, order, parentOf, remove, select, selected } from "./selection.js";
import { dragged } from "./snapping.js";

const NUDGE_MM = 0.5;

/** @param {KeyboardEvent} event @param {() => void} editContent */
export function onKey(event, editContent) {
  const [element, withControl] = [selected(), event.ctrlKey || event.metaKey];
  const by = element && arrowStep(event, NUDGE_MM);
  if (element && by) {
    const handle = event.altKey ? { x: 1, y: 1 } : { x: 0, y: 0 };
    move(element.box, dragged(element, handle, by, { x: [], y: [] }, 0).box, `nudge ${element.id}`);
    return;
  }
  /** @type {Record<string, unknown>} */
  const actions = {
    PageDown: () => stepPiece(1),
    PageUp: () => stepPiece(-1),
    ".": () => stepElement(1),
    ",": () => stepElement(-1),
    ...(element && {
      Delete: remove,
      Backspace: remove,
      Enter: editContent,
      Escape: () => select(undefined),
      "]": () => order("forward"),
      "[": () => order("backward"),
      d: withControl && duplicate,
      g: !withControl && (() => select(parentOf(element))),
    }),
  };
  const action = actions[event.key];
  if (!(action instanceof Function)) return;
  event.preventDefault();
  action();
}

/** @param {number} by */
export function stepPiece(by) {
  const count = chosenComponent()?.labels.length ?? 1;
  go({ row: (design.face.row + by + count) % count });
}

/** @param {number} by */
function stepElement(by) {
  const [now, elements] = [selected(), design.info.elements.filter((each) => !each.is_container)];
  select(elements.at(now ? (elements.indexOf(now) + by) % elements.length : Math.min(0, by)));
}
