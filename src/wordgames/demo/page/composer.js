// The input field, the command menu and the sticker button.

import { act } from "./connection.js";
import { byId, element, fill } from "./dom.js";
import { endReply } from "./replies.js";

const input = byId("input");
const menu = byId("commands");
let commands = [];
let mention = "";
let menuOpen = false;

export function showMenu({ commands: offered, bot, group }) {
  mention = group ? `@${bot.username}` : "";
  commands = offered;
  byId("menu").hidden = !commands.length;
  drawMenu();
}

/** Typing a slash suggests commands too. */
function drawMenu() {
  const typed = input.value.toLowerCase();
  const listed = commands.filter(({ command }) => menuOpen || (typed && `/${command}`.startsWith(typed)));
  const create = () => element("button", { type: "button" }, element("b"), element("span"));
  fill(menu, listed, create, (row, { command, description }) => {
    row.dataset.command = command;
    row.firstChild.textContent = `/${command}`;
    row.lastChild.textContent = description;
    row.onclick = () => send(`/${command}${mention}`, menuOpen ? input.value : "");
  });
  menu.hidden = !listed.length;
  byId("menu").ariaExpanded = String(menuOpen);
}

function setMenu(open) {
  menuOpen = open;
  drawMenu();
}

function send(text, draft = "") {
  if (text) act({ type: "send", text, replyTo: endReply() });
  input.value = draft;
  setMenu(false);
}

byId("composer").onsubmit = (event) => {
  event.preventDefault();
  send(input.value.trim());
  input.focus();
};

input.onkeydown = (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  input.form.requestSubmit();
};

input.oninput = () => setMenu(false);
byId("menu").onclick = () => setMenu(!menuOpen);
byId("sticker").onclick = () => act({ type: "sticker" });
byId("start").onclick = () => send("/start");
byId("scroller").addEventListener("pointerdown", () => setMenu(false));

// A card's button gives way to the bot's reply, whose buttons must not get the second half of a double tap.
const DOUBLE_TAP_MS = 500;
let cardTappedAt = -Infinity;
byId("chat").addEventListener(
  "click",
  (event) => {
    if (event.timeStamp - cardTappedAt < DOUBLE_TAP_MS) event.stopPropagation();
    else if (event.target.closest(".card button")) cardTappedAt = event.timeStamp;
  },
  { capture: true },
);

// After a tap on a button, typing goes on without a click in the field.
addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
  if (key === "Escape") setMenu(false);
  else if (/^\S$/u.test(key) && !ctrlKey && !metaKey) input.focus();
});
