// Shows each theme as a picture of one of the game's own pieces.

import { ask } from "../lib/api.js";
import { div, keyed, make, reconcile, span } from "../lib/dom.js";
import { newPicture, setPicture, setShape } from "../lib/pictures.js";

/** @type {Promise<kit.ThemeInfo[]> | undefined} */
let themes;

/**
 * @param {HTMLElement} parent @param {object} piece What `path` needs to draw it.
 * @param {kit.Size} size @param {string} chosen @param {(name: string) => unknown} choose
 */
export async function showThemes(parent, piece, size, chosen, choose, path = "/piece") {
  themes ??= ask("themes", {});
  const create = () =>
    make("button", "theme", { type: "button" }, div("thumb", newPicture()), span(""));
  reconcile(parent, await themes, create, (tile, { name, title, description }) => {
    const picture = tile.getElementsByTagName("img")[0];
    setShape(setPicture(picture, path, { ...piece, theme: name }), size);
    tile.children[1].textContent = title;
    Object.assign(keyed(`theme ${name}`, tile), {
      title: description,
      ariaPressed: `${name === chosen}`,
    });
    tile.onclick = () => choose(name);
  });
}
