// The chosen text, the field for its translation, and the glossary.

import { edit } from "../../lib/api.js";
import { openForm, toast } from "../../lib/dialogs.js";
import { div, fill, make, refill, span } from "../../lib/dom.js";
import { current, go, state } from "../../lib/state.js";
import { symbol } from "../../lib/symbols.js";
import { button, field, problemList, section, select } from "../../lib/widgets.js";
import { referenceChoices } from "./text_list.js";
import { choose, chosenText, isSame, liveTranslation, nextToDo, work } from "./texts.js";

const area = make("textarea", "translation live", { ariaLabel: "Translation", dir: "auto" });
const [above, label, verdict, below] = [div("stack"), span("label"), div("stack"), div("")];
const next = button("Next to do", () => goOn(1), "", "primary");
next.append(make("kbd", "", null, "Enter"));
const copy = button("Copy the source", () => {
  area.value = chosenText()?.source ?? "";
  area.dispatchEvent(new Event("input"));
  area.focus();
});
const form = div(
  "section",
  above,
  div("field", label, area),
  verdict,
  div("row spread", copy, next),
);
export const textPanel = make(
  "aside",
  "side panel wide scroller",
  { ariaLabel: "Panel" },
  form,
  below,
);
let shown = "";

/** @param {string} tag */
const nameOf = (tag) => current.game.languages.find((each) => each.tag === tag)?.name ?? tag;

/** @param {{problems: string[], isShown: boolean}} onSheet */
export function showTextPanel({ problems, isShown }) {
  const [text, language] = [chosenText(), state.language];
  form.hidden = !text;
  showBelow(text);
  if (!text) return;
  const quote = (/** @type {string} */ words) => make("p", "source", { dir: "auto" }, words);
  fill(
    above,
    span("muted small", text.where),
    text.reference ? field(nameOf(work.all.via), quote(text.reference)) : null,
    field(current.game.languages[0].name, quote(text.source)),
    text.previous ? field("The translation was made for", quote(text.previous)) : null,
    text.values ? span("muted small lines", text.values) : null,
  );
  label.textContent = nameOf(language);
  const fits =
    isShown && text.translation && !problems.length && div("fine", symbol("check"), "It fits.");
  fill(
    verdict,
    ...problemList(problems),
    fits || null,
    !isShown && span("muted small", "These words are not printed on the piece in view."),
    text.room ? span("muted small", `Room: ${text.room}`) : null,
  );
  const { context, source } = text;
  if (shown !== JSON.stringify([language, context, source]) || current.isExternal) {
    shown = JSON.stringify([language, context, source]);
    Object.assign(area, { value: text.translation, placeholder: text.inherited, lang: language });
    const live = liveTranslation(text);
    area.oninput = () => live(area.value);
  }
  area.readOnly = false;
  if (work.wantsFocus) area.focus();
  work.wantsFocus = false;
}

/** @param {kit.Text | undefined} text */
function showBelow(text) {
  const isUsed = (/** @type {kit.Text} */ term) =>
    Number(text?.source.toLowerCase().includes(term.source.toLowerCase()));
  const terms = work.all.texts.filter((each) => each.is_term).sort((a, b) => isUsed(b) - isUsed(a));
  const rows = terms.slice(0, 100).map((term) => {
    const words = [
      span("", term.source),
      span("muted", term.translation || term.inherited || "Not translated"),
    ];
    return make(
      "button",
      isUsed(term) ? "term used" : "term",
      { onclick: () => choose(term) },
      ...words,
    );
  });
  const choices = referenceChoices("Only the source", state.language);
  const setVia = (/** @type {string} */ via) =>
    edit("set_reference", { language: state.language, via });
  refill(
    below,
    !text && make("p", "hint", null, "Click any words on the piece to translate them."),
    section(
      "Glossary",
      rows.length
        ? div("layers", ...rows)
        : span("muted small", "Terms that must be translated the same way everywhere."),
      button("Add a term", addTerm, "plus"),
    ),
    choices.length > 1 &&
      section("Translate from", select("Translate from", choices, work.all.via, setVia)),
  );
}

function addTerm() {
  const value = `${getSelection()}`.trim();
  const term = make("input", "", { value, required: true, ariaLabel: "Term", dir: "auto" });
  const onResult = (/** @type {string[]} */ [context, source]) => {
    Object.assign(work, { key: { context, source }, wantsFocus: true });
  };
  const submit = () => edit("add_term", { term: term.value }, { onResult });
  openForm(
    "Add a term",
    "Add",
    [field(`The term, in ${current.game.languages[0].name}`, term)],
    submit,
  );
}

/** Accepts the translation, and goes to the next text to do. @param {1 | -1} direction */
async function goOn(direction) {
  const [text, following] = [chosenText(), nextToDo(direction)];
  if (text?.needs_review && area.value) {
    edit("set_translation", {
      language: state.language,
      context: text.context,
      source: text.source,
      text: area.value,
    });
  }
  if (!following)
    return toast(area.value ? "Everything is translated." : "This is the last one to do.");
  area.readOnly = true; // Keys pressed meanwhile must not go into the text that was just finished.
  await choose(following).catch(() => go());
}

area.onkeydown = (event) => {
  const by = { PageDown: 1, PageUp: -1 }[event.key];
  const neighbour =
    by && work.all.texts[work.all.texts.findIndex((each) => isSame(each, work.key)) + by];
  if (neighbour) choose(neighbour);
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  goOn(event.altKey ? -1 : 1);
};
