// The full-screen layout. It is a step in the browser's history, so that Back leaves it.
import { find } from "./page.js";

const root = document.documentElement;

let scrolled = 0;
let focused = "";

/** @returns {boolean} */
const isFull = () => root.classList.contains("full");

function open() {
  scrolled = scrollY;
  focused = document.activeElement.id;
  root.classList.add("full");
  scrollTo(0, 0);
  find("#leave-full").focus({ preventScroll: true });
}

async function close() {
  root.classList.remove("full");
  if (document.fullscreenElement) await document.exitFullscreen();
  (document.getElementById(focused) ?? find("#enter-full")).focus({ preventScroll: true });
  requestAnimationFrame(() => scrollTo(0, scrolled));
}

/** Escape can reach the page both as a key and as the end of the browser's full screen. */
function leave() {
  if (!isFull()) return;
  close();
  if (history.state?.full) history.back();
}

/** @param {MouseEvent} event */
function toggle(event) {
  const button = event.target.closest("#enter-full, #leave-full");
  if (!button) return;
  event.preventDefault();
  if (isFull()) return leave();
  history.pushState({ full: true }, "");
  open();
  root.requestFullscreen?.().catch(() => {}); // where it is refused, the layout alone will do
}

if (find("#enter-full")) {
  if (history.state?.full) open();
  document.addEventListener("click", toggle);
  document.addEventListener("keydown", ({ key }) => key === "Escape" && leave());
  document.addEventListener("fullscreenchange", () => document.fullscreenElement || leave());
  addEventListener("popstate", () => {
    if (Boolean(history.state?.full) !== isFull()) (isFull() ? close : open)();
  });
}
