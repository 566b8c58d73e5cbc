// Counts the round's active time, and pauses the round when its tab is left. The server's clock is the
// record, but it learns of a pause late or never, so each request tells it the most that it may count.
import { available, find, note, on, onEveryUpdate, stage } from "./page.js";
import { pressOwn, sync } from "./requests.js";

/** The pause of the page that was left can reach the server after this page's first request. */
const latePauseMs = 600;
/** A longer wait for the next tick means that the device was asleep. */
const longestTickMs = 5000;
/** The server's count may fall this far short of the page's and still be the same count. */
const jitterMs = 1000;

let counted = 0;
let ticked = 0;
let reported = Infinity;
let running = false;
/** The page shows a pause that the server has not confirmed. */
let held = false;

/** @returns {HTMLElement | null} */
const clock = () => find("#game [data-ms]");

/** @param {number} ms @returns {string} as 4:07 or 1:04:07 */
const clockText = (ms) => `${Math.floor(ms / 36e5)}:${new Date(ms).toISOString().slice(14, 19)}`.replace(/^0:0?/, "");

function count() {
  const now = performance.now();
  if (running) counted += Math.min(now - ticked, longestTickMs);
  ticked = now;
}

function tick() {
  if (!clock()) return; // the offline board has taken the page
  count();
  const text = clockText(counted);
  if (clock().textContent !== text) clock().textContent = text;
}

/** Shows the pause at once, and notes the time for a reload. */
function hold() {
  const words = find("[data-pause]")?.dataset.pause;
  if (!words) return;
  tick();
  [running, held] = [false, true];
  note("clock", { moves: stage().dataset.moves, counted });
  Object.assign(stage().dataset, { state: "paused", held });
  clock().removeAttribute("data-running");
  find("#headline").textContent = words;
}

function pause() {
  hold();
  pressOwn('[data-pause]:not([aria-disabled="true"])');
}

/** Takes the server's time, but never steps back for the time that an answer took. @param {import("./page.js").Request} [request] */
function follow(request) {
  if (!clock()) return;
  const { ms, running: runs } = clock().dataset;
  const pausing = request?.pauses;
  count();
  if (request && !request.own && !pausing) note("clock", null);
  const noted = note("clock");
  const least = running && runs !== undefined && ms > reported - jitterMs ? counted : 0;
  counted = Math.max(ms, least, noted?.moves === stage().dataset.moves ? noted.counted : 0);
  tick();
  running = runs !== undefined;
  held &&= running && request?.own && !pausing;
  // The computer's opening disc may start the clock after the player has left.
  if (held || (running && document.hidden && request && !pausing)) pause();
}

if (clock()) {
  onEveryUpdate(follow);
  setInterval(tick, 250);
  on("submit", ({ submitter }) => submitter?.matches("[data-pause]") && available(submitter) && hold(), true);
  on("htmx:config:request", ({ detail: { ctx } }) => {
    count();
    reported = Math.round(counted);
    ctx.request.body.set("active", reported);
  });
  if (find('[data-state="paused"]')) setTimeout(() => find('[data-state="paused"]') && sync(), latePauseMs);
}

on("visibilitychange", () => {
  if (document.hidden) return running && pause();
  sync();
  if (clock()) setTimeout(sync, latePauseMs);
});
