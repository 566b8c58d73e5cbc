// What a tap means. A double tap is one tap, whatever has moved under the finger meanwhile, and even on the next page.
import { cancel, note, on, onUpdate, root } from "./page.js";

/** From the lift of the first half to the start of the second. */
const doubleMs = 400;
/** The banner goes when its button has worked, and an impatient player would hit the link beneath it. */
const afterBannerMs = 1200;
/** Less than a column's width on the smallest phone, so that quick play across the board goes through. */
const nearPixels = 32;
const controls = "a, button, label, summary, [data-press], [data-opens]";

/** The last tap that counted. @type {{at: number, ms: number, x: number, y: number, name: string} | null} */
let last = note("tap");
let lifted = 0;
let doubled = false;

/** In a field, a double click selects a word. @param {Element} target @returns {HTMLElement | null} */
const controlOf = (target) => (target.matches(":read-write") ? null : target.closest(controls));

/** @param {HTMLElement | null} control @returns {string | undefined} what it, or the group in which every tap counts, is known by after an update */
const nameOf = (control) => control?.closest("[data-repeat]")?.id || control?.id || control?.href;

/** @param {Event} event @returns {number} its time, on a clock that pages share */
const timeOf = (event) => Date.now() - performance.now() + event.timeStamp;

/** @returns {boolean} the tap under way is a second half */
export const isDoubled = () => doubled;

on(
  "pointerdown",
  (event) => {
    const control = controlOf(event.target);
    const same = Boolean(last?.name) && last.name === nameOf(control);
    const near = Math.hypot(event.clientX - last?.x, event.clientY - last?.y) < nearPixels;
    const soon = Math.abs(timeOf(event) - last?.at) < last?.ms;
    doubled = soon && (same ? !control.closest("[data-repeat]") : near);
  },
  true,
);
on(
  "pointerup",
  (event) => {
    lifted = timeOf(event);
  },
  true,
);
on("pointercancel", () => {
  doubled = false;
});
// It would move the focus, or select a word.
on("mousedown", (event) => doubled && event.preventDefault());
addEventListener(
  "click",
  (event) => {
    const control = controlOf(event.target);
    if (event.detail === 0) return; // from a key or a script
    if (doubled) cancel(event);
    else if (control) {
      const ms = control.closest("#trouble") ? afterBannerMs : doubleMs;
      last = note("tap", { at: lifted, ms, x: event.clientX, y: event.clientY, name: nameOf(control) });
    }
    doubled = false;
  },
  true,
);
root.classList.add("ready");

// A <details data-sheet> lies over the page, so it closes when the player turns to anything else.

/** The tap under way is on the board, and only closes a sheet. */
let dismissing = false;

/** @param {Element} [target] @returns {HTMLDetailsElement[]} the open sheets that do not hold it */
const outside = (target) => [...document.querySelectorAll("[data-sheet][open]")].filter((s) => !s.contains(target));

/** @param {HTMLDetailsElement} sheet */
function close(sheet) {
  if (sheet.contains(document.activeElement)) sheet.querySelector("summary").focus({ preventScroll: true });
  sheet.open = false;
}

on("pointerdown", ({ target }) => {
  dismissing = Boolean(target.closest(".columns")) && outside(target).length > 0;
});
// Safari sends no click for a tap on plain text.
on("pointerup", ({ target }) => target.closest("a, button, label, summary") || outside(target).forEach(close));
on(
  "click",
  (event) => {
    if (dismissing && event.detail > 0) cancel(event);
    dismissing = false;
    outside(event.target).forEach(close);
  },
  true,
);
/** The invitation is a place in the chooser, and no choice, so the sheet does not open there again. @param {Element} [sheet] */
function leaveAside(sheet) {
  const aside = sheet?.querySelector("[data-aside]:checked");
  if (aside) sheet.querySelector(`[name="${aside.name}"][checked]`).checked = true;
}

// A data-opens element is another way into a sheet, and a data-checks one also stands for a radio button.
on("click", (event) => {
  const { target } = event;
  const named = (name) => document.getElementById(target.closest(`[data-${name}]`)?.dataset[name]);
  const [sheet, radio] = [named("opens"), named("checks")];
  if (target.matches(".popup, [data-close]")) close(target.closest("[data-sheet]"));
  leaveAside(sheet ?? target.closest("summary")?.parentElement);
  if (sheet) {
    event.preventDefault();
    sheet.open = true;
    (radio ?? sheet.firstElementChild).focus({ preventScroll: true });
  }
  if (sheet || target.matches("input")) radio?.click();
});
on("keyup", ({ key, target }) => key === "Tab" && outside(target).forEach(close));
on(
  "keydown",
  (event) => {
    const innermost = event.key === "Escape" && outside(null).pop();
    if (!innermost) return;
    cancel(event);
    close(innermost);
  },
  true,
);
on("htmx:before:swap", ({ detail: { ctx } }) => {
  const button = ctx.sent?.own ? null : ctx.sent?.button;
  if (button && !button.matches("[data-stay]")) ctx.sent.sheet = button.closest("[data-sheet]");
});
onUpdate((request) => request?.sheet && !request.sheet.querySelector("[aria-invalid]") && close(request.sheet));
