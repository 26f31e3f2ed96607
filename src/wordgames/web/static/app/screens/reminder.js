// The reminder of the Daily, on the phone's own clock.

import { element, fill, times, wording } from "../../dom.js";
import { icon } from "../../icons.js";
import { write } from "../api.js";
import { act, refresh } from "../navigation.js";
import { button } from "../parts.js";
import { closeSheet, openSheet } from "../sheet.js";

export const timeZone = Intl.DateTimeFormat().resolvedOptions().timeZone;
export const onTheClock = (hour) => `${String(hour).padStart(2, "0")}:00`;

export function nextDaily({ text, at }) {
  const time = new Date(at).toLocaleTimeString("en-GB", { hour: "2-digit", minute: "2-digit" });
  return fill(text, { time });
}

const remindAt = (hour) => act("reminder", { hour, zone: timeZone });

export function chooseHour(current) {
  async function choose(hour) {
    if (!(await remindAt(hour))) return;
    closeSheet();
    await refresh();
  }
  const option = (hour) =>
    button({ id: `hour-${hour}`, "aria-pressed": hour === current }, () => choose(hour), onTheClock(hour));
  openSheet(
    wording.reminder,
    element("div", { class: "story" }, element("p", {}, wording.which_hour), element("div", { class: "hours" }, times(24, option))),
    button({ id: "no-reminder" }, () => choose(null), wording.no_reminder),
  );
}

/** Offered once, with the first Daily's result. The present hour is one at which the player has time to play. */
export function offerReminder(daily) {
  const hour = new Date().getHours();
  const text = element("p", { role: "status" }, fill(wording.offer, { time: onTheClock(hour) }));
  const accept = button({ id: "remind", class: "button primary" }, async () => {
    if (!(await remindAt(hour))) return;
    text.textContent = fill(wording.reminder_set, { time: onTheClock(hour) });
    accept.replaceChildren(icon("tick"));
    accept.setAttribute("aria-label", text.textContent);
    accept.disabled = true;
  }, wording.remind_me);
  daily.offer = false;
  write("reminder/offered", {});
  return element("div", { class: "card offer" }, text, accept);
}
