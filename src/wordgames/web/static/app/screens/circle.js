// One league or group: today's results, then its tables.

import { element, fill, wording } from "../../dom.js";
import { icon } from "../../icons.js";
import { stars } from "../charts.js";
import { act, back, refresh, start, turnTo } from "../navigation.js";
import { button, choice, iconButton } from "../parts.js";
import { ask } from "../sheet.js";
import { followLink } from "../telegram.js";
import { tabbed } from "./tabs.js";

/** @typedef {import("../shapes.js").Circle} Circle */

/** @param {import("../shapes.js").FriendsResult[]} results */
export const friendsResults = (results) =>
  element(
    "ul",
    { class: "friends-results" },
    results.map(({ name, stars: earned, outcome, own }) =>
      element(
        "li",
        { "aria-current": own || null },
        element("bdi", {}, name),
        element("small", {}, outcome),
        stars(earned),
      ),
    ),
  );

/** @param {import("../shapes.js").FriendsDay} day */
const dayCard = ({ title, puzzles, waiting }) =>
  element(
    "section",
    { class: "card friends-day" },
    element("h2", {}, title),
    puzzles.map(({ name, results, more }) => [
      element("h3", { class: "aside" }, name),
      friendsResults(results),
      more && element("p", { class: "aside" }, more),
    ]),
    waiting.length > 0 &&
      element(
        "p",
        { class: "aside" },
        wording.no_result_yet,
        waiting.map((name, at) => [at ? ", " : " ", element("bdi", {}, name)]),
      ),
  );

/** @param {import("../shapes.js").FriendsLine} line */
const tableLine = ({ rank, name, score, crowns, own, apart }) =>
  element(
    "li",
    { class: apart ? "apart" : null, "aria-current": own || null },
    element("i", { "data-rank": Number.parseInt(score, 10) ? rank : null }, rank),
    element("bdi", {}, name),
    crowns && element("small", {}, crowns),
    element("b", {}, score),
  );

/** @param {Circle} circle */
const tableCard = ({ title, lines, note }) =>
  element(
    "section",
    { class: "card table" },
    element("h2", {}, title),
    lines.length > 0 && element("ol", {}, lines.map(tableLine)),
    element("p", { class: "aside" }, note),
  );

/** @param {Circle} circle */
const finaleSwitch = ({ id, finale }) =>
  element(
    "section",
    { class: "card" },
    button(
      { id: "finale", class: "setting", role: "switch", "aria-checked": finale },
      async () => (await act(`friends/${id}/finale`, { on: !finale })) && refresh(),
      element("span", {}, wording.finale, element("small", {}, wording.about_finale)),
      element("i", { class: "switch" }),
    ),
  );

/** @param {Circle} circle */
function askToLeave({ id, name, leaving }) {
  const leave = async () => (await act(`friends/${id}/leave`, {})) && start({ screen: "friends" });
  const yes = button({ id: "yes-leave", class: "button danger" }, leave, wording.leave);
  ask(fill(wording.leave_title, { name }), leaving, yes, wording.stay);
}

/** @param {Circle} state */
function draw(state) {
  const { id, name, days, streak, table, tables, invitation, finale } = state;
  /** @param {string} chosen */
  const turn = (chosen) => turnTo({ screen: "circle", circle: id, table: chosen });
  return tabbed(
    "friends",
    element(
      "div",
      { class: "title circle-name" },
      iconButton("back", wording.back, back),
      element("h2", {}, element("bdi", {}, name)),
    ),
    choice(wording.friends, tables, table, turn),
    table === "week" && days.map(dayCard),
    tableCard(state),
    streak && element("p", { class: "aside centred" }, streak),
    invitation &&
      element(
        "a",
        { id: "invite", class: "button primary", href: invitation, onclick: followLink },
        icon("share"),
        wording.invite,
      ),
    finale !== null && finaleSwitch(state),
    button({ id: "leave", class: "button danger" }, () => askToLeave(state), wording.leave),
  );
}

export const circle = {
  /** @param {{ circle: number | string, table?: string }} place */
  path: ({ circle: id, table = "week" }) => `friends/${encodeURIComponent(id)}?${new URLSearchParams({ table })}`,
  live: () => true,
  gone: () => ({ screen: "friends" }),
  draw,
};
