// The board under the hand: the aim marker, and discs that fall before the server answers.
import { find, onEveryUpdate } from "./page.js";

const doubleClickMs = 500;

let aimed = 4;
let lastClick = { column: "", at: -doubleClickMs };

/** @param {number} number @returns {HTMLButtonElement | null} */
export const column = (number) => find(`#c${number}`);

/** @returns {HTMLButtonElement | null} */
export const aimedColumn = () => column(aimed);

/** @param {EventTarget | null} target @returns {HTMLButtonElement | null | undefined} */
export const columnOf = (target) => target?.closest?.(".columns button");

/** Moves the marker, if there is such a column. @param {number} number */
export function aim(number) {
  if (!column(number)) return;
  aimedColumn().removeAttribute("data-aim");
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
  find(`#cell${button.value}${row}`).prepend(disc);
  return disc;
}

/** @returns {Animation[]} */
const falls = () => document.getAnimations().filter(({ animationName }) => animationName === "fall");

/** Resolves when no disc is in the air. @returns {Promise<unknown>} */
export const landed = () => Promise.allSettled(falls().map((fall) => fall.finished));

/** On a fast network the second half of a double click would be a legal move. @param {MouseEvent} event */
function ignoreDoubleClick(event) {
  const button = columnOf(event.target);
  if (!button || event.detail === 0) return;
  if (button.value === lastClick.column && event.timeStamp - lastClick.at < doubleClickMs) event.preventDefault();
  else lastClick = { column: button.value, at: event.timeStamp };
}

for (const type of ["pointermove", "pointerdown", "focusin"]) {
  document.addEventListener(type, ({ target }) => aim(Number(columnOf(target)?.value)));
}
document.addEventListener("click", ignoreDoubleClick);
document.addEventListener("animationend", ({ target }) => {
  if (target.getAnimations().length === 0) target.removeAttribute("data-fall");
});
onEveryUpdate(() => aim(aimed));
