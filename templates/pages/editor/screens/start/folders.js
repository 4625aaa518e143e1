// Chooses a folder, and asks for a new game's name.

import { ask, report } from "../../lib/api.js";
import { openDialog } from "../../lib/dialogs.js";
import { div, fill, make, span } from "../../lib/dom.js";
import { goToNewGame } from "../../lib/state.js";
import { symbol } from "../../lib/symbols.js";
import { button, field, tool } from "../../lib/widgets.js";

/** Waits for an operation that opens a game, then shows the game. Gives whether it did. @param {Promise<unknown>} opening @param {string} [screen] */
export async function enter(opening, screen) {
  try {
    await opening;
    goToNewGame(screen);
    return true;
  } catch (error) {
    report(error);
    return false;
  }
}

/** Browses folders. Without `choose`, it opens the game that is clicked. @param {string} start @param {(path: string) => void} [choose] */
export function browse(start, choose) {
  const [bar, list, foot] = [div("row"), div("folder-list layers"), div("row end")];
  const dialog = openDialog(choose ? "Choose a folder" : "Open a game", "", bar, list, foot);
  const show = async (/** @type {string} */ wanted) => {
    const { path, parent, folders } = await ask("list_folders", { path: wanted });
    const typed = make("input", "", { value: path, ariaLabel: "Folder" });
    typed.onchange = () => show(typed.value);
    fill(
      bar,
      Object.assign(
        tool("up", "Up one folder", () => show(parent)),
        { disabled: !parent },
      ),
      typed,
    );
    const rows = folders.map((each) => {
      const opens = each.game && !choose;
      const onclick = async () =>
        opens
          ? (await enter(ask("open_game", { path: each.path }))) && dialog.close()
          : show(each.path);
      return make(
        "button",
        "layer",
        { onclick },
        symbol(opens ? "logo" : "folder"),
        span("", each.name),
        span("count", each.game),
      );
    });
    fill(list, ...rows, !rows.length && make("p", "hint", null, "There are no folders in here."));
    const agree = () => {
      choose?.(path);
      dialog.close();
    };
    fill(foot, choose && button("Use this folder", agree, "", "primary"));
  };
  show(start);
}

/** Returns the fields for a new game's name and place, and what they hold. @param {string} suggested @param {string} folder */
export function nameFields(suggested, folder) {
  const name = make("input", "", {
    value: suggested,
    required: true,
    ariaLabel: "Name",
    dir: "auto",
  });
  const place = span("muted small path", folder);
  const change = () => browse(place.textContent, (path) => fill(place, path));
  name.onfocus = () => name.select();
  return {
    fields: [
      field("Name", name),
      field("Saved in", div("row spread", place, button("Change", change))),
    ],
    /** Offers another name, unless one has been typed. @param {string} better */
    suggest: (better) => {
      if (name.value === suggested) name.value = suggested = better;
    },
    values: () => ({ name: name.value, parent: place.textContent }),
  };
}
