// Hearing from the server that something has changed: in the player's chat, or in one thing that the screen watches.
// Every stream begins with an event, so whatever happened while there was none is read then.

import { initData, on } from "./telegram.js";

const [FIRST_PAUSE, LONGEST_PAUSE] = [500, 30_000];
// The server writes at least every 30 seconds. A line that is silent for longer is dead.
const SILENCE = 45_000;
// A stream that ends sooner was turned away, or pushed out by the player's other pages.
const STEADY = 10_000;

let changed = () => {};
/** @type {string | null} */
let watched = null;
/** @type {AbortController | null} */
let line = null;
let [started, minimised] = [false, false];
let pause = FIRST_PAUSE;
let retry = 0;

const inSight = () => started && !document.hidden && !minimised;

/** Reads a stream to its end, and resolves to whether it told anything. @param {AbortController} own */
async function listen(own) {
  const giveUp = () => setTimeout(() => own.abort(), SILENCE);
  let [silence, told] = [giveUp(), false];
  try {
    // EventSource cannot send a header.
    const { ok, body } = await fetch(`api/changes${watched ? `?watch=${encodeURIComponent(watched)}` : ""}`, {
      headers: { Authorization: `tma ${initData}` },
      signal: own.signal,
    });
    if (!ok || !body) return false;
    const reader = body.pipeThrough(new TextDecoderStream()).getReader();
    let unread = "";
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      clearTimeout(silence);
      silence = giveUp();
      const lines = (unread + part.value).split("\n");
      unread = lines.pop() ?? "";
      if (!lines.some((it) => it.startsWith("data:"))) continue;
      told = true;
      changed();
    }
  } catch {
    // A broken line is opened again like one that has ended.
  } finally {
    clearTimeout(silence);
  }
  return told;
}

async function reconnect() {
  clearTimeout(retry);
  line?.abort();
  line = inSight() ? new AbortController() : null;
  if (!line) return;
  const [own, opened] = [line, Date.now()];
  const told = await listen(own);
  if (own !== line) return;
  line = null;
  // Where no stream gets through, the screen is at least read at each try.
  if (!told) changed();
  pause = told && Date.now() - opened > STEADY ? FIRST_PAUSE : Math.min(2 * pause, LONGEST_PAUSE);
  // Spread out, since a replica that stops ends all its streams at once.
  retry = setTimeout(reconnect, pause * (0.5 + Math.random() / 2));
}

function wake() {
  pause = FIRST_PAUSE;
  reconnect();
  if (inSight()) changed();
}

/** @param {string | null} subject Such as "duel:7". The server decides who may watch it. */
export function watch(subject) {
  if (subject === watched) return;
  watched = subject;
  reconnect();
}

/** Calls `listener` after any change, while the app is in sight. @param {() => void} listener */
export function followChanges(listener) {
  [changed, started] = [listener, true];
  for (const type of ["online", "offline", "visibilitychange"]) addEventListener(type, wake);
  addEventListener("focus", () => line || wake());
  on("visibility_changed", (/** @type {{ is_visible: boolean }} */ { is_visible }) => {
    minimised = !is_visible;
    wake();
  });
  reconnect();
}

export function stopFollowing() {
  started = false;
  reconnect();
}
