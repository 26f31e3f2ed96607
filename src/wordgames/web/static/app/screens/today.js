// Today's two puzzles and the streak, at the top of home.

/** @import { PuzzleCard, RoundState, Today } from "../shapes.js" */

import { element, fill, wording } from "../../dom.js";
import { icon } from "../../icons.js";
import { dayMark, stars } from "../charts.js";
import { onPhoneClock } from "../clock.js";
import { go, openDaily } from "../navigation.js";
import { button, emblem } from "../parts.js";
import { ask } from "../sheet.js";

/** @param {PuzzleCard} card */
function open({ date, kind, round, warning }) {
  const start = () => openDaily(date, kind);
  if (round) return go({ round });
  if (!warning) return start();
  const yes = button({ id: "open-anyway", class: "button danger" }, start, wording.open_anyway);
  return ask(wording.open_title, warning, yes, wording.not_yet);
}

/** @param {PuzzleCard} card */
function tile(card) {
  const { kind, name, ranked, points, status, note, closes } = card;
  const action = { new: wording.play, open: wording.resume, ended: wording.results }[status];
  const attributes = {
    id: ranked ? "daily" : "unranked",
    class: "puzzle",
    "data-status": status,
    disabled: action ? null : "",
  };
  return button(
    attributes,
    () => open(card),
    emblem(kind),
    element("b", {}, name),
    element("span", { class: ranked ? "reward" : "worth" }, points),
    element("small", {}, card.stars ? stars(card.stars) : note, closes && `\n${onPhoneClock(closes)}`),
    action && element("span", { class: "action" }, action),
  );
}

/** @param {PuzzleCard} card */
function leftover(card) {
  const note = [card.note, card.closes && onPhoneClock(card.closes)].filter(Boolean).join(" · ");
  const text = element("span", {}, element("b", {}, `${card.name} · ${card.day}`), element("small", {}, note));
  return button({ id: `leftover-${card.round}`, class: "button leftover" }, () => open(card), text, icon("forward"));
}

/** @param {Today} today */
export function todayCard({ title, about, puzzles, leftovers, streak, week, next }) {
  const flame = {
    class: streak ? "flame lit" : "flame",
    role: "img",
    "aria-label": fill(wording.streak_of, { n: streak }),
  };
  const dots = week.map((day) =>
    element(
      "li",
      { "data-mark": day.mark },
      element("i", { role: "img", "aria-label": day.label }, dayMark(day) || day.weekday),
    ),
  );
  return element(
    "section",
    { id: "today", class: "card today" },
    element("h2", {}, title),
    element("p", {}, about),
    element("div", { class: "puzzles" }, puzzles.map(tile)),
    leftovers.map(leftover),
    element("div", { class: "run" }, element("ol", {}, dots), element("b", flame, icon("flame"), String(streak))),
    element("p", {}, !streak && `${wording.about_streak}\n`, onPhoneClock(next)),
  );
}

/**
 * Today as it stands after a round that was seen since.
 * @param {Today} today @param {RoundState} state @returns {Today}
 */
export function todayWith(today, { round, summary }) {
  if (!round?.counts || !summary) return today;
  const { id, date, kind, result } = round;
  const news = { round: id, status: result ? "ended" : "open", note: summary.progress.text };
  /** @param {PuzzleCard} card */
  const updated = (card) =>
    card.date === date && card.kind === kind
      ? { ...card, ...news, stars: result?.stars ?? null, closes: result ? null : card.closes }
      : card;
  return {
    ...today,
    puzzles: today.puzzles.map(updated),
    leftovers: today.leftovers.map(updated).filter(({ status }) => status === "open"),
  };
}
