// The piece being designed: selecting, dragging and resizing its elements, and moving map places.

import { edit } from "../../lib/api.js";
import { fill, svg } from "../../lib/dom.js";
import { area, boundsOf, elementAt, matrixOf, outline, touches } from "../../lib/geometry.js";
import { chosenComponent } from "../../lib/state.js";
import { acceptDrops } from "../../lib/widgets.js";
import { Stage } from "../../parts/stage.js";
import { design, move, select, selected, THIS_PIECE, usePicture } from "./selection.js";
import { dragged, guideLines } from "./snapping.js";

/** @typedef {import("../../lib/geometry.js").Point} Point */

const REACH_PIXELS = 6;
const WHOLE = { x: 0, y: 0 };
const HANDLES = [-1, 0, 1]
  .flatMap((y) => [-1, 0, 1].map((x) => ({ x, y })))
  .filter((at) => at.x || at.y);

export const stage = new Stage("The piece");
const [hover, marks, places] = [svg("g"), svg("g"), svg("g")];
stage.overlay.append(hover, marks, places);
let isDragging = false;

const reach = () => REACH_PIXELS / stage.scale;

/** @param {kit.ElementInfo} element */
const isBackground = (element) => area(boundsOf(element)) > 0.7 * area(stage.size);

export function drawOverlay() {
  if (isDragging) return;
  const element = selected();
  fill(hover);
  fill(marks, ...(element ? frame(element, element.box) : []));
  const focused = places.contains(document.activeElement) && document.activeElement?.ariaLabel;
  fill(places, ...design.places.map(placeHandle));
  for (const handle of places.children) {
    if (handle instanceof SVGElement && handle.ariaLabel === focused) handle.focus();
  }
}

/** Returns the outline and the handles of a selected element. @param {kit.ElementInfo} element @param {kit.Box} box */
function frame(element, box) {
  const matrix = matrixOf(element.transform);
  const isSmall = Math.min(boundsOf(element).width, boundsOf(element).height) < 5 * reach();
  const shown = HANDLES.filter(
    (handle) => !isSmall || (box.height ? handle.x && handle.y : !handle.y),
  );
  const handles = shown.map((handle) => {
    const x = box.x + ((handle.x + 1) / 2) * box.width;
    const at = matrix.transformPoint({ x, y: box.y + ((handle.y + 1) / 2) * box.height });
    const cursor = !handle.x ? "ns" : !handle.y ? "ew" : handle.x === handle.y ? "nwse" : "nesw";
    const dot = svg("circle", {
      class: "handle",
      cx: at.x,
      cy: at.y,
      r: reach(),
      cursor: `${cursor}-resize`,
    });
    dot.onpointerdown = (event) => dragElement(event, element, handle);
    return dot;
  });
  return [outline(box, "selected", element.transform), ...handles];
}

/**
 * Follows the pointer until it is let go. `end` is told whether it had moved.
 * @param {PointerEvent} start @param {(by: Point, event: PointerEvent) => void} step @param {(moved: boolean) => void} end
 */
function track(start, step, end) {
  const [origin, stop] = [stage.pointOf(start), new AbortController()];
  start.stopPropagation();
  const onMove = (/** @type {PointerEvent} */ event) => {
    const { x, y } = stage.pointOf(event);
    isDragging ||= Math.hypot(x - origin.x, y - origin.y) > reach() / 2;
    if (isDragging) step({ x: x - origin.x, y: y - origin.y }, event);
  };
  const finish = (/** @type {Event} */ event) => {
    if (event instanceof KeyboardEvent && event.key !== "Escape") return;
    const moved = isDragging;
    stop.abort();
    isDragging = false;
    if (event.type === "pointerup") end(moved);
    else drawOverlay();
  };
  addEventListener("pointermove", onMove, { signal: stop.signal });
  for (const type of ["pointerup", "pointercancel", "keydown"]) {
    addEventListener(type, finish, { signal: stop.signal });
  }
}

