// A table as a spreadsheet: its cells, the selected block, and the keys and clipboard that act on it.

import { ask, edit, liveEdit } from "../../lib/api.js";
import { clamp, fill, make, reconcile } from "../../lib/dom.js";
import { LongList } from "../../lib/long_list.js";
import { current, go, state } from "../../lib/state.js";

const [ROW_HEIGHT, PAGE_ROWS, NUMBER_WIDTH] = [34, 15, 52];

/** @type {kit.TableInfo} */
let table = {
  id: "",
  title: "",
  file: "",
  columns: [],
  rows: 0,
  is_workbook: false,
  component: "",
};
/** @type {Map<number, string[]>} */
let rows = new Map();
/** The other corner of the selected block. @type {{row: number, column: number} | null} */
let anchor = null;
/** Saves the open cell's text, and what it was at first. @type {{save: (text: string) => void, finish: () => void, old: string} | null} */
let editing = null;
let widths = [0];

const header = make("div", "grid-row head", { role: "row" });
// It always has the focus, over the chosen cell, so that typing and pasting need no first step.
const input = make("textarea", "cell-input", { dir: "auto", spellcheck: false });
export const grid = make("div", "grid", { role: "grid", ariaLabel: "Table" }, header);
const list = new LongList(grid, () => make("div", "grid-row", { role: "row" }), showRow, loadRows);
grid.append(input);

const here = () => ({ table: table.id, row: state.cellRow, column: state.cellColumn });
const textAt = (/** @type {number} */ row, /** @type {number} */ column) =>
  rows.get(row)?.[column] ?? "";
export const focusGrid = () => input.focus({ preventScroll: true });

export function block() {
  const [{ row, column }, other] = [here(), anchor ?? here()];
  const [top, bottom] = [Math.min(row, other.row), Math.max(row, other.row)];
  return {
    top,
    bottom,
    left: Math.min(column, other.column),
    right: Math.max(column, other.column),
  };
}

/** Returns the texts of the selected rows, in these columns. @param {number} left @param {number} right */
export async function blockTexts(left, right) {
  const { top, bottom } = block();
  const found = await ask("table_rows", { table: table.id, start: top, stop: bottom + 1 });
  return found.map((cells) => cells.slice(left, right + 1));
}

/** @param {kit.TableInfo} shown */
export async function showGrid(shown) {
  const isOther = shown.id !== table.id;
  if (isOther || (current.isExternal && editing)) [editing, input.value] = [null, ""];
  if (isOther) [rows, anchor, grid.scrollTop] = [new Map(), null, 0];
  if (isOther || shown.columns.length !== widths.length) {
    widths = shown.columns.map(({ header, letters }) =>
      clamp(7.5 * Math.max(letters, header.length) + 38, 72, 300),
    );
  }
  table = shown;
  grid.style.setProperty(
    "--columns",
    [NUMBER_WIDTH, ...widths].map((width) => `${width}px`).join(" "),
  );
  const names = ["", ...table.columns.map((column) => column.header)];
  fill(
    header,
    ...names.map((name) => make("div", "", { role: "columnheader", dir: "auto" }, name)),
  );
  list.show(table.rows + Number(!table.is_workbook), ROW_HEIGHT);
  choose(state.cellRow, state.cellColumn, isOther || input.dataset.at !== JSON.stringify(here()));
  await loadRows(list.range[0], list.range[1], true);
}

/** @param {number} [start] @param {number} [stop] @param {boolean} isOutdated */
async function loadRows(start = 0, stop = 0, isOutdated = false) {
  if (!table.id || (!isOutdated && rows.has(start) && rows.has(Math.min(stop, table.rows) - 1)))
    return;
  const [id, first] = [table.id, Math.max(0, start - 50)];
  const found = await ask("table_rows", { table: id, start: first, stop: stop + 50 });
  if (id !== table.id) return;
  rows = new Map(found.map((cells, index) => [first + index, cells]));
  list.draw(true);
}

/** @param {HTMLElement} line @param {number} row */
function showRow(line, row) {
  const { top, bottom, left, right } = block();
  const isNew = row === table.rows;
  const texts = [
    isNew ? "+" : `${row + 1}`,
    ...table.columns.map((_, column) => textAt(row, column)),
  ];
  line.classList.toggle("current", row >= top && row <= bottom);
  line.ariaRowIndex = `${row + 2}`;
  reconcile(
    line,
    texts,
    () => make("div", "", { role: "gridcell", dir: "auto" }),
    (cell, text, index) => {
      cell.textContent = text;
      cell.ariaSelected = `${row >= top && row <= bottom && index > left && index <= right + 1}`;
      cell.dataset.hint = isNew && index === 1 ? "New row" : "";
    },
  );
}

