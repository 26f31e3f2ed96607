// How to play the game that is on the screen.

import { element, setup, wording } from "../../dom.js";
import { icon } from "../../icons.js";
import { stillRow, tile } from "../../wordle/board.js";
import { emblem } from "../parts.js";
import { openSheet } from "../sheet.js";

const line = (picture, text) => element("li", {}, picture, text);

function wordle({ strict }) {
  const lesson = setup.lessons[document.documentElement.lang];
  return [
    element("p", {}, wording.wordle_rules),
    element(
      "ul",
      { class: "rules" },
      ["green", "yellow", "grey"].map((colour) => line(tile("", colour), wording[`${colour}_means`])),
    ),
    lesson && element("div", { class: "card example" }, stillRow(lesson.guess), element("p", {}, lesson.text)),
    strict && element("p", {}, element("b", {}, `${wording.strict}. `), wording.about_strict),
  ];
}

const fillword = () =>
  element(
    "ul",
    { class: "rules" },
    line(emblem("fillword"), wording.fillword_rules),
    line(icon("tick"), wording.about_swipes),
    line(icon("gem"), wording.about_extras),
    line(icon("bulb"), wording.about_hints),
  );

export function showRules(round) {
  const stars = round.counts && element("p", {}, wording[`${round.kind}_stars`]);
  const rules = [{ wordle, fillword }[round.kind](round), stars];
  openSheet(
    wording.rules,
    element("div", { class: "story", tabindex: 0, role: "group", "aria-label": wording.rules }, rules),
  );
}
