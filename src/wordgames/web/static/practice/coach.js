// The teaching: a reason for each tile, the words still possible, and the lessons.

import { byId, element, fill, setup, wording } from "../dom.js";
import { stillRow, tile } from "../wordle/board.js";

function reasons(row) {
  const item = ({ why, repeated }, at) =>
    element("li", { class: repeated ? "repeated" : null }, tile(row.word[at], row.colours[at]), why);
  return element("ol", { class: "reasons" }, row.reasons.map(item));
}

/** Without a row, shows what the colours mean. */
export function explain(row) {
  byId("legend").hidden = Boolean(row);
  byId("why").hidden = !row;
  if (!row) return;
  const title = fill(wording.why, { word: row.word.toUpperCase() });
  byId("why").replaceChildren(element("h2", {}, title), reasons(row));
}

/** The words still possible come first. */
export function listWords(possible, choose) {
  const item = (word) => {
    const out = possible.includes(word) ? {} : { class: "out", "aria-label": `${word}: ${wording.ruled_out}` };
    return element("li", {}, element("button", { ...out, onclick: () => choose(word) }, word));
  };
  byId("words").replaceChildren(...[...new Set([...possible, ...setup.words])].map(item));
}

function lesson({ title, moral, answer, guess }) {
  const line = (name, row) => [element("dt", {}, name), element("dd", {}, stillRow(row))];
  const example = element("dl", {}, line(wording.answer, { word: answer }), line(wording.guess, guess));
  return element(
    "article",
    { class: "card lesson" },
    element("h3", {}, title),
    example,
    element("p", {}, moral),
    reasons(guess),
  );
}

byId("lessons").append(...setup.lessons.map(lesson));
