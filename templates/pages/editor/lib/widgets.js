// The small controls that every screen uses.

import { div, keyed, make, sentence, span } from "./dom.js";
import { symbol } from "./symbols.js";

/** @typedef {import("./dom.js").Child} Child */

/** @param {string} label @param {() => unknown} action @param {string} drawing @param {string} look */
export function button(label, action, drawing = "", look = "") {
  const made = make(
    "button",
    look,
    { type: "button" },
    drawing ? symbol(drawing) : null,
    span("", label),
  );
  made.onclick = () => action();
  return keyed(label, made);
}

/** Makes a button that has only a drawing. @param {string} drawing @param {string} label @param {() => unknown} action */
export function tool(drawing, label, action) {
  const made = make(
    "button",
    "tool",
    { type: "button", title: label, ariaLabel: label },
    symbol(drawing),
  );
  made.onclick = () => action();
  return keyed(label, made);
}

/** @param {string} label @param {kit.Choice[]} choices @param {string} value @param {(value: string) => unknown} choose */
export function select(label, choices, value, choose) {
  const options = choices.map((each) => make("option", "", { value: each.value }, each.label));
  const made = make("select", "", { ariaLabel: label }, ...options);
  made.value = choices.some((each) => each.value === value) ? value : (choices[0]?.value ?? "");
  made.onchange = () => choose(made.value);
  return keyed(label, made);
}

/** Makes a row of buttons, of which one is chosen. @param {string} label @param {kit.Choice[]} choices @param {string} value @param {(value: string) => unknown} choose */
export function segments(label, choices, value, choose) {
  const buttons = choices.map((each) => {
    const made = button(each.label, () => choose(each.value));
    made.ariaPressed = `${each.value === value}`;
    return keyed(`${label} ${each.value}`, made);
  });
  return make("div", "segments", { role: "group", ariaLabel: label }, ...buttons);
}

/** @param {string} label @param {boolean} checked @param {(checked: boolean) => unknown} change */
export function toggle(label, checked, change) {
  const input = make("input", "", { type: "checkbox", checked });
  input.onchange = () => change(input.checked);
  return make("label", "toggle", null, keyed(label, input), span("", label));
}

/** Puts a label above some controls. @param {string} label @param {Child[]} controls */
export const field = (label, ...controls) => div("field", span("label", label), ...controls);

/** @param {string} title @param {Child[]} children */
export const section = (title, ...children) =>
  make("section", "section", null, make("h2", "", { dir: "auto" }, title), ...children);

/** Says what to do next where there is nothing yet. @param {string} drawing @param {string} title @param {string} text @param {Child[]} actions */
export function emptyState(drawing, title, text, ...actions) {
  const words = [make("h2", "", null, title), make("p", "", null, text)];
  return div("empty", div("badge", symbol(drawing)), ...words, div("row", ...actions));
}

/** Shows the first messages, and how many more there are. @param {string[]} messages */
export function problemList(messages, most = 3) {
  const more = messages.length > most + 1 ? messages.length - most : 0;
  const shown = more ? [...messages.slice(0, most), `And ${more} more.`] : messages;
  return shown.map((message) => div("problem", symbol("warning"), span("", sentence(message))));
}

/** Makes a button that shows that it is at work, and takes no click meanwhile. @param {string} label @param {() => Promise<unknown>} action @param {string} drawing */
export function mainButton(label, action, drawing) {
  const run = async () => {
    if (made.ariaBusy === "true") return;
    made.ariaBusy = "true";
    await action().finally(() => made.removeAttribute("aria-busy"));
  };
  const made = button(label, run, drawing, "primary large");
  return made;
}

/** Opens the system's file chooser. @param {Partial<HTMLInputElement>} options @param {(files: File[]) => unknown} use */
export function chooseFiles(options, use) {
  const input = make("input", "", { type: "file", ...options });
  input.onchange = () => use([...(input.files ?? [])]);
  input.click();
}

/** Lets files be dropped on an element. @param {HTMLElement} target @param {(event: DragEvent) => unknown} drop */
export function acceptDrops(target, drop) {
  target.ondragover = (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    target.classList.add("dropping");
  };
  target.ondragleave = () => target.classList.remove("dropping");
  target.ondrop = (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    target.classList.remove("dropping");
    drop(event);
  };
}
