// The player's leagues and groups, and making a league.

import { element, wording } from "../../dom.js";
import { icon } from "../../icons.js";
import { act, go } from "../navigation.js";
import { tell } from "../notices.js";
import { button } from "../parts.js";
import { openSheet } from "../sheet.js";
import { followLink } from "../telegram.js";
import { tabbed } from "./tabs.js";

const LONGEST_NAME = 40;

/** @param {number} id */
const open = (id) => go({ screen: "circle", circle: id });

function askForName() {
  async function send() {
    const made = await act("friends/new", { name: name.value });
    if (made?.circle) await open(made.circle);
    else if (made) tell(made.refusal);
  }
  const create = button({ id: "create", class: "button primary" }, send, wording.create);
  const name = element("input", {
    id: "league-name",
    maxlength: LONGEST_NAME,
    autocomplete: "off",
    enterkeyhint: "done",
    placeholder: wording.league_name,
    "aria-label": wording.league_name,
    /** @param {KeyboardEvent} event */
    onkeydown: ({ key, isComposing }) => {
      if (key === "Enter" && !isComposing) create.click();
    },
  });
  const about = element("p", { class: "aside" }, wording.about_league);
  openSheet(wording.new_league, element("div", { class: "new-league" }, name, about, create));
  name.focus();
}

/** @param {import("../shapes.js").CircleEntry} circle */
const entry = ({ id, name, about }) =>
  button(
    { class: "button ended circle" },
    () => open(id),
    element("span", {}, element("bdi", {}, name), element("small", {}, about)),
    icon("forward"),
  );

export const friends = {
  path: () => "friends",
  live: () => true,
  /** @param {import("../shapes.js").Friends} state */
  draw: ({ circles, add_to_group }) =>
    tabbed(
      "friends",
      circles.length
        ? circles.map(entry)
        : element(
            "section",
            { class: "card table" },
            icon("people"),
            element("p", {}, wording.about_friends),
            element("p", { class: "aside" }, wording.ways_in),
          ),
      button({ id: "new-league", class: "button primary" }, askForName, wording.new_league),
      button({ id: "duels" }, () => go({ screen: "duels" }), wording.duels),
      element("a", { class: "button", href: add_to_group, onclick: followLink }, wording.add_to_group),
    ),
};
