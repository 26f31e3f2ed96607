// The phone's own clock, on which the app shows every time.

/** @import { Moment } from "./shapes.js" */

import { fill } from "../dom.js";

export const phoneZone = () => ({
  zone: Intl.DateTimeFormat().resolvedOptions().timeZone,
  offset: -new Date().getTimezoneOffset(),
});

/** @param {string} at */
export const timeOf = (at) => new Date(at).toLocaleTimeString("en-GB", { hour: "2-digit", minute: "2-digit" });

/** @param {Moment} moment */
export const onPhoneClock = ({ text, at }) => fill(text, { time: timeOf(at) });
