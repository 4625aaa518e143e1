// The print options, the aids to checking, and the download.

import { address, ask, request } from "../../lib/api.js";
import { div, make, refill, span, svg } from "../../lib/dom.js";
import { go, printOptions, state } from "../../lib/state.js";
import { field, mainButton, section, select, toggle } from "../../lib/widgets.js";

const OVERLAYS = { trim: "Cut line", bleed: "Bleed", safe: "Safe area" };
const VISIONS = { "": "Typical", protan: "Red-blind", deutan: "Green-blind", tritan: "Blue-blind" };

const form = div("scroller");
const save = mainButton("Download the kit", download, "download");
const note = span("muted small");
const filters = svg("svg", { class: "filters", "aria-hidden": "true" });
export const optionsPanel = make(
  "aside",
  "side options",
  { ariaLabel: "Print options" },
  form,
  div("section", note, save),
  filters,
);

/** Returns a list in the state with one name added or removed. @param {string} list @param {string} name @param {boolean} isIn */
const withName = (list, name, isIn) =>
  [...list.split(",").filter((each) => each && each !== name), ...(isIn ? [name] : [])].join(",");

/** @param {kit.Overview} shown The game in the language of the pictures. @param {kit.Plan} plan */
export async function showOptions(shown, plan) {
  note.hidden = plan.is_pdf;
  note.textContent = "The kit is a ZIP file of pictures, to take to the service.";
  const { languages, components } = shown;
  const named = [...languages, { tag: "pseudo", name: "A longer test language" }];
  const choices = named.map(({ tag, name }) => ({ value: tag, label: name }));
  /** @type {(label: string, name: string, list: kit.Choice[], value: string) => HTMLElement} */
  const option = (label, name, list, value) =>
    field(
      label,
      select(label, list, value, (chosen) => go({ [name]: chosen })),
    );
  /** @type {Record<string, string>} */
  const chosen = printOptions();
  const options = (await ask("print_options", {})).filter(
    ({ name }) => name === "preset" || !state.preset,
  );
  const optional = components.filter((each) => each.optional);
  const listed = (
    /** @type {"with" | "overlays"} */ list,
    /** @type {string} */ name,
    /** @type {string} */ label,
  ) =>
    toggle(label, state[list].split(",").includes(name), (on) =>
      go({ [list]: withName(state[list], name, on) }),
    );
  refill(
    form,
    section(
      "Print",
      option("Language", "lang", choices, shown.language),
      ...options.map(({ label, name, choices }) => option(label, name, choices, chosen[name])),
      optional.length > 0 &&
        field("Also print", ...optional.map(({ id, title }) => listed("with", id, title))),
    ),
    section(
      "On the screen only",
      option("Beside", "beside", [{ value: "", label: "Nothing" }, ...choices], state.beside),
      option(
        "Vision",
        "vision",
        Object.entries(VISIONS).map(([value, label]) => ({ value, label })),
        state.vision,
      ),
      ...Object.entries(OVERLAYS).map(([name, label]) => listed("overlays", name, label)),
    ),
  );
  if (state.vision && !filters.firstChild) await defineVisions();
}

async function defineVisions() {
  /** @type {Record<string, number[][]>} */
  const visions = await (await request(address("/visions"))).json();
  for (const [id, rows] of Object.entries(visions)) {
    const values = `${rows.map((row) => `${row.join(" ")} 0 0`).join(" ")} 0 0 0 1 0`;
    filters.append(svg("filter", { id }, svg("feColorMatrix", { values })));
  }
}

async function download() {
  const response = await request(address("/kit", printOptions()));
  const name = decodeURIComponent(
    response.headers.get("Content-Disposition")?.split("''")[1] ?? "kit.pdf",
  );
  make("a", "", { href: URL.createObjectURL(await response.blob()), download: name }).click();
}
