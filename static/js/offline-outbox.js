// Finished offline games, until the server has taken or refused each. Any tab may send any of them, any number of times.
import { root } from "./page.js";
import { names, read, write } from "./offline-store.js";

/**
 * @typedef {object} Game
 * @property {Record<string, string | number | boolean>} fields what is sent
 * @property {number} ended
 * @property {number} [settled] when the server took or refused it
 * @property {string} [cause] of its refusal
 */

const timeoutMs = 20000;
const retryMs = 5000;
/** The server is there, and cannot take games just now. */
const heldRetryMs = 30000;
/** A game that was taken is still news to a page that loads within this time. */
const newsMs = 30000;

let sending = false;
let timer;
const listeners = [];

/** Why the server is holding the games up, in its own words. */
export let held = "";

/** @param {Game} game @returns {string} Each has its own place, so that two tabs overwrite nothing. */
const nameOf = (game) => `game.${game.fields.id}`;

/** @returns {Game[]} oldest first */
export const games = () =>
  names("game.")
    .map(read)
    .filter((game) => game?.fields)
    .sort((a, b) => a.ended - b.ended);

/** @returns {Game[]} */
export const waiting = () => games().filter((game) => !game.settled);

/** @returns {Game[]} those that the server has */
export const taken = () => games().filter((game) => game.settled && !game.cause);

/** @param {() => void} listener runs after each change, also another tab's */
export const onOutbox = (listener) => listeners.push(listener);

function changed() {
  for (const listener of listeners) listener();
}

/** @param {Game["fields"]} fields */
export function post(fields) {
  const game = { fields, ended: Date.now() };
  write(nameOf(game), game);
  changed();
  send();
}

/** Forgets the games that are settled. @param {(game: Game) => boolean} [chosen] */
export function dismiss(chosen = () => true) {
  for (const game of games()) if (game.settled && chosen(game)) write(nameOf(game), null);
  changed();
}

/** @param {Game} game @returns {Promise<{status?: number, text?: string}>} the text is the server's own sentence */
async function deliver({ fields, ended }) {
  try {
    const response = await fetch("/offline/games", {
      method: "POST",
      headers: { "HX-Request": "true", "Page-Language": root.lang },
      body: new URLSearchParams({ ...fields, age: Date.now() - ended }),
      redirect: "error",
      signal: AbortSignal.timeout(timeoutMs),
    });
    const text = await response.text();
    return { status: response.status, text: response.headers.has("Content-Language") ? text : "" };
  } catch {
    return {};
  }
}

/** @param {Game} game @param {string} cause */
function settle(game, cause) {
  if (!waiting().some((other) => nameOf(other) === nameOf(game))) return; // another tab was quicker
  write(nameOf(game), null); // so that a full storage does not keep it waiting
  write(nameOf(game), { ...game, settled: Date.now(), cause });
}

/** Sends what waits, one game a request. A portal's or a proxy's answer settles nothing. */
export async function send() {
  if (sending) return;
  sending = true;
  clearTimeout(timer);
  held = "";
  for (const game of waiting()) {
    const answer = await deliver(game);
    // The offline page sets no cookie, so a newcomer's first comes with this refusal.
    const { status, text } = answer.status === 403 ? await deliver(game) : answer;
    if (status === 204 || (text && [413, 422].includes(status))) {
      settle(game, text);
      continue;
    }
    held = text ?? "";
    if (status !== 500) break; // any other failure would meet the rest too
  }
  sending = false;
  if (waiting().length > 0) timer = setTimeout(send, held ? heldRetryMs : retryMs);
  changed();
}

dismiss((game) => !game.cause && Math.abs(Date.now() - game.settled) > newsMs);
addEventListener("online", send);
addEventListener("storage", changed);
