// Charts. Each shows its figures as text too, so none relies on length or colour alone.

import { element, fill, shape, times, wording } from "../dom.js";
import { icon } from "../icons.js";

const share = (part, whole) => ({ "--share": whole ? part / whole : 0 });

/** Wins by number of guesses. The bar of `own` guesses stands out, or else the longest. */
export function guessChart(title, counts, own) {
  const most = Math.max(...counts);
  const line = (count, at) => {
    const marked = own === undefined ? count > 0 && count === most : own === at + 1;
    const bar = element(
      "b",
      { class: marked ? "marked" : null, style: share(count, most), "aria-hidden": true },
      String(count),
    );
    const spoken = element("span", { class: "spoken" }, fill(wording.wins_on, { guess: at + 1, n: count }));
    return element("li", {}, element("i", { "aria-hidden": true }, String(at + 1)), bar, spoken);
  };
  return element("figure", { class: "guesses" }, element("figcaption", {}, title), element("ol", {}, counts.map(line)));
}

export const meter = (part, whole) => element("span", { class: "meter", style: share(part, whole) });

export function ring(part, whole, text, name) {
  const circle = (attributes) => shape("circle", { cx: 20, cy: 20, r: 17.5, pathLength: 1, ...attributes });
  const arc = part > 0 && circle({ class: "arc", "stroke-dasharray": `${part / whole} 1` });
  const drawing = shape("svg", { viewBox: "0 0 40 40", "aria-hidden": true }, circle(), arc);
  return element("div", { class: "ring" }, drawing, element("b", {}, text), element("span", {}, name));
}

const MOST_STARS = 5;

export function stars(count) {
  const label = fill(wording.stars_of, { n: count, most: MOST_STARS });
  const star = (at) => element("i", { class: at < count ? "lit" : null }, icon("star"));
  return element("span", { class: "stars", role: "img", "aria-label": label }, times(MOST_STARS, star));
}

const MARKS = { won: "tick", lost: "cross", unfinished: "forward" };

/** One date, with a sign for how it went. */
export const dayMark = ({ mark }) => MARKS[mark] && icon(MARKS[mark]);

/** Weeks of dates. With `attributesOf`, a date that has a puzzle is a button. */
export function calendar({ weekdays, offset, days }, attributesOf) {
  const date = (day) => {
    const common = {
      class: "day",
      "data-mark": day.mark,
      "aria-label": day.label,
      "aria-current": day.today ? "date" : null,
    };
    const content = [element("span", {}, String(day.number)), dayMark(day)];
    if (day.mark === "none") return element("span", { ...common, "aria-label": null, "aria-hidden": true }, content);
    if (!attributesOf) return element("span", { ...common, role: "img" }, content);
    return element("button", { ...common, ...attributesOf(day) }, content);
  };
  const names = weekdays.map((name) => element("small", { "aria-hidden": true }, name));
  return element(
    "div",
    { class: "calendar" },
    names,
    times(offset, () => element("span", {})),
    days.map(date),
  );
}
