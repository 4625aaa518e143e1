// The Check and print screen, which is also the whole of the preview.

import { ask, isSaving } from "../../lib/api.js";
import { div, isTyping, make, refill, withKey } from "../../lib/dom.js";
import { loadNear } from "../../lib/pictures.js";
import { current, go, printOptions, remember, state } from "../../lib/state.js";
import { segments } from "../../lib/widgets.js";
import { checkGame } from "../../parts/checker.js";
import { findingsPanel, showFindings } from "./findings.js";
import { figureKey, gallery, markFigures, showPages, showPieces } from "./gallery.js";
import { optionsPanel, showOptions } from "./options.js";

const VIEWS = [
  { value: "pieces", label: "Pieces" },
  { value: "sheets", label: "Sheets" },
  { value: "rules", label: "Rulebook" },
];

const views = div("");
const search = make("input", "", {
  type: "search",
  ariaLabel: "Search the pieces",
  placeholder: "Search the pieces  ( / )",
});
const zoom = make("input", "", {
  type: "range",
  min: "-2",
  max: "2",
  step: "0.25",
  value: "0",
  ariaLabel: "Zoom",
  title: "Zoom",
});
const toolbar = div("toolbar spread", views, search, zoom);
export const element = div("screen", optionsPanel, div("center", toolbar, gallery), findingsPanel);
let turn = 0;

export async function show() {
  const tags = ["", "pseudo", ...current.game.languages.map(({ tag }) => tag)];
  for (const name of /** @type {const} */ (["lang", "beside"])) {
    if (!tags.includes(state[name]) && !current.game.fault) remember({ [name]: "" });
  }
  const plan = await ask("print_plan", { options: printOptions() });
  const offered = VIEWS.filter(({ value }) => plan.is_pdf || value !== "sheets");
  if (!offered.some(({ value }) => value === state.show)) remember({ show: "pieces" });
  const languages = [state.lang || plan.language, ...(state.beside ? [state.beside] : [])];
  const overviews = languages.map((lang) => ask("overview", { options: printOptions(lang) }));
  const editions = (await Promise.all(overviews)).map((game, index) => ({
    lang: languages[index],
    game,
  }));
  refill(
    views,
    segments("Show", offered, state.show, (value) => go({ show: value })),
  );
  search.hidden = state.show !== "pieces";
  await showOptions(editions[0].game, plan);
  gallery.style.setProperty("--vision", state.vision ? `url(#${state.vision})` : "none");
  if (state.show === "pieces") showPieces(editions, await searched());
  else await showPages(editions, state.show);
  check(++turn);
}

/** Returns the rows that have the words that are sought, in either language. */
async function searched() {
  if (!search.value.trim()) return null;
  /** @type {Record<string, number[]>} */
  const rows = {};
  for (const lang of [state.lang, ...(state.beside ? [state.beside] : [])]) {
    const found = await ask("search", { words: search.value, options: printOptions(lang) });
    for (const [name, more] of Object.entries(found)) {
      rows[name] = [...new Set([...(rows[name] ?? []), ...more])].sort((a, b) => a - b);
    }
  }
  return rows;
}

/** @param {number} mine */
async function check(mine) {
  findingsPanel.ariaBusy = "true";
  const [first, second] = [
    await checkGame(printOptions()),
    state.beside ? await checkGame(printOptions(state.beside)) : null,
  ];
  if (!first || mine !== turn || isSaving()) return;
  const known = new Set(first.findings.map((each) => JSON.stringify(each)));
  for (const finding of second?.findings.filter((each) => !known.has(JSON.stringify(each))) ?? []) {
    first.findings.push(finding);
    first[finding.severity === "error" ? "errors" : "warnings"] += 1;
  }
  showFindings(first, reveal);
  markFigures(first.findings, current.game.components);
  findingsPanel.ariaBusy = "false";
}

/** @param {kit.Face} face */
async function reveal(face) {
  search.value = "";
  remember({ show: "pieces" });
  await show();
  const figure = withKey(gallery, figureKey(face, current.game.components));
  figure?.scrollIntoView({ block: "center" });
  figure?.focus({ preventScroll: true });
}

function applyZoom() {
  gallery.style.setProperty("--zoom", `${2 ** zoom.valueAsNumber}`);
  loadNear();
}

search.oninput = () => go();
zoom.oninput = applyZoom;
addEventListener("keydown", (event) => {
  const isField = isTyping() && document.activeElement !== zoom;
  if (!element.isConnected || isField || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key === "/") search.focus();
  else if (["+", "=", "-"].includes(event.key)) zoom.stepUp(event.key === "-" ? -1 : 1);
  else return;
  event.preventDefault();
  applyZoom();
});
