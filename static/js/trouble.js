// The banner for a request that failed.
import { find } from "./page.js";
import { say } from "./speech.js";

const banner = find("#trouble");
const message = banner.querySelector("p");

/** @param {string} text the server's own words, if it answered @param {() => void} retry */
export function showTrouble(text, retry) {
  const before = banner.hidden ? "" : message.textContent;
  message.textContent = text || message.dataset.unreachable;
  banner.querySelector("button").onclick = retry;
  banner.hidden = false;
  if (message.textContent !== before) say(message.textContent);
}

export function hideTrouble() {
  if (banner.contains(document.activeElement)) find("[data-aim], [data-focus]")?.focus({ preventScroll: true });
  banner.hidden = true;
}
