// Messages, questions and dialogs.

import { div, fill, make, sentence } from "./dom.js";
import { button, tool } from "./widgets.js";

/** @typedef {import("./dom.js").Child} Child */

const message = make("div", "toast", { role: "status", popover: "manual" });
let timer = 0;

/** Shows a message for a while. @param {string} text */
export function toast(text) {
  document.body.append(message);
  fill(message, sentence(text));
  message.showPopover();
  clearTimeout(timer);
  timer = setTimeout(() => message.hidePopover(), 4000 + 50 * text.length);
}

/** @param {string} title @param {string} look @param {Child[]} children */
export function openDialog(title, look, ...children) {
  const dialog = make("dialog", look, { ariaLabel: title });
  const close = tool("close", "Close", () => dialog.close());
  fill(dialog, make("h2", "", null, title), div("body", ...children), close);
  dialog.addEventListener("close", () => dialog.remove());
  document.body.appendChild(dialog).showModal();
  return dialog;
}

/**
 * Opens a form. It closes once `submit` gives true.
 * @param {string} title @param {string} yes @param {Child[]} children
 * @param {() => Promise<boolean> | boolean} submit @param {string} look
 */
export function openForm(title, yes, children, submit, look = "") {
  const agree = make("button", "primary", { type: "submit" }, yes);
  const buttons = div(
    "row end",
    button("Cancel", () => dialog.close()),
    agree,
  );
  const form = make("form", "body", null, ...children, buttons);
  const dialog = openDialog(title, look, form);
  form.onsubmit = async (event) => {
    event.preventDefault();
    agree.disabled = true;
    if (await submit()) dialog.close("yes");
    agree.disabled = false;
  };
  if (!form.querySelector("input, textarea")) agree.focus();
  return dialog;
}

/** @param {string} question @param {string} yes @returns {Promise<boolean>} */
export function confirmed(question, yes) {
  const dialog = openForm("Just checking", yes, [make("p", "", null, question)], () => true);
  return new Promise((answer) => {
    dialog.addEventListener("close", () => answer(dialog.returnValue === "yes"));
  });
}
