// A finished Wordle, guess by guess.

import { element, wording } from "../../dom.js";
import { stillRow } from "../../wordle/board.js";
import { meter, ring } from "../charts.js";
import { back } from "../navigation.js";
import { notice } from "../notices.js";
import { heading, iconButton } from "../parts.js";

const COLOURS = ["grey", "yellow", "green"];
const TOP_MARK = 99;

function remark({ word, clue, did, advice, skill, luck, weakest }) {
  const mark = (name, value) =>
    value !== null &&
    element("li", {}, element("span", {}, name), element("b", {}, String(value)), meter(value, TOP_MARK));
  return element(
    "li",
    { class: weakest ? "card remark weakest" : "card remark" },
    stillRow({ word, colours: clue.map((it) => COLOURS[it]) }),
    element("p", {}, did),
    advice && element("p", { class: "aside" }, advice),
    element("ul", { class: "marks" }, mark(wording.skill, skill), mark(wording.luck, luck)),
  );
}

function draw({ title, review }) {
  const { verdict, lesson, guesses, skill, luck, meaning, solver_way } = review;
  const mark = (name, value) => value !== null && ring(value, TOP_MARK, String(value), name);
  const summary = element(
    "section",
    { class: "card" },
    element("h2", {}, verdict),
    lesson && element("p", {}, lesson),
    element("div", { class: "rings" }, mark(wording.skill, skill), mark(wording.luck, luck)),
    meaning && element("p", { class: "aside" }, meaning),
  );
  const node = element(
    "div",
    { class: "page", "data-screen": "review" },
    element(
      "div",
      { class: "bar" },
      iconButton("back", wording.back, back, { id: "back" }),
      element("div", {}, heading(wording.review), element("p", { class: "aside" }, title)),
    ),
    element(
      "div",
      { class: "content" },
      summary,
      element("ol", { class: "remarks" }, guesses.map(remark)),
      element("p", { class: "card" }, solver_way),
    ),
    element("div", { class: "foot" }, notice()),
  );
  return { node };
}

export const review = {
  path: ({ round }) => `wordle/${encodeURIComponent(round)}/review`,
  // The solver takes its requests in turn.
  patience: 60_000,
  draw,
};
