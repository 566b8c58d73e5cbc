// What every module needs to find on the page, and to know of its updates.

/** @param {string} selector @returns {HTMLElement | null} */
export const find = (selector) => document.querySelector(selector);

/** The part of the page that the server replaces. @returns {HTMLElement | null} */
export const stage = () => find("#game, #view");

/** Runs after each update from the server. @param {(request?: {own: boolean, button: Element | null}) => void} listener */
export function onUpdate(listener) {
  document.addEventListener("htmx:after:swap", ({ detail: { ctx } }) => ctx.swap !== "none" && listener(ctx.sent));
}

/** Runs now, and again after each update from the server. @param {() => void} listener */
export function onEveryUpdate(listener) {
  listener();
  onUpdate(listener);
}

/** Submits a button's form as a click would, even if it is hidden. @param {HTMLButtonElement | null} button */
export function press(button) {
  button?.form.requestSubmit(button);
}

/** @param {Element | null} control @returns {boolean} */
export const available = (control) => control?.getAttribute("aria-disabled") !== "true";
