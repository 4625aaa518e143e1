// Edits any of the game's files as text: the way to mend what no screen has a control for.

import { ask, edit, report } from "../lib/api.js";
import { openForm } from "../lib/dialogs.js";
import { make } from "../lib/dom.js";
import { problemList } from "../lib/widgets.js";

/** @param {{file: string, line: number, message: string, hint: string}} fault */
export async function openFile({ file, line, message, hint }) {
  const old = await ask("file_text", { file }).catch(report);
  if (old === undefined) return;
  const area = make("textarea", "code", {
    value: old,
    spellcheck: false,
    wrap: "off",
    ariaLabel: file,
  });
  const problem = problemList([[message, hint].filter(Boolean).join("; ")]);
  const save = () => edit("save_text", { file, old, text: area.value });
  openForm(`${file}, line ${line}`, "Save", [...problem, area], save, "wide");
  selectLine(area, line);
}

/** @param {HTMLTextAreaElement} area @param {number} line Counted from 1. */
export function selectLine(area, line) {
  const lines = area.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, each) => sum + each.length + 1, 0);
  area.setSelectionRange(start, start);
  area.blur();
  area.focus();
  area.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
}
