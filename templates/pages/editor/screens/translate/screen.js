// The Translate screen: click any words on a piece or a page, type, and watch them fit.

import { ask, Refusal } from "../../lib/api.js";
import { div, fill, refill, span, svg } from "../../lib/dom.js";
import { outline } from "../../lib/geometry.js";
import { current, go, remember, state } from "../../lib/state.js";
import { button, emptyState, select, tool } from "../../lib/widgets.js";
import { Stage } from "../../parts/stage.js";
import { addLanguage, showTextList, textList } from "./text_list.js";
import { showTextPanel, textPanel } from "./text_panel.js";
import { chooseHere, chosenText, findSheet, isSame, isToDo, nextToDo, work } from "./texts.js";

const stage = new Stage("The piece", true);
const footer = div("footer");
const parts = [textList, div("center", stage.element, footer), textPanel];
export const element = div("screen");

export const redraw = () => (stage.element.isConnected ? stage.reload() : Promise.resolve());

export async function show() {
  const [own, ...others] = current.game.languages;
  if (!others.length) {
    const text = `Pick a language, then type over each ${own?.name ?? ""} text right on its piece.`;
    fill(
      element,
      emptyState(
        "translate",
        "Translate this game",
        text,
        button("Add a language", addLanguage, "plus", "primary"),
      ),
    );
    return;
  }
  const wanted = current.text?.language ?? state.language;
  remember({ language: others.some(({ tag }) => tag === wanted) ? wanted : others[0].tag });
  if (!(await loadTexts())) return;
  if (element.firstChild !== textList) fill(element, ...parts);
  if (current.text || !chosenText()) {
    Object.assign(work, {
      key: current.text ?? nextToDo() ?? work.all.texts[0] ?? null,
      wantsFocus: true,
      sheet: null,
    });
    current.text = null;
    if (work.key) await findSheet(work.key);
  }
  showTextList();
  showTextPanel(await showSheet());
}

/** Returns false, and says why, if the texts cannot be listed. */
async function loadTexts() {
  const wanted = `${state.language} ${current.version}`;
  try {
    if (work.loaded !== wanted) work.all = await ask("texts", { language: state.language });
    work.loaded = wanted;
    return true;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const check = button("See the findings", () => go({ screen: "print" }), "", "primary");
    fill(element, emptyState("warning", "The texts cannot be listed", error.message, check));
    return false;
  }
}

/** Shows the sheet with its texts marked, and returns how the chosen one fares there. */
async function showSheet() {
  const [lang, sheet] = [state.language, work.sheet ?? { face: null, kind: "cover", page: 0 }];
  const component = current.game.components.find((each) => each.id === sheet.face?.component);
  const sizes = component
    ? []
    : await ask("page_sizes", { kind: sheet.kind || "cover", options: { lang } });
  const count = component?.labels.length ?? sizes.length;
  const index = Math.min(sheet.face?.row ?? sheet.page, count - 1);
  showFooter(sheet, index, count);
  if (index < 0) return { problems: [], isShown: false };
  const face = component && sheet.face ? { ...sheet.face, row: index } : null;
  const kind = face ? "" : sheet.kind || "cover";
  if (component)
    await stage.show(
      "/piece",
      { ...face, lang },
      component.size,
      `${component.labels[index]} (${lang})`,
    );
  else await stage.show(`/${kind}/${index}`, { lang }, sizes[index], `Page ${index + 1} (${lang})`);
  const { texts, problems } = await ask("texts_on", {
    sheet: { face, kind, page: index },
    language: lang,
  });
  fill(stage.overlay, ...texts.map((printed) => textSpot(printed, problems)));
  if (work.wantsFocus) stage.reveal(stage.overlay.querySelector(".chosen"));
  const own = problems.filter((each) => !each.source || isSame(each, work.key));
  const isShown = texts.some((each) => isSame(each, work.key));
  return { problems: own.map((each) => each.message), isShown };
}

/** @param {kit.PrintedText} printed @param {kit.TextProblem[]} problems */
function textSpot(printed, problems) {
  const text = work.all.texts.find((each) => isSame(each, printed));
  const needsWork = (text && isToDo(text)) || problems.some((each) => isSame(each, printed));
  const look = isSame(printed, work.key) ? "chosen" : needsWork ? "todo" : "";
  const spot = svg(
    "g",
    { class: `spot words ${look}` },
    ...printed.boxes.map((box) => outline(box, "")),
  );
  spot.append(svg("title", {}, printed.source));
  spot.onclick = () => chooseHere(printed);
  return spot;
}

/** @param {kit.Sheet} sheet @param {number} index @param {number} count */
function showFooter(sheet, index, count) {
  /** @type {(label: string, face: kit.Face | null, kind: string) => {label: string, sheet: kit.Sheet}} */
  const part = (label, face, kind) => ({ label, sheet: { face, kind, page: 0 } });
  const all = [
    ...current.game.components.flatMap(({ id, title, has_back }) => [
      part(title, { component: id, row: 0, side: "front" }, ""),
      ...(has_back ? [part(`${title}, back`, { component: id, row: 0, side: "back" }, "")] : []),
    ]),
    part("Rules", null, "rules"),
    part("Cover", null, "cover"),
  ];
  const name = (/** @type {kit.Sheet} */ { face, kind }) =>
    face ? `${face.component} ${face.side}` : kind;
  const turnTo = (/** @type {kit.Sheet | undefined} */ to) => {
    work.sheet = to ?? null;
    go();
  };
  const step = (/** @type {number} */ by) => {
    const at = (index + by + count) % count;
    turnTo({ ...sheet, page: at, face: sheet.face && { ...sheet.face, row: at } });
  };
  const choices = all.map((each) => ({ value: name(each.sheet), label: each.label }));
  const chooser = select("Part", choices, name(sheet), (value) =>
    turnTo(all.find((each) => name(each.sheet) === value)?.sheet),
  );
  const pager = [
    tool("previous", "Previous", () => step(-1)),
    span("position", `${index + 1} of ${count}`),
    tool("next", "Next", () => step(1)),
  ];
  refill(footer, chooser, div("row tight", ...(count > 1 ? pager : [])), stage.zoomButtons);
}
