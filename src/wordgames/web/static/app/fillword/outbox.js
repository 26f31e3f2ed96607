// Swiped words wait on the phone until the server has answered them, even if the app is closed meanwhile.
// A word that is sent twice is played once, so a word is dropped only after its answer has come.
// Words that reach a Daily after its time ran out stay here, until the player plays on in the archive.

/** @import { Round, Summary } from "../shapes.js" */

import { recall, remember } from "../../memory.js";
import { write } from "../api.js";
import { playerId } from "../telegram.js";

/** @typedef {{ round: number, cells: number[], late?: { puzzle: string | null, summary: Summary } }} Swipe */

const SAVED = `swipes:${playerId}`;
// The longest pause outlasts the quiet that the server's flood limit waits for.
const [FIRST_PAUSE, LONGEST_PAUSE] = [500, 6000];
// No later try could do better: the round is gone, or the request is none that the server takes.
const HOPELESS = [400, 404];

/** @type {Promise<void> | null} */
let sending = null;
let pause = FIRST_PAUSE;
let retry = 0;

/**
 * `changed(status)` hears of each try: with no status if it was answered, else with why it was not.
 * @type {{ changed(status?: number): void }}
 */
export const watcher = { changed() {} };

/** @returns {Swipe[]} */
const saved = () => recall(SAVED) ?? [];
const nextToSend = () => saved().find((it) => !it.late);

/** @param {Swipe} swipe */
const without = ({ round, cells }) => saved().filter((it) => it.round !== round || `${it.cells}` !== `${cells}`);

/** @param {number} round */
export const waitingIn = (round) => saved().flatMap((it) => (it.round === round ? [it.cells] : []));

/** The Dailies for which late words are kept. */
export const keptDailies = () => [
  ...new Map(saved().flatMap((it) => (it.late ? [[it.round, it.late.summary]] : []))).values(),
];

/** @param {number} round @param {number[]} cells */
export function keepSwipe(round, cells) {
  remember(SAVED, [...without({ round, cells }), { round, cells }]);
  sendSwipes();
}

/** @param {number} round */
export function dropSwipes(round) {
  const others = saved().filter((it) => it.round !== round);
  remember(SAVED, others);
}

/** Sends a puzzle's late words to the round that goes on with it. One that has ended just drops them. @param {Round} round */
export function playLateWords({ id, puzzle, result }) {
  /** @param {Swipe} swipe */
  const belongs = ({ late }) => late?.puzzle === puzzle;
  if (result?.concealed || !saved().some(belongs)) return;
  const swipes = saved().map((it) => (belongs(it) ? { round: id, cells: it.cells } : it));
  remember(SAVED, swipes);
  sendSwipes();
}

/** @param {{ round: Round, summary: Summary }} state */
function keepForLater({ round: { id, puzzle }, summary }) {
  const swipes = saved().map((it) => (it.round === id ? { ...it, late: { puzzle, summary } } : it));
  remember(SAVED, swipes);
}

async function sendInOrder() {
  clearTimeout(retry);
  for (let swipe = nextToSend(); swipe; swipe = nextToSend()) {
    const { status, data } = await write(`fillword/${swipe.round}/trace`, { cells: swipe.cells });
    if (!data && !HOPELESS.includes(status)) {
      if (status !== 401) retry = setTimeout(sendSwipes, pause);
      pause = Math.min(2 * pause, LONGEST_PAUSE);
      return watcher.changed(status);
    }
    pause = FIRST_PAUSE;
    if (data?.round.result?.concealed) keepForLater(data);
    else remember(SAVED, without(swipe));
    watcher.changed();
  }
}

/** Resolves when every word has left, or one could not. */
export function sendSwipes() {
  sending ??= sendInOrder().finally(() => {
    sending = null;
  });
  return sending;
}

addEventListener("online", sendSwipes);
