// Home: today's Daily, the open games, and new ones.

import { element, fill, wording } from "../../dom.js";
import { icon } from "../../icons.js";
import { recall, remember } from "../../memory.js";
import { dayMark, meter } from "../charts.js";
import { go, openDaily, openRound } from "../navigation.js";
import { button, emblem } from "../parts.js";
import { nextDaily } from "./reminder.js";
import { tabbed } from "./tabs.js";

function daily({ date, day, kind, game, status, round, note, next }, streak, week) {
  const label = { new: wording.play, open: wording.resume }[status] ?? wording.see_result;
  const open = () => (round ? go({ round }) : openDaily(date));
  const dot = (it) =>
    element(
      "li",
      { "data-mark": it.mark },
      element("i", { role: "img", "aria-label": it.label }, dayMark(it) || it.weekday),
    );
  const flame = {
    class: streak ? "flame lit" : "flame",
    role: "img",
    "aria-label": fill(wording.streak_of, { n: streak }),
  };
  return element(
    "section",
    { class: "card daily", "data-kind": kind },
    element(
      "div",
      { class: "title" },
      element("div", {}, element("p", {}, `${wording.daily} · ${day}`), element("h2", {}, game)),
      emblem(kind),
    ),
    element("p", { class: "note" }, note, next && `\n${nextDaily(next)}`),
    element(
      "div",
      { class: "run" },
      element("ol", {}, week.map(dot)),
      element("b", flame, icon("flame"), String(streak)),
    ),
    status !== "used" && button({ id: "daily" }, open, label),
  );
}

/** A button back into an open round. */
function resume({ id, heading, details, progress }, name = heading) {
  const text = element(
    "span",
    {},
    element("b", {}, name),
    element("small", {}, `${details} · ${progress.text}`),
    meter(progress.done, progress.of),
  );
  return button({ id: `resume-${id}`, class: "button resume" }, () => go({ round: id }), text, icon("forward"));
}

function gameCard({ kind, name, about, levels, themes }, open) {
  const themed = () => Boolean(themes && recall("themed"));
  const level = ({ id, name, dimensions, points }) =>
    button(
      { id: `${kind}-${id}` },
      () => openRound(`${kind}/new`, { level: id, ...(themed() && { themed: true }) }),
      name,
      element("small", {}, dimensions),
      element("small", {}, points),
    );
  const toggle = ({ currentTarget }) => {
    remember("themed", !themed());
    currentTarget.setAttribute("aria-checked", themed());
  };
  const themeSwitch = { id: "themed", class: "setting", role: "switch", "aria-checked": themed(), onclick: toggle };
  return element(
    "section",
    { class: "card game" },
    element(
      "div",
      { class: "title" },
      emblem(kind),
      element("div", {}, element("h2", {}, name), element("p", { class: "aside" }, about)),
    ),
    open
      ? resume(open, wording.resume)
      : element("div", { class: "levels", role: "group", "aria-label": name }, levels.map(level)),
    !open &&
      themes &&
      element("button", themeSwitch, element("span", {}, wording.themed), element("i", { class: "switch" })),
  );
}

export const home = {
  path: () => "home",
  live: () => true,
  draw({ daily: today, streak, week, open, games }) {
    const others = open.filter(({ id, slot }) => id !== today.round && !games.some(({ kind }) => kind === slot));
    return tabbed(
      "home",
      daily(today, streak, week),
      others.map((it) => resume(it)),
      games.map((game) =>
        gameCard(
          game,
          open.find(({ slot }) => slot === game.kind),
        ),
      ),
    );
  },
};
