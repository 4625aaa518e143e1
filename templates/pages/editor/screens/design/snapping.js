// Works out where a dragged box goes, and the guide lines that it snaps to.

import { boundsOf, matrixOf, transformed } from "../../lib/geometry.js";

/** @typedef {import("../../lib/geometry.js").Point} Point */
/** Which edge a handle moves on each axis: -1, 1, or 0 for neither. Both 0 moves the whole. @typedef {Point} Handle */
/** @typedef {{x: number[], y: number[]}} Lines */

const MIN_SIDE = 0.5;

/**
 * Returns the lines to snap to: the piece's edges, middle and safe area, and other elements'.
 * @param {kit.ComponentInfo} component @param {kit.ElementInfo[]} others @returns {Lines}
 */
export function guideLines({ size, safe }, others) {
  const inner = { x: safe, y: safe, width: size.width - 2 * safe, height: size.height - 2 * safe };
  const content = others.filter((each) => !each.is_container).slice(-40);
  const boxes = [{ x: 0, y: 0, ...size }, inner, ...content.map(boundsOf)];
  return {
    x: boxes.flatMap(({ x, width }) => [x + width / 2, x, x + width]),
    y: boxes.flatMap(({ y, height }) => [y + height / 2, y, y + height]),
  };
}

/**
 * Returns an element's box after a drag, in its own frame, and the lines that it has snapped to.
 * @param {kit.ElementInfo} element @param {Handle} handle @param {Point} by On the face.
 * @param {Lines} lines @param {number} reach How near a line must be. 0 turns snapping off.
 */
export function dragged(element, handle, by, lines, reach) {
  const matrix = matrixOf(element.transform);
  /** @type {Lines} */
  const guides = { x: [], y: [] };
  const plain = moved(element.box, handle, local(matrix, by));
  if (!reach || matrix.b || matrix.c) return { box: plain, guides };
  const bounds = transformed(plain, matrix);
  const snapped = { ...by };
  for (const [axis, side] of /** @type {const} */ ([
    ["x", "width"],
    ["y", "height"],
  ])) {
    const direction = handle[axis] * Math.sign(axis === "x" ? matrix.a : matrix.d);
    const shares = handle.x || handle.y ? (direction ? [(direction + 1) / 2] : []) : [0.5, 0, 1];
    const edges = shares.map((share) => bounds[axis] + share * bounds[side]);
    const near = edges.flatMap((edge) => lines[axis].map((line) => ({ line, gap: line - edge })));
    const best = near.reduce((a, b) => (Math.abs(b.gap) < Math.abs(a.gap) - 0.01 ? b : a), {
      line: 0,
      gap: reach,
    });
    if (Math.abs(by[axis]) < reach / 2) snapped[axis] = 0;
    else if (best.gap === reach) snapped[axis] = Math.round(by[axis] * 10) / 10;
    else {
      snapped[axis] += best.gap;
      guides[axis].push(best.line);
    }
  }
  return { box: moved(element.box, handle, local(matrix, snapped)), guides };
}

/** @param {DOMMatrix} matrix @param {Point} by */
const local = (matrix, by) => matrix.inverse().transformPoint({ ...by, w: 0 });

/** @param {kit.Box} box @param {Handle} handle @param {Point} by @returns {kit.Box} */
function moved(box, handle, by) {
  if (!handle.x && !handle.y) return { ...box, x: box.x + by.x, y: box.y + by.y };
  const width = Math.max(Math.min(MIN_SIDE, box.width), box.width + handle.x * by.x);
  const height = Math.max(Math.min(MIN_SIDE, box.height), box.height + handle.y * by.y);
  const x = handle.x < 0 ? box.x + box.width - width : box.x;
  return { x, y: handle.y < 0 ? box.y + box.height - height : box.y, width, height };
}
