// Boxes and points on a face, in millimetres.

import { svg } from "./dom.js";

/** @typedef {{x: number, y: number}} Point */

/** @param {kit.Matrix | null} matrix */
export const matrixOf = (matrix) =>
  new DOMMatrix(matrix ? [matrix.a, matrix.b, matrix.c, matrix.d, matrix.e, matrix.f] : undefined);

/** Returns the box around a transformed box. @param {kit.Box} box @param {DOMMatrix} matrix @returns {kit.Box} */
export function transformed({ x, y, width, height }, matrix) {
  const corners = [x, x + width].flatMap((at) =>
    [y, y + height].map((down) => ({ x: at, y: down })),
  );
  const [a, b, c, d] = corners.map((corner) => matrix.transformPoint(corner));
  const bounds = new DOMQuad(a, b, c, d).getBounds();
  return { x: bounds.x, y: bounds.y, width: bounds.width, height: bounds.height };
}

/** @param {kit.Box} box @param {Point} point @param {number} margin */
export function contains({ x, y, width, height }, point, margin = 0) {
  const across = point.x >= x - margin && point.x <= x + width + margin;
  return across && point.y >= y - margin && point.y <= y + height + margin;
}

/** @param {kit.ElementInfo} element */
export const boundsOf = (element) => transformed(element.box, matrixOf(element.transform));

/** @param {kit.Box | kit.Size} box */
export const area = (box) => box.width * box.height;

/** @param {kit.Box} box @param {string} className @param {kit.Matrix | null} matrix */
export const outline = (box, className, matrix = null) =>
  svg("rect", { ...box, class: className, transform: matrixOf(matrix).toString() });

/** @param {kit.ElementInfo} element @param {Point} point @param {number} reach */
export function touches(element, point, reach) {
  const matrix = matrixOf(element.transform);
  const local = matrix.inverse().transformPoint(point);
  const margin = reach / Math.hypot(matrix.a, matrix.b);
  const isThin = Math.min(element.box.width, element.box.height) < margin;
  if (element.is_filled) return contains(element.box, local, isThin ? margin : 0);
  return contains(element.box, local, margin) && !contains(element.box, local, -margin);
}

/**
 * Returns the element that a click means: the smallest there that no solid one hides.
 * @param {kit.ElementInfo[]} elements @param {Point} point @param {number} reach
 */
export function elementAt(elements, point, reach) {
  const hits = elements.filter((each) => !each.is_container && touches(each, point, reach));
  const solid = hits.findLastIndex(
    (each) => each.is_filled && ["rect", "image"].includes(each.type),
  );
  const visible = hits.slice(Math.max(0, solid)).reverse();
  const content = visible.filter((each) => ["text", "icon"].includes(each.type));
  const sizeOf = (/** @type {kit.ElementInfo} */ element) => area(boundsOf(element));
  return (content.length ? content : visible).sort((a, b) => sizeOf(a) - sizeOf(b)).at(0);
}
