// What the offline board keeps in the browser. Tabs share it, so nothing is held between two actions but what it refuses.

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
 * @property {string} [owner]
 * @property {string} [colours] the colour that opens
 * @property {string} [theme]
 * @property {string} [sound]
 * @property {string} [shortcuts]
 * @property {number[]} [score] the first seat's wins, the second's, and draws
 * @property {number} [played] when that score was last true
 */

const prefix = "offline.";

/** The values that the storage has refused, because it is blocked or full. @type {Map<string, string>} */
const unkept = new Map();

/** @returns {boolean} all would survive a reload */
export const allKept = () => unkept.size === 0;

/** @template T @param {() => T} use @returns {T | undefined} nothing if it fails */
function attempt(use) {
  try {
    return use();
  } catch {}
}

/** @param {string} name @returns {any} */
export const read = (name) => attempt(() => JSON.parse(unkept.get(name) ?? localStorage.getItem(prefix + name)));

/** Also tries again with what was refused before. @param {string} name @param {unknown} value nothing removes it */
export function write(name, value) {
  if (value) unkept.set(name, JSON.stringify(value));
  else {
    unkept.delete(name);
    attempt(() => localStorage.removeItem(prefix + name));
  }
  for (const [key, text] of unkept) {
    attempt(() => {
      localStorage.setItem(prefix + key, text);
      unkept.delete(key);
    });
  }
}

/** @param {string} start @returns {string[]} the names that begin so */
export function names(start) {
  const stored = (attempt(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(prefix));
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
