// The form for the selected element, made from the properties that the server lists.

import { edit, liveEdit } from "../../lib/api.js";
import { div, make, span, titled } from "../../lib/dom.js";
import { symbol } from "../../lib/symbols.js";
import { button, select as dropDown, field, section, toggle, tool } from "../../lib/widgets.js";
import { CONTROLS, framingField, lookField, textArea } from "./controls.js";
import { pickIcon } from "./pickers.js";
import * as act from "./selection.js";

/** @type {Record<string, string>} */
const NAMES = {
  rect: "Box",
  ellipse: "Circle",
  image: "Picture",
  use: "Part",
  path: "Shape",
  qr: "QR code",
};
const FROM_COLUMNS = ["text", "icon", "picture", "color"];
let showsMore = false;

/** @param {string} type */
export const typeName = (type) => NAMES[type] ?? titled(type);

/** @param {kit.ElementInfo} element @param {kit.Property[]} all @param {kit.Property[]} framing */
export function elementPanel(element, all, framing) {
  const isFramed = (/** @type {string} */ key) => framing.some((each) => each.key === key);
  const properties = all
    .filter(({ key }) => key === "src" || !isFramed(key))
    .map((each) => (isFramed(each.key) ? { ...each, is_main: false } : each));
  const parent = act.parentOf(element);
  const heading = div(
    "panel-heading",
    make("h2", "row", null, symbol(element.type), typeName(element.type)),
    parent && tool("group", "Select its group (G)", () => act.select(parent)),
    tool("up", "Bring forward (])", () => act.order("forward")),
    tool("down", "Send backward ([)", () => act.order("backward")),
    tool("copy", "Duplicate (Ctrl+D)", act.duplicate),
    tool("trash", "Delete", act.remove),
  );
  const cells = framing.length
    ? framing.map(framingField)
    : element.is_container
      ? []
      : ownFields(element);
  const fields = (/** @type {boolean} */ isMain) =>
    div("fields", ...properties.filter((each) => each.is_main === isMain).map(propertyField));
  const more = make(
    "details",
    "section",
    { open: showsMore },
    make("summary", "", null, "More"),
    fields(false),
  );
  more.ontoggle = () => {
    showsMore = more.open;
  };
  const main = properties.some((each) => each.is_main) && section("On every piece", fields(true));
  return [heading, cells.length > 0 && section("On this piece", ...cells), main, more];
}

/** Returns the fields for what the element takes from this piece's row. @param {kit.ElementInfo} element */
function ownFields(element) {
  const isUsed = (/** @type {string} */ header) => element.columns.includes(header);
  const { looks: all, info } = act.design;
  const isMissing = (/** @type {string} */ name) => !info.cells.some((c) => c.header === name);
  const looks = all.filter(({ control, column }) =>
    control === "icon"
      ? element.type === "icon" && (isUsed(column) || isMissing(column))
      : element.type !== "icon" && element.type !== "text" && isUsed(column),
  );
  const used = info.cells.filter(({ header }) => isUsed(header) && !looks.length);
  const locked = used.find((each) => each.is_locked)?.cell;
  const copy = locked && [
    span("muted small", "This is in a workbook, which kitpress never rewrites."),
    button("Edit a CSV copy", () => edit("copy_to_csv", { table: locked.table })),
  ];
  return [
    ...looks.map(lookField),
    ...used.map((cell) => cellField(cell, element)),
    ...(copy || []),
  ];
}

/** @param {kit.CellValue} value @param {kit.ElementInfo} element */
function cellField({ header, text, cell, is_locked }, element) {
  if (!cell || is_locked) {
    return field(titled(header), span("", text), !cell && span("muted small", "Calculated."));
  }
  const live = liveEdit("set_cells", (/** @type {string} */ typed) => ({
    start: cell,
    texts: [[typed]],
  }));
  const holdsIcon = element.type === "icon" && element.label === text;
  const chooser = holdsIcon && button("Choose an icon", () => pickIcon(live), "icon", "chooser");
  return field(titled(header), textArea(`${titled(header)} of this piece`, text, live), chooser);
}

/** @param {kit.Property} property */
function propertyField(property) {
  const { key, label, control, value, column, is_computed } = property;
  const set = (/** @type {string} */ text) => act.setProperty(key, text);
  const given = (/** @type {string} */ text) => ({ selection: act.selection(), key, value: text });
  const saver = { set, live: liveEdit("set_property", given, act.follow) };
  if (control === "switch") {
    const made = toggle(label, value === "true", (on) => set(`${on}`));
    made.getElementsByTagName("input")[0].indeterminate = is_computed;
    return div(label.length < 12 ? "half" : "", made);
  }
  const takesColumn = FROM_COLUMNS.includes(control) && act.design.info.cells.length > 0;
  const input =
    !(["text", "picture"].includes(control) && column) && CONTROLS[control](property, saver);
  const isFormula = input && control === "text" && is_computed;
  const made = div(
    `field ${["number", "font"].includes(control) ? "half" : ""}`,
    div(
      "label",
      span("", label),
      property.is_own && tool("reset", `Reset ${label}`, () => set("")),
    ),
    takesColumn && (property.is_main || is_computed) && columnChooser(property),
    isFormula
      ? make("details", "formula", null, make("summary", "", null, "Formula"), input)
      : input,
  );
  made.title = property.help;
  return made;
}

/** @param {kit.Property} property */
function columnChooser({ key, label, column, is_computed, control }) {
  const fixed = {
    value: "",
    label: is_computed && !column ? "Automatic" : "The same on every piece",
  };
  const { cells } = act.design.info;
  const columns = cells.map(({ header }) => ({
    value: header,
    label: `From the column “${header}”`,
  }));
  return dropDown(`${label} from`, [fixed, ...columns], column, (header) => {
    const shown = cells.find((cell) => cell.header === column)?.text;
    if (!header) return act.setProperty(key, shown || (control === "text" ? "Your words" : ""));
    return edit("show_column", () => ({ selection: act.selection(), key, header }), {
      onResult: act.follow,
    });
  });
}
