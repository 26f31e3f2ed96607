// The keyboard on the screen, and the real one.

import { element, wording } from "../dom.js";
import { icon } from "../icons.js";
import { DOUBLE_TAP } from "../taps.js";
import { describe } from "./board.js";

const lettersOf = (text) => text.normalize("NFC").toLowerCase().match(/\p{L}/gu) ?? [];

// The newest keyboard takes the real keys, while it is on the screen and no sheet covers it.
let newest = null;
const listening = () => newest?.node.offsetParent && !document.querySelector("dialog[open]");

addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (!listening() || event.isComposing) return;
  // With AltGr or Option, a key may still type a letter or an accent. The text field gets those.
  const types = /^(\p{L}|Process|Dead)$/u.test(key);
  if (types && event.altKey) newest.focus();
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (key === "Enter" && (event.repeat || target.closest("a, button"))) return;
  if (types) newest.focus();
  if (!/^(\p{L}|Enter|Backspace)$/u.test(key)) return;
  event.preventDefault();
  newest.press(key.length === 1 ? key.toLowerCase() : key);
});

addEventListener("paste", (event) => {
  if (!listening()) return;
  event.preventDefault();
  newest.focus();
  newest.paste(lettersOf(event.clipboardData.getData("text")));
});

// A clicked button takes no focus, or the next Enter would click it again instead of guessing.
addEventListener("mousedown", (event) => listening() && event.target.closest("button") && event.preventDefault());

/** `press` gets a letter, "Enter" or "Backspace"; `paste` gets the letters of pasted text. */
export function createKeyboard({ layout, language, press, paste }) {
  const letterKey = (letter) => element("button", { class: "key", "data-key": letter, lang: language }, letter);
  const wideKey = (key, name, label) =>
    element("button", { class: "key wide", "data-key": key, "aria-label": label, title: label }, icon(name));
  const rows = layout.map((letters) => element("div", {}, [...letters].map(letterKey)));
  rows.at(-1).prepend(wideKey("Enter", "enter", wording.enter));
  rows.at(-1).append(wideKey("Backspace", "erase", wording.erase));

  // Input methods and dictation need a text field to write into. This one is unseen, and calls up no keyboard.
  const field = element("input", {
    class: "spoken",
    inputmode: "none",
    autocomplete: "off",
    "aria-label": wording.type,
  });
  function empty({ isComposing }) {
    if (isComposing) return;
    lettersOf(field.value).forEach((letter) => press(letter));
    field.value = "";
  }
  field.addEventListener("input", empty);
  field.addEventListener("compositionend", empty);

  const style = { "--keys": Math.max(...layout.map((letters) => letters.length)) };
  const attributes = { id: "keyboard", role: "group", "aria-label": wording.keyboard, "data-rapid": "", style };
  const node = element("div", attributes, field, rows);

  // A key acts as the finger lands: two thumbs overlap, and the browser then sends no click for either.
  let touched = -Infinity;
  const pressKey = ({ target }) => target.closest(".key") && press(target.closest(".key").dataset.key);
  node.onpointerdown = (event) => event.button || pressKey(event);
  node.onpointerup = ({ timeStamp }) => (touched = timeStamp);
  node.onclick = (event) => (!event.detail || event.timeStamp - touched > DOUBLE_TAP) && pressKey(event);

  newest = {
    node,
    press,
    paste,
    focus: () => field.focus({ preventScroll: true }),
    paint(colours) {
      for (const key of node.querySelectorAll(".key:not(.wide)")) {
        const colour = colours[key.dataset.key];
        if (colour) key.dataset.colour = colour;
        else delete key.dataset.colour;
        key.setAttribute("aria-label", describe(key.dataset.key, colour));
      }
    },
  };
  return newest;
}
