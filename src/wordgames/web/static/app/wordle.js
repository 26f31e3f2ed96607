// Playing a Wordle in the app.

import { element, wording } from "../dom.js";
import { describeRow } from "../wordle/board.js";
import { createWordle } from "../wordle/game.js";
import { write } from "./api.js";
import { draftOf, keepDraft } from "./drafts.js";
import { notice, tell, troubleWith } from "./notices.js";
import { haptics } from "./telegram.js";

export function playWordle(round) {
  const { id, size, tries, layout, folds, language } = round;
  const announcer = element("p", { class: "spoken", role: "status" });
  const advice = element("p", { class: "advice" });
  const stage = element("div", { class: "stage" });
  let played = round.rows.length;

  async function send(word) {
    const { status, data } = await write(`wordle/${id}/guess`, { word });
    const reason = data
      ? data.outcome.kind === "refused" && data.outcome.text
      : status
        ? troubleWith(status)
        : wording.unsent;
    if (reason) haptics.result("error");
    return reason;
  }

  const draft = () => draftOf(round, played);
  const typed = (word) => keepDraft(round, played, word);

  const game = createWordle({
    size,
    tries,
    layout,
    folds,
    language,
    send,
    typed,
    tell: (...news) => stage.isConnected && tell(...news),
  });
  stage.append(game.board.node);
  game.keyboard.node.addEventListener("pointerdown", haptics.step);

  async function update(next) {
    const fresh = next.rows.slice(played);
    played = next.rows.length;
    advice.textContent = played || next.result ? "" : next.duel?.notice || next.advice;
    if (next.result?.concealed && draft()) {
      typed(draft());
      advice.textContent = wording.kept_guess;
      advice.classList.add("late");
    }
    if (fresh.length) announcer.textContent = fresh.map(describeRow).join(". ");
    await game.show(next, true);
    if (fresh.length && next.result?.won) game.board.cheer(played - 1);
  }

  game.show(round, false);
  update(round);
  if (draft()) game.write([...draft()]);
  return {
    parts: [element("div", { class: "news" }, notice(), advice), stage, announcer],
    controls: game.keyboard.node,
    update,
    // On a phone, a focused text field can bring up a bar of its own.
    shown: () => matchMedia("(pointer: fine)").matches && game.keyboard.focus(),
  };
}
