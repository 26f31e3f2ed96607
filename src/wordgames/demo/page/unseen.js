// The button that tells of messages which came or changed below the view.

import { byId } from "./dom.js";

const scroller = byId("scroller");
const button = byId("unseen");
const unseen = new Set();
// A message of which only this many pixels show has not been seen.
const GLIMPSE = 24;

export function noteUnseen(nodes) {
  for (const node of nodes) unseen.add(node);
  const edge = scroller.getBoundingClientRect().bottom - GLIMPSE;
  for (const node of unseen) {
    if (!node.isConnected || node.getBoundingClientRect().top < edge) unseen.delete(node);
  }
  button.hidden = !unseen.size;
  button.querySelector(".badge").textContent = unseen.size;
}

export function scrollToNewest() {
  scroller.scrollTop = 0;
  noteUnseen([]);
}

scroller.onscroll = () => noteUnseen([]);
button.onclick = scrollToNewest;
