// The other boards of a duel: small ones in the bar above the player's own, and all of them in a sheet.

import { element, fill, times, wording } from "../../dom.js";
import { icon } from "../../icons.js";
import { openRound } from "../navigation.js";
import { button } from "../parts.js";
import { openSheet } from "../sheet.js";
import { followLink } from "../telegram.js";

/**
 * @import { DuelLine, DuelTable, Round } from "../shapes.js"
 */

// More than this, and names go under the boards. No phone has room for more boards than that.
const [FEW, MOST] = [2, 4];

/**
 * Colours in rows, for a game that has them. Otherwise a dot for each word to find.
 * @param {Pick<DuelLine, "rows" | "done" | "of">} line
 * @param {Round} round
 * @param {number} seen How many of its steps were on the screen before.
 */
function smallBoard({ rows, done, of }, { kind, size }, seen = done) {
  /** @type {(step: number, colour: string | undefined) => HTMLElement} */
  const cell = (step, colour) =>
    element("i", { "data-colour": colour, class: step >= seen && step < done ? "fresh" : null });
  /** @param {number} step */
  const row = (step) => times(size, (/** @type {number} */ at) => cell(step, rows[step]?.[at]));
  /** @param {number} step */
  const dot = (step) => cell(step, step < done ? "green" : undefined);
  const [cells, across] = kind === "wordle" ? [times(of, row), size] : [times(of, dot), 3];
  return element("span", { class: "small-board", "data-kind": kind, style: { "--across": across } }, cells);
}

/** @param {string} href */
export const invitation = (href) =>
  element("a", { id: "invite", class: "button", href, onclick: followLink }, icon("share"), wording.invite_to_duel);

/** @type {(round: Round, attributes: object) => HTMLElement} */
export const rematch = ({ id, duel }, attributes) =>
  button(
    attributes,
    () => openRound(`duels/${id}/rematch`, {}),
    duel?.rematch === "dealt" ? wording.join_rematch : wording.rematch,
  );

/** @type {(line: DuelLine, round: Round) => HTMLElement} */
function entry(line, round) {
  const words = line.words.map((word) => word ?? "•••").join(" ");
  return element(
    "li",
    { "aria-current": line.own || null },
    element("i", { "data-rank": line.won ? line.rank : null }, line.rank ?? ""),
    smallBoard(line, round),
    element(
      "div",
      {},
      element("p", {}, element("bdi", {}, line.name), line.own && element("small", {}, wording.you)),
      element("b", {}, line.outcome),
      words && element("span", { class: "played", lang: round.language }, words),
      line.score && element("small", {}, fill(wording.score_against, { score: line.score })),
    ),
  );
}

/** @type {(round: Round, duel: DuelTable) => HTMLElement} */
export const standings = (round, { lines, rule, invite }) =>
  element(
    "section",
    { id: "standings" },
    element(
      "ol",
      {},
      lines.map((line) => entry(line, round)),
    ),
    lines.every((line) => line.own) && element("p", {}, wording.no_rivals),
    element("p", { class: "aside" }, rule),
    invite && invitation(invite),
  );

/**
 * It stands where the round's title would, so the player's own board and keyboard keep their size.
 * @param {Round} round
 * @param {DuelTable} duel
 */
export function watchRivals(round, duel) {
  const story = { class: "story", tabindex: 0, role: "group", "aria-label": wording.rivals };
  const open = () => openSheet(wording.rivals, element("div", story, standings(round, duel)));
  const node = element("button", { id: "rivals", onclick: open });
  const announcer = element("p", { class: "spoken", role: "status" });
  /** @type {Map<string, DuelLine>} */
  let before = new Map(duel.lines.map((line) => [line.name, line]));

  /** @param {DuelLine} line */
  const brief = (line) => (duel.lines.filter((it) => !it.own).length > 1 ? `${line.done}/${line.of}` : line.outcome);

  /** @param {DuelLine} line */
  const seat = (line) =>
    element(
      "span",
      { class: "rival", "data-ended": line.rank ? (line.won ? "won" : "lost") : null },
      smallBoard(line, round, before.get(line.name)?.done ?? 0),
      element("span", {}, element("bdi", {}, line.name), element("small", {}, brief(line))),
    );

  const emptySeat = () =>
    element(
      "span",
      { class: "rival" },
      smallBoard({ rows: [], done: 0, of: 6 }, round),
      element("span", { class: "vacant" }, duel.invite ? wording.invite_to_duel : wording.no_rivals),
    );

  /** @type {(next: Round, table: DuelTable) => void} */
  function update(next, table) {
    [round, duel] = [next, table];
    const rivals = duel.lines.filter((line) => !line.own);
    // Those who are still playing come first: theirs are the boards that move.
    const shown = [...rivals.filter((it) => !it.rank), ...rivals.filter((it) => it.rank)].slice(0, MOST);
    const more = rivals.length > MOST ? [element("b", {}, `+${rivals.length - MOST}`)] : [];
    node.className = rivals.length > FEW ? "many" : "few";
    node.replaceChildren(...(shown.length ? shown.map(seat) : [emptySeat()]), ...more);
    const moved = shown.filter((line) => before.get(line.name)?.outcome !== line.outcome);
    if (moved.length) announcer.textContent = moved.map((it) => `${it.name}: ${it.outcome}`).join(". ");
    before = new Map(rivals.map((line) => [line.name, line]));
    document.getElementById("standings")?.replaceWith(standings(round, duel));
  }

  update(round, duel);
  return { parts: [node, announcer], update };
}
