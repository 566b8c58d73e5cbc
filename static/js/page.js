// What every module needs to find on the page, and to know of its requests and updates.

/**
 * @typedef {object} Request
 * @property {boolean} own the page made it, and not the player
 * @property {HTMLButtonElement} [button]
 * @property {boolean} pauses it came from a data-pause button
 * @property {boolean} pushes its answer is a new step in the history
 * @property {string} position what the page showed when it was sent
 * @property {HTMLElement} [disc] it fell before the answer came
 * @property {object} message its address, method, headers and body
 * @property {{swap: string, select?: string}} swapping how its answer is shown
 */

export const root = document.documentElement;

/** @param {string} selector @returns {HTMLElement | null} */
export const find = (selector) => document.querySelector(selector);

/** The part of the page that the server replaces. @returns {HTMLElement | null} */
export const stage = () => find("#game, #view");

/** @param {string} type @param {(event: Event) => void} listener @param {boolean} [first] before the target's own */
export const on = (type, listener, first) => document.addEventListener(type, listener, first);

/** Runs after each update from the server. One from a stream has no request. @param {(request?: Request) => void} listener */
export function onUpdate(listener) {
  on("htmx:after:swap", ({ detail: { ctx } }) => ctx.swap !== "none" && listener(ctx.sent));
}

/** Runs now, and again after each update from the server. @param {(request?: Request) => void} listener */
export function onEveryUpdate(listener) {
  listener();
  onUpdate(listener);
}

/** Submits a button's form as a click would, even if it is hidden, or follows a link. @param {HTMLElement | null} control */
export function press(control) {
  if (control?.type === "submit") control.form.requestSubmit(control);
  else control?.click();
}

/** @param {Element | null} control @returns {boolean} */
export const available = (control) => control?.getAttribute("aria-disabled") !== "true";

/** Stops an event before it has any effect. @param {Event} event */
export function cancel(event) {
  event.preventDefault();
  event.stopPropagation();
}

/**
 * Keeps a value for this tab's next page, or reads it. A browser that blocks cookies refuses both.
 * @param {string} name
 * @param {unknown} [value]
 * @returns {unknown}
 */
export function note(name, value) {
  try {
    if (value !== undefined) sessionStorage.setItem(name, JSON.stringify(value));
    return JSON.parse(sessionStorage.getItem(name));
  } catch {
    return value;
  }
}
