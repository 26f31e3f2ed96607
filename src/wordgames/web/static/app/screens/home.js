// Home: today's puzzles, the open games, and new ones.

import { element, fill, wording } from "../../dom.js";
import { icon } from "../../icons.js";
import { recall, remember } from "../../memory.js";
import { roundsSeenSince } from "../api.js";
import { meter } from "../charts.js";
import { keptDailies } from "../fillword/outbox.js";
import { go, openRound } from "../navigation.js";
import { button, emblem } from "../parts.js";
import { tabbed } from "./tabs.js";
import { todayCard, todayWith } from "./today.js";

/** A button back into an open round. */
export function resume({ id, heading, details, progress }, name = heading) {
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

/** A button to a round that has ended. */
function revisit(id, name, note) {
  const text = element("span", {}, element("b", {}, name), element("small", {}, note));
  return button({ id: `ended-${id}`, class: "button ended" }, () => go({ round: id }), text, icon("forward"));
}

/** With no connection, home is drawn from memory, and must not hide what has been played since. */
function withRound(home, state) {
  const [{ id, result }, summary] = [state.round, state.summary];
  return {
    ...home,
    today: todayWith(home.today, state),
    open: [...home.open.filter((it) => it.id !== id), ...(result ? [] : [summary])],
    last: result ? summary : home.last,
  };
}

export const home = {
  path: () => "home",
  live: () => true,
  draw(data) {
    const { today, open, last, games } = roundsSeenSince("home").reduce(withRound, data);
    const kept = keptDailies();
    const shown = [...[...today.puzzles, ...today.leftovers].map(({ round }) => round), ...kept.map(({ id }) => id)];
    const others = open.filter(({ id, slot }) => !shown.includes(id) && !games.some(({ kind }) => kind === slot));
    const offerLast = last && !shown.includes(last.id) && !open.some(({ id }) => id === last.id);
    return tabbed(
      "home",
      todayCard(today),
      kept.map(({ id, heading }) => revisit(id, heading, wording.words_kept)),
      others.map((it) => resume(it)),
      element("h2", { class: "more" }, wording.more_games),
      games.map((game) =>
        gameCard(
          game,
          open.find(({ slot }) => slot === game.kind),
        ),
      ),
      offerLast &&
        revisit(last.id, fill(wording.last_game, { name: last.heading }), `${last.details} · ${last.progress.text}`),
    );
  },
};
