// The page works without these modules. They add speed, keys, sound, speech and the offline board.
// static/doc.go lists the attributes that they obey.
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

/** @type {Record<string, Promise<object>>} */
const modules = {};
let retries = "";

/** Loads a module once. A browser remembers an address that failed, so the next try has another. @param {string} name */
export function need(name) {
  modules[name] ??= import(`./${name}.js${retries}`).catch((error) => {
    delete modules[name];
    retries += "?";
    throw error;
  });
  return modules[name];
}

function followMarkup() {
  const { theme, sound } = stage()?.dataset ?? {};
  if (theme) root.dataset.theme = theme;
  if (sound === "true") need("sound");
  for (const { dataset } of document.querySelectorAll("[data-module]")) need(dataset.module);
}

// The player's days follow this zone.
on("htmx:config:request", ({ detail: { ctx } }) => {
  ctx.request.headers["Time-Zone"] = Intl.DateTimeFormat().resolvedOptions().timeZone;
});
on("htmx:before:swap", ({ detail: { ctx, tasks } }) => {
  focused = document.activeElement;
  if (ctx.sent?.own && tasks.length > 0) keepCheer(tasks[0].fragment);
});
on("htmx:finally:request", ({ detail: { ctx } }) => ctx.response?.headers?.has("Cookie-Missing") && need("cookie"));
onUpdate(keepFocus);
onUpdate((request) => {
  if (request?.button?.matches("[data-top]") && stage().getBoundingClientRect().top < 0) scrollTo(0, 0);
});
onEveryUpdate(followMarkup);

// The offline board is no part of a first visit. A page loads it at the player's first action, or at once if it has before.

for (const type of ["click", "keydown"]) on(type, () => need("offline").catch(() => {}), true);
try {
  navigator.serviceWorker?.register(`/sw.js?language=${root.lang}`).catch(() => {});
  if (localStorage.length > 0) need("offline");
} catch {} // a browser that blocks cookies refuses both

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

onEveryUpdate(followAddress);
addEventListener("popstate", () => {
  const wasFull = onFullStep;
  onFullStep = Boolean(history.state?.full);
  if (onFullStep !== wasFull) {
    need("fullscreen").then(({ follow }) => follow());
    followAddress();
  } else if (movedTo()) load(location.pathname + location.search);
});
if (onFullStep) need("fullscreen").then(({ follow }) => follow());
on("click", async (event) => {
  const button = event.target.closest('[name="screen"]');
  if (!button) return;
  event.preventDefault();
  button.focus({ preventScroll: true }); // Safari gives a button no focus when it is clicked
  // It must be asked for during the gesture. Where it is refused, the layout alone will do.
  if (button.value === "full") root.requestFullscreen?.().catch(() => {});
  (await need("fullscreen")).toggle();
  onFullStep ||= Boolean(history.state?.full);
});

// Keys are loaded at the first sign of a desk, and any that is pressed meanwhile is obeyed then.

/** @type {typeof import("./keys.js") | undefined} */
let keys;
/** The focus is where a click or a tap left it. */
let pointed = false;

const loadKeys = async () => {
  keys = await need("keys");
};

if (stage()) {
  on("pointerover", ({ pointerType }) => keys || retries || pointerType !== "mouse" || loadKeys());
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
