// Which screen is shown, the way back from it, and keeping it up to date.
//
// A place is what the address holds: {}, {round: 7} or {screen: "stats"}. A screen has `path(place)`, where its
// state is read, and `draw(data, place)`, which returns `{node}`. With `update(data)` too, it redraws itself.
// It is read again after each change in the player's chat while `live(data)` holds, and after each change in what
// `watch(data)` names, such as "duel:7". If its state is no more, `gone(place)` tidies up, and may name a place to go to.

import { byId, setup, wording } from "../dom.js";
import { recall, remember } from "../memory.js";
import { listener, read, remembered, roundPath, write } from "./api.js";
import { stopFollowing, watch } from "./changes.js";
import { complain, complaining, mention, stopComplaining, troubleWith } from "./notices.js";
import { closeSheet, onSheetChange, openSheetNow } from "./sheet.js";
import { playerId, showBackButton, telegramLanguage } from "./telegram.js";

// A screen that loads faster than this appears whole, with nothing stale or empty before it.
const BLINK = 250;
const [FIRST_PAUSE, LONGEST_PAUSE] = [2000, 30_000];
const LANGUAGE = `language:${playerId}`;

let screens, standIns;
let trail = [{}];
let visit = null;
let pause = FIRST_PAUSE;
let retry;

const nameOf = (place) => (Object.hasOwn(screens, place.screen) ? place.screen : place.round ? "round" : "home");

function put(view, sameScreen) {
  const focused = sameScreen && document.activeElement.id;
  visit.view = view;
  byId("screen").replaceChildren(view.node);
  if (focused) byId(focused)?.focus({ preventScroll: true });
  if (sameScreen) return;
  scrollTo(0, 0);
  view.node.classList.add("arriving");
  view.node.querySelector("h1")?.focus({ preventScroll: true });
  view.shown?.();
}

/** Returns whether the language has changed. */
function speak({ language, contrast }) {
  const root = document.documentElement;
  root.classList.toggle("contrast", contrast);
  if (root.lang === language || !Object.hasOwn(setup.wording, language)) return false;
  root.lang = language;
  Object.assign(wording, setup.wording[language]);
  document.title = wording.title;
  return true;
}

function show(data) {
  const { view, screen, place, data: before } = visit;
  if (data === before) return;
  visit.data = data;
  watch(screen.watch?.(data) ?? null);
  const translated = speak(data);
  remember(LANGUAGE, data.language);
  if (before && view.update && !translated) view.update(data);
  else put(screen.draw(data, place), Boolean(before) && !view.update);
}

/** Reads the screen's state again. */
export async function refresh() {
  const asked = visit;
  if (!asked) return;
  Object.assign(asked, { reading: true, behind: false });
  const { status, data } = await read(asked.path, asked.screen.patience);
  asked.reading = false;
  if (asked !== visit) return;
  if (data) show(data);
  else if (status === 400 || status === 404 || status === 409) {
    const instead = asked.screen.gone?.(asked.place);
    await start(instead);
    if (!instead) mention(status === 409 ? wording.busy_playing : wording.gone);
  } else {
    if (!visit.view) standIn();
    if (!complaining()) complain(troubleWith(status));
  }
  if (asked.behind) catchUp();
}

/** Reads a screen that follows changes, or has yet to be reached. A read that is under way may have missed this one. */
export function catchUp() {
  if (!visit) return;
  const { screen, data, reading } = visit;
  if (reading) visit.behind = true;
  else if (!data || complaining() || screen.live?.(data) || screen.watch?.(data)) refresh();
}

/** No event will tell of a change twice, so a read that failed is repeated. */
function tryAgain() {
  clearTimeout(retry);
  retry = setTimeout(() => document.hidden || catchUp(), pause);
  pause = Math.min(1.5 * pause, LONGEST_PAUSE);
}

function standIn() {
  const seen = remembered(visit.path);
  if (seen) show(seen);
  else put(standIns.waiting(visit.place));
}

function offerBack() {
  showBackButton(Boolean(visit) && (trail.length > 1 || Boolean(openSheetNow())));
}

async function enter(places, data) {
  trail = places;
  const place = places.at(-1);
  const screen = screens[nameOf(place)];
  const entered = (visit = { place, screen, path: screen.path(place) });
  history.replaceState(null, "", `${location.pathname}?${new URLSearchParams(place)}${location.hash}`);
  closeSheet();
  offerBack();
  if (data) return show(data);
  setTimeout(() => visit === entered && !visit.view && standIn(), BLINK);
  await refresh();
}

/** Goes to a place from which the way back leads home. */
export const start = (place = {}) => enter(nameOf(place) === "home" ? [{}] : [{}, place]);
export const go = (place) => enter([...trail, place]);
export const turnTo = (place) => enter([...trail.slice(0, -1), place]);

export function back() {
  if (openSheetNow()) closeSheet();
  else if (visit && trail.length > 1) enter(trail.slice(0, -1));
}

/** Writes, and says so if that fails. Resolves to the answer, or to null. */
export async function act(path, body) {
  const { status, data } = await write(path, body);
  if (!data && visit) complain(troubleWith(status));
  return data;
}

/** Opens the round that a write answers with. The way back from it skips the game before. */
export async function openRound(path, body) {
  const from = visit;
  const data = await act(path, body);
  if (!data || visit !== from) return;
  if (data.round) await enter([...trail.filter((place) => !place.round), { round: data.round.id }], data);
  if (data.outcome.text) mention(data.outcome.text);
}

/** Always by date, so that a try after midnight opens no other. */
export const openDaily = (date, kind) => openRound("daily/new", { date, kind });

/** Ends the visit with a screen that leads back to Telegram. */
export function turnAway(text) {
  closeSheet();
  stopFollowing();
  visit = null;
  offerBack();
  byId("screen").replaceChildren(standIns.closed(text));
}

export function useScreens(named, others) {
  [screens, standIns] = [named, others];
  // Until the server has answered, the best guess at the player's language is the one of their last visit.
  speak({ language: recall(LANGUAGE) ?? telegramLanguage, contrast: false });
  onSheetChange(offerBack);
  listener.answered = (status) => {
    if (status === 401) turnAway(wording.expired);
    else if (status === 200 || status === 304) {
      stopComplaining();
      pause = FIRST_PAUSE;
    } else tryAgain();
  };
  listener.wrote = (data) => data.round && visit?.path === roundPath(data.round.id) && show(data);
}
