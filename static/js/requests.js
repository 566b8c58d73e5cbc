// Decides when a form is sent. A request carries what the page showed, so each of the
// player's waits for the one before it. The page's own requests (a reply, a sign of life,
// more of the coach's work) give way instead: htmx aborts them, which ends their search.
import { anticipate, columnOf, landed } from "./board.js";
import { available, find, press, stage } from "./page.js";
import { hideTrouble, showTrouble } from "./messages.js";

const retryMs = 5000;

/** The request in flight. @type {{own: boolean, button: HTMLButtonElement | null, disc?: HTMLElement} | null} */
let current = null;
/** @type {(() => void)[]} */
const waiting = [];
let cancelOwn = () => {};
/** Repeats the request that has just failed, if one has. @type {(() => void) | null} */
let retry = null;

/** @param {Element | null} button @returns {boolean} */
export const isOwn = (button) => Boolean(button?.matches("[data-auto], #sync"));

/** Runs an action once the player's requests are answered. @param {() => void} action */
export function afterPlayer(action) {
  if (current && !current.own) waiting.push(action);
  else action();
}

/** Brings the page up to date. */
export const sync = () => afterPlayer(() => press(find("#sync")));

/** The same control after an update. @param {HTMLButtonElement} button @returns {HTMLButtonElement | null} */
const renewed = (button) => (button.isConnected ? button : document.getElementById(button.id));

/** A column that is closed still goes to the server, if that has something to say. @returns {boolean} */
function takesDrops() {
  const game = find("#game");
  return game ? game.dataset.state !== "thinking" : Boolean(find("[data-row]"));
}

/** @param {SubmitEvent} event */
function admit(event) {
  const button = event.submitter;
  if (!event.target.matches("[hx-boost]")) return;
  const drop = columnOf(button);
  const busy = current && !current.own;
  if (!busy && (drop ? takesDrops() : available(button))) return;
  event.preventDefault();
  event.stopPropagation();
  // A disc is never dropped on a board that the player has not seen, unless one hand plays both sides.
  const keeps = drop ? event.target.id === "position" : button && !isOwn(button);
  if (busy && keeps) waiting.push(() => retry || press(renewed(button)));
}

/** Presses the button that the server left for the page, once the discs have landed. @param {number} leastMs */
async function scheduleOwn(leastMs) {
  let timer;
  let cancelled = false;
  cancelOwn();
  cancelOwn = () => {
    cancelled = true;
    clearTimeout(timer);
  };
  await landed();
  const button = find("[data-auto]");
  if (cancelled || !button) return;
  const pressUnlessLeft = () => (document.hidden && find("#game")) || press(button);
  timer = setTimeout(pressUnlessLeft, Math.max(leastMs, Number(button.dataset.auto)));
}

/** @param {CustomEvent} event */
function begin({ detail: { ctx } }) {
  const button = ctx.request.submitter;
  cancelOwn();
  current = { own: isOwn(button), button, disc: columnOf(button) ? anticipate(button) : undefined };
  ctx.sent = current;
  ctx.request.keepalive = button?.id === "pause"; // it outlives the page, but then aborting would not end a search
  button?.setAttribute("aria-busy", "true");
}

/** @param {CustomEvent} event */
function finish({ detail: { ctx } }) {
  ctx.sent?.button?.removeAttribute("aria-busy");
  if (ctx.sent !== current) return; // it gave way to another
  const { own, button, disc } = current;
  const answered = ctx.response?.status < 400 && !ctx.status.startsWith("error");
  current = null;
  if (answered) {
    retry = null;
    hideTrouble();
  } else {
    disc?.remove();
    if (!own || !retry) retry = () => press((button && renewed(button)) ?? find("#sync"));
    showTrouble(ctx.response?.headers.get("Content-Type")?.startsWith("text/plain") ? ctx.text : "", retry);
  }
  scheduleOwn(answered ? 0 : retryMs);
  queueMicrotask(() => {
    while (waiting.length > 0 && !current) waiting.shift()(); // htmx is free again by now
  });
}

document.addEventListener("submit", admit, true);
document.addEventListener("htmx:before:request", begin);
document.addEventListener("htmx:finally:request", finish);
document.addEventListener("change", ({ target }) => {
  const group = target.closest("[data-submit]");
  if (group) press(find(`#${group.dataset.submit}`));
});
document.addEventListener("click", (event) => {
  if (event.detail === 2 && event.target.closest("#pause")) event.preventDefault();
  const bar = event.target.closest("[data-press]");
  if (bar) press(find(`#${bar.dataset.press}`));
});

// A form sent before htmx has taken it over would reload the page.
if (stage()) {
  htmx.process(document.body);
  scheduleOwn(0);
}
