// Settings. They are the chat's own.

/** @import { Choice, Settings } from "../shapes.js" */

import { element, wording } from "../../dom.js";
import { icon } from "../../icons.js";
import { onPhoneClock } from "../clock.js";
import { act, refresh } from "../navigation.js";
import { button, choice } from "../parts.js";
import { comesAtMidnight, setOwnDay } from "./own-day.js";
import { chooseHour } from "./reminder.js";
import { tabbed } from "./tabs.js";

/** @param {string} name @param {string} [about] */
const labelled = (name, about = wording[`about_${name}`]) =>
  element("span", {}, wording[name], element("small", {}, about));

/** @param {string} name @param {boolean} on @param {(on: boolean) => Promise<unknown>} set @param {string} [about] */
function toggle(name, on, set, about) {
  async function flip() {
    const wanted = node.getAttribute("aria-checked") !== "true";
    node.setAttribute("aria-checked", wanted);
    if (await set(wanted)) await refresh();
    else node.setAttribute("aria-checked", !wanted);
  }
  const attributes = { id: name, class: "setting", role: "switch", "aria-checked": on, onclick: flip };
  const node = element("button", attributes, labelled(name, about), element("i", { class: "switch" }));
  return node;
}

/** @param {Choice[]} languages @param {string} chosen */
function wordLanguage(languages, chosen) {
  const options = languages.map(({ id, name }) => element("option", { value: id }, name));
  const select = element("select", { id: "words" }, options);
  select.value = chosen;
  select.onchange = async () => {
    if (await act("settings", { words: select.value })) await refresh();
    else select.value = chosen;
  };
  return element("label", { class: "setting" }, labelled("word_language"), select);
}

/** @param {string | null} time */
const reminderRow = (time) =>
  element(
    "button",
    { id: "reminder", class: "setting", onclick: () => chooseHour(time) },
    labelled("reminder"),
    element("b", {}, time ?? wording.off),
    icon("forward"),
  );

/** @param {Settings & { language: string }} settings */
function draw({ language, languages, words, word_languages, switches, reminder, own_day, next }) {
  /** @param {string} id */
  const speak = async (id) => (await act("settings", { language: id })) && refresh();
  // A journey changes the phone's clock, and leaves the day where it was.
  const moved = own_day && !comesAtMidnight(next);
  return tabbed(
    "settings",
    element(
      "section",
      { class: "card" },
      element("div", { class: "setting" }, labelled("language")),
      choice(wording.language, languages, language, speak),
      wordLanguage(word_languages, words),
    ),
    element(
      "section",
      { class: "card list" },
      toggle("own_day", own_day, setOwnDay, onPhoneClock(next)),
      moved && button({ id: "move-day" }, async () => (await setOwnDay(true)) && refresh(), wording.move_day),
      reminderRow(reminder),
    ),
    element(
      "section",
      { class: "card list" },
      Object.entries(switches).map(([name, on]) => toggle(name, on, (wanted) => act("settings", { [name]: wanted }))),
    ),
    element("p", { class: "aside centred" }, wording.in_the_chat),
    element("p", { class: "aside centred" }, wording.credit),
  );
}

export const settings = { path: () => "settings", draw };
