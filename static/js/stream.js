// Keeps a match's page live through server-sent events.
import { say } from "./messages.js";
import { find, on, onEveryUpdate, onUpdate, root } from "./page.js";
import { afterPlayer, resendDrop, sync } from "./requests.js";

const maxWaitMs = 8000;
/** While a timer runs, each second of waiting is the player's. */
const timedWaitMs = 1000;
const visiblePollMs = 2000;
/** The server sends a ping more than twice as often. */
const deadAfterMs = 60000;
/** The page counts in hours how long a move has taken. */
const staleAfterMs = 15 * 60000;
/** Over HTTP/1 a browser allows a host six connections for all its tabs, and requests need some. */
const maxStreams = 3;
const multiplexed = /^h[23]/.test(performance.getEntriesByType("navigation")[0]?.nextHopProtocol);
const form = find("form[data-events]");
const tabs = new BroadcastChannel("streams");
const tab = Math.random();
/** The other tabs that have opened a stream since this one did, and still hold it. @type {Set<number>} */
const newer = new Set();

/** @type {EventSource | undefined} */
let source;
let timer;
let waitMs = 0;
let updated = 0;
const icon = find('link[rel="icon"]');
const usualIcon = icon.href;

/** @param {string} html @param {string} name @returns {string | undefined} that data attribute of the match in it */
const dataIn = (html, name) => new RegExp(`data-${name}="(\\w*)"`).exec(html)?.[1];

/**
 * Versions are in order only within one run of the server, since a backup may have been restored between two.
 * @param {string} html
 * @returns {number} how far the match in it is ahead of the page's
 */
function lead(html) {
  const { epoch, version } = find("#game").dataset;
  return dataIn(html, "epoch") === epoch ? dataIn(html, "version") - version : 1;
}

/** The player's own move comes both as an answer and as an event. @param {string} text */
function show(text) {
  if (lead(text) > 0 || (lead(text) === 0 && dataIn(text, "names") !== find("#game").dataset.names))
    htmx.swap({ text, target: find("#game"), swap: "outerMorph show:none", sourceElement: form });
}

/** The friend has come or gone. @param {string} html */
function showPresence(html) {
  const shown = find("#presence");
  const next = new DOMParser().parseFromString(html, "text/html").querySelector("#presence");
  if (!shown || next.dataset.here === shown.dataset.here) return;
  shown.replaceWith(next);
  if (next.textContent) say(next.textContent);
}

/** Tells the player in the tab's icon, and the server in each request, what a hidden page cannot show. */
function followVisibility() {
  const wanted = document.hidden && find("[data-your-turn]") ? form.dataset.turnIcon : usualIcon;
  if (!icon.href.endsWith(wanted)) icon.href = wanted;
  form.elements["tab-hidden"].disabled = !document.hidden;
}

/** @param {number} ms @param {() => void} action replaces the one that was due */
function after(ms, action) {
  clearTimeout(timer);
  timer = setTimeout(action, ms);
}

/** @returns {boolean} */
const streaming = () => Boolean(source) && source.readyState !== EventSource.CLOSED;

function disconnect() {
  source?.close();
  clearTimeout(timer);
  tabs.postMessage({ tab, open: false });
}

/** Asking for the match tells of any trouble, and keeps the match going where a stream is refused. */
function reconnect() {
  disconnect();
  form.toggleAttribute("data-cut-off", true);
  waitMs = Math.min(2 * waitMs || 500, find("#countdown") ? timedWaitMs : maxWaitMs);
  after(waitMs, () => {
    sync();
    connect();
  });
}

function poll() {
  if (stopIfClosed()) return;
  sync();
  after(document.hidden ? maxWaitMs : visiblePollMs, poll);
}

/** Nothing more happens in a match that is closed, or has left the page. @returns {boolean} whether it has */
function stopIfClosed() {
  if (form.isConnected && !find("[data-closed]")) return false;
  disconnect();
  return true;
}

function heard() {
  resendDrop(waitMs > 0);
  waitMs = 0;
  form.removeAttribute("data-cut-off");
  after(deadAfterMs, reconnect);
}

/** The address says what the page has, so the server starts with whatever was missed. */
function connect() {
  if (stopIfClosed()) return;
  source?.close();
  const { version, epoch, names } = find("#game").dataset;
  const here = find("#presence")?.dataset.here;
  const shown = new URLSearchParams({ version, epoch, names, here, seen: form.seen.value, language: root.lang });
  if (document.hidden) shown.set("hidden", "");
  source = new EventSource(`${form.dataset.events}?${shown}`);
  source.onerror = reconnect;
  source.onmessage = ({ data }) => afterPlayer(() => show(data));
  source.addEventListener("presence", ({ data }) => afterPlayer(() => showPresence(data)));
  for (const type of ["ping", "message", "presence"]) source.addEventListener(type, heard);
  after(deadAfterMs, reconnect);
  newer.clear();
  tabs.postMessage({ tab, open: true });
}

/** The tabs that were used last keep their streams, and the others poll. @param {MessageEvent} event */
function makeRoom({ data }) {
  newer[data.open ? "add" : "delete"](data.tab);
  if (multiplexed || !streaming() || newer.size < (document.hidden ? 1 : maxStreams)) return;
  disconnect();
  poll();
}

const refreshIfStale = () => document.hidden || Date.now() - updated < staleAfterMs || stopIfClosed() || sync();

connect();
onEveryUpdate(() => {
  updated = Date.now();
  form.removeAttribute("data-cut-off");
  followVisibility();
});
onUpdate(stopIfClosed);
tabs.onmessage = makeRoom;
setInterval(() => resendDrop(false), timedWaitMs);
setInterval(refreshIfStale, staleAfterMs);
on("visibilitychange", () => {
  followVisibility();
  if (!document.hidden || streaming()) connect(); // a stream's address says whether its page can be seen
  refreshIfStale();
});
addEventListener("focus", () => streaming() || connect());
addEventListener("online", () => resendDrop(true));
addEventListener("pagehide", disconnect);
addEventListener("pageshow", ({ persisted }) => persisted && connect());
// An answer that an event has overtaken would take the page back, and that event never comes again.
on("htmx:before:swap", (event) => lead(event.detail.ctx.text) < 0 && event.preventDefault());
