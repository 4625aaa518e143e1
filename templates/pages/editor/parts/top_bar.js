// The bar above every screen: the screens' names, undo and redo, and the count of findings.

import { author, edit } from "../lib/api.js";
import { counted, div, fill, make, span } from "../lib/dom.js";
import { current, go, state } from "../lib/state.js";
import { symbol } from "../lib/symbols.js";
import { button, tool } from "../lib/widgets.js";

export const TABS = {
  design: "Design",
  data: "Data",
  rules: "Rules",
  translate: "Translate",
  print: "Check and print",
};

const home = make("button", "home", { ariaLabel: "All games", title: "All games" }, symbol("logo"));
home.onclick = () => go({ screen: "start" });
const title = make("h1", "", { dir: "auto" });
const tabs = Object.entries(TABS).map(([screen, label], index) => {
  const tab = button(label, () => go({ screen, table: "" }), screen, "tab");
  tab.title = `Alt+${index + 1}`;
  return Object.assign(tab, { value: screen });
});
const navigation = make("nav", "", { ariaLabel: "Screens" }, ...tabs);
const undo = tool("undo", "Undo", () => stepHistory("undo"));
const redo = tool("redo", "Redo", () => stepHistory("redo"));
const tally = make("button", "tally", { hidden: true, onclick: () => go({ screen: "print" }) });
const saved = div("saved", span("is-saved", "Saved"), span("is-saving", "Saving…"));
const actions = div("row tight end", saved, undo, redo, tally);

export const topBar = make("header", "top-bar", null, div("row", home, title), navigation, actions);

/** @param {"undo" | "redo"} direction */
export function stepHistory(direction) {
  const onResult = () => {
    current.isExternal = true;
  };
  return edit(direction, { author }, { onResult });
}

/** @param {boolean} isInGame Whether a screen of the open game is shown. */
export function showTopBar(isInGame) {
  const { status, game } = current;
  title.textContent = isInGame ? game.title : "kitpress";
  title.title = isInGame ? status.folder : "";
  document.title = isInGame ? `${game.title} – kitpress` : "kitpress";
  if (current.version !== current.seen) tally.classList.add("outdated");
  home.disabled = status.read_only;
  navigation.hidden = !status.folder || status.read_only;
  actions.hidden = !isInGame || status.read_only;
  for (const tab of tabs) tab.ariaCurrent = tab.value === state.screen ? "page" : null;
  undo.disabled = !status.undo;
  redo.disabled = !status.redo;
  undo.title = `Undo ${status.undo} (Ctrl+Z)`;
  redo.title = `Redo ${status.redo} (Ctrl+Shift+Z)`;
}

/** @param {kit.Checked} checked */
export function showTally(checked) {
  tally.hidden = false;
  tally.classList.remove("outdated");
  tally.dataset.severity = checked.errors ? "error" : checked.warnings ? "warning" : "none";
  fill(tally, symbol(checked.findings.length ? "warning" : "check"), tallyText(checked));
}

/** @param {{errors: number, warnings: number}} checked */
export function tallyText({ errors, warnings }) {
  const parts = [errors && counted(errors, "error"), warnings && counted(warnings, "warning")];
  return parts.filter(Boolean).join(", ") || "Ready to print";
}
