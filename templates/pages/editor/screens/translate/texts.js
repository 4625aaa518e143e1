// The texts of the language being translated, the chosen one, and the sheet that shows it.

import { ask, liveEdit } from "../../lib/api.js";
import { current, go, state } from "../../lib/state.js";

/** @typedef {{context: string, source: string}} Key */

export const work = {
  /** @type {kit.Texts} */
  all: { texts: [], progress: { done: 0, fuzzy: 0, missing: 0 }, via: "" },
  /** @type {Key | null} */
  key: null,
  /** @type {kit.Sheet | null} */
  sheet: null,
  /** The language and the version of the game that `all` is of. */
  loaded: "",
  /** Whether the field is to take the focus when it is next shown. */
  wantsFocus: false,
};

/** @param {Key | null} a @param {Key | null} b */
export const isSame = (a, b) => a?.context === b?.context && a?.source === b?.source;

/** @param {kit.Text} text */
export const isToDo = (text) => text.needs_review || !(text.translation || text.inherited);

export const chosenText = () => work.all.texts.find((text) => isSame(text, work.key));

/** Returns a function that saves a translation as it is typed. @param {Key} key */
export function liveTranslation({ context, source }) {
  const { language } = state;
  let sent = "";
  const given = (/** @type {string} */ text) => {
    sent = text;
    return { language, context, source, text };
  };
  // A large game has thousands of texts, so they are not listed again for one more letter.
  return liveEdit("set_translation", given, () => {
    const text = work.all.texts.find((each) => isSame(each, { context, source }));
    const isOnlyChange = work.loaded === `${language} ${current.version - 1}`;
    if (!isOnlyChange || !text?.translation || text.needs_review || !sent.trim()) return;
    [text.translation, work.loaded] = [sent, `${language} ${current.version}`];
  });
}

/** Chooses a text that is on the sheet in view. @param {Key} key */
export function chooseHere({ context, source }) {
  Object.assign(work, { key: { context, source }, wantsFocus: true });
  go();
}

/** Turns to the first sheet that prints a text. @param {Key} key */
export async function findSheet({ context, source }) {
  work.sheet =
    (await ask("sheet_of_text", { language: state.language, context, source })) ?? work.sheet;
}

/** @param {Key} key */
export async function choose(key) {
  await findSheet(key);
  chooseHere(key);
}

/** Returns the next text to do, after the chosen one. @param {1 | -1} direction */
export function nextToDo(direction = 1) {
  const texts = direction > 0 ? work.all.texts : work.all.texts.toReversed();
  const index = texts.findIndex((text) => isSame(text, work.key));
  return [...texts.slice(index + 1), ...texts.slice(0, Math.max(index, 0))].find(isToDo);
}
