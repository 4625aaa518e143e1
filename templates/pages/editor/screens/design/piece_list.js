// The game's components, and small pictures of the chosen one's pieces.

import { clamp, div, keyed, make, refill, span } from "../../lib/dom.js";
import { LongList } from "../../lib/long_list.js";
import { loadNear, newPicture, setPicture, setShape } from "../../lib/pictures.js";
import { chosenComponent, current, go } from "../../lib/state.js";
import { button } from "../../lib/widgets.js";
import { addPieces } from "./new_pieces.js";
import { design } from "./selection.js";

const [THUMB_WIDTH, MAX_THUMB_HEIGHT, CAPTION_HEIGHT] = [132, 132, 42];

const components = div("components");
const scroller = div("scroller");
export const pieceList = make(
  "aside",
  "side pieces",
  { ariaLabel: "Pieces" },
  components,
  scroller,
);

const create = () => make("button", "piece", null, div("thumb", newPicture()), span("caption"));
const list = new LongList(scroller, create, showPiece, loadNear);
let revealed = "";

/** @param {HTMLButtonElement} tile @param {number} row */
function showPiece(tile, row) {
  const component = chosenComponent();
  if (!component) return;
  const [label, copies] = [component.labels[row], component.copies[row]];
  const side = component.common_back ? "front" : design.face.side;
  const picture = tile.getElementsByTagName("img")[0];
  setShape(setPicture(picture, "/piece", { component: component.id, row, side }), component.size);
  tile.children[1].textContent = copies === 1 ? label : `${label} × ${copies}`;
  tile.ariaPressed = `${row === design.face.row}`;
  tile.tabIndex = row === design.face.row ? 0 : -1;
  tile.onclick = () => go({ row, side });
}

scroller.onkeydown = (event) => {
  const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!by) return;
  event.preventDefault();
  go({ row: clamp(design.face.row + by, 0, list.count - 1) });
};

/** @param {kit.ComponentInfo} chosen */
export function showPieces(chosen) {
  const buttons = current.game.components.map(({ id, title, labels }) => {
    const onclick = () => go({ component: id, row: 0, side: "front", element: "" });
    const made = make(
      "button",
      "layer",
      { onclick },
      span("", title),
      labels.length !== 1 && span("count", `${labels.length}`),
    );
    made.ariaPressed = `${id === chosen.id}`;
    return keyed(id, made);
  });
  refill(components, ...buttons, button("Add pieces", addPieces, "plus", "layer muted"));
  const height = Math.min(MAX_THUMB_HEIGHT, (THUMB_WIDTH * chosen.size.height) / chosen.size.width);
  const hadFocus = scroller.contains(document.activeElement);
  list.show(chosen.labels.length, Math.round(height) + CAPTION_HEIGHT);
  if (revealed !== `${chosen.id} ${design.face.row}`) list.reveal(design.face.row);
  if (hadFocus) list.rows.get(design.face.row)?.focus();
  revealed = `${chosen.id} ${design.face.row}`;
}
