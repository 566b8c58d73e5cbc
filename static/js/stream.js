// Keeps a match's page live through server-sent events.
import { say } from "./messages.js";
import { find, onEveryUpdate, onUpdate, root } from "./page.js";
import { afterPlayer, sync } from "./requests.js";

const longestWaitMs = 8000;
/** While a timer runs, each second of waiting is the player's. */
const timedWaitMs = 1000;
/** The server sends a ping more than twice as often. */
const deadAfterMs = 60000;
const form = find("form[data-events]");
/** A browser allows a host six connections, so a hidden tab gives up its stream when another tab opens one. */
const tabs = new BroadcastChannel("streams");

/** @type {EventSource | undefined} */
let source;
let timer;
let waitMs = 0;
const icon = find('link[rel="icon"]');
const usualIcon = icon.href;

/** @param {string} html @returns {number} how far the match in it is ahead of the page's */
const lead = (html) => Number(/data-version="(\d+)"/.exec(html)?.[1]) - Number(find("#game").dataset.version);

/** The player's own move comes both as an answer and as an event. @param {string} text */
function show(text) {
  if (lead(text) > 0) htmx.swap({ text, target: find("#game"), swap: "outerMorph show:none", sourceElement: form });
}

/** The friend has come or gone. @param {string} html */
function showPresence(html) {
  const shown = find("#presence");
  const next = new DOMParser().parseFromString(html, "text/html").querySelector("#presence");
  if (!shown || next.dataset.here === shown.dataset.here) return;
  shown.replaceWith(next);
  if (next.textContent) say(next.textContent);
}

function showTurnInTab() {
  const wanted = document.hidden && find("[data-your-turn]") ? form.dataset.turnIcon : usualIcon;
  if (!icon.href.endsWith(wanted)) icon.href = wanted;
}

/** @param {number} ms @param {() => void} action replaces the one that was due */
function after(ms, action) {
  clearTimeout(timer);
  timer = setTimeout(action, ms);
}

/** Asking for the match tells of any trouble, and keeps the match going where a stream is refused. */
function reconnect() {
  source.close();
  form.toggleAttribute("data-cut-off", true);
  waitMs = Math.min(2 * waitMs || 500, find("#countdown") ? timedWaitMs : longestWaitMs);
  after(waitMs, () => {
    sync();
    connect();
  });
}

function poll() {
  if (stopIfClosed()) return;
  source.close();
  sync();
  after(longestWaitMs, poll);
}

/** Nothing more happens in a match that is closed, or has left the page. @returns {boolean} whether it has */
function stopIfClosed() {
  if (form.isConnected && !find("[data-closed]")) return false;
  source?.close();
  clearTimeout(timer);
  return true;
}

/** The address says what the page has, so the server starts with whatever was missed. */
function connect() {
  if (stopIfClosed()) return;
  source?.close();
  const shown = {
    version: find("#game").dataset.version,
    seen: form.seen.value,
    here: find("#presence")?.dataset.here,
    language: root.lang,
  };
  source = new EventSource(`${form.dataset.events}?${new URLSearchParams(shown)}`);
  source.onerror = reconnect;
  source.onmessage = ({ data }) => afterPlayer(() => show(data));
  source.addEventListener("presence", ({ data }) => afterPlayer(() => showPresence(data)));
  for (const type of ["ping", "message", "presence"]) {
    source.addEventListener(type, () => {
      waitMs = 0;
      form.removeAttribute("data-cut-off");
      after(deadAfterMs, reconnect);
    });
  }
  after(deadAfterMs, reconnect);
  tabs.postMessage("opened");
}

connect();
onEveryUpdate(showTurnInTab);
onUpdate(stopIfClosed);
onUpdate(() => form.removeAttribute("data-cut-off"));
tabs.onmessage = () => document.hidden && poll();
document.addEventListener("visibilitychange", () => {
  showTurnInTab();
  if (!document.hidden && source?.readyState === EventSource.CLOSED) connect();
});
addEventListener("pagehide", () => source?.close());
addEventListener("pageshow", ({ persisted }) => persisted && connect());
// An answer that an event has overtaken would take the page back, and that event never comes again.
document.addEventListener("htmx:before:swap", (event) => lead(event.detail.ctx.text) < 0 && event.preventDefault());
