// The Data screen: a table beside the piece that its chosen row makes.

import { ask, edit } from "../../lib/api.js";
import { openForm } from "../../lib/dialogs.js";
import { counted, div, fill, make, refill, span } from "../../lib/dom.js";
import { outline } from "../../lib/geometry.js";
import { chosenComponent, current, go, remember, state } from "../../lib/state.js";
import { button, emptyState, field, problemList, segments, select } from "../../lib/widgets.js";
import { Stage } from "../../parts/stage.js";
import { block, blockTexts, focusGrid, grid, showGrid } from "./grid.js";

const MAX_TABS = 4;

const stage = new Stage("The piece");
const [toolbar, notice, problems, caption] = [
  div("toolbar spread"),
  div("notice"),
  div("problems"),
  div("footer center-text"),
];
const parts = [
  div("table-side", toolbar, notice, grid),
  div("center", stage.element, problems, caption),
];
export const element = div("screen data");
let componentShown = "";

export const redraw = () => stage.reload();

export async function show() {
  const tables = await ask("tables", {});
  const ofPiece = tables.find((each) => each.component === chosenComponent()?.id);
  const table = tables.find((each) => each.id === state.table) ?? ofPiece ?? tables[0];
  if (!state.table) remember({ cellRow: table === ofPiece ? state.row : 0 });
  if (!table) {
    fill(
      element,
      emptyState(
        "data",
        "No tables yet",
        "Each piece of this game is drawn on its own, under Design.",
      ),
    );
    return;
  }
  const isArriving = element.firstChild !== parts[0] || document.activeElement === document.body;
  if (element.firstChild !== parts[0]) fill(element, ...parts);
  remember({ table: table.id });
  showToolbar(tables, table);
  await showGrid(table);
  if (isArriving) focusGrid();
  await showPiece(table);
}

/** @param {kit.TableInfo[]} tables @param {kit.TableInfo} table */
function showToolbar(tables, table) {
  const choices = tables.map(({ id, title }) => ({ value: id, label: title }));
  const choose = (/** @type {string} */ id) => go({ table: id, cellRow: 0, cellColumn: 0 });
  const toEnd = () => {
    go({ cellRow: table.rows, cellColumn: 0 });
    focusGrid();
  };
  const duplicate = async () => {
    const texts = await blockTexts(0, table.columns.length - 1);
    await edit("set_cells", { start: { table: table.id, row: table.rows, column: 0 }, texts });
    toEnd();
  };
  const remove = () =>
    edit("delete_rows", { table: table.id, start: block().top, stop: block().bottom + 1 });
  const actions = [
    button("Row", toEnd, "plus", "quiet"),
    button("Column", () => addColumn(table), "plus", "quiet"),
    button("Duplicate", duplicate, "copy", "quiet"),
    button("Delete row", remove, "trash", "quiet"),
  ];
  const chooser = (tables.length > MAX_TABS ? select : segments)(
    "Tables",
    choices,
    table.id,
    choose,
  );
  refill(
    toolbar,
    div("row", chooser, span("muted", counted(table.rows, "row"))),
    !table.is_workbook && div("row tight", ...actions),
  );
  const copy = () =>
    edit("copy_to_csv", { table: table.id }, { onResult: (id) => remember({ table: id }) });
  notice.hidden = !table.is_workbook;
  const why = `${table.file} is a workbook, which kitpress never rewrites. Save the one in the game's folder with your spreadsheet program and the pieces follow, or work on a copy here.`;
  refill(notice, span("", why), button("Make a CSV copy", copy, "", "primary"));
}

/** @param {kit.TableInfo} table */
function addColumn(table) {
  const name = make("input", "", { required: true, ariaLabel: "Name" });
  const onResult = () => remember({ cellColumn: table.columns.length });
  const submit = () => edit("add_column", { table: table.id, header: name.value }, { onResult });
  openForm("Add a column", "Add", [field("Name", name)], submit).addEventListener(
    "close",
    focusGrid,
  );
}

/** @param {kit.TableInfo} table */
async function showPiece(table) {
  const row = Math.min(state.cellRow, table.rows - 1);
  const own = await ask("piece_of_row", { table: table.id, row });
  // A table that is only looked up, or that makes a board, is shown with the piece last seen.
  const wanted = own?.component ?? componentShown;
  const component =
    current.game.components.find((each) => each.id === wanted) ?? current.game.components[0];
  if (!component?.labels.length) return;
  /** @type {kit.Face} */
  const face = own ?? { component: component.id, row: 0, side: "front" };
  if (own) remember({ component: own.component, row: own.row });
  else componentShown = component.id;
  await stage.show("/piece", face, component.size, `${component.labels[face.row]}, front`);
  const info = await ask("face_info", { face });
  fill(stage.overlay, ...info.elements.map((each) => cellLink(each, info.cells)));
  fill(problems, ...problemList(info.problems));
  fill(
    caption,
    span("muted", own ? "Click a word on the piece to go to its cell." : component.title),
  );
}

/** Returns the area that leads from an element to its cell. @param {kit.ElementInfo} element @param {kit.CellValue[]} cells */
function cellLink(element, cells) {
  const shown = element.columns.map((header) => cells.find((each) => each.header === header));
  const typed = shown.filter((each) => each?.cell);
  const cell = (typed.find((each) => each?.text) ?? typed[0])?.cell;
  if (!cell || !["text", "image", "icon"].includes(element.type)) return null;
  const isChosen =
    element.type !== "icon" && cell.table === state.table && cell.column === state.cellColumn;
  const link = outline(element.box, isChosen ? "spot chosen" : "spot", element.transform);
  link.onclick = () => {
    go({ table: cell.table, cellRow: cell.row, cellColumn: cell.column });
    focusGrid();
  };
  return link;
}
