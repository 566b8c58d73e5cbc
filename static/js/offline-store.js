// What the offline board keeps in the browser. Tabs share it, so nothing is held between two actions but what it refuses.
import { onEveryUpdate } from "./page.js";

/**
 * @typedef {object} Round
 * @property {string} moves
 * @property {boolean} [over] the board shows a result
 * @property {string} [first] the first result: "first", "second" or "draw"
 * @property {boolean} [practice]
 * @property {number} [active] in milliseconds
 * @property {number} [acted] when it was last played on the offline board, if ever
 * @property {number} [id] by which the server knows its game
 * @property {string} [owner] this and the rest are the server's, for a round that continues the saved one
 * @property {string} [attempt]
 * @property {string} [revision]
 * @property {string} [start]
 */

/**
 * What the game's page last showed of the player.
 * @typedef {object} Player
 * @property {boolean} [visited] a page that sets the cookie has been open
 * @property {string} [owner]
 * @property {string} [colours] the colour that opens
 * @property {string} [theme]
 * @property {string} [sound]
 * @property {string} [shortcuts]
 * @property {number[]} [score] the first seat's wins, the second's, and draws
 * @property {number} [played] when that score was last true
 */

const prefix = "offline.";
const results = ["first", "second", "draw"];
/** The server sets this cookie when it signs the browser out. */
const signedOutCookie = "fourinarow-signed-out";

/** The values that the storage has refused, because it is blocked or full. @type {Map<string, string>} */
const unkept = new Map();

/** @returns {boolean} all would survive a reload */
export const allKept = () => unkept.size === 0;

/** @template T @param {() => T} use @returns {T | undefined} nothing if it fails */
function guarded(use) {
  try {
    return use();
  } catch {}
}

/** Erases all that the browser holds of a player whom it has stopped being. */
function clearIfSignedOut() {
  if (!guarded(() => document.cookie)?.includes(`${signedOutCookie}=`)) return;
  unkept.clear();
  guarded(() => localStorage.clear());
  guarded(() => sessionStorage.clear());
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs https
  document.cookie = `${signedOutCookie}=; Path=/; Max-Age=0`;
}

/** @param {string} name @returns {any} */
export const read = (name) => guarded(() => JSON.parse(unkept.get(name) ?? localStorage.getItem(prefix + name)));

/** Also tries again with what was refused before. @param {string} name @param {unknown} value nothing removes it */
export function write(name, value) {
  if (value) unkept.set(name, JSON.stringify(value));
  else {
    unkept.delete(name);
    guarded(() => localStorage.removeItem(prefix + name));
  }
  for (const [key, text] of unkept) {
    guarded(() => {
      localStorage.setItem(prefix + key, text);
      unkept.delete(key);
    });
  }
}

/** @param {string} start @returns {string[]} the names that begin so */
export function names(start) {
  const stored = (guarded(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(prefix));
  const all = new Set([...stored.map((key) => key.slice(prefix.length)), ...unkept.keys()]);
  return [...all].filter((name) => name.startsWith(start));
}

/** @returns {Player} */
export const player = () => read("player") ?? {};

/** @param {Player} changes */
export const notePlayer = (changes) => write("player", { ...player(), ...changes });

/** @param {Round | null} round @returns {boolean} */
export const unfinished = (round) => Boolean(round?.moves && !round.over);

/** @returns {boolean} the offline board holds a round that was played there, and that nothing may replace unasked */
export const inPlay = () => unfinished(read("round")) && Boolean(read("round").acted);

/**
 * Records that an attempt has got its first result on the server. A round that continues it is then offered
 * no more, and counts for nothing if it is played on.
 * @param {string} attempt
 * @param {string} first
 * @returns {boolean} the offline board held such a round
 */
export function noteDecided(attempt, first) {
  const undecided = (round) => round?.attempt === attempt && !round.first;
  const round = read("round");
  if (undecided(read("saved"))) write("saved", null);
  if (undecided(round)) write("round", { ...round, first, acted: undefined });
  return undecided(round);
}

/** @param {string} result @param {number} games to add to that result's count in the score */
export function addToScore(result, games) {
  const score = player().score?.map((count, index) => Math.max(count + games * (results[index] === result), 0));
  notePlayer({ score });
}

onEveryUpdate(clearIfSignedOut);
// Another tab has cleared the storage, and this one still shows the player who was signed out.
addEventListener("storage", ({ key }) => key === null && location.reload());
