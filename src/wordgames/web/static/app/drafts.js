// The letters in a Wordle's row outlast the app, for a guess that could not be sent before it closed.

/** @import { Round } from "./shapes.js" */

import { recall, remember } from "../memory.js";
import { playerId } from "./telegram.js";

/** @typedef {{ id: number, puzzle?: string | null, played: number, word: string }} Draft */

const SAVED = `draft:${playerId}`;
const MOST_KEPT = 8;

/** Release 1.1.0 kept a single one. @returns {Draft[]} */
const saved = () => [recall(SAVED) ?? []].flat();

/** A day's letters go with it into the archive, if its time runs out. @param {Draft} draft @param {Round} round */
const belongs = (draft, { id, puzzle }) => draft.id === id || Boolean(puzzle && draft.puzzle === puzzle);

/** @param {Round} round @param {number} played */
export const draftOf = (round, played) => saved().find((it) => belongs(it, round) && it.played === played)?.word ?? "";

/** @param {Round} round @param {number} played @param {string} word */
export function keepDraft(round, played, word) {
  const others = saved().filter((it) => !belongs(it, round));
  const own = word ? [{ id: round.id, puzzle: round.puzzle, played, word }] : [];
  remember(SAVED, [...others, ...own].slice(-MOST_KEPT));
}
