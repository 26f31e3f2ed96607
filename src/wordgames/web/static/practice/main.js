// A practice round. The browser keeps the seed and the guesses, for all its tabs; the server knows the answer.

import { byId, element, setup, wording } from "../dom.js";
import { request } from "../http.js";
import { icon } from "../icons.js";
import { recall, remember } from "../memory.js";
import { confetti } from "../motion.js";
import { guardTaps } from "../taps.js";
import { wear } from "../theme.js";
import { createWordle } from "../wordle/game.js";
import { explain, listWords } from "./coach.js";

const language = document.documentElement.lang;
const SAVED = `practice:${language}`;
const RETRY = 3000;

const game = createWordle({ ...setup, language, send: judge, tell, choose, typed: showBoard });
let state = null;
let retry;

function savedRound() {
  const round = recall(SAVED);
  return typeof round?.seed === "string" && Array.isArray(round.guesses) ? round : startAfresh();
}

function startAfresh() {
  remember(SAVED, { seed: crypto.getRandomValues(new Uint32Array(3)).join("-"), number: 0, guesses: [] });
  return recall(SAVED);
}

function tell(text, kind) {
  byId("notice").dataset.kind = kind;
  byId("notice").textContent = text;
}

function showBoard() {
  game.board.node.scrollIntoView({ block: "nearest" });
}

function choose(index) {
  game.board.point(index);
  explain(state.rows[index]?.colours && state.rows[index]);
}

function pick(word) {
  game.write([...word]);
  game.keyboard.focus();
}

/** `played` says that the last row is this tab's own new guess. */
async function show(next, played) {
  state = next;
  await game.show(next, played);
  if (state !== next) return;
  const { rows, result, possible, summary } = next;
  choose(rows.findLastIndex((row) => row.colours));
  listWords(possible, pick);
  byId("summary").textContent = summary;
  byId("dock").classList.toggle("over", Boolean(result));
  game.keyboard.node.hidden = Boolean(result);
  byId("result").hidden = !result;
  byId("verdict").textContent = result?.verdict ?? "";
  if (!played) return;
  const reasons = rows.at(-1).reasons.map(({ why }, at) => `${rows.at(-1).word[at].toUpperCase()}: ${why}`);
  byId("announcer").textContent = [...reasons, result?.verdict ?? summary].join(" ");
  if (result) byId("again").focus({ preventScroll: true });
  if (result?.won) await Promise.all([game.board.cheer(rows.length - 1), confetti()]);
}

/** Has the saved round judged, with one more guess or none. Resolves to a sentence if that did not go through. */
async function judge(...word) {
  const round = savedRound();
  const body = { ...round, guesses: [...round.guesses, ...word].slice(0, setup.tries) };
  const { status, data } = await request(`api/practice?lang=${language}`, { body });
  // Another tab has moved meanwhile, and this guess comes after that one.
  if (JSON.stringify(savedRound()) !== JSON.stringify(round)) return judge(...word);
  if (!data) return { 0: wording.offline, 429: wording.too_fast }[status] ?? wording.failed;
  clearTimeout(retry);
  const guesses = data.rows.map((row) => row.word);
  remember(SAVED, { ...round, guesses, stamp: data.stamp });
  show(data, word.length > 0 && guesses.length > round.guesses.length);
  return data.refusal;
}

/** The saved guesses stand in their rows at once, and get their colours when the server can be reached. */
async function restore() {
  const { guesses } = savedRound();
  const rows = guesses.map((word, index) => (state?.rows[index]?.word === word ? state.rows[index] : { word }));
  show({ rows, keys: {}, possible: setup.words, summary: wording.advice, result: null });
  clearTimeout(retry);
  if (!guesses.length) return;
  const reason = await judge();
  const unreached = state.rows.some((row) => !row.colours);
  tell(unreached ? wording.unrestored : (reason ?? ""), "refused");
  if (unreached) retry = setTimeout(restore, RETRY);
}

function nextRound() {
  const { seed, number } = savedRound();
  if (state.result) remember(SAVED, { seed, number: number + 1, guesses: [] });
  byId("result").hidden = true;
  game.keyboard.node.hidden = false;
  game.keyboard.focus();
  restore();
}

function setContrast(on) {
  document.documentElement.classList.toggle("contrast", on);
  byId("contrast").setAttribute("aria-pressed", on);
}

for (const [code, name] of Object.entries(setup.languages)) {
  byId("languages").append(element("option", { value: code, lang: code, "aria-label": name }, code.toUpperCase()));
}
byId("languages").value = language;
byId("languages").onchange = ({ target }) => location.replace(`?lang=${target.value}`);
byId("contrast").append(icon("contrast"));
byId("contrast").onclick = () => {
  const on = !document.documentElement.classList.contains("contrast");
  setContrast(on);
  remember("contrast", on);
};
byId("again").onclick = nextRound;
byId("stage").append(game.board.node);
byId("result").before(game.keyboard.node);
addEventListener("storage", ({ key }) => key === SAVED && restore());

wear();
setContrast(recall("contrast") ?? matchMedia("(prefers-contrast: more)").matches);
guardTaps();
game.keyboard.focus();
restore();
