// The board under the hand: the aim marker, the touch preview, and discs that fall before the server answers.
import { find, on, onEveryUpdate, root } from "./page.js";
import { isDoubled } from "./taps.js";

let aimed = 4;

/** @param {number} number @returns {HTMLButtonElement | null} */
export const column = (number) => find(`.columns button[value="${number}"]`);

/** @returns {HTMLButtonElement | null} */
export const aimedColumn = () => column(aimed);

/** @param {EventTarget | null} target @returns {HTMLButtonElement | null | undefined} */
export const columnOf = (target) => target?.closest?.(".columns button");

/** Moves the marker, if there is such a column. @param {number} number */
export function aim(number) {
  if (!column(number)) return;
  aimedColumn()?.removeAttribute("data-aim");
  aimed = number;
  aimedColumn().dataset.aim = "";
}

/**
 * Lets a disc fall where the column's button says that it will. It has the id that the
 * server will give it, so an answer that agrees leaves it falling, and any other removes it.
 * @param {HTMLButtonElement} button
 * @returns {HTMLElement | undefined}
 */
export function anticipate(button) {
  const { row, disc: colour } = button.dataset;
  if (!row) return;
  const disc = document.createElement("i");
  disc.id = colour + button.value + row;
  disc.className = `disc ${colour}`;
  disc.dataset.fall = "1";
  find(`#cell${button.value}${row}`)?.prepend(disc);
  return disc;
}

/** @returns {Animation[]} */
const falls = () => document.getAnimations().filter(({ animationName }) => animationName === "fall");

/** Resolves when no disc is in the air. @returns {Promise<unknown>} */
export const landed = () => Promise.allSettled(falls().map((fall) => fall.finished));

for (const type of ["pointermove", "pointerdown", "focusin"]) {
  on(type, ({ target }) => aim(Number(columnOf(target)?.value)));
}
on("animationend", ({ target }) => {
  if (target.getAnimations().length === 0) target.removeAttribute("data-fall");
});
onEveryUpdate(() => aim(aimed));

// The touch preview: it shows under the finger and follows it sideways. Lifting drops the disc.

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
