// Keyboard shortcuts. A button names its own key in data-key.
import { aim, aimedColumn, column, columnOf } from "./board.js";
import { available, find, press, stage } from "./page.js";
import { afterPlayer, isOwn } from "./requests.js";

const steps = { ArrowLeft: -1, ArrowRight: 1 };
const dropKeys = ["ArrowDown", "Enter", " "];

let justRedid = false;

/** @param {string} key @returns {HTMLButtonElement | null} */
const buttonFor = (key) => find(`[data-key="${CSS.escape(key)}"]`);

/**
 * R also stands for Play again, but one too many at the end of a row of redos must not throw the game away.
 * @param {string} letter
 * @returns {HTMLButtonElement | null}
 */
function meantBy(letter) {
  const button = buttonFor(letter);
  const spent = button?.id === "redo" && !available(button) && !justRedid;
  return spent && !find("#again").hidden ? find("#again") : button;
}

/** With the board scrolled away, these keys go back to scrolling. @returns {boolean} */
function boardInView() {
  const box = aimedColumn()?.getBoundingClientRect();
  return box?.bottom > 0 && box.top < innerHeight;
}

/** @param {KeyboardEvent} event @returns {(() => void) | undefined} */
function steering({ key, target, repeat }) {
  const onControl = !columnOf(target) && target.matches("a, button, summary");
  if (target.matches("input") || (onControl && !key.startsWith("Arrow"))) return;
  if (buttonFor(key)) return () => (repeat && find(".htmx-request")) || press(buttonFor(key));
  if (!boardInView()) return;
  if (dropKeys.includes(key)) return () => press(aimedColumn());
  return () => {
    aim(Number(aimedColumn().value) + steps[key]);
    aimedColumn().focus({ preventScroll: true });
  };
}

/** @param {KeyboardEvent} event @returns {(() => void) | undefined} */
function shortcut({ key, shiftKey, target }) {
  if (stage()?.dataset.shortcuts !== "true") return;
  if (/^[1-7]$/.test(key) && column(Number(key))) {
    return () => {
      aim(Number(key));
      if (columnOf(target)) aimedColumn().focus({ preventScroll: true });
      press(aimedColumn());
    };
  }
  const letter = shiftKey ? key.toUpperCase() : key.toLowerCase();
  if (buttonFor(letter)) return () => afterPlayer(() => press(meantBy(letter)));
}

/** @param {KeyboardEvent} event */
function obey(event) {
  if (event.ctrlKey || event.altKey || event.metaKey || event.target.matches('input:not([type="radio"])')) return;
  const repeatable = event.key in steps;
  const action = repeatable || dropKeys.includes(event.key) ? steering(event) : shortcut(event);
  if (!action) return;
  event.preventDefault();
  if (repeatable || !event.repeat) action();
}

document.addEventListener("keydown", obey);
// Firefox would click a focused column again when Space is released.
document.addEventListener("keyup", (event) => {
  if (event.key === " " && columnOf(event.target)) event.preventDefault();
});
document.addEventListener("htmx:before:request", ({ detail: { ctx } }) => {
  const button = ctx.request.submitter;
  if (!isOwn(button)) justRedid = button?.id === "redo";
});
