// A calendar of past puzzles, for each game.

/** @import { Archive, Day } from "../shapes.js" */

import { element, wording } from "../../dom.js";
import { calendar, dayMark } from "../charts.js";
import { openDaily, turnTo } from "../navigation.js";
import { choice, iconButton, working } from "../parts.js";
import { tabbed } from "./tabs.js";

/** @param {Archive} archive */
function draw({ title, kind, kinds, shown, previous, next, month }) {
  /** @param {object} change */
  const turn = (change) => turnTo({ screen: "archive", kind, month: shown, ...change });
  /** @param {"earlier" | "later"} id @param {string} picture @param {string | null} to */
  const arrow = (id, picture, to) =>
    iconButton(picture, wording[id], () => turn({ month: to }), { id, disabled: to ? null : "" });
  /** @param {Day} day */
  const open = ({ date }) => ({ id: `day-${date}`, onclick: working(() => openDaily(date, kind)) });
  /** @param {string} mark */
  const key = (mark) =>
    element("li", {}, element("span", { class: "day", "data-mark": mark }, dayMark({ mark })), wording[`day_${mark}`]);
  return tabbed(
    "archive",
    choice(wording.home, kinds, kind, (/** @type {string} */ id) => turn({ kind: id })),
    element(
      "section",
      { class: "card month" },
      element(
        "div",
        { class: "title" },
        arrow("earlier", "back", previous),
        element("h2", {}, title),
        arrow("later", "forward", next),
      ),
      calendar(month, open),
    ),
    element("ul", { class: "legend" }, ["won", "lost", "unfinished"].map(key)),
    element("p", { class: "aside centred" }, wording.about_archive),
  );
}

export const archive = {
  /** @param {{ month?: string, kind?: string }} place */
  path: ({ month = "", kind = "" }) => `archive?${new URLSearchParams({ month, kind })}`,
  draw,
};
