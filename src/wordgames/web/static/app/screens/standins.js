// What is shown while there is no state to draw.

import { element, setup, wording } from "../../dom.js";
import { roundsSeenSince } from "../api.js";
import { back } from "../navigation.js";
import { notice } from "../notices.js";
import { emblem, heading, iconButton } from "../parts.js";
import { backToChat } from "../telegram.js";
import { resume } from "./home.js";
import { TABS, tabbed } from "./tabs.js";

export function waiting({ screen, round }) {
  const text = screen === "review" ? wording.reviewing : wording.loading;
  const sign = element("div", { class: "waiting", role: "status" }, element("i", {}), text);
  const tab = Object.hasOwn(TABS, screen) ? screen : "home";
  const open = tab === "home" ? roundsSeenSince("home").filter((it) => !it.round.result) : [];
  const ways = open.map(({ summary }) => resume(summary));
  if (!round) return tabbed(tab, ways, sign);
  const bar = element("div", { class: "bar" }, iconButton("back", wording.back, back), heading(wording.title));
  return { node: element("div", { class: "page" }, bar, sign, element("div", { class: "foot" }, notice())) };
}

export function closed(text) {
  const way = element("a", { class: "button primary", href: setup.bot, onclick: backToChat }, wording.to_chat);
  return element(
    "div",
    { class: "closed" },
    emblem("wordle"),
    heading(wording.title),
    element("p", { role: "alert" }, text),
    way,
  );
}
