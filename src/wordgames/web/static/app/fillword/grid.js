// Drawing the grid. It is three layers: slots, a trail through the cells of each word, and letters.

import { element, fill, shape, times, wording } from "../../dom.js";
import { animate, hop, pop } from "../../motion.js";

export const HUES = 9;

/** Found words, then the rest. A word's place in this list gives it its colour. */
export function wordsOf(round) {
  const solved = Boolean(round.result && !round.result.concealed);
  const missed = round.hidden.map((word) => ({ ...word, missed: solved, open: !solved }));
  return [...round.found, ...missed].map((word, index) => ({ ...word, hue: word.open ? null : index % HUES }));
}

export function createGrid({ size, letters, language }) {
  const slots = times(letters.length, () => element("i", {}));
  const cells = [...letters].map((letter, cell) =>
    element("button", { class: "cell", "data-cell": cell, lang: language, tabindex: cell ? -1 : 0 }, letter),
  );
  const [settled, pending, live] = ["settled", "pending", "live"].map((id) => shape("g", { id }));
  const buttons = element("div", { id: "grid", role: "group", "aria-label": wording.grid, "data-rapid": "" }, cells);
  const trails = shape(
    "svg",
    { id: "trails", viewBox: `0 0 ${size} ${size}`, "aria-hidden": true },
    settled,
    pending,
    live,
  );
  const node = element(
    "div",
    { id: "field", style: { "--size": size } },
    element("div", { id: "slots" }, slots),
    trails,
    buttons,
  );

  function trail(path, attributes = {}) {
    const centres = path.map((cell) => [(cell % size) + 0.5, Math.floor(cell / size) + 0.5]);
    const [cx, cy] = centres[0];
    // The first point stands twice, so that a trail of one cell is a dot.
    const line = shape("polyline", { points: [centres[0], ...centres].join(" "), pathLength: 1 });
    return shape("g", attributes, line, shape("circle", { cx, cy, r: 0.32 }));
  }

  function celebrate(drawn, word) {
    const frames = { strokeDasharray: ["1 2", "1 2"], strokeDashoffset: [1, 0] };
    animate(drawn.firstChild, frames, { duration: 55 * word.length, easing: "ease-out" });
    if (!word.missed) word.cells.forEach((cell, at) => hop(cells[cell], at * 50));
  }

  function drawCell(button, cell, word) {
    const taken = Boolean(word && !word.open);
    const hint = word?.open && word.cells.indexOf(cell) + 1;
    if (hint && !button.dataset.hint && node.isConnected) pop(button);
    if (hint) button.dataset.hint = hint;
    else delete button.dataset.hint;
    button.classList.toggle("found", taken && !word.missed);
    button.setAttribute("aria-disabled", taken);
    slots[cell].classList.toggle("covered", taken);
    const [row, column] = [Math.floor(cell / size) + 1, (cell % size) + 1];
    const place = fill(wording.cell, { letter: letters[cell].toUpperCase(), row, column });
    const note = taken ? word.text : hint && fill(wording.hinted, { n: hint });
    button.setAttribute("aria-label", note ? `${place}, ${note}` : place);
  }

  return {
    node,
    buttons,
    deal() {
      for (const layer of [cells, slots]) {
        layer.forEach((it, cell) => {
          const delay = 35 * ((cell % size) + Math.floor(cell / size));
          animate(it, { scale: [0, 1.08, 1] }, { duration: 280, delay, fill: "backwards" });
        });
      }
    },
    draw(words) {
      for (const word of words.filter((it) => !it.open).slice(settled.children.length)) {
        const drawn = settled.appendChild(
          trail(word.cells, { "data-hue": word.hue, class: word.missed ? "missed" : null }),
        );
        if (node.isConnected) celebrate(drawn, word);
      }
      cells.forEach((button, cell) =>
        drawCell(
          button,
          cell,
          words.find((it) => it.cells.includes(cell)),
        ),
      );
    },
    drawSelection(path) {
      live.replaceChildren(...(path.length ? [trail(path)] : []));
      cells.forEach((button, cell) => {
        const selected = path.includes(cell);
        if (selected && !button.classList.contains("selected")) pop(button);
        button.classList.toggle("selected", selected);
        button.setAttribute("aria-pressed", selected);
        slots[cell].classList.toggle("lifted", selected);
      });
    },
    /** The paths that await the server's word. */
    drawPending: (paths) => pending.replaceChildren(...paths.map((path) => trail(path))),
  };
}
