// Ticks the round's clock between updates, and pauses the round when its tab is left.
import { find, onEveryUpdate, onUpdate, press } from "./page.js";
import { afterPlayer, sync } from "./requests.js";

/** The pause of the page that was left can reach the server after this page's first request. */
const latePauseMs = 600;

let updated = 0;

/** @param {number} ms @returns {string} as 4:07 or 1:04:07 */
const clockText = (ms) => `${Math.floor(ms / 36e5)}:${new Date(ms).toISOString().slice(14, 19)}`.replace(/^0:0?/, "");

/** @returns {HTMLElement | null} */
const runningClock = () => find("#clock[data-running]");

function tick() {
  const clock = runningClock();
  if (clock) clock.textContent = clockText(Number(clock.dataset.ms) + performance.now() - updated);
}

if (find("#clock")) {
  onEveryUpdate(() => {
    updated = performance.now();
  });
  setInterval(tick, 250);
}

function pauseIfLeft() {
  afterPlayer(() => document.hidden && runningClock() && press(find("#pause")));
}

document.addEventListener("visibilitychange", () => {
  if (document.hidden) return pauseIfLeft();
  sync();
  setTimeout(sync, latePauseMs);
});
onUpdate((request) => request?.own && pauseIfLeft()); // the computer's opening disc starts the clock
if (find('[data-state="paused"]')) setTimeout(() => find('[data-state="paused"]') && sync(), latePauseMs);