/** Puts the cursor on a cell. @param {number} row @param {number} column @param {boolean} scrolls */
function choose(row, column, scrolls = true) {
  state.cellRow = clamp(row, 0, list.count - 1);
  state.cellColumn = clamp(column, 0, widths.length - 1);
  const left = widths.slice(0, state.cellColumn).reduce((sum, width) => sum + width, 0);
  const top = list.element.offsetTop + state.cellRow * ROW_HEIGHT;
  const width = widths[state.cellColumn];
  Object.assign(input.style, {
    left: `${NUMBER_WIDTH + left}px`,
    top: `${top}px`,
    width: `${width}px`,
  });
  input.ariaLabel = `${table.columns[state.cellColumn]?.header}, row ${state.cellRow + 1}`;
  input.ariaDescription = textAt(state.cellRow, state.cellColumn);
  input.dataset.at = JSON.stringify(here());
  input.classList.toggle("live", !editing);
  input.classList.toggle("editing", Boolean(editing));
  input.readOnly = table.is_workbook;
  if (scrolls) {
    list.reveal(state.cellRow);
    grid.scrollLeft = clamp(grid.scrollLeft, NUMBER_WIDTH + left + width - grid.clientWidth, left);
  }
  list.draw(true);
}

/** @param {number} row @param {number} column @param {boolean} extend */
function moveTo(row, column, extend = false) {
  editing?.finish();
  if (editing && state.cellRow === table.rows && input.value.trim()) list.count += 1;
  [editing, input.value, anchor] = [null, "", extend ? (anchor ?? here()) : null];
  choose(row, column);
  go();
}

/** Opens the chosen cell for typing. The piece follows each key. @param {string} text */
function open(text) {
  if (table.is_workbook) return;
  const start = here();
  const live = liveEdit("set_cells", (/** @type {string} */ typed) => ({
    start,
    texts: [[typed]],
  }));
  const cells = () => rows.get(start.row) ?? [];
  let isHeldBack = false;
  const save = (/** @type {string} */ typed) => {
    cells()[start.column] = typed;
    // A row with no text at all is no row, and the next would take its place under the cursor.
    isHeldBack = !typed.trim() && !cells().some((cell) => cell.trim());
    if (!isHeldBack) live(typed);
  };
  const finish = () => isHeldBack && live("");
  [editing, input.value, anchor] = [
    { save, finish, old: textAt(start.row, start.column) },
    text,
    null,
  ];
  choose(start.row, start.column);
}

async function clear() {
  const { top, left, right } = block();
  const start = { table: table.id, row: top, column: left };
  const texts = (await blockTexts(left, right)).map((cells) => cells.map(() => ""));
  edit("set_cells", { start, texts });
}

input.oninput = () => {
  if (!editing) open(input.value);
  editing?.save(input.value);
};
input.onkeydown = (event) => {
  const [{ row, column }, { key, shiftKey }] = [here(), event];
  const far = event.ctrlKey || event.metaKey ? 1e6 : 1;
  /** @type {Record<string, number[]>} */
  const steps = {
    ...{ ArrowDown: [far, 0], ArrowUp: [-far, 0], ArrowRight: [0, far], ArrowLeft: [0, -far] },
    ...{ PageDown: [PAGE_ROWS, 0], PageUp: [-PAGE_ROWS, 0], Home: [0, -1e6], End: [0, 1e6] },
  };
  const next = column + (shiftKey ? -1 : 1);
  if (event.isComposing) return;
  if (key === "Tab" && (editing || (next >= 0 && next < widths.length))) moveTo(row, next);
  else if (editing && key === "Enter" && !shiftKey) moveTo(row + 1, column);
  else if (editing && key === "Escape") {
    if (input.value !== editing.old) editing.save(editing.old);
    moveTo(row, column);
  } else if (editing) return;
  else if (key in steps) moveTo(row + steps[key][0], column + steps[key][1], shiftKey);
  else if (key === "Enter" || key === "F2") open(textAt(row, column));
  else if (key === "Delete" || key === "Backspace") clear();
  else return;
  event.preventDefault();
};
input.onpaste = (event) => {
  const text = event.clipboardData?.getData("text/plain");
  if (editing || !text) return;
  event.preventDefault();
  edit("paste_cells", { start: { table: table.id, row: block().top, column: block().left }, text });
};
input.oncopy = async (event) => {
  if (editing) return;
  event.preventDefault();
  const { top, bottom, left, right } = block();
  const text = await ask("copy_cells", {
    start: { table: table.id, row: top, column: left },
    rows: bottom - top + 1,
    columns: right - left + 1,
  });
  await navigator.clipboard.writeText(text);
};
input.onblur = () => editing && document.hasFocus() && moveTo(state.cellRow, state.cellColumn);

/** @param {MouseEvent} event @param {boolean} extend */
function point(event, extend) {
  const { left, top } = list.element.getBoundingClientRect();
  let x = event.clientX - left - NUMBER_WIDTH;
  const [row, isNumber] = [Math.floor((event.clientY - top) / ROW_HEIGHT), x < 0];
  const past = widths.filter((width) => {
    x -= width;
    return x > 0;
  });
  if (extend && row === state.cellRow && past.length === state.cellColumn) return;
  moveTo(row, past.length, extend);
  if (isNumber) anchor = { row: anchor?.row ?? state.cellRow, column: widths.length - 1 };
  list.draw(true);
}

list.element.onmousedown = (event) => {
  event.preventDefault();
  focusGrid();
  point(event, event.shiftKey);
};
list.element.onmousemove = (event) => event.buttons === 1 && !editing && point(event, true);
list.element.ondblclick = () => open(textAt(state.cellRow, state.cellColumn));
