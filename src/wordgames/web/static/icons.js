// Line drawings on a square of 24.

import { shape } from "./dom.js";

const RING = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18z";
const PATHS = {
  back: "m14.5 5-7 7 7 7",
  bulb: "M9.5 21h5M9 17.5v-1.7a6.5 6.5 0 1 1 6 0v1.7z",
  calendar: "M6 5h12a2 2 0 0 1 2 2v11a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2zM4 10h16M8 3v4m8-4v4",
  chart: "M4 20h16M7 16v-4m5 4V5m5 11V9",
  contrast: `${RING}M12.5 3v18M14 4v16m1.5-15.5v15M17 5v14m1.5-12.5v11M20 8.5v7`,
  cross: "m6 6 12 12M18 6 6 18",
  cup: "M7 4h10v5a5 5 0 0 1-10 0zM7 6H3.5c0 3.5 1.5 5 4 5M17 6h3.5c0 3.5-1.5 5-4 5M12 14v6m-4 0h8",
  enter: "M19 5v9H5m5-5-5 5 5 5",
  erase: "M9 5h12v14H9l-6.5-7zM12 9.5l5 5m0-5-5 5",
  flag: "M6 21V4h13l-3 4.5 3 4.5H6",
  flame:
    "M13 2.5c.5 3 1.8 4.7 3.5 6.5 1.5 1.6 2.5 3.3 2.5 5.5a7 7 0 0 1-14 0c0-1.8.6-3.4 1.6-4.7.6 1.7 1.6 2.7 3 3.2C8.3 9 9.5 5 13 2.5z",
  forward: "m9.5 5 7 7-7 7",
  help: `${RING}M9.4 9.5a2.7 2.7 0 1 1 4 2.3c-.9.5-1.4 1-1.4 1.9m0 3.1v.1`,
  lens: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zm5 11.5L20 20",
  play: "M5 4h4.5a1 1 0 0 1 1 1v4.5a1 1 0 0 1-1 1H5a1 1 0 0 1-1-1V5a1 1 0 0 1 1-1zm9.5 9.5H19a1 1 0 0 1 1 1V19a1 1 0 0 1-1 1h-4.5a1 1 0 0 1-1-1v-4.5a1 1 0 0 1 1-1zM14 4.5h5.5V10H14zM4.5 14H10v5.5H4.5z",
  share: "M12 15V3.5M8 7l4-4 4 4M5 12v6a2 2 0 0 0 2 2h10a2 2 0 0 0 2-2v-6",
  sliders:
    "M4 7h8m5 0h3M4 17h3m5 0h8M14.5 4.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5zm-5 10a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z",
  star: "m12 3 2.8 5.8 6.2.9-4.5 4.4 1.1 6.3-5.6-3-5.6 3 1.1-6.3L3 9.7l6.2-.9z",
  tick: "m5 12.5 4.5 4.5L19 7.5",
};

export const icon = (name) =>
  shape("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true }, shape("path", { d: PATHS[name] }));
