// The address holds the player's place. The full-screen layout is a step in the history too, so that Back leaves it.
import { find, on, onEveryUpdate, root, stage } from "./page.js";
import { load } from "./requests.js";

let scrolled = 0;
/** The history's current step is the full-screen layout's. */
let onFullStep = Boolean(history.state?.full);
/** @type {HTMLElement | undefined} */
let opener;

/** @returns {boolean} */
const isFull = () => root.classList.contains("full");

/** @returns {string | undefined} the stage's address, if the browser shows another */
function movedTo() {
  const url = stage()?.dataset.url;
  if (url !== location.pathname + location.search) return url;
}

/** @param {import("./page.js").Request} [request] */
function follow(request) {
  const url = movedTo();
  if (url) history[request?.pushes && !request.own && !isFull() ? "pushState" : "replaceState"](history.state, "", url);
}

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

/** @param {MouseEvent} event */
function toggle(event) {
  const button = event.target.closest('[name="screen"]');
  if (!button) return;
  event.preventDefault();
  if (isFull()) return leave();
  history.pushState({ full: true }, "");
  onFullStep = true;
  button.focus({ preventScroll: true }); // Safari gives a button no focus when it is clicked
  open();
  root.requestFullscreen?.().catch(() => {}); // where it is refused, the layout alone will do
}

if (onFullStep && screenButton("page")) open();
onEveryUpdate(follow);
on("click", toggle);
on("keydown", ({ key }) => key === "Escape" && leave());
on("fullscreenchange", () => document.fullscreenElement || leave());
addEventListener("popstate", () => {
  const wasFull = onFullStep;
  onFullStep = Boolean(history.state?.full);
  if (onFullStep !== isFull()) (isFull() ? close : open)();
  // A change of layout leaves the player where they are.
  if (onFullStep !== wasFull) follow();
  else if (movedTo()) load(location.pathname + location.search);
});
