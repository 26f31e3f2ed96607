// A double tap does no more than one tap, whatever the first one put under the finger.
//
// The second tap is stopped here, before any button hears of it. Only inside one `data-rapid` area, such as a
// keyboard, does every tap count: BELLY has two Ls.

export const DOUBLE_TAP = 450;
const SAME_SPOT = 32;

export function ignoreDoubleTaps() {
  let counted = null;
  let touch = null;

  const spot = ({ clientX, clientY, timeStamp }) => ({ x: clientX, y: clientY, time: timeStamp });
  const repeats = ({ x, y, time, area }) =>
    time - counted.time < DOUBLE_TAP &&
    Math.hypot(x - counted.x, y - counted.y) < SAME_SPOT &&
    !(area && area === counted.area);

  function stop(event) {
    event.stopPropagation();
    event.preventDefault();
  }

  const watchers = {
    pointerdown(event) {
      touch = { ...spot(event), target: event.target, area: event.target.closest("[data-rapid]") };
      if (counted && repeats(touch)) stop(event);
      else counted = touch;
    },
    pointerup: (event) => touch && Object.assign(touch, spot(event)),
    // The browser took the touch for scrolling.
    pointercancel: () => (counted = touch = null),
    click(event) {
      // A key or a screen reader clicks with no touch behind it.
      if (!event.detail || !touch || event.timeStamp - touch.time > DOUBLE_TAP) return;
      const gone = !touch.target.getClientRects().length;
      if (touch !== counted || gone) stop(event);
    },
  };
  for (const [type, watch] of Object.entries(watchers)) addEventListener(type, watch, true);
}
