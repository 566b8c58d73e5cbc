// The page works without these modules. They add speed, keys, sound and speech, and hold no rule of the game.
import "./messages.js";
import "./requests.js";
import "./keys.js";
import "./sound.js";
import "./clock.js";
import "./fullscreen.js";
import { aimedColumn } from "./board.js";
import { find, onEveryUpdate, onUpdate, stage } from "./page.js";

/** @type {Element | null} */
let focused = null;

/** An update may take away the control that had the focus. */
function keepFocus() {
  if (!focused || focused === document.body || document.activeElement.matches(":not(body, [hidden])")) return;
  const next = (find("[data-row]") ? null : find("[data-focus]")) ?? aimedColumn();
  next?.focus({ preventScroll: true });
}

/** The stage names the theme, and the address at which a reload finds it. */
function followStage() {
  const { theme, url } = stage()?.dataset ?? {};
  if (theme) document.documentElement.dataset.theme = theme;
  if (url && url !== location.pathname + location.search) history.replaceState(history.state, "", url);
}

/** A new star stays on show through the reply, until the player acts. @param {DocumentFragment} next */
function keepCheer(next) {
  const cheer = find(".cheer");
  if (cheer) next.querySelector(".under p:empty")?.replaceWith(cheer.cloneNode(true));
}

document.addEventListener("htmx:before:swap", ({ detail: { ctx, tasks } }) => {
  focused = document.activeElement;
  if (ctx.sent?.own && tasks.length > 0) keepCheer(tasks[0].fragment);
});
onUpdate(keepFocus);
onUpdate((request) => {
  if (request?.button?.id === "new-round" && stage().getBoundingClientRect().top < 0) scrollTo(0, 0);
});
onEveryUpdate(followStage);
if (find("[data-events]")) import("./stream.js");
if (find("[data-copy]")) import("./copy.js");
document.documentElement.classList.add("ready");
