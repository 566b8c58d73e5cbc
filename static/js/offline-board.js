// The offline board: what its buttons do. It is shown through the same update as a server's answer,
// so the other modules give it the preview, the keys, speech and sound.
import { say } from "./messages.js";
import * as drawing from "./offline-drawing.js";
import { checkRound, onOutbox, post, send, waiting } from "./offline-outbox.js";
import { allKept, inPlay, notePlayer, player, read, unfinished, write } from "./offline-store.js";
import { available, find, on, stage } from "./page.js";

/** @typedef {import("./offline-store.js").Round} Round */
/** @typedef {{said?: string, notice?: string, falls?: boolean}} News a notice is shown as well as spoken */

const { landing, palette, positionOf, seats, sentences, word } = drawing;
const probeMs = 5000;
/** A longer wait between two actions means that nobody was there. */
const maxGapMs = 60000;
/** A match can be gone back to, which the board's own address would lose. */
const backAddress = location.pathname.startsWith("/m/") ? location.pathname : "/";

/** Not known until the first probe. @type {boolean | undefined} */
let reachable;
let message = "";
/** The page has become the offline board's own, so a reload comes back to it. */
let placed = false;
let warned = false;

/** @returns {Round} */
function current() {
  const round = read("round");
  return /^[1-7]*$/.test(round?.moves) ? round : { moves: "" };
}

/**
 * The board opens at its unfinished round, or else at the round for two that the game's page last showed.
 * Failing both, only a page that is loaded shows what was last played here.
 * @param {boolean} inPlace
 */
function chooseRound(inPlace) {
  const saved = read("saved");
  if (!inPlay() && (saved || inPlace || !current().acted)) write("round", saved);
}

/** @returns {number[]} */
function score() {
  const { score, played } = player();
  return score && Date.now() - played < drawing.blank.dataset.sittingMs ? score : [0, 0, 0];
}

/** What changes without an action of the players. @param {ParentNode} form */
function drawStatus(form) {
  const holds = { reachable, kept: allKept(), unkept: !allKept() };
  for (const element of form.querySelectorAll("[data-if]")) element.hidden = !holds[element.dataset.if];
  const connection = reachable === undefined ? "" : word(reachable ? "reachable" : "unreachable");
  form.querySelector("#message").textContent = message || connection;
  form.querySelector("#message").dataset.reachable = reachable;
  drawing.drawScore(form, score(), palette(player().colours));
}

/** @param {HTMLElement} form @param {Round} round @param {string} result */
function drawControls(form, round, result) {
  const get = (id) => form.querySelector(`#${id}`);
  const sound = player().sound === "true";
  get("undo").setAttribute("aria-disabled", round.moves.length <= Number(round.start ?? 0));
  get("again").hidden = !result;
  get("practice").hidden = !round.practice;
  get("take").hidden = !inPlay() || !unfinished(read("saved"));
  get("back").href = backAddress;
  get("sound").setAttribute("aria-pressed", sound);
  if (sound) get("sound").firstElementChild.replaceWith(drawing.part("svg.icon:not(a *)"));
  get("outbox").replaceWith(find("#outbox").cloneNode(true));
}

/** @param {News} [news] */
function draw({ said, notice, falls } = {}) {
  const round = current();
  const { colours: opening, theme = "system", sound = "false", shortcuts = "true" } = player();
  const [form, position, colours] = [drawing.blank.cloneNode(true), positionOf(round.moves), palette(opening)];
  const { moves, first = "" } = round;
  const { result } = position;
  drawing.drawDiscs(form, position, colours, falls);
  drawing.drawColumns(form, moves, !result && colours[moves.length % 2]);
  drawControls(form, round, result);
  const headline = drawing.drawTurn(form, position, colours);
  const winner = colours[seats.indexOf(first)];
  const stays = first && first !== result && word(winner ? `${winner}-stays` : "stays-draw");
  const warning = !warned && !allKept() && find("#unkept").textContent;
  warned = !allKept();
  message = notice || stays;
  drawStatus(form);
  Object.assign(form.querySelector("#game").dataset, placed && { url: "/offline" }, {
    moves,
    state: { "": "playing", draw: "drawn" }[result] ?? "won",
    firstResult: first,
    practice: Boolean(round.practice),
    say: sentences(notice, said, (notice || said) && headline, said && result && stays, warning),
    cue: falls && result ? (result === "draw" ? "draw" : "win") : "",
    theme,
    sound,
    shortcuts,
  });
  return htmx.swap({
    text: form.outerHTML,
    target: find("#offline"),
    swap: "outerMorph",
    sourceElement: document.body,
  });
}

