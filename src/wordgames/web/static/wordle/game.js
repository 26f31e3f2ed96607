// A board and a keyboard at work together, for both pages. The server judges every guess.
//
// The board holds the played rows, then the guesses that are on their way, then the draft. So typing never waits.

import { times, wording } from "../dom.js";
import { createBoard } from "./board.js";
import { createKeyboard } from "./keyboard.js";

const SLOW = 1200;

/**
 * `send(word)` calls `show` with what came back, and resolves to a sentence if the word was not played.
 * `tell(text, kind)` shows a sentence. `typed(word)` hears of the first word that is not played yet.
 */
export function createWordle({ size, tries, layout, folds, language, send, tell, choose, typed = () => {} }) {
  const board = createBoard({ size, tries, language, choose });
  const keyboard = createKeyboard({ layout, language, press, paste: write });
  let [rows, sent, draft] = [[], [], []];
  let over = false;
  let sending = false;
  let turning = Promise.resolve();

  const draftRow = () => rows.length + sent.length;

  /** What a typed letter puts on the board: SS for ß in German, N for Ñ in English, Ñ itself in Spanish. */
  function tilesOf(letter) {
    const keys = layout.join("");
    const spellings = [letter, folds[letter], letter.normalize("NFD").replace(/\p{M}/gu, "")];
    return [...(spellings.find((it) => it && [...it].every((key) => keys.includes(key))) ?? letter)];
  }

  function drawUnplayed() {
    if (over) [sent, draft] = [[], []];
    times(tries, (index) => {
      const word = sent[index - rows.length];
      if (word) board.write(index, word, "sent");
      else if (index >= rows.length) board.write(index, index === draftRow() ? draft.join("") : "", "draft");
    });
  }

  function write(letters) {
    if (over || draftRow() >= tries) return;
    draft = letters.flatMap(tilesOf).slice(0, size);
    drawUnplayed();
    typed(sent[0] ?? draft.join(""));
  }

  function refuse(index, reason) {
    tell(reason, "refused");
    if (index < tries) board.shake(index);
  }

  async function sendAll() {
    sending = true;
    while (sent.length) {
      const [word] = sent;
      typed(word);
      const slow = setTimeout(tell, SLOW, wording.checking, "advice");
      const reason = await send(word);
      clearTimeout(slow);
      if (reason && sent[0] === word) {
        sent = [];
        write([...word]);
        refuse(rows.length, reason);
      } else {
        if (sent[0] === word) sent.shift();
        tell("");
      }
    }
    sending = false;
    drawUnplayed();
  }

  function press(key) {
    if (key !== "Enter") {
      if (!sent.length) tell("");
      write(key === "Backspace" ? draft.slice(0, -1) : [...draft, key]);
    } else if (draft.length === size) {
      sent.push(draft.join(""));
      draft = [];
      drawUnplayed();
      if (!sending) sendAll();
    } else if (draft.length) refuse(draftRow(), wording.too_short);
  }

  /** Draws the played rows, of which some may lack colours as yet. Resolves when the new ones have turned over. */
  function show(state, turn) {
    const same = (a, b) => JSON.stringify([a?.word, a?.colours]) === JSON.stringify([b.word, b.colours]);
    const turns = state.rows.map((row, index) => {
      if (same(rows[index], row)) return null;
      if (!row.colours) return board.write(index, row.word, "sent");
      // A guess whose answer was lost comes back here too, as if played elsewhere.
      if (sent[0] === row.word) sent.shift();
      else if (draft.join("") === row.word) {
        draft = [];
        tell("");
      }
      return board.reveal(index, row, turn);
    });
    [rows, over] = [state.rows, Boolean(state.result)];
    drawUnplayed();
    turning = Promise.all([turning, ...turns]).then(() => keyboard.paint(state.keys));
    return turning;
  }

  drawUnplayed();
  return { board, keyboard, show, write };
}
