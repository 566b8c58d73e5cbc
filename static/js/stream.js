// Keeps a match's page live through server-sent events.
import { find } from "./page.js";
import { afterPlayer, sync } from "./requests.js";

const longestWaitMs = 8000;
const form = find("form[data-events]");

/** @type {EventSource | undefined} */
let source;
let waitMs = 0;

/** The player's own move comes both as an answer and as an event. @param {string} text */
function show(text) {
  const target = find("#game");
  if (Number(/data-version="(\d+)"/.exec(text)[1]) <= Number(target.dataset.version)) return;
  htmx.swap({ text, target, swap: "outerMorph show:none", sourceElement: form });
}

/** The address says what the page has, so the server starts with whatever was missed. */
function connect() {
  source?.close();
  source = new EventSource(`${form.dataset.events}?version=${find("#game").dataset.version}&seen=${form.seen.value}`);
  source.onopen = () => {
    waitMs = 0;
  };
  source.onmessage = ({ data }) => afterPlayer(() => show(data));
  source.onerror = () => {
    source.close();
    waitMs = Math.min(2 * waitMs || 500, longestWaitMs);
    setTimeout(() => {
      sync(); // which tells of trouble, and keeps the match going where a stream is refused
      connect();
    }, waitMs);
  };
}

connect();
addEventListener("pagehide", () => source.close());
addEventListener("pageshow", ({ persisted }) => persisted && connect());
