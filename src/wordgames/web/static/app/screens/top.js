// The leaderboards.

import { element, wording } from "../../dom.js";
import { icon } from "../../icons.js";
import { turnTo } from "../navigation.js";
import { choice } from "../parts.js";
import { tabbed } from "./tabs.js";

function line({ rank, name, points, own, apart }) {
  return element(
    "li",
    { class: apart ? "apart" : null, "aria-current": own || null },
    element("i", { "data-rank": rank }, rank ?? "–"),
    // A name that reads from the right must not turn its line around.
    element("bdi", {}, name),
    own && element("small", {}, wording.you),
    element("b", {}, String(points)),
  );
}

export const top = {
  path: ({ table }) => (table ? `top?${new URLSearchParams({ table })}` : "top"),
  draw: ({ table, tables, title, lines, note }) =>
    tabbed(
      "top",
      choice(wording.top, tables, table, (id) => turnTo({ screen: "top", table: id })),
      element(
        "section",
        { class: "card table" },
        element(
          "div",
          { class: "title" },
          element("h2", {}, title),
          element("span", { class: "aside" }, wording.points),
        ),
        lines.length ? element("ol", {}, lines.map(line)) : icon("cup"),
        note && element("p", { class: "aside" }, note),
      ),
    ),
};
