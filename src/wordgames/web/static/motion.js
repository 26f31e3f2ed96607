// Animations that scripts start. None runs for a player who has asked for reduced motion.

import { element, pause, times } from "./dom.js";

const calm = matchMedia("(prefers-reduced-motion: reduce)");

export function animate(node, frames, options) {
  return calm.matches ? Promise.resolve() : node.animate(frames, options).finished.catch(() => {});
}

/** Time for the eye to follow what has just moved. */
export const linger = (milliseconds) => pause(calm.matches ? 0 : milliseconds);

export const shake = (node) => animate(node, { translate: ["0", "-7px", "6px", "-4px", "3px", "0"] }, 350);
export const pop = (node, delay = 0) => animate(node, { scale: [0.9, 1.12, 1] }, { duration: 140, delay });
export const hop = (node, delay) =>
  animate(node, { translate: ["0 0", "0 -28%", "0 4%", "0 0"] }, { duration: 420, delay, easing: "ease-out" });

export async function confetti() {
  const pieces = times(70, () => element("i", {}));
  const layer = element("div", { class: "confetti" }, ...pieces);
  document.body.append(layer);
  const falls = pieces.map((piece) => {
    piece.style.left = `${Math.random() * 100}%`;
    piece.style.background = `hsl(${Math.random() * 360} 85% 62%)`;
    const end = `translate(${Math.random() * 160 - 80}px, 110vh) rotate3d(1, 1, 1, ${1 + Math.random() * 3}turn)`;
    const timing = { duration: 1300 + Math.random() * 1100, delay: Math.random() * 450, easing: "ease-in" };
    return animate(piece, { transform: ["none", end] }, timing);
  });
  await Promise.all(falls);
  layer.remove();
}
