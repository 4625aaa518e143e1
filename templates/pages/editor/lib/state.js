// What is being looked at. It is kept in the address, so that a reload comes back to it.

const DEFAULTS = {
  key: "",
  screen: "design",
  component: "",
  row: 0,
  side: "front",
  element: "",
  table: "",
  cellRow: 0,
  cellColumn: 0,
  line: 0,
  language: "",
  show: "pieces",
  lang: "",
  beside: "",
  preset: "",
  paper: "",
  layout: "",
  ink: "",
  with: "",
  vision: "",
  overlays: "",
};

const saved = new URLSearchParams(location.hash.slice(1));
const restored = Object.entries(DEFAULTS).map(([name, value]) => {
  const text = saved.get(name) ?? value;
  return [name, typeof value === "number" ? Number(text) || 0 : text];
});

/** @type {typeof DEFAULTS} */
export const state = Object.fromEntries(restored);

/** What was last read of the open game. */
export const current = {
  /** @type {kit.Overview} */
  game: {
    title: "",
    language: "",
    languages: [],
    components: [],
    bleed: 0,
    has_engine: false,
    fault: null,
  },
  /** @type {kit.Status} */
  status: { folder: "", read_only: false, offer: "", undo: "", redo: "" },
  /** The latest version of the game's files that the page knows of. */
  version: 0,
  /** The version that the screen shows. An edit to a file that is newer than this is refused. */
  seen: 0,
  /** Whether the files were last changed by something other than the control in use. */
  isExternal: true,
  /** The text that Translate is to show next. @type {kit.TextKey | null} */
  text: null,
};

const events = new EventTarget();

/** Changes the state, without drawing anything. @param {Partial<typeof DEFAULTS>} changes */
export function remember(changes) {
  Object.assign(state, changes);
  const pairs = Object.entries(state).filter(([, value]) => value);
  history.replaceState(null, "", `#${new URLSearchParams(pairs.map((pair) => pair.map(String)))}`);
}

/** Changes the state, and shows it. @param {Partial<typeof DEFAULTS>} changes */
export function go(changes = {}) {
  remember(changes);
  events.dispatchEvent(new Event("change"));
}

/** Shows a game that has just been opened. The page starts afresh, with nothing of the last. */
export function goToNewGame(screen = DEFAULTS.screen) {
  remember({ ...DEFAULTS, key: state.key, screen });
  location.reload();
}

/** @param {() => void} listener */
export const onChange = (listener) => events.addEventListener("change", listener);

/** Returns the chosen component, or else the first. @returns {kit.ComponentInfo | undefined} */
export function chosenComponent() {
  const components = current.game.components.filter((each) => each.labels.length);
  return components.find((each) => each.id === state.component) ?? components[0];
}

/** @param {kit.ComponentInfo} component @returns {kit.Face} */
export function chosenFace(component) {
  const row = Math.min(state.row, component.labels.length - 1);
  return { component: component.id, row, side: state.side === "back" ? "back" : "front" };
}

export function printOptions(lang = state.lang) {
  const { preset, paper, layout, ink } = state;
  return { lang, preset, paper, layout, ink, with: state.with };
}
