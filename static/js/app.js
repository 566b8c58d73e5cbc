// The page works without these modules. They add speed, keys, sound and speech, and hold no rule of the game.
// docs/scripts.md lists the attributes that they obey.
import "./taps.js";
import "./clock.js";
import { aimedColumn, columnOf } from "./board.js";
import { find, on, onEveryUpdate, onUpdate, root, stage } from "./page.js";
import { load } from "./requests.js";

/** @type {Element | null} */
let focused = null;

/** An update may take away the control that had the focus. */
function keepFocus() {
  if (!focused || focused === document.body || document.activeElement.matches(":not(body, [hidden])")) return;
  const next = (find("[data-row]") ? null : find("[data-focus]")) ?? aimedColumn();
  next?.focus({ preventScroll: true });
}

/** A new star stays on show through the reply, until the player acts. @param {DocumentFragment} next */
function keepCheer(next) {
  const cheer = find(".cheer");
  if (cheer && !next.querySelector(".cheer")) next.querySelector(".under p:empty")?.after(cheer.cloneNode(true));
}

/** A browser runs a module once, however often it is imported. */
function followMarkup() {
  const { theme, sound } = stage()?.dataset ?? {};
  if (theme) root.dataset.theme = theme;
  if (sound === "true") import("./sound.js");
  for (const { dataset } of document.querySelectorAll("[data-module]")) import(`./${dataset.module}.js`);
}

on("htmx:before:swap", ({ detail: { ctx, tasks } }) => {
  focused = document.activeElement;
  if (ctx.sent?.own && tasks.length > 0) keepCheer(tasks[0].fragment);
});
onUpdate(keepFocus);
onUpdate((request) => {
  if (request?.button?.matches("[data-top]") && stage().getBoundingClientRect().top < 0) scrollTo(0, 0);
});
onEveryUpdate(followMarkup);

// The address holds the player's place.

/** The full-screen layout has a step of its own in the history, on which the player may move on. */
let onFullStep = Boolean(history.state?.full);

/** @returns {string | undefined} the stage's address, if the browser shows another */
function movedTo() {
  const url = stage()?.dataset.url;
  if (url !== location.pathname + location.search) return url;
}

/** @param {import("./page.js").Request} [request] */
function followAddress(request) {
  const url = movedTo();
  if (url)
    history[request?.pushes && !request.own && !onFullStep ? "pushState" : "replaceState"](history.state, "", url);
}

const fullScreen = () => import("./fullscreen.js");

onEveryUpdate(followAddress);
addEventListener("popstate", () => {
  const wasFull = onFullStep;
  onFullStep = Boolean(history.state?.full);
  if (onFullStep !== wasFull) {
    fullScreen().then(({ follow }) => follow());
    followAddress();
  } else if (movedTo()) load(location.pathname + location.search);
});
if (onFullStep) fullScreen().then(({ follow }) => follow());
on("click", async (event) => {
  const button = event.target.closest('[name="screen"]');
  if (!button) return;
  event.preventDefault();
  button.focus({ preventScroll: true }); // Safari gives a button no focus when it is clicked
  // It must be asked for during the gesture. Where it is refused, the layout alone will do.
  if (button.value === "full") root.requestFullscreen?.().catch(() => {});
  (await fullScreen()).toggle();
  onFullStep ||= Boolean(history.state?.full);
});

// Keys are loaded at the first sign of a desk, and any that is pressed meanwhile is obeyed then.

/** @type {typeof import("./keys.js") | undefined} */
let keys;
/** The focus is where a click or a tap left it. */
let pointed = false;

const loadKeys = async () => {
  keys = await import("./keys.js");
};

if (stage()) {
  on("pointerover", ({ pointerType }) => keys || pointerType !== "mouse" || loadKeys());
  on("pointerdown", () => {
    pointed = true;
  });
  on("keydown", async (event) => {
    const { key, target } = event;
    pointed &&= key !== "Tab";
    if (!keys) {
      const onBoard = columnOf(target) || (target === document.body && aimedColumn());
      if (onBoard && ["ArrowDown", "Enter", " "].includes(key)) event.preventDefault();
      await loadKeys();
    }
    keys.obey(event, pointed);
  });
}
