// One rule for all requests. Each carries what the page showed, so the player's wait for one another.
// The page's own (a reply, a sign of life, more of the coach's work) give way instead: htmx aborts them,
// which ends their search. A request that fails is kept, and it is exactly that which is sent again.
import { anticipate, columnOf, landed } from "./board.js";
import { banner, showBanner } from "./messages.js";
import { available, cancel, find, on, onUpdate, press, stage } from "./page.js";

/** @typedef {import("./page.js").Request} Request */

const slowMs = 2000;
const retryMs = 5000;

/** The request in flight. @type {Request | null} */
let current = null;
/**
 * The request that the banner offers to send again, with the server's words if it gave any.
 * @type {Request & {told?: string, lost: boolean, heardSince: boolean} | null}
 */
let failed = null;
let slow = false;
let dismissed = false;
let pressingOwn = false;
let slowTimer;
let cancelOwn = () => {};

/** What waits for the player's request: a failure discards presses, and keeps choices until it is mended. */
const waiting = { tasks: [], presses: [], choices: [] };

/** @returns {boolean} a request of the player's is in flight */
export const busy = () => Boolean(current && !current.own);

/** @param {"tasks" | "presses" | "choices"} kind @returns {(action: () => void) => void} */
const deferring = (kind) => (action) => (busy() ? waiting[kind].push(action) : action());

/** Runs an action once the player's request is answered, or has failed. */
export const afterPlayer = deferring("tasks");

/** Runs the player's next action once the one before it is answered, and never if that fails. */
export const inTurn = deferring("presses");

/** Presses a button on the page's own behalf. @param {string} selector */
export function pressOwn(selector) {
  afterPlayer(() => {
    pressingOwn = true;
    press(find(selector));
    pressingOwn = false;
  });
}

/** Brings the page up to date. */
export const sync = () => pressOwn("[data-sync]");

/** @returns {boolean} the latest request got no answer, or only a proxy's */
export const unreachable = () => Boolean(failed?.lost && !failed.heardSince);

/** Gives up every request, for a page that goes on without the server. */
export function abandon() {
  cancelOwn();
  clearTimeout(slowTimer);
  failed = current = null;
  slow = false;
  report();
}

/** Shows the view at an address. @param {string} address */
export function load(address) {
  htmx.ajax("GET", address, { source: banner, target: stage(), select: "#view", swap: "outerMorph" });
}

/** @param {Request} request */
function resend(request) {
  htmx.ajax("GET", request.message.action, { source: banner, target: stage(), ...request.swapping, again: request });
}

/** Sends a drop that got no answer again. @param {boolean} reconnected so one that is still on its way may be lost too */
export function resendDrop(reconnected) {
  const request = busy() ? reconnected && current : failed?.lost && failed;
  if (request && columnOf(request.button)) resend(request);
}

/** @returns {string} what an action that is chosen now would be chosen for */
const position = () => `${find('[name="seen"]')?.value} ${stage().dataset.version}`;

/** The same control after an update. @param {HTMLElement} control @returns {HTMLElement | null} */
const renewed = (control) => (control.isConnected ? control : document.getElementById(control.id));

/**
 * While a board takes discs, even a full column goes to the server, which says why not. So does any in a game.
 * @param {HTMLButtonElement} column
 * @returns {boolean}
 */
function takes(column) {
  const { state, held } = stage().dataset;
  return state ? state !== "thinking" && !held : available(column) || Boolean(find("[data-row]"));
}

/** A press that waits shows that it does. @param {HTMLButtonElement} button */
function enqueue(button) {
  const action = () => {
    button.removeAttribute("aria-busy");
    press(renewed(button));
  };
  button.setAttribute("aria-busy", "true");
  inTurn(Object.assign(action, { button }));
}

function discardPresses() {
  for (const { button } of waiting.presses.splice(0)) button?.removeAttribute("aria-busy");
}

/** Lets a press through, ignores it, or makes it wait. @param {SubmitEvent} event */
function admit(event) {
  const button = event.submitter;
  if (!event.target.matches("[hx-boost]")) return;
  const drop = columnOf(button);
  if (!busy() && (drop ? takes(drop) : available(button))) return;
  cancel(event);
  if (!busy() || !button) return;
  if (drop) {
    // A disc is never dropped on a board that the player has not seen, unless one hand plays both sides.
    if (!slow && "queue" in stage().dataset) inTurn(() => available(renewed(button)) && press(renewed(button)));
  } else if (!button.matches("[data-auto]")) {
    const pending = button === current.button || waiting.presses.some((action) => action.button === button);
    if (!pending || button.matches("[data-repeat]")) enqueue(button);
  }
}

/** Says what is true now. The page's own request never takes the banner from a failure. */
function report() {
  const waits = slow && !(failed && current.own);
  const column = failed && columnOf(failed.button);
  const kind = failed?.heardSince ? "unanswered" : column ? "unconfirmed" : "unreachable";
  const words = waits ? banner.dataset.waiting : failed && (failed.told || banner.dataset[kind]);
  showBanner((!dismissed && words) || "", waits);
  find("[data-kept]")?.removeAttribute("data-kept");
  if (failed?.position === position()) column?.setAttribute("data-kept", "");
}

/** Makes the page's next request, once the discs have landed. @param {boolean} reachable */
async function scheduleOwn(reachable) {
  let timer;
  let cancelled = false;
  cancelOwn();
  cancelOwn = () => {
    cancelled = true;
    clearTimeout(timer);
  };
  await landed();
  const button = find("[data-auto]");
  if (cancelled || (reachable && !button)) return;
  const next = reachable ? () => press(button) : probe;
  // A game that nobody is looking at waits.
  timer = setTimeout(() => (document.hidden && find("#game")) || next(), reachable ? button.dataset.auto : retryMs);
}

