// Small pieces that many screens are made of.

import { element, shape } from "../dom.js";
import { icon } from "../icons.js";

/** A click handler that shows its button at work, and takes no second click until the work is done. */
export const working =
  (work) =>
  async ({ currentTarget: node }) => {
    if (node.classList.contains("working")) return;
    node.classList.add("working");
    try {
      await work();
    } finally {
      node.classList.remove("working");
    }
  };

export const button = (attributes, work, ...content) =>
  element("button", { class: "button", ...attributes, onclick: working(work) }, content);

export const iconButton = (name, label, onclick, attributes) =>
  element("button", { class: "button bare", "aria-label": label, title: label, onclick, ...attributes }, icon(name));

export const heading = (text) => element("h1", { tabindex: -1 }, text);

/** One of a few, side by side. */
export const choice = (label, options, chosen, choose) =>
  element(
    "div",
    { class: "choice", role: "group", "aria-label": label },
    options.map(({ id, name }) =>
      button({ id: `choice-${id}`, class: null, "aria-pressed": id === chosen }, () => choose(id), name),
    ),
  );

/** A large number over its name. */
export const figures = (...pairs) =>
  element(
    "dl",
    { class: "figures" },
    pairs.map(([name, value]) => element("div", {}, element("dt", {}, name), element("dd", {}, value))),
  );

/** A question with one button. `accept` resolves to what to say in its place, or to nothing if it failed. */
export function offer(id, question, label, accept) {
  const text = element("p", { role: "status" }, question);
  async function take() {
    const done = await accept();
    if (!done) return;
    text.textContent = done;
    yes.replaceWith(icon("tick"));
  }
  const yes = button({ id, class: "button primary" }, take, label);
  return element("div", { class: "card offer" }, text, yes);
}

/** A game's little picture. */
export function emblem(kind) {
  const square = (colour, at) =>
    shape("rect", {
      x: (at % 3) * 11,
      y: Math.floor(at / 3) * 11,
      width: 10,
      height: 10,
      rx: 2,
      "data-colour": colour,
    });
  const snake = (points, hue) => shape("polyline", { points, "data-hue": hue });
  const drawing =
    kind === "wordle"
      ? ["grey", "yellow", "grey", "green", "grey", "yellow", "green", "green", "green"].map(square)
      : [snake("5,16 5,5 27,5", 2), snake("5,27 16,27 16,16", 1), snake("27,16 27,27", 0)];
  return shape("svg", { class: "emblem", viewBox: "0 0 32 32", "aria-hidden": true }, drawing);
}
