// Edits rules that are written in YAML, as a column of titles and paragraphs.

import { edit, liveEdit } from "../../lib/api.js";
import { div, keyed, make, refill, span, titled, withKey } from "../../lib/dom.js";
import { button, tool } from "../../lib/widgets.js";

export const passageEditor = div("passages scroller");
/** @type {kit.Passage[]} */
let shown = [];
let added = "";

/** @param {kit.Passage[]} passages */
export function showPassages(passages) {
  shown = passages;
  const last = passages.at(-1);
  const more = last && button("Add a section", () => add(last, true), "plus");
  refill(passageEditor, ...passages.map(passageRow), more);
  const field = added && withKey(passageEditor, added);
  if (field instanceof HTMLTextAreaElement) field.select();
  added = "";
}

/** @param {number} line */
export function focusPassage(line) {
  const passage = shown.findLast((each) => each.line <= line);
  const field = passage && withKey(passageEditor, JSON.stringify(passage.path));
  field?.scrollIntoView({ block: "center" });
  field?.focus();
}

/** @param {kit.Passage} passage @param {boolean} section */
function add({ path }, section) {
  const onResult = (/** @type {unknown} */ made) => {
    added = JSON.stringify(made);
  };
  return edit("add_passage", { after: path, section }, { onResult });
}

/** @param {kit.Passage} passage */
function passageRow(passage) {
  const { path, role, text } = passage;
  const area = make("textarea", "live", {
    value: text.trimEnd(),
    rows: 1,
    ariaLabel: titled(role),
    dir: "auto",
  });
  const live = liveEdit("set_passage", (/** @type {string} */ typed) => ({ path, text: typed }));
  area.oninput = () => live(area.value);
  const tools = div(
    "tools",
    tool("plus", "Add below", () => add(passage, false)),
    tool("trash", "Delete", () => edit("delete_passage", { path })),
  );
  return div(
    `passage ${role}`,
    role === "other" ? span("", text) : keyed(JSON.stringify(path), area),
    tools,
  );
}
