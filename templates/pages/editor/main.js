// Starts the page, and draws the chosen screen whenever the state or the game's files change.

import { address, ask, isSaving, Refusal, report, request } from "./lib/api.js";
import { fill, isTyping, make, span } from "./lib/dom.js";
import { pausePictures } from "./lib/pictures.js";
import { current, go, onChange, printOptions, remember, state } from "./lib/state.js";
import { symbol } from "./lib/symbols.js";
import { button } from "./lib/widgets.js";
import { checkGame } from "./parts/checker.js";
import { openFile } from "./parts/file_dialog.js";
import { showTally, showTopBar, stepHistory, TABS, topBar } from "./parts/top_bar.js";

/**
 * A screen. `redraw` loads only its main picture, before anything else is asked for.
 * @typedef {{element: HTMLElement, show: () => Promise<void>, redraw?: () => Promise<void>}} Screen
 */

/** @type {Record<string, () => Promise<Screen>>} */
const SCREENS = {
  start: () => import("./screens/start/screen.js"),
  design: () => import("./screens/design/screen.js"),
  data: () => import("./screens/data/screen.js"),
  rules: () => import("./screens/rules/screen.js"),
  translate: () => import("./screens/translate/screen.js"),
  print: () => import("./screens/print/screen.js"),
};
const POLL_MS = 250;
const IDLE_MS = 700;

const banner = make("div", "banner", { role: "alert", hidden: true });
const main = make("main");
/** @type {Screen | null} */
let screen = null;
let isDrawing = false;
let isOutdated = false;
let isOffline = false;
let checkTimer = 0;

async function draw() {
  isOutdated = true;
  if (isDrawing) {
    if (current.version !== current.seen) screen?.redraw?.();
    return;
  }
  isDrawing = true;
  main.ariaBusy = "true";
  clearTimeout(checkTimer);
  pausePictures(true);
  while (isOutdated) {
    isOutdated = false;
    await drawOnce().catch((error) => isOutdated || current.game.fault || report(error));
  }
  isDrawing = false;
  main.ariaBusy = "false";
  pausePictures(false);
  if (current.status.folder && state.screen !== "start") checkTimer = setTimeout(count, IDLE_MS);
}

async function drawOnce() {
  const { version, isExternal } = current;
  if (version !== current.seen || !screen) {
    await screen?.redraw?.();
    current.status = await ask("status", {});
    if (current.status.folder) current.game = await ask("overview", { options: {} }).catch(leave);
  }
  const { folder, read_only } = current.status;
  const isRulebook = folder && !current.game.components.length && !current.game.fault;
  if (isRulebook && !screen) {
    remember({ screen: state.screen === "design" ? "rules" : state.screen, show: "rules" });
  }
  remember({
    screen: read_only ? "print" : folder && state.screen in SCREENS ? state.screen : "start",
  });
  screen = await SCREENS[state.screen]();
  if (main.firstChild !== screen.element) fill(main, screen.element);
  showTopBar(state.screen !== "start");
  showFault(state.screen === "start" ? null : current.game.fault);
  await screen.show();
  current.seen = version;
  if (isExternal && version === current.version) current.isExternal = false;
}

/** Goes to the start page, since the game cannot be read at all. @param {unknown} error */
function leave(error) {
  if (current.status.read_only || !(error instanceof Refusal)) throw error;
  if (state.screen !== "start") report(error);
  remember({ screen: "start" });
  return current.game;
}

async function count() {
  const checked = await checkGame(printOptions()).catch(() => null);
  if (checked) showTally(checked);
}

/** @param {kit.Fault | null} fault */
function showFault(fault) {
  banner.hidden = !fault;
  if (!fault) return;
  const kept = current.game.components.length
    ? " The pictures are those of the last good save."
    : "";
  const text = span("", `${fault.file}:${fault.line}: ${fault.message}.${kept}`);
  const mend = !current.status.read_only && button("Mend it", () => openFile(fault));
  fill(banner, symbol("warning"), text, mend);
}

async function poll(isFirst = false) {
  try {
    const known = current.version;
    const version = await (await request(address("/version"))).json();
    const isNew = (version !== known || isFirst) && known === current.version && !isSaving();
    if (isNew || isOffline) {
      Object.assign(current, { version, isExternal: true });
      isOffline = false;
      go();
    }
  } catch (error) {
    const stopped = "kitpress has stopped. Everything is saved. Start it again to go on.";
    fill(banner, symbol("warning"), span("", error instanceof Refusal ? error.message : stopped));
    [isOffline, banner.hidden] = [true, false];
  }
  setTimeout(poll, isOffline ? 4 * POLL_MS : POLL_MS);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const inGame = current.status.folder && !current.status.read_only;
  if (!inGame || document.querySelector("dialog[open]")) return;
  const key = event.key.toLowerCase();
  const tab =
    event.altKey &&
    !event.ctrlKey &&
    Object.keys(TABS)[Number(event.code.replace("Digit", "")) - 1];
  const isDraft = isTyping() && !document.activeElement?.matches(".live");
  if (tab && !(isTyping() && event.key !== event.code.at(-1))) go({ screen: tab });
  else if ((event.ctrlKey || event.metaKey) && !isDraft && (key === "z" || key === "y")) {
    stepHistory(key === "y" || event.shiftKey ? "redo" : "undo");
  } else return;
  event.preventDefault();
}

fill(document.body, topBar, banner, main);
onChange(draw);
addEventListener("keydown", onKey);
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  report(event.reason);
});
addEventListener("beforeunload", (event) => isSaving() && event.preventDefault());
// A new run on the same port has a new secret, in an address that differs only after the #.
addEventListener("hashchange", () => location.reload());
// A file that is dropped beside its target must not replace the page.
for (const type of ["dragover", "drop"]) {
  addEventListener(type, (event) => {
    if (event instanceof DragEvent && event.dataTransfer?.types.includes("Files"))
      event.preventDefault();
  });
}
poll(true);
