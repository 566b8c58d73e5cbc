// A <details data-sheet> lies over the page, so it closes when the player turns to anything else.
import { columnOf } from "./board.js";
import { cancel, on, onUpdate } from "./page.js";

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
  dismissing = Boolean(columnOf(target)) && outside(target).length > 0;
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
