// The page works without these modules. They add speed, keys, sound and speech, and hold no rule of the game.
// docs/scripts.md lists the attributes that they obey.
import "./taps.js";
import "./touch.js";
import "./requests.js";
import "./keys.js";
import "./clock.js";
import "./place.js";
import "./sheets.js";
import { aimedColumn } from "./board.js";
import { find, on, onEveryUpdate, onUpdate, root, stage } from "./page.js";

// What a page's own module may import.
export * from "./board.js";
export * from "./messages.js";
export * from "./page.js";
export * from "./requests.js";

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

/** A browser runs a module once, however often it is imported. @param {string} name */
const loadModule = (name) => import(new URL(`${name}.js`, import.meta.url));

function followMarkup() {
  const { theme, sound } = stage()?.dataset ?? {};
  if (theme) root.dataset.theme = theme;
  if (sound === "true") loadModule("sound");
  for (const { dataset } of document.querySelectorAll("[data-module]")) loadModule(dataset.module);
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
