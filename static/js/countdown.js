// Shows the time that is left for a move. The server decides when it has run out.
import { say } from "./messages.js";
import { find, onEveryUpdate } from "./page.js";
import { sync } from "./requests.js";

const shortMs = 5000;
/** The stream normally brings the result well before this. */
const overdueMs = 1500;

let deadline = 0;
let warned = false;
let asked = false;

/** @param {number} seconds @returns {string} as 0:15 or 23:59:07 */
const clockText = (seconds) =>
  `${Math.floor(seconds / 3600)}:${new Date(seconds * 1000).toISOString().slice(14, 19)}`.replace(/^0:0?/, "");

function tick() {
  const clock = find("#countdown");
  if (!clock) return;
  const left = deadline - Date.now();
  clock.textContent = clockText(Math.ceil(Math.max(left, 0) / 1000));
  clock.classList.toggle("short", left <= shortMs);
  if (left <= shortMs && left > shortMs - 1000 && !warned && find("form:not([data-cut-off]) [data-your-turn]")) {
    warned = true;
    say(clock.dataset.warning);
  }
  if (left < -overdueMs && !asked) {
    asked = true;
    sync();
  }
}

// Date goes on while a phone sleeps, which performance.now may not.
onEveryUpdate(() => {
  deadline = Date.now() + Number(find("#countdown")?.dataset.left);
  warned = asked = false;
  tick();
});
setInterval(tick, 200);
