// The start page: open a game, pick a starter, or drop in files.

import { ask } from "../../lib/api.js";
import { openForm } from "../../lib/dialogs.js";
import { div, fill, make, span, titled } from "../../lib/dom.js";
import { newPicture, setPicture } from "../../lib/pictures.js";
import { current } from "../../lib/state.js";
import { symbol } from "../../lib/symbols.js";
import { acceptDrops, button, chooseFiles, emptyState } from "../../lib/widgets.js";
import { droppedFiles } from "./dropping.js";
import { browse, enter, nameFields } from "./folders.js";
import { Import } from "./importing.js";

const page = div("start scroller");
export const element = div("screen", page);
let [folder, wasOffered] = ["", false];

export async function show() {
  if (element.firstChild !== page) return;
  const [listing, starters] = await Promise.all([
    ask("list_folders", { path: "" }),
    ask("list_starters", {}),
  ]);
  folder = listing.path;
  const games = listing.folders.filter((each) => each.game).map(gameTile);
  const choose = () =>
    chooseFiles({ multiple: true }, (files) =>
      importFiles(files.map((file) => ({ name: file.name, file }))),
    );
  const kinds =
    "A spreadsheet of cards, pictures of finished cards, a rulebook, or a PDF to translate.";
  const drop = emptyState(
    "upload",
    "Drop your files here",
    kinds,
    button("Choose files", choose, "", "primary"),
  );
  drop.classList.add("drop-zone");
  const other = make(
    "button",
    "game",
    { onclick: () => browse(folder) },
    symbol("folder"),
    div("", make("b", "", null, "Open a game…"), span("muted small", "From any folder")),
  );
  fill(
    page,
    div(
      "start-column",
      make("h2", "welcome", null, "What shall we make?"),
      drop,
      make("h2", "", null, "Your games"),
      div("games", ...games, other),
      make("h2", "", null, "Start from an example"),
      div("starters", ...starters.map(starterTile)),
    ),
  );
  const offered = starters.find((each) => each.name === current.status.offer);
  if (offered && !wasOffered) nameCopy(offered);
  wasOffered = true;
}

/** @param {kit.Listed} game */
function gameTile({ name, path, game }) {
  const words = div("", make("b", "", { dir: "auto" }, game), span("muted small", name));
  return make(
    "button",
    "game",
    { onclick: () => enter(ask("open_game", { path })) },
    symbol("logo"),
    words,
  );
}

/** @param {kit.Starter} starter */
function starterTile(starter) {
  const picture = setPicture(newPicture(), "/piece", { sample: starter.name, v: 0 });
  const words = [make("b", "", null, starter.title), span("muted small", starter.description)];
  return make(
    "button",
    "starter",
    { onclick: () => nameCopy(starter) },
    div("thumb", picture),
    ...words,
  );
}

/** @param {kit.Starter} starter */
function nameCopy({ name, title, is_finished }) {
  const { fields, values } = nameFields(is_finished ? title : `My ${title.toLowerCase()}`, folder);
  const submit = () => enter(ask("create_game", { starter: name, ...values() }));
  openForm(
    is_finished ? `Your copy of ${title}` : "Name your game",
    "Create the game",
    fields,
    submit,
  );
}

/** @param {import("./dropping.js").Dropped[]} files */
async function importFiles(files) {
  if (!files.length) return;
  const back = () => fill(element, page);
  const named = files.find(
    ({ name, file }) => name.includes("/") || !file.type.startsWith("image/"),
  );
  const draft = new Import(
    titled(named?.name.replace(/\/.*|\.\w+$/, "") ?? "my cards"),
    folder,
    back,
  );
  fill(element, emptyState("upload", "Reading your files…", "They stay on this computer."));
  try {
    await ask("clear_uploads", {});
    for (const { name, file } of files) await ask("add_upload", { name }, file);
    await draft.correct();
    fill(element, draft.element);
  } catch (error) {
    back();
    throw error;
  }
}

acceptDrops(
  page,
  async ({ dataTransfer }) => dataTransfer && importFiles(await droppedFiles(dataTransfer)),
);
