// The Rules screen: the text beside its pages.

import { ask, edit } from "../../lib/api.js";
import { div, fill, isTyping, reconcile, span } from "../../lib/dom.js";
import { contains } from "../../lib/geometry.js";
import { loadNear, newPicture, setPicture, setShape } from "../../lib/pictures.js";
import { current, go, remember, state } from "../../lib/state.js";
import { button, emptyState } from "../../lib/widgets.js";
import { selectLine } from "../../parts/file_dialog.js";
import { focusPassage, passageEditor, showPassages } from "./passages.js";
import { showText, textEditor } from "./text_editor.js";

const TYPING_PAUSE_MS = 250;

const [toolbar, writing, pages] = [div("toolbar"), div("writing"), div("pages scroller")];
export const element = div("screen rules", writing, div("center", pages));
let timer = 0;

export async function show() {
  if (!current.game.language) return;
  const rules = await ask("rules", {});
  if (rules.kind === "none" || rules.kind === "standard") showInvitation(rules.kind);
  else await showEditor(rules);
  // Laying out a rulebook takes longer than a keystroke, so the pages wait for a pause.
  clearTimeout(timer);
  if (isTyping(writing) && pages.firstChild)
    timer = setTimeout(showPages, TYPING_PAUSE_MS, rules.file);
  else await showPages(rules.file);
}

/** @param {"none" | "standard"} kind */
function showInvitation(kind) {
  const start = (/** @type {string} */ label) =>
    button(label, () => edit("start_rules", {}), "", "primary");
  const invitation =
    kind === "none"
      ? emptyState(
          "rules",
          "No rules yet",
          "Write them here, and they are laid out as a rulebook in the kit.",
          start("Write the rules"),
        )
      : emptyState(
          "rules",
          "These are the standard rules",
          "They follow the game's numbers. Take a copy to put them in your own words.",
          start("Change the rules"),
        );
  fill(writing, invitation);
}

/** @param {kit.Rules} rules */
async function showEditor({ kind, file, passages, marks }) {
  const editor = kind === "text" ? textEditor : passageEditor;
  if (writing.lastChild !== editor) {
    fill(
      toolbar,
      ...marks.map(markButton),
      span("muted push", "Click words on a page to find them here."),
    );
    fill(writing, toolbar, editor);
  }
  if (kind === "text") await showText(file);
  else if (current.isExternal || !isTyping(editor)) showPassages(passages);
  if (state.line && kind === "text") selectLine(textEditor, state.line);
  else if (state.line) focusPassage(state.line);
  remember({ line: 0 });
}

/** @param {kit.Mark} mark */
function markButton({ label, before, after }) {
  const made = button(
    label,
    () => {
      const area =
        document.activeElement instanceof HTMLTextAreaElement ? document.activeElement : textEditor;
      if (!area.isConnected) return;
      const { selectionStart: start, selectionEnd: end, value } = area;
      const from = after ? start : value.slice(0, start).lastIndexOf("\n") + 1;
      area.setRangeText(before + value.slice(from, end) + after, from, end);
      area.setSelectionRange(start + before.length, end + before.length);
      area.focus();
      area.dispatchEvent(new Event("input"));
    },
    "",
    "quiet",
  );
  made.onmousedown = (event) => event.preventDefault();
  return made;
}

/** @param {string} file */
async function showPages(file) {
  const sizes = await ask("page_sizes", { kind: "rules", options: {} });
  reconcile(
    pages,
    sizes,
    () => newPicture("page"),
    (image, size, page) => {
      setShape(setPicture(image, `/rules/${page}`, {}), size);
      image.alt = `Page ${page + 1}`;
      image.onclick = async ({ offsetX, offsetY }) => {
        const scale = size.width / image.clientWidth;
        const point = { x: offsetX * scale, y: offsetY * scale };
        const { texts } = await ask("texts_on", {
          sheet: { face: null, kind: "rules", page },
          language: "",
        });
        const text = texts.find(
          (each) => each.file === file && each.boxes.some((box) => contains(box, point, 1)),
        );
        if (text) go({ line: text.line });
      };
    },
  );
  loadNear();
}
