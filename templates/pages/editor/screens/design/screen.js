// The Design screen: the pieces, the one being designed, and the panel.

import { ask } from "../../lib/api.js";
import { div, fill, isTyping, make, refill, span } from "../../lib/dom.js";
import { loadNear } from "../../lib/pictures.js";
import { chosenComponent, chosenFace, current, go, state } from "../../lib/state.js";
import { button, emptyState, problemList, segments, tool } from "../../lib/widgets.js";
import { drawOverlay, stage } from "./canvas.js";
import { elementPanel } from "./element_panel.js";
import { gamePanel } from "./game_panel.js";
import { onKey, stepPiece } from "./keys.js";
import { layersPanel } from "./layers.js";
import { addPieces } from "./new_pieces.js";
import { pickIcon, pickPicture } from "./pickers.js";
import { pieceList, showPieces } from "./piece_list.js";
import { add, design, selected, selection, selectNewPicture, usePicture } from "./selection.js";

const TABS = [
  { value: "properties", label: "Properties" },
  { value: "layers", label: "Layers" },
];
const SIDES = [
  { value: "front", label: "Front" },
  { value: "back", label: "Back" },
];

const toolbar = make("div", "toolbar", { role: "toolbar", ariaLabel: "Add" });
const [problems, footer, tabs, form] = [
  div("problems"),
  div("footer"),
  div("panel-tabs"),
  div("scroller"),
];
const panel = make("aside", "side panel", { ariaLabel: "Panel" }, tabs, form);
const parts = [pieceList, div("center", toolbar, stage.element, problems, footer), panel];
export const element = div("screen");
let tab = "properties";
let formShows = "";
let faceShown = "";

export const redraw = () => stage.reload();

export async function show() {
  const component = chosenComponent();
  if (!component) return showWithoutPieces();
  if (element.firstChild !== pieceList) fill(element, ...parts);
  const face = chosenFace(component);
  design.face = face;
  await stage.show("/piece", face, component.size, `${component.labels[face.row]}, ${face.side}`);
  const wanted = JSON.stringify([face, current.version]);
  if (faceShown !== wanted) {
    [design.info, design.places, design.materials, design.looks] = await Promise.all([
      ask("face_info", { face }),
      ask("map_places", { face }),
      ask("materials", {}),
      ask("looks", { face }),
    ]);
    faceShown = wanted;
  }
  selectNewPicture();
  drawOverlay();
  showPieces(component);
  showFooter(component);
  fill(problems, ...problemList(design.info.problems));
  await Promise.all([showPanel(component), toolbar.firstChild ?? showToolbar()]);
}

async function showWithoutPieces() {
  const text = "This game has no cards, tokens or boards.";
  const empty = emptyState(
    "design",
    "No pieces yet",
    text,
    button("Add pieces", addPieces, "plus", "primary"),
  );
  if (!current.game.language) return fill(element, empty);
  if (element.firstChild === pieceList || element.lastChild !== panel) fill(element, empty, panel);
  design.materials = await ask("materials", {});
  tabs.hidden = true;
  if (!isTyping(form) || current.isExternal) refill(form, ...(await gamePanel()));
  loadNear();
}

async function showToolbar() {
  const tools = (await ask("new_elements", {})).map(({ type, label, asks_for }) => {
    const choose = {
      icon: () => pickIcon((value) => add(type, value)),
      picture: () => pickPicture((picture) => usePicture("", picture)),
      "": () => add(type).then(() => stage.element.focus()),
    };
    return button(label, choose[asks_for], type, "quiet");
  });
  fill(toolbar, span("muted", "Add"), ...tools);
}

/** @param {kit.ComponentInfo} component */
function showFooter({ labels }) {
  const position = span(
    "position",
    `${design.face.row + 1} of ${labels.length.toLocaleString("en")}`,
  );
  const pager = [
    tool("previous", "Previous piece", () => stepPiece(-1)),
    position,
    tool("next", "Next piece", () => stepPiece(1)),
  ];
  const sides = segments("Side", SIDES, design.face.side, (side) => go({ side, element: "" }));
  const hint = design.places.length > 0 && span("muted", "Drag a place to move it.");
  refill(
    footer,
    sides,
    div("row tight", ...(labels.length > 1 ? pager : [hint])),
    stage.zoomButtons,
  );
}

/** @param {kit.ComponentInfo} component */
async function showPanel(component) {
  const chooseTab = (/** @type {string} */ value) => {
    tab = value;
    go();
  };
  tabs.hidden = false;
  refill(tabs, segments("Panel", TABS, tab, chooseTab));
  const chosen = selected();
  const shows = JSON.stringify([tab, design.face, !chosen]);
  const isInUse = () => isTyping(form) && shows === formShows && !current.isExternal;
  if (isInUse()) return;
  const content =
    tab === "layers" ? layersPanel() : await (chosen ? propertiesOf(chosen) : gamePanel(component));
  if (isInUse()) return;
  const scrolled = form.dataset.element === state.element ? form.scrollTop : 0;
  refill(form, ...content);
  [form.scrollTop, form.dataset.element, formShows] = [scrolled, state.element, shows];
  form.querySelector(".layer[aria-pressed=true]")?.scrollIntoView({ block: "nearest" });
}

/** @param {kit.ElementInfo} chosen */
async function propertiesOf(chosen) {
  const given = { selection: selection() };
  const framing = chosen.type === "image" ? await ask("framing", given) : [];
  return elementPanel(chosen, await ask("properties", given), framing);
}

function editContent() {
  const first = form.querySelector("textarea, .chooser, .fields :is(select, input, button)");
  if (first instanceof HTMLElement) first.focus();
  if (first instanceof HTMLTextAreaElement) first.select();
}

stage.element.onkeydown = (event) => onKey(event, editContent);
stage.element.ondblclick = editContent;
form.onkeydown = (event) => {
  if (event.key === "Escape") stage.element.focus();
  else if (tab === "layers" && event.key !== "Enter") onKey(event, editContent);
};
