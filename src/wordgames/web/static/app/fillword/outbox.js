// Swiped words wait on the phone until the server has answered them, even if the app is closed meanwhile.
// A word that is sent twice is played once, so a word is dropped only after its answer has come.

import { recall, remember } from "../../memory.js";
import { write } from "../api.js";
import { playerId } from "../telegram.js";

const SAVED = `swipes:${playerId}`;
// The longest pause outlasts the quiet that the server's flood limit waits for.
const [FIRST_PAUSE, LONGEST_PAUSE] = [500, 6000];
// No later try could do better: the round is gone, or the request is none that the server takes.
const HOPELESS = [400, 404];

let sending = null;
let pause = FIRST_PAUSE;
let retry;

/** `changed(status)` hears of each try: with no status if the word has left, else with why it has not. */
export const watcher = { changed() {} };

const saved = () => recall(SAVED) ?? [];
const without = (swipe) => saved().filter((it) => JSON.stringify(it) !== JSON.stringify(swipe));

export const waitingIn = (round) =>
  saved()
    .filter((it) => it.round === round)
    .map((it) => it.cells);

export function keepSwipe(round, cells) {
  remember(SAVED, [...without({ round, cells }), { round, cells }]);
  sendSwipes();
}

async function sendInOrder() {
  clearTimeout(retry);
  for (let swipe; (swipe = saved()[0]); pause = FIRST_PAUSE) {
    const { status, data } = await write(`fillword/${swipe.round}/trace`, { cells: swipe.cells });
    if (!data && !HOPELESS.includes(status)) {
      if (status !== 401) retry = setTimeout(sendSwipes, pause);
      pause = Math.min(2 * pause, LONGEST_PAUSE);
      return watcher.changed(status);
    }
    remember(SAVED, without(swipe));
    watcher.changed();
  }
}

/** Resolves when every word has left, or one could not. */
export function sendSwipes() {
  sending ??= sendInOrder().finally(() => (sending = null));
  return sending;
}

addEventListener("online", sendSwipes);
