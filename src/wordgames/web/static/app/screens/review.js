// A finished Wordle: the verdict and its lesson, with the guesses folded below. The server words all of it.

import { element, wording } from "../../dom.js";
import { icon } from "../../icons.js";
import { stillRow } from "../../wordle/board.js";
import { back } from "../navigation.js";
import { notice } from "../notices.js";
import { heading, iconButton } from "../parts.js";

/**
 * The values of `views/coach/commentary.py`.
 * @typedef {{ word: string, clue: number[], mark: string, did: string }} Remark
 * @typedef {{ index: number, better: string, headline: string, why: string }} Tip
 * @typedef {object} Commentary
 * @property {string} answer
 * @property {string} verdict
 * @property {string} praise
 * @property {Tip | null} tip
 * @property {string} fold
 * @property {string} start
 * @property {Remark[]} guesses
 * @property {string} footnote
 */

const COLOURS = ["grey", "yellow", "green"];

/** @param {Remark} remark */
const tiles = ({ word, clue }) => stillRow({ word, colours: clue.map((it) => COLOURS[it]) });

/**
 * Shows the board as far as the guess, so that the reason can be checked against the colours.
 * @param {Tip} tip
 * @param {Remark[]} guesses
 */
function lesson({ index, better, headline, why }, guesses) {
  const arrow = element("span", { "aria-hidden": true }, "→");
  const swap = element("div", { class: "swap" }, tiles(guesses[index]), arrow, stillRow({ word: better }));
  return element(
    "section",
    { class: "card lesson" },
    element("h3", {}, icon("bulb"), headline),
    element("p", {}, why),
    element("div", { class: "so-far", style: { "--size": better.length } }, guesses.slice(0, index).map(tiles), swap),
  );
}

/** @param {Remark} remark */
const step = (remark) =>
  element("li", {}, tiles(remark), remark.mark && element("b", {}, remark.mark), element("p", {}, remark.did));

/** @param {Commentary} commentary */
const folded = ({ fold, start, guesses, footnote }) =>
  element(
    "details",
    { class: "card steps" },
    element("summary", {}, fold, icon("forward")),
    element("p", { class: "aside" }, start),
    element("ol", {}, guesses.map(step)),
    element("p", { class: "aside" }, footnote),
  );

/** @param {{ title: string, review: Commentary }} state */
function draw({ title, review }) {
  const { verdict, praise, tip, guesses } = review;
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
      element("section", { class: "card" }, element("h2", {}, verdict), praise && element("p", {}, praise)),
      tip && lesson(tip, guesses),
      guesses.length > 0 && folded(review),
    ),
    element("div", { class: "foot" }, notice()),
  );
  return { node };
}

export const review = {
  /** @param {{ round: string }} place */
  path: ({ round }) => `wordle/${encodeURIComponent(round)}/review`,
  // The solver takes its requests in turn.
  patience: 60_000,
  draw,
};
