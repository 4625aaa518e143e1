// Asks what kind of pieces to add to the game.

import { edit } from "../../lib/api.js";
import { openForm } from "../../lib/dialogs.js";
import { make } from "../../lib/dom.js";
import { remember } from "../../lib/state.js";
import { field, select } from "../../lib/widgets.js";

/** @type {{value: kit.Operations["add_component"][0]["kind"], label: string}[]} */
const KINDS = [
  { value: "cards", label: "A deck of cards" },
  { value: "tokens", label: "Round tokens" },
  { value: "tiles", label: "Hex tiles" },
  { value: "board", label: "A blank board" },
];

export function addPieces() {
  const kinds = select("Kind", KINDS, "", () => {});
  const name = make("input", "", { ariaLabel: "Name", placeholder: "Such as Events", dir: "auto" });
  const onResult = (/** @type {string} */ component) =>
    remember({ component, row: 0, side: "front", element: "" });
  const submit = () =>
    edit(
      "add_component",
      { kind: KINDS[kinds.selectedIndex].value, title: name.value },
      { onResult },
    );
  const next = make("p", "muted", null, "You get one piece. Add more of them as rows, under Data.");
  openForm("Add pieces", "Add", [field("Kind", kinds), field("Name", name), next], submit);
}
