// The player's statistics.

import { element, wording } from "../../dom.js";
import { calendar, guessChart, meter, ring } from "../charts.js";
import { figures } from "../parts.js";
import { tabbed } from "./tabs.js";

function section({ id, title, played, won, rate, parts, guesses }) {
  const part = (it) =>
    element("li", {}, element("span", {}, it.name), element("b", {}, it.record), meter(it.won, it.played));
  const record = [
    element(
      "div",
      { class: "record" },
      figures([wording.played, played], [wording.won, won]),
      ring(won, played, rate, wording.win_rate),
    ),
    parts.length > 0 && element("ul", { class: "parts" }, parts.map(part)),
    guesses && guessChart(wording.your_guesses, guesses),
  ];
  return element("section", { id: `stats-${id}`, class: "card" }, element("h2", {}, title), record);
}

const lastWeeks = (weeks) =>
  element("section", { id: "stats-streak", class: "card" }, element("h2", {}, wording.last_weeks), calendar(weeks));

export const stats = {
  path: () => "stats",
  draw: ({ summary, sections, weeks }) =>
    tabbed(
      "stats",
      element("div", { class: "card summary" }, figures(...summary)),
      sections.length ? sections.map(section) : element("p", { class: "aside centred" }, wording.not_played),
      weeks && lastWeeks(weeks),
    ),
};
