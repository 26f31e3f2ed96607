// The end of a round: a few lines under the board, and a sheet with the whole story.

import { element, fill, wording } from "../../dom.js";
import { icon } from "../../icons.js";
import { read, roundPath } from "../api.js";
import { guessChart, stars } from "../charts.js";
import { onPhoneClock } from "../clock.js";
import { rematch, standings } from "../duel/rivals.js";
import { HUES } from "../fillword/grid.js";
import { go, openDaily, openRound, start } from "../navigation.js";
import { button, figures } from "../parts.js";
import { ask, openSheet } from "../sheet.js";
import { followLink } from "../telegram.js";
import { friendsResults } from "./circle.js";
import { offerOwnDay } from "./own-day.js";
import { offerReminder } from "./reminder.js";

const WAIT_FOR_FRIENDS = 1000;

function onward(round, attributes) {
  const { kind, slot, date, result, duel } = round;
  if (duel?.rematch) return rematch(round, attributes);
  if (duel) return button(attributes, () => start({ screen: "duels" }), wording.duels);
  if (slot === "archive")
    return button(attributes, () => start({ screen: "archive", kind, month: date.slice(0, 7) }), wording.archive);
  // By kind alone: the player's date may have moved on since this result came.
  const other = result.daily?.other;
  if (other) return button(attributes, () => openRound("daily/new", { kind: other }), fill(wording.play_next, { game: wording[other] }));
  if (!result.again) return button(attributes, () => start(), wording.more_games);
  return button(attributes, () => openRound(`${kind}/new`, result.again), wording.again);
}

/** A duel's way on changes as the others move: there is somebody to play again, or they have asked first. */
export function renewOnward(round) {
  for (const old of document.querySelectorAll("#again, #onward")) {
    const fresh = onward(round, { id: old.id, class: old.className.replace("working", "") });
    if (fresh.textContent !== old.textContent) old.replaceWith(fresh);
  }
}

/** A Daily whose time ran out keeps its secret, since it can be played on in the archive. */
function lapsed({ id, kind, date, result }) {
  const reveal = () => openRound(`${kind}/${id}/reveal`, {});
  const question = () =>
    ask(
      wording.solution_title,
      wording.solution_text,
      button({ id: "reveal", class: "button danger" }, reveal, wording.show),
      wording.not_yet,
    );
  const ways = [
    button({ id: "solution" }, question, wording.solution),
    button({ id: "play-on", class: "button primary" }, () => openDaily(date, kind), wording.play_on),
  ];
  return element(
    "div",
    { class: "ending" },
    element("p", { id: "verdict", role: "status" }, result.verdict),
    element("div", { class: "pair" }, ways),
  );
}

export function ending(round) {
  const { result } = round;
  if (result.concealed) return lapsed(round);
  const details = button({ id: "results" }, () => showResultAgain(round), wording.results);
  return element(
    "div",
    { class: "ending" },
    element(
      "p",
      { id: "verdict", role: "status" },
      `${result.verdict} `,
      result.reward && element("b", { class: "reward" }, result.reward),
    ),
    round.kind === "wordle" && element("p", { class: "meaning" }, meaning(result.words[0])),
    element("div", { class: "pair" }, details, onward(round, { id: "again", class: "button primary" })),
  );
}

const meaning = ({ shown, definition }) => [element("b", {}, shown), definition && ` — ${definition}`];

function words({ kind, language, result }) {
  if (kind === "wordle") {
    const [{ word, shown, definition }] = result.words;
    // By way of capitals, ß takes two tiles.
    const tiles = [...word.toUpperCase().toLowerCase()].map((letter) =>
      element("span", { class: "tile", "data-colour": result.won ? "green" : "grey" }, letter),
    );
    const row = element("div", { class: "row", role: "img", "aria-label": word }, tiles);
    // Tiles cannot show a spelling such as Größe.
    const below =
      shown === word.toUpperCase()
        ? definition && element("p", { class: "definition" }, definition)
        : element("p", {}, meaning({ shown, definition }));
    return element("div", { class: "answer", lang: language }, row, below);
  }
  const entry = (it, at) => element("li", { "data-hue": at % HUES }, meaning(it));
  return element("ul", { class: "glossary", lang: language }, result.words.map(entry));
}

function daily({ others, chart, own }) {
  return element(
    "section",
    { class: "card" },
    element("p", {}, others),
    chart && guessChart(wording.everyone_guesses, chart, own),
  );
}

const friends = (results) =>
  element("section", { class: "card friends-day" }, element("h3", { class: "aside" }, wording.friends), friendsResults(results));

/** Friends may have finished since the round did. */
async function showResultAgain(round) {
  const { daily } = round.result;
  const fresh = daily && (await read(roundPath(round.id), WAIT_FOR_FRIENDS)).data;
  if (fresh) daily.friends = fresh.round.result.daily.friends;
  if (document.querySelector("#results")) showResult(round);
}

function rating({ kind, result }) {
  const line = element("p", {}, stars(result.stars), result.time && element("b", { id: "time" }, result.time));
  return element("div", { class: "rating" }, line, element("p", { class: "aside" }, wording[`${kind}_stars`]));
}

const celebration = (text) => element("p", { class: "milestone" }, icon("flame"), text);

export function showResult(round) {
  const { result } = round;
  const share = element(
    "a",
    { id: "share", class: "button primary", href: result.share, onclick: followLink },
    icon("share"),
    wording.share,
  );
  const review = () => go({ screen: "review", round: round.id });
  const first = !result.seen;
  result.seen = true;
  const upcoming = result.daily && element("p", { class: "aside centred" }, onPhoneClock(result.daily.next));
  const ownDay = first && result.offers_own_day && offerOwnDay(result.daily.next);
  const story = [
    result.daily?.milestone && celebration(result.daily.milestone),
    round.kind === "wordle" && words(round),
    result.stars > 0 && rating(round),
    result.daily?.friends.length > 0 && friends(result.daily.friends),
    round.duel ? standings(round, round.duel) : figures(...result.figures),
    ownDay,
    first && result.offers_reminder && offerReminder(),
    result.daily && daily(result.daily),
    round.kind !== "wordle" && words(round),
    // The offer may move the day, and then this time would be wrong.
    !result.offers_own_day && upcoming,
  ];
  openSheet(
    result.verdict,
    element("div", { class: "story", tabindex: 0, role: "group", "aria-label": wording.results }, story),
    element(
      "div",
      { class: "pair" },
      share,
      result.review && button({ id: "review" }, review, icon("lens"), wording.review),
    ),
    onward(round, { id: "onward" }),
  );
}