/** @param {PointerEvent} start @param {kit.ElementInfo} element @param {Point} handle @param {() => void} [onClick] */
function dragElement(start, element, handle, onClick) {
  const component = chosenComponent();
  if (!component) return;
  const lines = guideLines(
    component,
    design.info.elements.filter((each) => each.id !== element.id),
  );
  const { width, height } = component.size;
  let to = element.box;
  const step = (/** @type {Point} */ by, /** @type {PointerEvent} */ event) => {
    const { box, guides } = dragged(element, handle, by, lines, event.altKey ? 0 : reach());
    to = box;
    fill(hover);
    fill(
      marks,
      handle === WHOLE && ghost(boundsOf(element), boundsOf({ ...element, box })),
      ...guides.x.map((x) => svg("path", { class: "guide", d: `M${x} 0V${height}` })),
      ...guides.y.map((y) => svg("path", { class: "guide", d: `M0 ${y}H${width}` })),
      ...frame(element, box),
    );
  };
  track(start, step, (moved) => (moved ? move(element.box, to) : onClick?.()));
}

/** Returns a part of the picture, carried to where it is being dragged. @param {kit.Box} from @param {kit.Box} to */
function ghost(from, to) {
  const viewBox = `${from.x} ${from.y} ${from.width} ${from.height}`;
  const picture = svg("foreignObject", { x: 0, y: 0, ...stage.size }, copyOfPicture());
  return svg("svg", { ...to, viewBox, class: "ghost" }, picture);
}

const copy = document.createElement("canvas");

function copyOfPicture() {
  if (copy.dataset.source !== stage.image.src && stage.image.naturalWidth) {
    Object.assign(copy, { width: stage.image.naturalWidth, height: stage.image.naturalHeight });
    copy.getContext("2d")?.drawImage(stage.image, 0, 0);
    copy.dataset.source = stage.image.src;
  }
  return copy;
}

/** @param {kit.MapPlace} place */
function placeHandle(place) {
  const attributes = { class: "place", cx: place.x, cy: place.y, r: Math.max(7, 1.5 * reach()) };
  const handle = svg("circle", {
    ...attributes,
    tabindex: 0,
    role: "button",
    "aria-label": place.name,
  });
  const to = { place: place.id, x: place.x, y: place.y };
  const step = (/** @type {Point} */ by) => {
    Object.assign(to, { x: to.x + by.x, y: to.y + by.y });
    handle.setAttribute("cx", `${to.x}`);
    handle.setAttribute("cy", `${to.y}`);
  };
  const follow = (/** @type {Point} */ by) =>
    step({ x: place.x + by.x - to.x, y: place.y + by.y - to.y });
  handle.onpointerdown = (event) =>
    track(event, follow, (moved) => moved && edit("move_place", to));
  handle.onkeydown = (event) => {
    const by = arrowStep(event, 1);
    if (!by) return;
    event.stopPropagation();
    step(by);
    edit("move_place", to, { gesture: `place ${place.id}` });
  };
  return handle;
}

/** Returns how far an arrow key moves, or null for another key. @param {KeyboardEvent} event @param {number} millimetres */
export function arrowStep(event, millimetres) {
  if (!event.key.startsWith("Arrow")) return null;
  event.preventDefault();
  const is = (/** @type {string} */ way) => Number(event.key === `Arrow${way}`);
  const length = millimetres * (event.shiftKey ? 10 : 1);
  return { x: (is("Right") - is("Left")) * length, y: (is("Down") - is("Up")) * length };
}

stage.onResize = drawOverlay;
stage.element.onpointerdown = (event) => {
  if (event.button) return;
  const point = stage.pointOf(event);
  const [hit, old] = [elementAt(design.info.elements, point, reach()), selected()];
  // A selected element stays the one to drag, unless it is the background under another.
  if (old && touches(old, point, reach()) && !isBackground(old)) {
    dragElement(event, old, WHOLE, () => hit !== old && select(hit));
    return;
  }
  select(hit);
  // A background moves only once it is selected, so that a near miss moves nothing.
  if (hit && (hit === old || !isBackground(hit))) dragElement(event, hit, WHOLE);
};
stage.element.onpointermove = (event) => {
  if (isDragging) return;
  const hit = elementAt(design.info.elements, stage.pointOf(event), reach());
  fill(hover, hit && outline(hit.box, "hovered", hit.transform));
  stage.sheet.style.cursor = hit && hit === selected() ? "move" : "default";
};
stage.element.onpointerleave = () => fill(hover);
acceptDrops(stage.element, (event) => {
  const point = stage.pointOf(event);
  const target = design.info.elements.findLast(
    (each) => each.type === "image" && touches(each, point, 0),
  );
  const file = event.dataTransfer?.files[0];
  if (file) usePicture(target?.id ?? THIS_PIECE, file);
});
