// What the panel shows while nothing is selected: the theme, the colours and the game's details.

import { ask, edit, liveEdit } from "../../lib/api.js";
import { div, keyed, make } from "../../lib/dom.js";
import { button, field, section } from "../../lib/widgets.js";
import { showThemes } from "../../parts/themes.js";
import { CONTROLS, lookField } from "./controls.js";
import { pickPicture } from "./pickers.js";
import { design, THIS_PIECE, usePicture } from "./selection.js";

const COVER = { width: 180, height: 110 };

const themes = div("themes");

/** @param {kit.ComponentInfo} [component] Without one, the game is only a rulebook. */
export async function gamePanel(component) {
  const settings = await ask("settings", { component: component?.id ?? "" });
  const choose = (/** @type {string} */ value) =>
    edit("set_setting", { component: "", key: "theme", value });
  // A theme does not change a finished card, so it is shown by the cover.
  if (component && design.info.elements.some((each) => each.type !== "image")) {
    await showThemes(themes, { ...design.face }, component.size, settings.theme, choose);
  } else await showThemes(themes, {}, COVER, settings.theme, choose, "/cover/0");
  const addPicture = () => pickPicture((picture) => usePicture(THIS_PIECE, picture));
  const remove = () => edit("delete_component", { component: component?.id ?? "" });
  return [
    component && make("p", "hint", null, "Click anything on the piece to change it."),
    component &&
      design.info.cells.length > 0 &&
      design.face.side === "front" &&
      section(
        "This piece",
        button("Give it a picture", addPicture, "image", "chooser"),
        ...design.looks.map(lookField),
      ),
    section("Theme", themes),
    section("Colours", div("swatches", ...design.materials.palette.map(paletteColor))),
    component &&
      section(
        component.title,
        ...settings.component.map((each) => settingField(component.id, each)),
        button("Delete these pieces", remove, "trash"),
      ),
    section("The game", ...settings.game.map((each) => settingField("", each))),
  ];
}

/** @param {kit.Swatch} swatch */
function paletteColor({ name, css }) {
  const input = make("input", "swatch live", {
    type: "color",
    value: css,
    title: name,
    ariaLabel: `Colour ${name}`,
  });
  const live = liveEdit("set_palette_color", (/** @type {string} */ color) => ({ name, color }));
  input.oninput = () => live(input.value);
  return keyed(`Colour ${name}`, input);
}

/** @param {string} component @param {kit.Property} property */
function settingField(component, property) {
  const set = (/** @type {string} */ value) =>
    edit("set_setting", { component, key: property.key, value });
  return field(
    property.label,
    CONTROLS[property.control === "choice" ? "choice" : "line"](property, { set, live: set }),
  );
}
