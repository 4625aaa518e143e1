// The language, its progress, and the list of its texts.

import { ask, edit } from "../../lib/api.js";
import { openForm } from "../../lib/dialogs.js";
import { div, fill, make, refill, span } from "../../lib/dom.js";
import { LongList } from "../../lib/long_list.js";
import { current, go, remember, state } from "../../lib/state.js";
import { button, field, segments, select, tool } from "../../lib/widgets.js";
import { choose, isSame, isToDo, work } from "./texts.js";

const ROW_HEIGHT = 54;

const [heading, scroller] = [div("section"), div("scroller")];
export const textList = make("aside", "side texts", { ariaLabel: "Texts" }, heading, scroller);
const list = new LongList(scroller, () => make("button", "text-row", { tabIndex: -1 }), showRow);
/** @type {kit.Text[]} */
let listed = [];
let [filter, revealed] = ["all", work.key];

/** @param {HTMLButtonElement} row @param {number} index */
function showRow(row, index) {
  const text = listed[index];
  row.dataset.status = text.needs_review ? "review" : isToDo(text) ? "missing" : "done";
  row.ariaPressed = `${isSame(text, work.key)}`;
  row.onclick = () => choose(text);
  fill(
    row,
    span("", text.reference || text.source),
    span("muted", text.translation || text.inherited || "Not translated"),
  );
}

/** @param {string} none The label of the game's own language. @param {string} except */
export function referenceChoices(none, except) {
  const others = current.game.languages.slice(1).filter(({ tag }) => tag !== except);
  return [
    { value: "", label: none },
    ...others.map(({ tag, name }) => ({ value: tag, label: name })),
  ];
}

export function showTextList() {
  const { done, fuzzy, missing } = work.all.progress;
  const total = done + fuzzy + missing;
  const languages = current.game.languages
    .slice(1)
    .map(({ tag, name }) => ({ value: tag, label: name }));
  const filters = [
    { value: "all", label: "All" },
    { value: "todo", label: `To do (${fuzzy + missing})` },
  ];
  const chooseFilter = (/** @type {string} */ value) => {
    filter = value;
    showTextList();
  };
  refill(
    heading,
    div(
      "row",
      select("Language", languages, state.language, (language) => go({ language })),
      tool("plus", "Add a language", addLanguage),
    ),
    make("progress", "", { max: total || 1, value: done, ariaLabel: "Translated" }),
    span("muted small", `${done} of ${total} translated${fuzzy ? `, ${fuzzy} to review` : ""}`),
    segments("Show", filters, filter, chooseFilter),
    button(
      "Print this language",
      () => go({ screen: "print", lang: state.language }),
      "print",
      fuzzy + missing ? "" : "primary",
    ),
  );
  listed = work.all.texts.filter(
    (text) => filter === "all" || isToDo(text) || isSame(text, work.key),
  );
  list.show(listed.length, ROW_HEIGHT);
  if (revealed !== work.key)
    list.reveal(
      Math.max(
        0,
        listed.findIndex((text) => isSame(text, work.key)),
      ),
    );
  revealed = work.key;
}

export async function addLanguage() {
  const own = current.game.languages[0];
  const known = (await ask("all_languages", {})).filter(
    ({ tag }) => !current.game.languages.some((each) => each.tag === tag),
  );
  const code = make("input", "", { placeholder: "Such as pt-BR", ariaLabel: "Or its code" });
  const choices = [
    { value: "", label: "Choose…" },
    ...known.map(({ tag, name }) => ({ value: tag, label: name })),
  ];
  const language = select("Into", choices, "", () => {});
  const via = select("From", referenceChoices(own.name, ""), "", () => {});
  const fields = [
    field("Into", language),
    field("Or its code", code),
    via.length > 1 && field("From", via),
  ];
  const onResult = (/** @type {string} */ tag) => remember({ language: tag });
  const submit = () =>
    edit("add_language", { language: code.value || language.value, via: via.value }, { onResult });
  openForm("Add a language", "Start translating", fields, submit);
}
