// The board under the hand: the aim marker, and discs that fall before the server answers.
import { find, on, onEveryUpdate } from "./page.js";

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
