// Following what the player does in the chat. The longer nothing happens, the more seldom the app asks.

import { setup } from "../dom.js";
import { refresh, wantsNews } from "./navigation.js";
import { on } from "./telegram.js";

const { busy, idle } = setup.pollSeconds;
// The pause before the next look is this part of the time since anything happened.
const SLOWING = 5;

export function keepUpToDate() {
  let stirred = performance.now();
  let minimised = false;
  let asking = false;
  let timer;

  function plan() {
    const quiet = performance.now() - stirred;
    clearTimeout(timer);
    timer = setTimeout(ask, Math.min(Math.max(quiet / SLOWING, busy * 1000), idle * 1000));
  }

  async function ask() {
    if (asking) return;
    asking = true;
    try {
      if (!document.hidden && !minimised && wantsNews() && (await refresh())) stirred = performance.now();
    } finally {
      asking = false;
      plan();
    }
  }

  /** After a long quiet the next look is far off, so it is brought forward. */
  function stir() {
    const dozing = performance.now() - stirred > SLOWING * busy * 1000;
    stirred = performance.now();
    if (dozing) plan();
  }

  function wake() {
    stirred = performance.now();
    ask();
  }

  for (const type of ["pointerdown", "keydown", "blur"]) addEventListener(type, stir);
  for (const type of ["online", "offline", "focus", "visibilitychange"]) addEventListener(type, wake);
  on("visibility_changed", ({ is_visible }) => {
    minimised = !is_visible;
    wake();
  });
  plan();
}
