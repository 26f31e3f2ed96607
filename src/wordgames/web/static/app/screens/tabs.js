// The frame of the main screens: a title, the content, and a bar that leads to the others.

import { element, wording } from "../../dom.js";
import { icon } from "../../icons.js";
import { start } from "../navigation.js";
import { notice } from "../notices.js";
import { heading } from "../parts.js";

export const TABS = { home: "play", friends: "people", archive: "calendar", stats: "chart", top: "cup", settings: "sliders" };

export function tabbed(current, ...content) {
  const tab = ([screen, picture]) => {
    const place = screen === "home" ? {} : { screen };
    const attributes = {
      id: `tab-${screen}`,
      "aria-current": screen === current ? "page" : null,
      onclick: () => start(place),
    };
    return element("button", attributes, icon(picture), wording[screen]);
  };
  const node = element(
    "div",
    { class: "page", "data-screen": current },
    element("div", { class: "content" }, heading(current === "home" ? wording.title : wording[current]), content),
    element("div", { class: "foot" }, notice(), element("nav", {}, Object.entries(TABS).map(tab))),
  );
  return { node };
}
