// The face being designed, its selected element, and the edits that act on that.

import { edit } from "../../lib/api.js";
import { area } from "../../lib/geometry.js";
import { go, remember, state } from "../../lib/state.js";

/** In place of an element: a picture is for this piece alone. */
export const THIS_PIECE = "piece";

export const design = {
  /** @type {kit.Face} */
  face: { component: "", row: 0, side: "front" },
  /** @type {kit.FaceInfo} */
  info: { elements: [], cells: [], problems: [] },
  /** @type {kit.MapPlace[]} */
  places: [],
  /** @type {kit.Materials} */
  materials: { palette: [], fonts: [], pictures: [] },
  /** @type {kit.Property[]} */
  looks: [],
  /** Which turn of a repeated element is selected. */
  turn: 0,
};

export function selected() {
  const turns = design.info.elements.filter((each) => each.id === state.element);
  return turns.at(design.turn) ?? turns.at(0);
}

/** @param {kit.ElementInfo | undefined} element */
export function select(element) {
  const turns = design.info.elements.filter((each) => each.id === element?.id);
  design.turn = element ? turns.indexOf(element) : 0;
  go({ element: element?.id ?? "" });
}

/** Returns the container of an element. @param {kit.ElementInfo} element */
export function parentOf(element) {
  const before = design.info.elements.slice(0, design.info.elements.indexOf(element));
  return before.findLast((each) => each.depth < element.depth);
}

/** An element's id changes when its layout is copied or reordered, so this is asked for late. */
export const selection = () => ({ face: design.face, element: state.element });

/** @param {string} element */
export const follow = (element) => remember({ element });

/** @param {kit.Box} start @param {kit.Box} to @param {string} [gesture] */
export const move = (start, to, gesture) =>
  edit("move_element", () => ({ selection: selection(), start, to }), {
    onResult: follow,
    gesture,
  });

export const remove = () =>
  edit("delete_element", () => ({ selection: selection() }), { onResult: () => follow("") });

export const duplicate = () =>
  edit("duplicate_element", () => ({ selection: selection() }), { onResult: follow });

/** @param {"forward" | "backward"} direction */
export const order = (direction) =>
  edit("order_element", () => ({ selection: selection(), direction }), { onResult: follow });

/** @param {string} key @param {string} value */
export const setProperty = (key, value) =>
  edit("set_property", () => ({ selection: selection(), key, value }), { onResult: follow });

/** @param {string} type @param {string} value Its text, its picture or its icon. */
export const add = (type, value = "") =>
  edit("add_element", { face: design.face, type, value }, { onResult: follow });

/** Puts a picture in an element, or with no `element` in a new one. @param {string} element @param {File | string} picture */
export function usePicture(element, picture) {
  const { face } = design;
  const onResult = (/** @type {string} */ id) => follow(id || THIS_PIECE);
  return typeof picture === "string"
    ? edit("use_picture", { face, element, name: picture }, { onResult })
    : edit("add_picture", { face, element, name: picture.name }, { file: picture, onResult });
}

/** Selects the picture that a piece has just been given, now that it is drawn. */
export function selectNewPicture() {
  if (state.element !== THIS_PIECE) return;
  const own = design.info.elements.filter((each) => each.type === "image" && each.columns.length);
  follow(own.sort((a, b) => area(b.box) - area(a.box))[0]?.id ?? "");
}
