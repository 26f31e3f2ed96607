// Bubbles and their inline keyboards.

import { bubbleParts } from "./bubbles.js";
import { act } from "./connection.js";
import { byId, element, fill } from "./dom.js";
import { copy, follow } from "./links.js";
import { confetti, toast } from "./notices.js";
import { startReply } from "./replies.js";
import { refreshTimes } from "./times.js";
import { noteUnseen, scrollToNewest } from "./unseen.js";
import { say } from "./wording.js";

const GIVE_UP_MS = 5000;
const ACTIONS = ["callback_data", "url", "web_app", "copy_text"];

const list = byId("messages");
const shown = new Map();
const unanswered = [];

/** `ids` names every message of the chat; `messages` holds the new and the edited ones. */
export function showMessages({ fresh, ids, messages, group }) {
  const kept = new Set(fresh ? [] : ids);
  for (const [id, node] of shown) {
    if (kept.has(id)) continue;
    node.remove();
    shown.delete(id);
  }
  for (const message of messages) {
    if (!shown.has(message.id)) {
      shown.set(message.id, list.appendChild(create(message, fresh, group)));
      if (message.effect && !fresh) confetti();
    }
    draw(shown.get(message.id), message, group);
  }
  refreshTimes();
  if (fresh || messages.some(({ from, edits, reaction }) => from === "player" && !edits && !reaction)) scrollToNewest();
  else noteUnseen(messages.map(({ id }) => shown.get(id)));
}

/** Stops the wait on the button that has waited longest. */
export function tapAnswered() {
  const tap = unanswered.shift();
  clearTimeout(tap?.timer);
  tap?.node.classList.remove("waiting");
}

list.onclick = (event) => {
  const target = event.target.closest("a:not(.file), code, pre");
  if (!target) return;
  event.preventDefault();
  if (target.matches(".command")) act({ type: "send", text: target.textContent });
  else if (target.matches("a")) follow(target.href);
  else if (getSelection().isCollapsed) copy(target.textContent);
};

function create(message, fresh, inGroup) {
  const look = message.from === "service" ? "service" : message.sticker ? "sticker" : "bubble";
  const body = element("div", { className: "body" }, element("div", { className: look }));
  if (inGroup && look !== "service") {
    const reply = byId("reply-button").content.firstElementChild.cloneNode(true);
    body.append(Object.assign(reply, { ariaLabel: say("reply") }));
  }
  const keyboard = element("div", { className: "keyboard" });
  const node = element("article", { className: fresh ? "message" : "message arriving" }, body, keyboard);
  Object.assign(node.dataset, { id: message.id, from: message.from });
  return node;
}

function draw(node, message, inGroup) {
  node.dataset.edits = message.edits;
  const [bubble, reply] = node.firstChild.children;
  bubble.replaceChildren(...bubbleParts(message, inGroup));
  if (reply) reply.onclick = () => startReply(message);
  const drawRow = (row, buttons) =>
    fill(row, buttons, () => element("button", {}, element("span")), (key, button) => drawKey(key, button, message));
  fill(node.querySelector(".keyboard"), message.keyboard, () => element("div", { className: "row" }), drawRow);
}

function drawKey(node, button, message) {
  node.firstChild.textContent = button.text;
  node.disabled = "disabled" in button;
  node.dataset.style = button.style ?? "";
  node.dataset.action = ACTIONS.find((action) => action in button) ?? "";
  node.dataset.callback = button.callback_data ?? "";
  node.onclick = () => press(node, button, message);
}

function press(node, button, message) {
  if (button.callback_data) {
    act({ type: "tap", message: message.id, data: button.callback_data });
    node.classList.add("waiting");
    unanswered.push({ node, timer: setTimeout(tapAnswered, GIVE_UP_MS) });
  } else if (button.url) follow(button.url);
  else if (button.web_app) act({ type: "app", url: button.web_app.url });
  else if (button.copy_text) copy(button.copy_text.text);
  else toast(say("noInlineMode"));
}
