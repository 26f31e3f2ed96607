// The reminder of the Daily, on the phone's own clock.

import { element, fill, times, wording } from "../../dom.js";
import { icon } from "../../icons.js";
import { write } from "../api.js";
import { act, refresh } from "../navigation.js";
import { button } from "../parts.js";
import { closeSheet, openSheet } from "../sheet.js";

const phoneZone = () => ({
  zone: Intl.DateTimeFormat().resolvedOptions().timeZone,
  offset: -new Date().getTimezoneOffset(),
});
const onTheClock = (hour) => `${String(hour).padStart(2, "0")}:00`;

export function nextDaily({ text, at }) {
  const time = new Date(at).toLocaleTimeString("en-GB", { hour: "2-digit", minute: "2-digit" });
  return fill(text, { time });
}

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

/** Offered once, with the first Daily's result. The present hour is one at which the player has time to play. */
export function offerReminder() {
  const hour = new Date().getHours();
  const text = element("p", { role: "status" }, fill(wording.offer, { time: onTheClock(hour) }));
  const accept = button(
    { id: "remind", class: "button primary" },
    async () => {
      if (!(await remindAt(hour))) return;
      text.textContent = fill(wording.reminder_set, { time: onTheClock(hour) });
      accept.replaceWith(icon("tick"));
    },
    wording.remind_me,
  );
  return element("div", { class: "card offer" }, text, accept);
}
