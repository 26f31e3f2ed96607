// The player's own day: new puzzles at the phone's midnight, not at 00:00 UTC.

/** @import { Moment } from "../shapes.js" */

import { fill, wording } from "../../dom.js";
import { phoneZone, timeOf } from "../clock.js";
import { act } from "../navigation.js";
import { offer } from "../parts.js";

/** @param {boolean} on */
export const setOwnDay = (on) => act("own-day", { on, ...phoneZone() });

/** @param {Moment} next When the next puzzles come. */
export const comesAtMidnight = (next) => timeOf(next.at) === "00:00";

/** Offered once, with the first result, unless the day starts at midnight as it is. @param {Moment} next */
export const offerOwnDay = (next) =>
  !comesAtMidnight(next) &&
  offer("own-day", fill(wording.offer_day, { time: timeOf(next.at) }), wording.at_midnight, async () =>
    (await setOwnDay(true)) ? wording.own_day_set : null,
  );
