// The end of a round: a few lines under the board, and a sheet with the whole story.

import { element, wording } from "../../dom.js";
import { icon } from "../../icons.js";
import { guessChart } from "../charts.js";
import { HUES } from "../fillword/grid.js";
import { go, openRound, start } from "../navigation.js";
import { button, figures } from "../parts.js";
import { openSheet } from "../sheet.js";
import { followLink } from "../telegram.js";
import { nextDaily, offerReminder } from "./reminder.js";

function onward({ kind, slot, result }, attributes) {
  if (slot === "archive") return button(attributes, () => start({ screen: "archive", month: result.month }), wording.archive);
  if (!result.again) return button(attributes, () => start(), wording.more_games);
  return button(attributes, () => openRound(`${kind}/new`, result.again), wording.again);
}

export function ending(round) {
  const { result } = round;
  const details = button({ id: "results" }, () => showResult(round), wording.results);
  return element(
    "div",
    { class: "ending" },
    element("p", { id: "verdict", role: "status" }, `${result.verdict} `, result.reward && element("b", { class: "reward" }, result.reward)),
    round.kind === "wordle" && element("p", { class: "meaning" }, meaning(result.words[0])),
    element("div", { class: "pair" }, details, onward(round, { id: "again", class: "button primary" })),
  );
}

const meaning = ({ word, definition }) => [element("b", {}, word), definition && ` — ${definition}`];

function words({ kind, language, result }) {
  if (kind === "wordle") {
    const [{ word, definition }] = result.words;
    const tiles = [...word].map((letter) => element("span", { class: "tile", "data-colour": result.won ? "green" : "grey" }, letter));
    const row = element("div", { class: "row", role: "img", "aria-label": word }, tiles);
    return element("div", { class: "answer", lang: language }, row, definition && element("p", {}, definition));
  }
  const entry = (it, at) => element("li", { "data-hue": at % HUES }, meaning(it));
  return element("ul", { class: "glossary", lang: language }, result.words.map(entry));
}

function daily({ others, chart, own, next }) {
  return element(
    "section",
    { class: "card" },
    element("p", {}, others),
    chart && guessChart(wording.everyone_guesses, chart, own),
    next && element("p", { class: "aside" }, nextDaily(next)),
  );
}

export function showResult(round) {
  const { result } = round;
  const share = element("a", { id: "share", class: "button primary", href: result.share, onclick: followLink }, icon("share"), wording.share);
  const review = () => go({ screen: "review", round: round.id });
  const story = [
    round.kind === "wordle" && words(round),
    figures(...result.figures),
    result.daily?.offer && offerReminder(result.daily),
    result.daily && daily(result.daily),
    round.kind !== "wordle" && words(round),
  ];
  openSheet(
    result.verdict,
    element("div", { class: "story", tabindex: 0, role: "group", "aria-label": wording.results }, story),
    element("div", { class: "pair" }, share, result.review && button({ id: "review" }, review, icon("lens"), wording.review)),
    onward(round, { id: "onward" }),
  );
}
