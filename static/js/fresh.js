// Keeps the parts marked data-fresh up to date, by taking them from a new copy of the page.
import { say } from "./messages.js";
import { on, onUpdate, root, stage } from "./page.js";

const everyMs = 15000;

/** Counts the copies asked for and the player's actions: a copy that either has overtaken is out of date. */
let latest = 0;

/** @param {HTMLElement} part @param {HTMLElement | null} next */
function renew(part, next) {
  for (const { id } of part.querySelectorAll("details[id][open]"))
    next?.querySelector(`#${id}`)?.toggleAttribute("open", true);
  if (!next || next.innerHTML === part.innerHTML) return;
  const focused = part.contains(document.activeElement) && document.activeElement.id;
  part.replaceChildren(...next.childNodes);
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  if (part.dataset.fresh === "spoken" && part.textContent) say(part.textContent);
}

/** A failure is not reported, since the page still works and the next try is soon. */
async function refresh() {
  if (document.hidden) return;
  const own = ++latest;
  const html = await fetch(stage().dataset.url, { headers: { "Page-Language": root.lang } }) // so it is no page load
    .then((answer) => answer.text())
    .catch(() => "");
  if (own !== latest) return;
  const copy = new DOMParser().parseFromString(html, "text/html");
  for (const part of document.querySelectorAll("[data-fresh]")) renew(part, copy.getElementById(part.id));
}

setInterval(refresh, everyMs);
on("visibilitychange", refresh);
addEventListener("pageshow", ({ persisted }) => persisted && refresh());
onUpdate((request) => request?.own || latest++);
