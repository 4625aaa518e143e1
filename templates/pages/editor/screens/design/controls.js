// One control for each kind of property. The server says which kind a property is.

import { edit, liveEdit } from "../../lib/api.js";
import { clamp, div, keyed, make, span, titled } from "../../lib/dom.js";
import { newPicture, setPicture } from "../../lib/pictures.js";
import { state } from "../../lib/state.js";
import { button, field, segments, select } from "../../lib/widgets.js";
import { pickIcon, pickPicture } from "./pickers.js";
import { design, follow, selection, usePicture } from "./selection.js";

/** `set` saves a value, and `live` saves one that is still being typed or dragged. @typedef {{set: (value: string) => unknown, live: (value: string) => unknown}} Saver */
/** @typedef {(property: kit.Property, saver: Saver) => HTMLElement} Control */

const MAX_SEGMENT_LETTERS = 22;

/** @param {string} label @param {string} value @param {(value: string) => unknown} live */
export function textArea(label, value, live) {
  const area = make("textarea", "live", { value, rows: 1, ariaLabel: label, dir: "auto" });
  area.oninput = () => live(area.value);
  return keyed(label, area);
}

/** @type {Control} */
function line({ label, value, choices, help }, { set }) {
  const input = keyed(label, make("input", "", { value, ariaLabel: label, dir: "auto" }));
  input.onchange = () => set(input.value);
  if (!choices.length) return input;
  Object.assign(input, { hidden: choices.includes(value), title: help });
  const options = [{ value: "", label: "Other…" }, ...choices.map(named)];
  const list = select(`${label} by name`, options, value, (chosen) => {
    input.hidden = Boolean(chosen);
    if (chosen) return set(chosen);
    Object.assign(input, { value: "", placeholder: "Such as 70 x 120" }).focus();
  });
  return div("row", list, input);
}

/** @type {Control} */
function number(property, saver) {
  if (property.offset !== null) return offset(property, saver);
  if (Number.isNaN(Number(property.value))) return line(property, saver);
  const { label, value, step } = property;
  const input = keyed(
    label,
    make("input", "live", { type: "number", step: "any", value, ariaLabel: label }),
  );
  input.oninput = () => input.value && saver.live(input.value);
  const stepper = (/** @type {string} */ sign, /** @type {number} */ by) => {
    const made = button(sign, () => {
      input.value = `${Math.round((Number(input.value) + by) * 100) / 100}`;
      saver.live(input.value);
    });
    made.ariaLabel = `${label}: ${by > 0 ? "more" : "less"}`;
    return keyed(made.ariaLabel, made);
  };
  return div("stepper", stepper("−", -step), input, stepper("+", step));
}

/** Steps a number that each piece works out for itself. @type {Control} */
function offset({ key, label, offset, step }) {
  const stepper = (/** @type {string} */ sign, /** @type {number} */ by) => {
    const given = () => ({ selection: selection(), key, by });
    const made = button(sign, () => edit("shift_property", given, { onResult: follow }));
    made.ariaLabel = `${label}: ${by > 0 ? "more" : "less"}`;
    return keyed(made.ariaLabel, made);
  };
  const added = offset ? ` ${offset > 0 ? "+" : "−"}${Math.abs(offset)}` : "";
  return div("stepper", stepper("−", -step), span("", `Auto${added}`), stepper("+", step));
}

/** @param {string} value @returns {kit.Choice} */
const named = (value) => ({ value, label: value.includes("{") ? "Automatic" : titled(value) });

/** @type {Control} */
function choice({ label, value, choices, is_computed }, { set }) {
  const options = [...choices, ...(is_computed ? [value] : [])].map(named);
  return (is_computed || choices.join("").length > MAX_SEGMENT_LETTERS ? select : segments)(
    label,
    options,
    value,
    set,
  );
}

/** @type {Control} */
function color({ label, value }, { set, live }) {
  const { palette } = design.materials;
  const swatches = palette.map(({ name, css }) => {
    const ariaLabel = `${label}: ${name}`;
    const swatch = make("button", "swatch", { title: name, ariaLabel, onclick: () => set(name) });
    swatch.style.background = css;
    swatch.ariaPressed = `${name === value}`;
    return keyed(ariaLabel, swatch);
  });
  const css = palette.find((each) => each.name === value)?.css ?? value;
  const custom = make("input", "swatch any live", {
    type: "color",
    title: "Any colour",
    ariaLabel: `${label}: any`,
  });
  if (/^#[0-9a-f]{6}$/i.test(css)) custom.value = css;
  custom.oninput = () => live(custom.value);
  return div("swatches", keyed(`${label}: any`, custom), ...swatches);
}

/** @type {Control} */
function font({ label, value }, { set }) {
  const names = [...new Set([...design.materials.fonts, value])];
  return select(label, names.map(named), value, set);
}

/** @type {Control} */
function icon({ label, value, is_computed }, { set }) {
  const name = is_computed ? "" : value;
  const words = /\w/.test(name) ? titled(name) : "Choose an icon";
  const choose = button(words, () => pickIcon(set), "", "chooser");
  if (name) choose.prepend(setPicture(newPicture(), "/icon", { name }));
  return keyed(label, choose);
}

/** @type {Control} */
const picture = () =>
  button(
    "Replace",
    () => pickPicture((chosen) => usePicture(state.element, chosen)),
    "image",
    "chooser",
  );

/** @type {Control} */
function zoom({ label, value }, { live }) {
  const input = make("input", "live", {
    type: "range",
    min: "1",
    max: "4",
    step: "0.05",
    ariaLabel: label,
  });
  input.value = value;
  input.oninput = () => live(input.value);
  return keyed(label, input);
}

/** Two sliders for the point of a picture that stays in view. @type {Control} */
function focus({ label, value }, { live }) {
  const written = value.match(/[\d.]+/g) ?? [];
  const sliders = ["across", "down"].map((way, index) => {
    const input = make("input", "live", { type: "range", ariaLabel: `${label} ${way}` });
    input.value = `${clamp(Number(written[index] ?? 50), 0, 100)}`;
    input.oninput = () => live(sliders.map((each) => `${each.value}%`).join(" "));
    return keyed(`${label} ${way}`, input);
  });
  return div("sliders", span("muted", "Across"), sliders[0], span("muted", "Down"), sliders[1]);
}

/** Chooses a piece's own icon, or its type's colour or symbol. @param {kit.Property} look */
export function lookField(look) {
  const { face } = design;
  const given = (/** @type {string} */ value) => ({ face, key: look.key, value });
  const set = (/** @type {string} */ value) => edit("set_look", given(value));
  const saver = { set, live: liveEdit("set_look", given) };
  const made = field(look.label, (look.control === "icon" ? icon : color)(look, saver));
  return Object.assign(made, { role: "group", ariaLabel: look.label });
}

/** Replaces or frames a piece's own picture. @param {kit.Property} property */
export function framingField(property) {
  const given = (/** @type {string} */ value) => ({
    selection: selection(),
    key: property.key,
    value,
  });
  const live = liveEdit("set_framing", given, follow);
  const input = CONTROLS[property.control === "switch" ? "line" : property.control](property, {
    set: live,
    live,
  });
  if (property.control !== "picture") return field(property.label, input);
  const remove = () => edit("remove_picture", () => ({ selection: selection() }));
  return div("row", input, button("Remove", remove, "", "chooser"));
}

/** @type {Record<Exclude<kit.Property["control"], "switch">, Control>} */
export const CONTROLS = {
  text: ({ label, value }, { live }) => textArea(label, value, live),
  ...{ line, number, choice, color, font, icon, picture, zoom, focus },
};
