// The dialogs that choose an icon or a picture.

import { ask } from "../../lib/api.js";
import { openDialog } from "../../lib/dialogs.js";
import { div, fill, make, span } from "../../lib/dom.js";
import { newPicture, setPicture } from "../../lib/pictures.js";
import { acceptDrops, button, chooseFiles, emptyState } from "../../lib/widgets.js";
import { design } from "./selection.js";

/** @param {string} path @param {string} name @param {() => void} choose */
function tile(path, name, choose) {
  const picture = setPicture(newPicture(), path, { name });
  const label = span("", name.replace(/.*\//, ""));
  return make(
    "button",
    "icon-tile",
    { type: "button", title: name, onclick: choose },
    picture,
    label,
  );
}

/** @param {(name: string) => unknown} choose */
export function pickIcon(choose) {
  const placeholder = "Search, such as dragon or coin";
  const search = make("input", "", { type: "search", placeholder, ariaLabel: "Search the icons" });
  const grid = div("icon-grid");
  const dialog = openDialog("Choose an icon", "wide", search, grid);
  const pick = (/** @type {string} */ name) => {
    dialog.close();
    choose(name);
  };
  const show = async () => {
    const words = search.value;
    const names = await ask("icons", { words });
    if (words !== search.value) return;
    const none = !names.length && make("p", "muted", null, "No icon matches. Try a simpler word.");
    fill(grid, ...names.map((name) => tile("/icon", name, () => pick(name))), none);
  };
  search.oninput = show;
  show();
}

/** @param {(picture: File | string) => unknown} choose */
export function pickPicture(choose) {
  const pick = (/** @type {File | string | undefined} */ picture) => {
    dialog.close();
    if (picture) choose(picture);
  };
  const browse = () => chooseFiles({ accept: "image/*" }, (files) => pick(files[0]));
  const upload = button("Choose a file", browse, "upload", "primary");
  const drop = emptyState(
    "image",
    "Drop a picture here",
    "It is copied into the game's folder.",
    upload,
  );
  const tiles = design.materials.pictures.map((name) => tile("/picture", name, () => pick(name)));
  const dialog = openDialog(
    "Choose a picture",
    "wide",
    drop,
    tiles.length > 0 && div("icon-grid short", ...tiles),
  );
  drop.classList.add("drop-zone");
  acceptDrops(drop, (event) => pick(event.dataTransfer?.files[0]));
}
