// A sheet that slides up over the screen: a result, the rules, a question.

import { element, wording } from "../dom.js";
import { notice } from "./notices.js";
import { iconButton } from "./parts.js";

// A question takes no Yes in its first second.
const TIME_TO_READ = 1000;

let onChange = () => {};

export const openSheetNow = () => document.querySelector("dialog[open]");

export function onSheetChange(handler) {
  onChange = handler;
}

export function closeSheet() {
  const sheet = openSheetNow();
  if (!sheet) return;
  sheet.close();
  sheet.remove();
  onChange();
}

export function openSheet(title, ...content) {
  closeSheet();
  const head = element(
    "div",
    { class: "sheet-head" },
    element("h2", { id: "sheet-title" }, title),
    iconButton("cross", wording.close, closeSheet),
  );
  const body = element("div", { class: "sheet", tabindex: -1 }, head, content);
  const attributes = {
    "aria-labelledby": "sheet-title",
    onclick: ({ target }) => target === sheet && closeSheet(),
    oncancel: closeSheet,
  };
  const sheet = element("dialog", attributes, notice(), body);
  document.body.append(sheet);
  sheet.showModal();
  // On no button, so that a key that is still held presses none.
  body.focus();
  onChange();
}

/** Asks before something that cannot be undone. `yes` is a button. */
export function ask(title, text, yes, no) {
  yes.disabled = true;
  setTimeout(() => (yes.disabled = false), TIME_TO_READ);
  const decline = element("button", { class: "button primary", onclick: closeSheet }, no);
  openSheet(title, element("p", {}, text), element("div", { class: "pair" }, yes, decline));
}
