// Playing a Fillword in the app: the hidden words, the grid and the tools.

import { element, fill, times, wording } from "../../dom.js";
import { icon } from "../../icons.js";
import { pop, shake } from "../../motion.js";
import { act } from "../navigation.js";
import { complain, notice, tell } from "../notices.js";
import { button, iconButton } from "../parts.js";
import { openSheet } from "../sheet.js";
import { haptics } from "../telegram.js";
import { createGrid, wordsOf } from "./grid.js";
import { keepSwipe, playLateWords, sendSwipes, waitingIn, watcher } from "./outbox.js";
import { watchGrid } from "./swipe.js";

const FEEL = { found: "success", extra: "success", hint: "warning", refused: "error" };

function chip({ length, text, hue, missed, open }) {
  const letters = times(length, (at) => element("i", { "aria-hidden": true }, text[at]));
  const name = open ? `${fill(wording.length, { n: length })} ${text}`.trim() : text;
  return element("li", { class: missed ? "word missed" : "word", "data-hue": hue, "aria-label": name }, letters);
}

function count(node, value) {
  if (node.textContent && Number(node.textContent) < value) pop(node);
  node.textContent = value;
  node.classList.toggle("none", !value);
}

function showExtras({ extras }) {
  const chips = extras.map((text) => chip({ length: text.length, text }));
  const list = chips.length > 0 && element("ul", { id: "extra-words", class: "words" }, chips);
  const story = { class: "story", tabindex: 0, role: "group", "aria-label": wording.extras };
  openSheet(wording.extras, element("div", story, element("p", {}, wording.about_extras), list));
}

export function playFillword(round) {
  const grid = createGrid(round);
  const words = element("ul", { id: "words", class: "words", "aria-label": wording.words });
  const spelt = element("output", { id: "spelt" });
  const [hintsLeft, extrasFound] = ["hints-left", "extras-count"].map((id) => element("b", { id, class: "count" }));
  const advice = element("p", { class: "advice" });
  const theme = element("h2", { id: "theme", lang: round.language });
  // The riddle keeps its room when the title takes its place, so that the grid stays where it is.
  const riddle = round.riddle && element("p", { "aria-hidden": true }, fill(wording.riddle, { riddle: round.riddle }));
  const pips = element("span", { id: "pips" });

  const selection = watchGrid(grid.buttons, round.size, {
    changed(path, swiping) {
      const letters = path.map((cell) => round.letters[cell]).join("");
      if (letters && letters !== spelt.textContent) haptics.step();
      grid.drawSelection(path);
      spelt.textContent = letters;
      spelling.hidden = !letters;
      spelling.classList.toggle("swiping", swiping);
    },
    finished(cells) {
      keepSwipe(round.id, cells);
      grid.drawPending(waitingIn(round.id));
    },
  });
  const spelling = element(
    "div",
    { id: "spelling", hidden: "" },
    iconButton("cross", wording.clear, selection.clear, { class: "button" }),
    spelt,
    iconButton("tick", wording.check, selection.submit, { class: "button primary" }),
  );

  async function hint() {
    const used = round.hints.used;
    // The hint is for the words that are left once the waiting ones are played.
    await sendSwipes();
    if (!waitingIn(round.id).length) await act(`fillword/${round.id}/hint`, { used });
  }

  function drawClues() {
    const title = round.theme === round.riddle ? riddle?.textContent : round.theme;
    if (theme.textContent && theme.textContent !== title) pop(theme);
    theme.textContent = title ?? "";
    const usual = round.timed && !round.found.length ? wording.advice_timed : wording.advice;
    advice.textContent = round.duel?.notice || usual;
  }

  function drawWaiting() {
    playLateWords(round);
    const waiting = round.result && !round.result.concealed ? [] : waitingIn(round.id);
    grid.drawPending(waiting);
    if (!round.result || !waiting.length) return;
    advice.textContent = wording.kept_late;
    advice.classList.add("late");
  }

  function update(next, outcome) {
    round = next;
    const all = wordsOf(round);
    drawClues();
    words.replaceChildren(...[...all].sort((a, b) => a.length - b.length).map(chip));
    grid.draw(all);
    drawWaiting();
    selection.dropIfTaken();
    grid.buttons.inert = Boolean(round.result?.concealed);
    count(hintsLeft, round.hints.left);
    count(extrasFound, round.extras.length);
    pips.replaceChildren(
      ...times(round.hints.price, (at) => element("i", { class: at < round.hints.saved ? "on" : null })),
    );
    if (!outcome?.text || round.result) return;
    if (FEEL[outcome.kind]) haptics.result(FEEL[outcome.kind]);
    (outcome.kind === "refused" ? shake : pop)(tell(outcome.text, outcome.kind));
  }

  watcher.changed = (status) => {
    if (!grid.node.isConnected || round.result) return;
    drawWaiting();
    if (status !== undefined) complain(status ? wording.kept_failed : wording.kept_offline);
  };

  update(round);
  return {
    parts: [
      element(
        "div",
        { class: "clues" },
        round.theme && element("div", { class: "theme" }, theme, riddle),
        words,
      ),
      element("div", { class: "news" }, notice(), advice, spelling),
      element("div", { class: "stage" }, grid.node),
    ],
    controls: element(
      "div",
      { id: "tools", class: "pair" },
      button({ id: "hint" }, hint, icon("bulb"), wording.hint, hintsLeft),
      button({ id: "extras" }, () => showExtras(round), icon("gem"), wording.extras, extrasFound, pips),
    ),
    update,
    shown: () => round.result || grid.deal(),
  };
}
