// Telling the player something: in a game's own line of news, or at the foot of any other screen or sheet.

import { element, wording } from "../dom.js";

const TIME_TO_READ = 6000;

let complaint = null;

export const notice = () => element("p", { class: "notice", role: "alert" });

export function tell(text, kind = "refused") {
  const node = document.querySelector("dialog[open] .notice") ?? document.querySelector("main .notice");
  if (!node) return null;
  node.dataset.kind = kind;
  if (node.textContent !== text) node.textContent = text;
  return node;
}

/** Says something that soon goes away by itself. */
export function mention(text) {
  const node = tell(text);
  setTimeout(() => node?.textContent === text && node.replaceChildren(), TIME_TO_READ);
}

export const troubleWith = (status) =>
  status === 0 ? wording.offline : status === 429 ? wording.too_fast : wording.failed;

/** Says that a request failed. The words stay until one goes through. */
export function complain(text) {
  complaint = { node: tell(text), text };
}

export const complaining = () => Boolean(complaint?.node?.isConnected && complaint.node.textContent === complaint.text);

export function stopComplaining() {
  if (complaining()) complaint.node.textContent = "";
  complaint = null;
}
