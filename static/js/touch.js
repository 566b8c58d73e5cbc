// The touch preview: it shows under the finger and follows it sideways. Lifting drops the disc.
import { aim, columnOf } from "./board.js";
import { on, root } from "./page.js";
import { isDoubled } from "./taps.js";

/** A touch so soon after the page has moved may be there to stop it, which only the browser knows. */
const scrollingMs = 100;

let holding = false;
/** The touch that has just ended was a hold. */
let lifted = false;
let scrolled = -scrollingMs;

/** A touch keeps its first target, so it is its place that counts. @param {PointerEvent} event @returns {HTMLElement | undefined} */
function follow({ clientX, clientY }) {
  const button = holding && columnOf(document.elementFromPoint(clientX, clientY));
  root.classList.toggle("touching", Boolean(button) && !isDoubled());
  if (button) aim(Number(button.value));
  return button;
}

/** @param {PointerEvent} event */
function release(event) {
  holding = false;
  follow(event);
}

on("pointerdown", (event) => {
  const { pointerType, isPrimary, target, timeStamp } = event;
  lifted = false;
  // A second finger ends the hold.
  holding = pointerType === "touch" && isPrimary && Boolean(columnOf(target));
  holding &&= Math.abs(timeStamp - scrolled) > scrollingMs;
  follow(event);
});
on("pointermove", follow);
on("pointercancel", release);
on("pointerup", (event) => {
  const { clientX, clientY } = event;
  const button = follow(event);
  lifted = holding;
  release(event);
  if (button)
    button.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1, clientX, clientY }));
});
// The browser's own click comes only after a short touch, and would be a second one.
on("touchend", (event) => lifted && event.cancelable && event.preventDefault());
on("contextmenu", (event) => holding && event.preventDefault());
on("scroll", ({ timeStamp }) => {
  scrolled = timeStamp;
});
