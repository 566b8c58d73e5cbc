// Keeps a room's page and its big screen live through server-sent events, and takes a player to a new game.
import { find, root } from "./page.js";

const retryMs = 1000;
/** The server sends a ping more than twice as often. */
const deadAfterMs = 60000;

const holder = find("[data-events]");
/** @type {EventSource | undefined} */
let source;
let timer;

/** @param {string} text the room as it now stands */
async function show(text) {
  const before = find("#view").dataset.myGame;
  await htmx.swap({ text, target: find("#view"), swap: "outerMorph show:none", sourceElement: holder });
  const game = find("#view").dataset.myGame;
  if (game && game !== before) location.assign(game);
}

/** Connects again unless something is heard first. @param {number} ms @param {boolean} cutOff */
function expect(ms, cutOff) {
  find("#cut-off").hidden = !cutOff;
  clearTimeout(timer);
  timer = setTimeout(connect, ms);
}

function disconnect() {
  source?.close();
  clearTimeout(timer);
}

function connect() {
  disconnect();
  source = new EventSource(`${holder.dataset.events}language=${root.lang}`);
  source.onmessage = ({ data }) => show(data);
  source.onerror = () => {
    source.close();
    expect(retryMs, true);
  };
  source.addEventListener("gone", () => {
    disconnect();
    location.reload();
  });
  for (const type of ["ping", "message"]) source.addEventListener(type, () => expect(deadAfterMs, false));
}

connect();
addEventListener("pagehide", disconnect);
addEventListener("pageshow", ({ persisted }) => persisted && connect());
