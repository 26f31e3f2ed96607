// The line to the server. Writes go one at a time, and no read may undo on the screen what a write has done.

import { request } from "../http.js";
import { initData } from "./telegram.js";

const known = new Map();
let lastWrite = Promise.resolve();
let answers = 0;
let [begun, finished] = [0, 0];

/** `answered(status)` hears of every request, and `wrote(data)` of every write that went through. */
export const listener = { answered() {}, wrote() {} };

export const roundPath = (id) => `rounds/${encodeURIComponent(id)}`;

/** What was last seen at this path, if anything. */
export const remembered = (path) => known.get(path)?.data;

/** The states of the rounds that were seen later than this path was, oldest first. */
export const roundsSeenSince = (path) =>
  [...known.values()]
    .filter(({ data, turn }) => data.round && turn > (known.get(path)?.turn ?? 0))
    .sort((a, b) => a.turn - b.turn)
    .map(({ data }) => data);

function learn(path, data, etag) {
  answers += 1;
  known.set(path, { data, etag, turn: answers });
  return data;
}

async function call(path, { headers, ...options }) {
  const answer = await request(`api/${path}`, {
    ...options,
    headers: { ...headers, Authorization: `tma ${initData}` },
  });
  listener.answered(answer.status);
  return answer;
}

/** An unchanged state comes back as the very object that was seen before. */
export async function read(path, patience) {
  while (finished < begun) await lastWrite;
  const [seen, writes] = [known.get(path), begun];
  const { status, data, etag } = await call(path, { headers: seen?.etag && { "If-None-Match": seen.etag }, patience });
  if (writes !== begun) return read(path, patience);
  if (status === 304) return { status, data: learn(path, seen.data, seen.etag) };
  if (!data) return { status, data };
  // A tag changes with the clock, and with any write, whether or not this state does.
  const same = JSON.stringify(data) === JSON.stringify(seen?.data);
  return { status, data: learn(path, same ? seen.data : data, etag) };
}

export function write(path, body) {
  begun += 1;
  const done = lastWrite.then(async () => {
    const answer = await call(path, { body });
    finished += 1;
    const { outcome: _, ...state } = answer.data ?? {};
    if (state.round) learn(roundPath(state.round.id), state);
    if (answer.data) listener.wrote(answer.data);
    return answer;
  });
  lastWrite = done.catch(() => {});
  return done;
}
