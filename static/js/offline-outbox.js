// Finished offline games, until the server has taken or refused each. Any tab may send any of them, any number of times.
import { root } from "./page.js";
import { addToScore, names, noteDecided, player, read, write } from "./offline-store.js";

/**
 * @typedef {object} Game
 * @property {Record<string, string | number | boolean>} fields what is sent
 * @property {number} ended
 * @property {string} [scored] the result that it added to the board's score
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

/** @param {Game["fields"]} fields @param {string} scored */
export function post(fields, scored) {
  const game = { fields, scored, ended: Date.now() };
  addToScore(scored, 1);
  write(nameOf(game), game);
  changed();
  send();
}

/** Forgets the games that are settled. @param {(game: Game) => boolean} [chosen] */
export function dismiss(chosen = () => true) {
  for (const game of games()) if (game.settled && chosen(game)) write(nameOf(game), null);
  changed();
}

/**
 * @param {string} address
 * @param {URLSearchParams} [body] makes it a POST
 * @returns {Promise<{status?: number, text?: string}>} the text is the server's own
 */
async function ask(address, body) {
  try {
    const response = await fetch(address, {
      method: body ? "POST" : "GET",
      headers: { "HX-Request": "true", "Page-Language": root.lang },
      body,
      redirect: "error",
      signal: AbortSignal.timeout(timeoutMs),
    });
    const signedOut = response.headers.get("HX-Redirect");
    if (signedOut) location.assign(signedOut);
    const text = await response.text();
    return { status: response.status, text: response.headers.has("Content-Language") ? text : "" };
  } catch {
    return {};
  }
}

/** A browser that has had a cookie says so: if it leaves that off, the game must not start a new player. @param {Game} game */
const deliver = ({ fields, ended }) =>
  ask("/offline/games", new URLSearchParams({ ...fields, age: Date.now() - ended, visited: player().visited ?? "" }));

/** Asks whether the attempt that the offline round continues has got its first result elsewhere. */
export async function checkRound() {
  const { attempt, first } = read("round") ?? {};
  if (!attempt || first) return;
  const { status, text } = await ask(`/offline/result?attempt=${attempt}`);
  if (status === 200 && text && text !== "none" && noteDecided(attempt, text)) changed();
}

/** @param {Game} game @param {string} cause */
function settle(game, cause) {
  if (!waiting().some((other) => nameOf(other) === nameOf(game))) return; // another tab was quicker
  write(nameOf(game), null); // so that a full storage does not keep it waiting
  if (cause) addToScore(game.scored, -1);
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
    // A newcomer's first cookie comes with this refusal.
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