/** Finds out whether the server can be reached again. */
function probe() {
  if (failed?.own) resend(failed);
  else pressOwn(find("[data-sync]") ? "[data-sync]" : "[data-auto]");
}

/** The computer's disc, in an answer that also has the player's. */
const replyMark = 'data-fall="2"';

/**
 * Holds back an answer that has the computer's reply until the player's disc has landed. The request
 * lasts that long, so the result shows no sooner, a drop is ignored, and any other press comes after the reply.
 * @param {typeof fetch} send
 * @returns {typeof fetch}
 */
const afterLanding =
  (send) =>
  async (...message) => {
    const response = await send(...message);
    if (!document.hidden && (await response.clone().text()).includes(replyMark)) await landed();
    return response;
  };

/** The player's disc is down already, so the reply falls at once. @param {CustomEvent} event */
function releaseReply({ detail: { ctx, tasks } }) {
  const disc = ctx.sent?.disc;
  const answer = tasks[0]?.fragment;
  if (!disc?.isConnected || !answer) return;
  answer.querySelector(`[${replyMark}]`)?.setAttribute("data-fall", "1");
}

/** @param {CustomEvent} event */
function begin({ detail: { ctx } }) {
  const { action, method, headers, body, submitter } = ctx.request;
  const request = {
    own: pressingOwn || Boolean(submitter?.matches("[data-auto], [data-sync]")),
    button: submitter,
    pauses: Boolean(submitter?.matches("[data-pause]")),
    pushes: [submitter, ctx.sourceElement].some((element) => element?.matches("[data-push]")),
    message: { action, method, headers, body },
    swapping: { swap: ctx.swap, select: ctx.select },
    ...ctx.again,
    position: position(),
    disc: columnOf(submitter) ? anticipate(submitter) : ctx.again?.disc,
  };
  // A pause must outlive the page. No other does, since aborting it would then not end a search.
  Object.assign(ctx.request, request.message, { keepalive: request.pauses });
  if (request.disc?.isConnected && stage().dataset.rung) {
    ctx.fetch = afterLanding(ctx.fetch);
    stage().dataset.awaiting = "";
  }
  ctx.sent = current = request;
  cancelOwn();
  request.button?.setAttribute("aria-busy", "true");
  dismissed &&= request.own;
  if (request.own && request.button.matches("[data-quiet]")) return;
  // The wait goes on if one request takes over from another.
  slowTimer ??= setTimeout(() => {
    slow = true;
    report();
  }, slowMs);
}

/** @param {CustomEvent} event */
function finish({ detail: { ctx } }) {
  const request = ctx.sent;
  request?.button?.removeAttribute("aria-busy");
  if (request !== current) return; // it gave way to another
  const { status, headers } = ctx.response ?? {};
  const answered = status < 400 && !ctx.status.startsWith("error");
  clearTimeout(slowTimer);
  slowTimer = current = null;
  slow = false;
  if (answered) {
    if (!request.own) failed = null;
    return heard();
  }
  request.disc?.remove();
  delete stage().dataset.awaiting;
  if (!request.own) {
    discardPresses();
    dismissed = false;
  }
  const told = status >= 400 && headers.get("Content-Type")?.startsWith("text/plain") && ctx.text;
  if (!request.own || !failed || failed.own)
    failed = { ...request, told, lost: !(status >= 400 && status < 502), heardSince: false };
  // Asking again by itself will not change a refusal.
  const refused = status >= 400 && status < 500 && status !== 429;
  if (!refused) scheduleOwn(false);
  proceed();
}

/** The server has answered or sent something, so the banner must not say that it cannot be reached. */
function heard() {
  if (failed?.own) failed = null;
  if (failed) failed.heardSince = true;
  dismissed = false;
  if (!current) scheduleOwn(true);
  proceed();
}

/** Goes on with whatever waited, as soon as htmx is free again. */
function proceed() {
  queueMicrotask(() => {
    while (!busy()) {
      const next = waiting.tasks.shift() ?? waiting.presses.shift() ?? (!failed && waiting.choices.shift());
      if (!next) break;
      next();
    }
    // The action has either happened or can no longer happen. Its answer says which.
    if (!current && failed && !failed.own && failed.position !== position()) resend(failed);
    report();
  });
}

on("submit", admit, true);
on("htmx:before:request", begin);
on("htmx:before:swap", releaseReply);
on("htmx:finally:request", finish);
onUpdate((request) => request || heard());
addEventListener("online", () => failed && !current && probe());
on("change", ({ target }) => {
  const group = target.closest("[data-submit]");
  const { checked, value } = target;
  if (!group) return;
  deferring("choices")(() => {
    Object.assign(renewed(target) ?? {}, { checked, value }); // an update may have redrawn the field meanwhile
    press(document.getElementById(group.dataset.submit));
  });
});
on("click", ({ target }) => {
  const pressed = target.closest("[data-press]")?.dataset.press;
  if (pressed) press(document.getElementById(pressed));
  if (target.closest("[data-retry]")) {
    banner.animate({ opacity: [0.3, 1] }, 400); // it may fail again too quickly to see
    discardPresses(); // the button promises one action
    resend(busy() ? current : (failed ?? current));
  }
  if (target.closest("[data-dismiss]")) {
    dismissed = true;
    if (!failed?.own) failed = null;
    proceed();
  }
});

// A form sent before htmx has taken it over would reload the page.
if (stage()) {
  htmx.process(document.body);
  scheduleOwn(true);
}
