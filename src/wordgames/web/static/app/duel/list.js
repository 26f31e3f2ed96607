// The player's duels, and starting one.

import { element, wording } from "../../dom.js";
import { icon } from "../../icons.js";
import { act, back, go, openRound, refresh, start } from "../navigation.js";
import { mention, notice } from "../notices.js";
import { button, emblem, heading, iconButton } from "../parts.js";
import { openSheet } from "../sheet.js";
import { invitation } from "./rivals.js";

/**
 * @import { DuelEntry, DuelGame, Duels, LevelChoice } from "../shapes.js"
 */

const NAMED = 2;

/** @param {string} token */
const play = (token) => openRound("duels/open", { token });

/**
 * Goes straight to the board of a link in a group. If that cannot be, the list says why.
 * @param {string} token
 */
export const followDuelLink = (token) => start({ screen: "duels" }).then(() => play(token));

/**
 * Comes before the board, so that no clock runs while the player passes the link on.
 * @param {DuelEntry} duel
 */
function offer({ token, title, puzzle, about, share }) {
  openSheet(
    title,
    element("p", {}, element("b", {}, puzzle)),
    element("p", {}, about),
    invitation(share),
    button({ id: "play-duel", class: "button primary" }, () => play(token), wording.play),
  );
}

/** @param {DuelEntry} duel */
function entry(duel) {
  const { token, kind, title, status, rivals, puzzle, to_play, round } = duel;
  const first = rivals.slice(0, NAMED).map((name, at) => [at > 0 && ", ", element("bdi", {}, name)]);
  const names = [first, rivals.length > NAMED && ` +${rivals.length - NAMED}`];
  const text = element(
    "span",
    {},
    element("b", {}, title),
    element("small", { class: to_play ? "turn" : null }, status),
    element("small", {}, rivals.length ? names : puzzle),
  );
  const attributes = { id: `duel-${token}`, class: "button duel", disabled: round || to_play ? null : "" };
  return button(attributes, () => (round ? go({ round }) : offer(duel)), emblem(kind), text, icon("forward"));
}

/** @param {DuelGame} game */
function newDuel({ kind, name, levels }) {
  /** @param {string} level */
  async function deal(level) {
    const data = await act("duels/new", { kind, level });
    if (!data?.duel) return data && mention(data.outcome.text);
    await refresh();
    offer(data.duel);
  }
  /** @param {LevelChoice} level */
  const choice = ({ id, name, dimensions }) =>
    button({ id: `new-${kind}-${id}` }, () => deal(id), name, element("small", {}, dimensions));
  return element(
    "section",
    { class: "card game" },
    element("div", { class: "title" }, emblem(kind), element("h2", {}, `${wording.new_duel}: ${name}`)),
    element("div", { class: "levels", role: "group", "aria-label": name }, levels.map(choice)),
  );
}

export const duels = {
  path: () => "duels",
  live: () => true,
  /** @param {Duels} data */
  draw({ duels: entries, challenges, games }) {
    const words = challenges.map((line) => element("p", {}, line));
    const node = element(
      "div",
      { class: "page", "data-screen": "duels" },
      element(
        "div",
        { class: "bar" },
        iconButton("back", wording.back, back, { id: "back" }),
        element("div", {}, heading(wording.duels)),
      ),
      element(
        "div",
        { class: "content" },
        entries.length ? entries.filter((it) => it.to_play).map(entry) : element("p", {}, wording.about_duels),
        games.map(newDuel),
        entries.filter((it) => !it.to_play).map(entry),
        words.length > 0 && element("section", { class: "card" }, element("h2", {}, wording.set_words), words),
      ),
      element("div", { class: "foot" }, notice()),
    );
    return { node };
  },
};
