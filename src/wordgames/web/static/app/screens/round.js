// A round of either game: the bar above it, giving up, and what follows its end.

import { element, wording } from "../../dom.js";
import { confetti, linger } from "../../motion.js";
import { roundPath } from "../api.js";
import { onPhoneClock } from "../clock.js";
import { watchRivals } from "../duel/rivals.js";
import { dropSwipes } from "../fillword/outbox.js";
import { playFillword } from "../fillword/play.js";
import { act, back } from "../navigation.js";
import { tell } from "../notices.js";
import { button, heading, iconButton } from "../parts.js";
import { ask, closeSheet, openSheetNow } from "../sheet.js";
import { haptics } from "../telegram.js";
import { playWordle } from "../wordle.js";
import { ending, renewOnward, showResult } from "./result.js";
import { showRules } from "./rules.js";

// Each returns the game's `parts`, its `controls`, and `update(round, outcome)`, which resolves when all is drawn.
const GAMES = { wordle: playWordle, fillword: playFillword };

function askToGiveUp({ id, kind, once }) {
  const yes = button(
    { id: "surrender", class: "button danger" },
    () => act(`${kind}/${id}/give-up`, {}),
    wording.give_up,
  );
  const warning = once ? ` ${wording.last_attempt}` : "";
  ask(wording.give_up_title, wording.give_up_text + warning, yes, wording.keep_playing);
}

const detailsOf = ({ details, closes }) => (closes ? onPhoneClock(closes) : details);

function draw({ round }) {
  const details = element("p", { class: "aside" }, detailsOf(round));
  const game = GAMES[round.kind](round);
  const rivals = round.duel && watchRivals(round, round.duel);
  const flag = iconButton("flag", wording.give_up, () => round.result || askToGiveUp(round), { id: "give-up" });
  const bar = element(
    "div",
    { class: "bar" },
    iconButton("back", wording.back, back, { id: "back" }),
    element("div", { class: rivals ? "spoken" : null }, heading(round.heading), details),
    rivals?.parts,
    iconButton("help", wording.rules, () => showRules(round), { id: "rules" }),
    flag,
  );
  // The ending lies where the controls were, so that the board stays where it is.
  const dock = element("div", { class: "dock" }, game.controls);
  const node = element("div", { class: "round", "data-screen": round.kind }, bar, game.parts, dock);

  function end() {
    node.classList.add("over");
    dock.replaceChildren(ending(round));
  }

  async function update({ round: next, outcome }) {
    if (rivals) {
      const same = JSON.stringify({ ...next, duel: round.duel }) === JSON.stringify(round);
      round.duel = next.duel;
      rivals.update(round, next.duel);
      if (round.result) renewOnward(round);
      // A rival's move must not disturb what the player is typing or tracing.
      if (same && !outcome) return;
    }
    // Only the answer to the last move offers a reminder, so a look that comes after it must not replace it.
    if (round.result) return;
    const ended = Boolean(next.result);
    round = next;
    details.textContent = detailsOf(round);
    if (ended) closeSheet();
    // Nothing else changes until the tiles have turned, or it would give the result away.
    await game.update(round, outcome);
    if (!ended || !node.isConnected) return;
    end();
    tell("");
    haptics.result(round.result.won ? "success" : "error");
    if (round.result.won) confetti();
    // The solution of a lost Fillword is on the board, and a sheet would cover it.
    if (round.result.concealed || (!round.result.won && round.kind === "fillword")) return;
    await linger(1300);
    if (node.isConnected && !openSheetNow()) showResult(round);
  }

  if (round.result) end();
  return { node, update, shown: game.shown };
}

export const round = {
  path: (place) => roundPath(place.round),
  live: (data) => !data.round.result,
  watch: ({ round }) => round.duel && `duel:${round.id}`,
  gone: (place) => dropSwipes(Number(place.round)),
  draw,
};
