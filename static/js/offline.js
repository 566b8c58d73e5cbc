// What every page does for the offline board: it has the board ready, offers it when the server
// cannot be reached, and sends the games that were finished there.
//
// The board, at /offline, is an empty one from the usual templates, with the winning lines and every word as data.
// offline-board.js handles its buttons, offline-drawing.js draws a position, offline-store.js keeps the round in
// localStorage, offline-outbox.js sends finished games, and worker.js serves the page when the server cannot.
import { need } from "./app.js";
import { aimedColumn, column } from "./board.js";
import { say } from "./messages.js";
import { start } from "./offline-board.js";
import { blank, part, useTemplate, word } from "./offline-drawing.js";
import { checkRound, dismiss, games, held, onOutbox, send, taken, waiting } from "./offline-outbox.js";
import { inPlay, noteDecided, notePlayer, player, read, unfinished, write } from "./offline-store.js";
import { find, on, onEveryUpdate, press, root, stage } from "./page.js";
import { abandon, sync, unreachable } from "./requests.js";

/** The offline page, once it is asked for. @type {Promise<Document> | null} */
let prepared = null;

/** @returns {HTMLElement | null} the stage, if this is the game's own page */
const gamePage = () => find("#game[data-offline]");

/** Notes what the offline board needs of the game's page: the player, the score, and a round for two. */
function remember() {
  if (!gamePage()) return;
  const { offline, moves, state, firstResult: first, practice, theme, sound, shortcuts } = gamePage().dataset;
  const [owner, attempt, revision, start] = offline.split(".");
  const forTwo = revision !== undefined;
  const unsent = waiting();
  notePlayer({ owner, theme, sound, shortcuts, colours: find('[name="colours"][checked]')?.value });
  if (unsent.length === 0 && (forTwo || moves)) {
    const shown = [...document.querySelectorAll(".sitting dd")].map((count) => Number(count.textContent));
    notePlayer({ score: forTwo ? shown : null, played: Date.now() });
  }
  if (attempt && first) noteDecided(attempt, first);
  const finishedOffline = attempt && unsent.some(({ fields }) => fields.attempt === attempt);
  const [over, active] = [["won", "drawn"].includes(state), Number(find("#game [data-ms]").dataset.ms)];
  const round = { moves, over, first, practice: practice === "true", active, owner, attempt, revision, start };
  write("saved", forTwo && !finishedOffline && round);
}

/** @param {string} text @param {string} [className] @returns {HTMLElement} */
const paragraph = (text, className = "") =>
  Object.assign(document.createElement("p"), { textContent: text, className });

/** Says what has and has not been sent. */
function report() {
  const outbox = find("#outbox");
  if (!outbox) return;
  const [unsent, sent, refused] = [waiting().length, taken().length, games().filter((game) => game.cause)];
  const lines = [
    unsent && paragraph(word("waiting", unsent)),
    unsent && held && paragraph(held, "warning"),
    sent && paragraph(word("sent", sent)),
    ...refused.map(({ fields, cause }) => paragraph(word("refused", fields.moves.slice(0, 42), cause), "warning")),
  ].filter(Boolean);
  const before = [...outbox.querySelectorAll("p")].map((line) => line.textContent);
  // After whatever the move that ended a game has to say.
  for (const { textContent } of lines) if (!before.includes(textContent)) setTimeout(say, 0, textContent);
  outbox.firstElementChild.replaceChildren(...lines);
  outbox.lastElementChild.hidden = sent + refused.length === 0;
  outbox.hidden = lines.length === 0;
}

/** Leads from the game's page to an unfinished offline round. */
function pointToRound() {
  if (!blank || !gamePage()) return;
  const line = find(".offline-line");
  if (!inPlay()) line?.remove();
  else if (!line) find(".rail").prepend(part(".offline-line"));
}

/** The button goes with the next update, which shows that the server is back. */
function offer() {
  const place = stage()?.querySelector(".under");
  // A match sends its drop again by itself, and the player must stay for that.
  if (!blank || !place || !unreachable() || find("#go-offline, [data-events]")) return;
  const onScreen = gamePage() && unfinished(read("saved"));
  const textContent = word(inPlay() ? "offer-resume" : onScreen ? "offer-round" : "offer");
  const button = Object.assign(document.createElement("button"), { id: "go-offline", type: "button", textContent });
  button.className = "primary";
  place.append(button);
  setTimeout(say, 0, textContent); // after the banner
}

/** Turns this page into the offline one, since a browser with no service worker could not load that now. */
async function open() {
  const page = await prepared;
  const ownRound = gamePage()?.matches("[data-queue]") && !inPlay();
  const unconfirmed = ownRound && find("[data-kept]")?.value;
  const content = "main > :not(#live, #trouble, link, noscript)";
  remember();
  abandon();
  for (const old of document.querySelectorAll(content)) old.remove();
  for (const sheet of document.querySelectorAll('link[rel="stylesheet"]'))
    if (!page.querySelector(`link[href="${sheet.getAttribute("href")}"]`)) sheet.remove();
  find("main").append(...page.querySelectorAll(content));
  document.title = page.title;
  scrollTo(0, 0);
  await start(true);
  report();
  aimedColumn().focus({ preventScroll: true });
  if (unconfirmed) press(column(unconfirmed));
  addEventListener("popstate", () => location.pathname === "/offline" || location.reload());
}

/** Loads all that the board will need while there is still a connection. @returns {Promise<Document>} */
async function prepare() {
  const version = new URL(import.meta.url).pathname.split("/")[2];
  const [response] = await Promise.all([
    fetch(`/offline?language=${root.lang}&version=${version}`),
    ...["keys", "sound", "fullscreen"].map(need),
  ]);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  useTemplate(page);
  document.head.append(page.querySelector('link[href$="/offline.css"]').cloneNode());
  if (gamePage()) find("#tools").after(blank.querySelector("#outbox").cloneNode(true));
  report();
  pointToRound();
  offer();
  return page;
}

function follow() {
  notePlayer({ visited: true });
  remember();
  pointToRound();
  prepared ??= prepare().catch(() => {
    prepared = null; // until the next update
  });
}

/** How many games the server had taken when this page was drawn, as far as it knows. */
let known = taken().length;

/** Shows the games that have just been counted. */
function catchUp() {
  const more = taken().length > known;
  known = taken().length;
  if (more && gamePage()) sync();
  else if (more && !find("#offline") && ["/history", "/stats"].includes(location.pathname)) location.reload();
}

/** An empty head-to-head record means that the stats were reset, and with them the score. */
function followReset() {
  const record = [...document.querySelectorAll('[data-stat^="local-"]')];
  const empty = record.length > 0 && record.every((count) => count.textContent === "0");
  if (empty && player().score && waiting().length === 0) notePlayer({ score: null });
}

if (find("#offline")) {
  useTemplate(document);
  start(false);
} else {
  onEveryUpdate(followReset);
  checkRound();
  if (find(".under")) onEveryUpdate(() => find("#offline") || follow());
  on("htmx:finally:request", offer);
}
onOutbox(report);
onOutbox(pointToRound);
onOutbox(catchUp);
on("click", ({ target }) => {
  if (target.closest("#go-offline")) open();
  if (!target.closest("#dismiss-outbox")) return;
  aimedColumn()?.focus({ preventScroll: true });
  dismiss();
});
send();
