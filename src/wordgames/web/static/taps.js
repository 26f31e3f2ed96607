// A tap counts only if the player could have seen the button, and the same button twice in a row counts once.
//
// Any other tap is stopped here, before a button hears of it. A `data-rapid` area, such as a keyboard, is one
// button on which every tap counts: BELLY has two Ls.

export const DOUBLE_TAP = 500;
const TIME_TO_SEE = 500;

/** A sheet is among them, since a tap beside it closes it. */
const BUTTONS = "a, button, summary, dialog, [data-rapid]";

/**
 * @typedef {string | Element} Name
 * @typedef {{ name: Name | null, landed: number, lifted: number, counts: boolean }} Touch
 */

/** @type {Map<Name, { place: string, since: number }>} */
let onScreen = new Map();

/** A button that is drawn again with its id is the same button. @param {Element} button */
const nameOf = (button) => button.id || button;

/** @param {Event} event */
function buttonOf({ target }) {
  return target instanceof Element ? (target.closest("[data-rapid]") ?? target.closest(BUTTONS)) : null;
}

/** Where the layout has it, which neither scrolling nor an animation changes. @param {Element} button */
function placeOf(button) {
  let [x, y] = [0, 0];
  /** @type {Element | null} */
  let box = button;
  for (; box instanceof HTMLElement && getComputedStyle(box).position !== "sticky"; box = box.offsetParent) {
    x += box.offsetLeft;
    y += box.offsetTop;
  }
  return `${x},${y}`;
}

/** Notes since when each button has been where it is. One that a sheet covers is not on the screen. */
function lookOver() {
  const [before, sheet] = [onScreen, document.querySelector("dialog[open]") ?? document];
  onScreen = new Map();
  for (const button of document.querySelectorAll(BUTTONS)) {
    if (!sheet.contains(button) || button.parentElement?.closest("[data-rapid]")) continue;
    if (!button.getClientRects().length) continue;
    const [known, place] = [before.get(nameOf(button)), placeOf(button)];
    onScreen.set(nameOf(button), known?.place === place ? known : { place, since: performance.now() });
  }
}

/** @param {Event} event */
function stop(event) {
  event.stopPropagation();
  event.preventDefault();
}

export function guardTaps() {
  /** @type {Touch | null} */
  let touch = null;
  /** @type {Touch | null} */
  let counted = null;

  /** @param {Element | null} button @param {number} landed @returns {Touch} */
  function judge(button, landed) {
    if (!button) return { name: null, landed, lifted: landed, counts: true };
    const name = nameOf(button);
    const unseen = landed - (onScreen.get(name)?.since ?? -Infinity) < TIME_TO_SEE;
    const repeated = counted?.name === name && landed - counted.landed < DOUBLE_TAP && !button.matches("[data-rapid]");
    const judged = { name, landed, lifted: landed, counts: !unseen && !repeated && !button.matches(":disabled") };
    if (judged.counts) counted = judged;
    return judged;
  }

  /** @param {PointerEvent} event */
  function land(event) {
    touch = judge(buttonOf(event), event.timeStamp);
    if (!touch.counts) stop(event);
  }

  /** @param {PointerEvent} event */
  function lift({ timeStamp }) {
    if (touch) touch.lifted = timeStamp;
  }

  /** The browser took the touch for scrolling. */
  function cancel() {
    [touch, counted] = [null, null];
  }

  /** @param {MouseEvent} event */
  function click(event) {
    // A key or a screen reader clicks with no touch behind it.
    if (!event.detail || !touch || event.timeStamp - touch.lifted > DOUBLE_TAP) return;
    const button = buttonOf(event);
    // Another button may have come under the finger while it was down.
    const same = touch.name === (button && nameOf(button));
    if (!touch.counts || !(same || judge(button, touch.landed).counts)) stop(event);
  }

  addEventListener("pointerdown", land, true);
  addEventListener("pointerup", lift, true);
  addEventListener("pointercancel", cancel, true);
  addEventListener("click", click, true);
  addEventListener("resize", lookOver);
  new MutationObserver(lookOver).observe(document.body, { subtree: true, childList: true, attributes: true });
  lookOver();
}
