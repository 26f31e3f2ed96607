// A calendar of past Dailies.

import { element, wording } from "../../dom.js";
import { calendar, dayMark } from "../charts.js";
import { openDaily, turnTo } from "../navigation.js";
import { iconButton, working } from "../parts.js";
import { tabbed } from "./tabs.js";

function draw({ title, previous, next, month }) {
  const turn = (id, picture, label, to) =>
    iconButton(picture, label, () => turnTo({ screen: "archive", month: to }), { id, disabled: to ? null : "" });
  const open = ({ date }) => ({ id: `day-${date}`, onclick: working(() => openDaily(date)) });
  const key = (mark) =>
    element("li", {}, element("span", { class: "day", "data-mark": mark }, dayMark({ mark })), wording[`day_${mark}`]);
  const game = (kind) =>
    element("li", {}, element("span", { class: "day", "data-mark": "unplayed", "data-kind": kind }), wording[kind]);
  return tabbed(
    "archive",
    element(
      "section",
      { class: "card month" },
      element(
        "div",
        { class: "title" },
        turn("earlier", "back", wording.earlier, previous),
        element("h2", {}, title),
        turn("later", "forward", wording.later, next),
      ),
      calendar(month, open),
    ),
    element("ul", { class: "legend" }, ["wordle", "fillword"].map(game)),
    element("ul", { class: "legend" }, ["won", "lost", "unfinished"].map(key)),
    element("p", { class: "aside centred" }, wording.about_archive),
  );
}

export const archive = {
  path: ({ month }) => (month ? `archive?${new URLSearchParams({ month })}` : "archive"),
  draw,
};