/** @param {Round} round */
function keep(round) {
  write("round", { ...round, acted: Date.now() });
  write("saved", null);
}

/** @param {Round} round @param {string} moves @returns {Round} */
function moved(round, moves) {
  const gap = round.moves && !round.over && round.acted ? Date.now() - round.acted : 0;
  const active = (round.active ?? 0) + Math.min(Math.max(gap, 0), maxGapMs);
  const id = round.id ?? Math.ceil(Math.random() * Number.MAX_SAFE_INTEGER);
  return { ...round, id, moves, active, over: Boolean(positionOf(moves).result) };
}

/** @param {Round} round it has just reached its first result */
function count({ id, moves, first, active, practice = false, owner, attempt = "", revision = "", start = "" }) {
  const fields = { id, moves, active, practice, attempt, revision, start };
  post({ ...fields, owner: (attempt ? owner : player().owner) ?? "" }, start ? "" : first);
}

/** @param {Round} round @param {string} column @returns {News} */
function drop(round, column) {
  const row = landing(round.moves, column);
  if (round.over || !row) return { notice: word(round.over ? "game-over" : "column-full") };
  const next = moved(round, round.moves + column);
  notePlayer({ score: score(), played: Date.now() });
  if (next.over && !next.first) {
    next.first = positionOf(next.moves).result;
    count(next);
  }
  keep(next);
  return { said: word(`${palette(player().colours)[round.moves.length % 2]}-drops`, column, row), falls: true };
}

/** @param {Round} round @param {string} news @returns {News} */
function replace(round, news) {
  keep(round);
  scrollTo(0, 0);
  return { said: word(news) };
}

/** By the id of its button. @type {Record<string, (round: Round) => News>} */
const actions = {
  undo(round) {
    keep({ ...moved(round, round.moves.slice(0, -1)), practice: true });
    return { said: word("undone") };
  },
  again: () => replace({ moves: "" }, "started"),
  "new-round": () => replace({ moves: "" }, "started"),
  take: (round) => replace(read("saved") ?? round, "resumed"),
  sound() {
    const sound = player().sound !== "true";
    notePlayer({ sound: String(sound) });
    return { said: word(sound ? "sound-on" : "sound-off") };
  },
};

/** @param {SubmitEvent} event */
function onSubmit(event) {
  const button = event.submitter;
  const action = button?.name === "column" ? drop : available(button) && actions[button?.id];
  event.preventDefault();
  if (!action) return;
  const round = current();
  placed = true;
  draw(round.moves === stage().dataset.moves ? action(round, button.value) : { notice: word("stale") });
}

/** @param {boolean} now */
function setReachable(now) {
  if (now === reachable) return;
  if (reachable !== undefined) say(word(now ? "reachable" : "unreachable"));
  reachable = now;
  drawStatus(document);
  if (!now) return;
  send();
  checkRound();
}

async function probe() {
  if (document.hidden) return;
  const answer = fetch("/healthz", { signal: AbortSignal.timeout(probeMs) }).then((response) => response.text());
  setReachable((await answer.catch(() => "")).trim() === "ok");
}

/** @param {boolean} inPlace the board has taken the place of a page that lost its connection @returns {Promise<void>} */
export function start(inPlace) {
  placed = inPlace;
  if (inPlace) reachable = false;
  chooseRound(inPlace);
  notePlayer({}); // which finds out whether anything can be kept
  on("submit", onSubmit);
  on("visibilitychange", probe);
  for (const change of ["online", "offline"]) addEventListener(change, probe);
  addEventListener("storage", ({ key }) => key?.includes("game.") || draw());
  onOutbox(() => drawStatus(document));
  onOutbox(() => reachable && waiting().length > 0 && probe());
  setInterval(probe, probeMs);
  probe();
  return draw(inPlace ? { said: word("sentence", word("name")) } : {});
}
