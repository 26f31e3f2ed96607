// Turning swipes, taps and keys into a path of cells. What the path is worth is for the server to say.

// How far from a cell's centre, in cells, a finger moves on. Past the edge, so that a wobble does not.
const REACH = 0.62;

/** Calls `changed(path, swiping)` as the path grows and shrinks, and `finished(path)` when it is let go. */
export function watchGrid(grid, size, { changed, finished }) {
  let path = [];
  let touch = null;

  const place = (cell) => [cell % size, Math.floor(cell / size)];
  const free = (cell) => grid.children[cell]?.getAttribute("aria-disabled") === "false";
  const cellOf = ({ target }) => Number(target.dataset.cell);

  function beside(cell, [right, down]) {
    const [x, y] = place(cell);
    return [x + right, y + down].every((it) => it >= 0 && it < size) ? cell + right + down * size : undefined;
  }

  function select(cells) {
    path = cells;
    changed(path, Boolean(touch));
  }

  function clear() {
    touch = null;
    select([]);
  }

  function submit() {
    const cells = path;
    clear();
    if (cells.length) finished(cells);
  }

  /** As in the chat: a neighbour extends the path, a selected cell cuts it back, any other starts again. */
  function tapped(cell) {
    if (path.includes(cell)) return path.slice(0, path.indexOf(cell) + 1);
    const [[x, y], [lastX, lastY]] = [place(cell), place(path.at(-1))];
    return Math.abs(x - lastX) + Math.abs(y - lastY) === 1 ? [...path, cell] : [cell];
  }

  /** Where a pointer is, in cells from the grid's top left corner. */
  function locate({ clientX, clientY }) {
    const box = grid.getBoundingClientRect();
    return [((clientX - box.left) / box.width) * size, ((clientY - box.top) / box.height) * size];
  }

  /** By position, not by the event's target: a cell's button has round corners, and grows and hops. */
  function cellUnder(event) {
    const [x, y] = locate(event).map((it) => Math.min(Math.max(Math.floor(it), 0), size - 1));
    return x + y * size;
  }

  /** Walks cell by cell towards the finger, so that a fast swipe skips none. */
  function follow(event) {
    const finger = locate(event);
    for (;;) {
      const cells = touch.moved ? path : [touch.start];
      const [dx, dy] = place(cells.at(-1)).map((it, axis) => finger[axis] - it - 0.5);
      if (Math.max(Math.abs(dx), Math.abs(dy)) < REACH) return;
      const next = beside(cells.at(-1), Math.abs(dx) > Math.abs(dy) ? [Math.sign(dx), 0] : [0, Math.sign(dy)]);
      const back = next === cells.at(-2);
      if (!free(next) || (cells.includes(next) && !back)) return;
      touch.moved = true;
      select(back ? cells.slice(0, -1) : [...cells, next]);
    }
  }

  grid.onpointerdown = (event) => {
    const start = cellUnder(event);
    if (!event.isPrimary || event.button || !free(start)) return;
    grid.setPointerCapture(event.pointerId);
    touch = { id: event.pointerId, start, moved: false };
    select(tapped(start));
  };
  grid.onpointermove = (event) => {
    if (event.pointerId !== touch?.id) return;
    const samples = event.getCoalescedEvents?.() ?? [];
    [...samples, event].forEach(follow);
  };
  grid.onpointerup = (event) => {
    if (event.pointerId !== touch?.id) return;
    const { moved } = touch;
    touch = null;
    if (!moved) select(path);
    else if (path.length > 1) submit();
    else clear();
  };
  grid.onpointercancel = (event) => event.pointerId === touch?.id && clear();
  // Clients too old to be told otherwise would take a downward swipe for closing the app.
  grid.addEventListener("touchmove", (event) => event.cancelable && event.preventDefault(), { passive: false });
  grid.oncontextmenu = (event) => event.preventDefault();

  // A click with no pointer behind it comes from the space bar or a screen reader.
  grid.onclick = (event) => event.detail === 0 && free(cellOf(event)) && select(tapped(cellOf(event)));
  grid.onkeydown = (event) => {
    const step = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
    if (step) grid.children[beside(cellOf(event), step)]?.focus();
    else if (event.key === "Enter" && path.length) submit();
    else if (event.key === "Backspace") select(path.slice(0, -1));
    else if (event.key === "Escape") clear();
    else return;
    event.preventDefault();
  };
  grid.addEventListener("focusin", ({ target }) => {
    for (const cell of grid.children) cell.tabIndex = cell === target ? 0 : -1;
  });

  return {
    clear,
    submit,
    /** Call after the grid is drawn: the chat may have taken cells from under the finger. */
    dropIfTaken: () => path.every(free) || clear(),
  };
}
