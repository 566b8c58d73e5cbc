// The full-screen layout. It is a step in the browser's history, so that Back leaves it.
import { find, on, root } from "./page.js";

let scrolled = 0;
/** @type {HTMLElement | undefined} */
let opener;

/** @returns {boolean} */
const isFull = () => root.classList.contains("full");

/** A button in a closed sheet cannot take the focus. @param {HTMLElement | null} button */
function focus(button) {
  (button?.closest("details:not([open])")?.querySelector("summary") ?? button)?.focus({ preventScroll: true });
}

/** @param {string} value @returns {HTMLElement | null} */
const screenButton = (value) => find(`[name="screen"][value="${value}"]`);

function open() {
  scrolled = scrollY;
  opener = document.activeElement;
  opener.closest("[data-sheet]")?.removeAttribute("open");
  root.classList.add("full");
  scrollTo(0, 0);
  focus(screenButton("page"));
}

async function close() {
  root.classList.remove("full");
  if (document.fullscreenElement) await document.exitFullscreen();
  focus(opener?.isConnected && opener !== document.body ? opener : screenButton("full"));
  requestAnimationFrame(() => scrollTo(0, scrolled));
}

/** Escape can reach the page both as a key and as the end of the browser's full screen. */
function leave() {
  if (!isFull()) return;
  close();
  if (history.state?.full) history.back();
}

export function toggle() {
  if (isFull()) return leave();
  history.pushState({ full: true }, "");
  open();
}

/** Shows the layout of the history's current step. */
export function follow() {
  if (Boolean(history.state?.full) !== isFull() && screenButton("page")) (isFull() ? close : open)();
}

on("keydown", ({ key }) => key === "Escape" && leave());
on("fullscreenchange", () => document.fullscreenElement || leave());
