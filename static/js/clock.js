// Ticks the round's clock between updates, and pauses the round when its tab is left.
import { find, onEveryUpdate, press } from "./page.js";
import { afterPlayer, sync } from "./requests.js";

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

document.addEventListener("visibilitychange", () => {
  if (document.hidden) afterPlayer(() => runningClock() && press(find("#pause")));
  else sync();
});
