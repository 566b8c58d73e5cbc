// Keyboard shortcuts. A button names its own key in data-key.
import { aim, aimedColumn, column, columnOf } from "./board.js";
import { available, find, on, onUpdate, press, stage } from "./page.js";
import { busy, inTurn } from "./requests.js";

const steps = { ArrowLeft: -1, ArrowRight: 1 };
const dropKeys = ["ArrowDown", "Enter", " "];
const fields = 'input:not([type="radio"], [type="checkbox"]), textarea, select';

/** A key that comes again within this time is part of a row of presses. */
const rowMs = 1500;

/** The key of the button that the player pressed last, and when its row of presses ends. */
let last = { key: "", until: 0 };

/** @param {string} [key] */
function noteKey(key) {
  last = { key, until: performance.now() + rowMs };
}

/** @param {string} key @param {string} [kind] @returns {HTMLElement | null} */
const buttonFor = (key, kind = "key") => find(`[data-${kind}="${CSS.escape(key)}"]`);

/**
 * R also stands for Play again, but one too many at the end of a row of redos must not throw the game away.
 * @param {string} letter
 * @returns {HTMLElement | null}
 */
function meantBy(letter) {
  const [button, spare] = [buttonFor(letter), buttonFor(letter, "spare-key")];
  if (!spare || spare.hidden || (button && available(button))) return button;
  if (last.key !== letter || performance.now() > last.until) return spare;
  noteKey(letter);
  return button;
}

/**
 * An Arabic, Persian or full-width digit counts as its value, wherever its key is.
 * The digit row counts whatever it types, as on AZERTY. A letter counts by its place if it is not a Latin one.
 * @param {KeyboardEvent} event
 * @returns {string}
 */
function nameOf({ key, code, shiftKey }) {
  if (/^[٠-٩۰-۹０-９]$/.test(key)) return String(key.charCodeAt(0) % 16);
  const [, row, place] = /^(Digit|Key)(.)$/.exec(code) ?? [];
  const byPlace = row === "Digit" ? !shiftKey && !/\d/.test(key) : row && /[^ -~]|Process/.test(key);
  const name = byPlace ? place : key;
  return shiftKey ? name.toUpperCase() : name.toLowerCase();
}

/** @returns {boolean} */
function wholeBoardInView() {
  const box = aimedColumn()?.closest(".board").querySelector(".grid").getBoundingClientRect();
  return box?.top > -1 && box.bottom < innerHeight + 1;
}

/**
 * Arrows, Enter and Space scroll as usual unless the whole board is in view.
 * @param {KeyboardEvent} event
 * @param {boolean} pointed
 * @returns {(() => void) | undefined}
 */
function steering({ key, target, repeat }, pointed) {
  const arrow = key.startsWith("Arrow");
  const onColumn = columnOf(target);
  if (target.matches("input") || (!arrow && !onColumn && target.matches("a, button, summary"))) return;
  if (buttonFor(key)) return () => (repeat && busy()) || press(buttonFor(key));
  if (!wholeBoardInView()) {
    if (onColumn && pointed) target.blur(); // or Space would press the column that was clicked last
    if (arrow || !onColumn || pointed) return;
  }
  if (dropKeys.includes(key)) return () => press(aimedColumn());
  return () => {
    aim(Number(aimedColumn().value) + steps[key]);
    aimedColumn().focus({ preventScroll: true });
  };
}

/** @param {KeyboardEvent} event @returns {(() => void) | undefined} */
function shortcut(event) {
  if (stage()?.dataset.shortcuts !== "true") return;
  const name = nameOf(event);
  if (/^\d$/.test(name) && column(Number(name))) {
    return () => {
      aim(Number(name));
      if (columnOf(event.target)) aimedColumn().focus({ preventScroll: true });
      press(aimedColumn());
    };
  }
  if (name.length === 1 && (buttonFor(name) || buttonFor(name, "spare-key")))
    return () => inTurn(() => press(meantBy(name)));
}

/** @param {KeyboardEvent} event @param {boolean} pointed the focus is where a click or a tap left it */
export function obey(event, pointed) {
  const { key, repeat, target } = event;
  if (event.ctrlKey || event.altKey || event.metaKey || target.matches(fields)) return;
  const action = key in steps || dropKeys.includes(key) ? steering(event, pointed) : shortcut(event);
  // A held Enter would press a button again and again, or whichever takes its place.
  if (action || (repeat && key === "Enter" && !target.matches("[data-repeat]"))) event.preventDefault();
  if (key in steps || !repeat) action?.();
}

// Firefox would click a focused column again when Space is released.
on("keyup", (event) => event.key === " " && columnOf(event.target) && event.preventDefault());
onUpdate((request) => {
  if (request && !request.own) noteKey(request.button?.dataset.key);
});
