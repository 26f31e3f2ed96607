// Settings. They are the chat's own.

import { element, wording } from "../../dom.js";
import { icon } from "../../icons.js";
import { act, refresh } from "../navigation.js";
import { choice } from "../parts.js";
import { chooseHour } from "./reminder.js";
import { tabbed } from "./tabs.js";

const labelled = (name, about) => element("span", {}, name, element("small", {}, about));

function toggle(name, on) {
  async function flip({ currentTarget: node }) {
    const wanted = node.getAttribute("aria-checked") !== "true";
    node.setAttribute("aria-checked", wanted);
    if (await act("settings", { [name]: wanted })) await refresh();
    else node.setAttribute("aria-checked", !wanted);
  }
  const attributes = { id: name, class: "setting", role: "switch", "aria-checked": on, onclick: flip };
  return element(
    "button",
    attributes,
    labelled(wording[name], wording[`about_${name}`]),
    element("i", { class: "switch" }),
  );
}

function draw({ language, languages, word_languages, words, switches, reminder }) {
  const speak = async (id) => (await act("settings", { language: id })) && refresh();
  const options = word_languages.map(({ id, name }) => element("option", { value: id }, name));
  const puzzles = element("select", { id: "words" }, options);
  puzzles.value = words;
  puzzles.onchange = async () => {
    if (await act("settings", { words: puzzles.value })) await refresh();
    else puzzles.value = words;
  };
  const hour = element(
    "button",
    { id: "reminder", class: "setting", onclick: () => chooseHour(reminder) },
    labelled(wording.reminder, wording.about_reminder),
    element("b", {}, reminder ?? wording.off),
    icon("forward"),
  );
  return tabbed(
    "settings",
    element(
      "section",
      { class: "card" },
      element("div", { class: "setting" }, labelled(wording.language, wording.about_language)),
      choice(wording.language, languages, language, speak),
      element("label", { class: "setting" }, labelled(wording.word_language, wording.about_word_language), puzzles),
    ),
    element(
      "section",
      { class: "card list" },
      Object.entries(switches).map(([name, on]) => toggle(name, on)),
      hour,
    ),
    element("p", { class: "aside centred" }, wording.in_the_chat),
    element("p", { class: "aside centred" }, wording.credit),
  );
}

export const settings = { path: () => "settings", draw };
