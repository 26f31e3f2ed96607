// The reminder of the day's puzzles, on the phone's own clock.

import { element, fill, times, wording } from "../../dom.js";
import { write } from "../api.js";
import { phoneZone } from "../clock.js";
import { act, refresh } from "../navigation.js";
import { button, offer } from "../parts.js";
import { closeSheet, openSheet } from "../sheet.js";

const onTheClock = (hour) => `${String(hour).padStart(2, "0")}:00`;

const remindAt = (hour) => act("reminder", { hour, ...phoneZone() });

/** So that a reminder follows summer time, and the player's travels. */
export async function passOnTimeZone() {
  const { data } = await write("time-zone", phoneZone());
  if (data?.moved) await refresh();
}

export function chooseHour(current) {
  async function choose(hour) {
    if (!(await remindAt(hour))) return;
    closeSheet();
    await refresh();
  }
  const option = (hour) =>
    button({ id: `hour-${hour}`, "aria-pressed": onTheClock(hour) === current }, () => choose(hour), onTheClock(hour));
  openSheet(
    wording.reminder,
    element(
      "div",
      { class: "story" },
      element("p", {}, wording.which_hour),
      element("div", { class: "hours" }, times(24, option)),
    ),
    button({ id: "no-reminder" }, () => choose(null), wording.no_reminder),
  );
}

/** Offered once, with the first result. The present hour is one at which the player has time to play. */
export function offerReminder() {
  const hour = new Date().getHours();
  const time = onTheClock(hour);
  const accept = async () => (await remindAt(hour)) && fill(wording.reminder_set, { time });
  return offer("remind", fill(wording.offer, { time }), wording.remind_me, accept);
}
