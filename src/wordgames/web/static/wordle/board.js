// The rows of tiles.

import { element, fill, times, wording } from "../dom.js";
import { animate, hop, pop, shake } from "../motion.js";

const HALF_TURN = 170;
const NEXT_TILE = 190;

export const describe = (letter, colour) => letter.toUpperCase() + (colour ? `: ${wording[colour]}` : "");
export const describeRow = ({ word, colours }) => [...word].map((it, at) => describe(it, colours?.[at])).join(", ");

export const tile = (letter, colour) => element("span", { class: "tile", "data-colour": colour }, letter);

/** A row outside the board: an example, or a guess in a review. */
export const stillRow = (row) =>
  element(
    "div",
    { class: "row", role: "img", "aria-label": describeRow(row) },
    [...row.word].map((letter, at) => tile(letter, row.colours?.[at])),
  );

/** With `choose`, a played row is a button that calls it with its index. */
export function createBoard({ size, tries, language, choose }) {
  const row = (index) =>
    choose
      ? element(
          "button",
          { class: "row", onclick: () => choose(index) },
          times(size, () => tile()),
        )
      : element(
          "div",
          { class: "row", role: "img" },
          times(size, () => tile()),
        );
  const rows = times(tries, row);
  const attributes = { id: "board", role: "group", "aria-label": wording.board, style: { "--size": size } };

  function mark(index, state, description) {
    rows[index].dataset.state = state;
    rows[index].disabled = state !== "played";
    rows[index].setAttribute("aria-label", `${fill(wording.row, { n: index + 1 })}. ${description || wording.empty}`);
  }

  return {
    node: element("div", attributes, rows),

    /** Letters without colours. The state is "draft", or "sent" while the server is judging them. */
    write(index, word, state) {
      const letters = [...word];
      [...rows[index].children].forEach((node, at) => {
        if (letters[at] && letters[at] !== node.textContent) pop(node);
        node.textContent = letters[at] ?? "";
        node.lang = language;
        delete node.dataset.colour;
      });
      mark(index, state, describeRow({ word }));
    },

    /** Colours a row, turning its tiles over one by one if asked to. */
    async reveal(index, { word, colours }, turn) {
      const [upright, flat] = ["perspective(400px) rotateX(0)", "perspective(400px) rotateX(-90deg)"];
      mark(index, "turning", describeRow({ word, colours }));
      const turns = [...rows[index].children].map(async (node, at) => {
        node.textContent = word[at];
        const timing = { duration: HALF_TURN, delay: at * NEXT_TILE, easing: "ease-in" };
        if (turn) await animate(node, { transform: [upright, flat] }, timing);
        // A new round may have cleared the row meanwhile.
        if (rows[index].dataset.state !== "turning") return;
        node.dataset.colour = colours[at];
        if (turn) await animate(node, { transform: [flat, upright] }, { duration: HALF_TURN, easing: "ease-out" });
      });
      await Promise.all(turns);
      if (rows[index].dataset.state === "turning") mark(index, "played", describeRow({ word, colours }));
    },

    point(chosen) {
      rows.forEach((node, index) => node.setAttribute("aria-pressed", index === chosen));
    },
    shake: (index) => shake(rows[index]),
    cheer: (index) => Promise.all([...rows[index].children].map((node, at) => hop(node, at * 90))),
  };
}
