// Edits rules that are written in one Markdown file.

import { ask, liveEdit } from "../../lib/api.js";
import { confirmed } from "../../lib/dialogs.js";
import { make } from "../../lib/dom.js";

export const textEditor = make("textarea", "prose live", { ariaLabel: "Rules", dir: "auto" });
let file = "";
/** The file's text as the server last had it, and the typed text that made it so. */
let [saved, savedAs, sent] = ["", "", ""];
/** @type {((text: string) => void) | null} */
let save = null;

/** @param {string} name */
export async function showText(name) {
  const known = saved;
  const text = await ask("file_text", { file: name });
  const isOwn = name === file && (text === saved || known !== saved || text === sent);
  if (isOwn) return;
  const isUnsaved = name === file && textEditor.value !== savedAs;
  const question = `${name} was changed elsewhere, and your last words here are not saved. Show the file as it is now? If not, your text replaces it when you next type.`;
  const isKept = isUnsaved && !(await confirmed(question, "Show the file"));
  [file, saved, sent, save] = [name, text, text, null];
  if (isKept) return;
  const { selectionStart, scrollTop } = textEditor;
  textEditor.value = savedAs = text;
  textEditor.setSelectionRange(selectionStart, selectionStart);
  textEditor.scrollTop = scrollTop;
}

textEditor.oninput = (event) => {
  const given = (/** @type {string} */ text) => {
    sent = text;
    return { file, old: saved, text };
  };
  save ??= liveEdit("save_text", given, (text) => {
    [saved, savedAs] = [text, sent];
  });
  save(textEditor.value);
  // Each line is a step to undo.
  if (event instanceof InputEvent && event.inputType === "insertLineBreak") save = null;
};
textEditor.onblur = () => {
  save = null;
};
