// The message that the next one will answer.

import { byId, element } from "./dom.js";

let answered;

export function quote({ author, excerpt }) {
  return element("div", { className: "quote" }, element("b", {}, author), element("span", {}, excerpt));
}

export function startReply(message) {
  answered = message.id;
  byId("replying").firstElementChild.replaceWith(quote(message));
  byId("replying").hidden = false;
  byId("input").focus();
}

/** Returns the id of the message that was being answered, if any. */
export function endReply() {
  const id = answered;
  answered = undefined;
  byId("replying").hidden = true;
  return id;
}

byId("cancel-reply").onclick = endReply;
