// The live region that speaks each update, and the banner for a request that failed.
import { find, onUpdate, stage } from "./page.js";

const keptSentences = 4;
const region = find("#live");
const banner = find("#trouble");
const message = banner.querySelector("p");

/** Each sentence is a new paragraph, so that one which repeats is still spoken. @param {string} text */
export function say(text) {
  const paragraph = document.createElement("p");
  paragraph.textContent = text;
  region.append(paragraph);
  if (region.children.length > keptSentences) region.firstElementChild.remove();
}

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

onUpdate((request) => {
  const text = stage().dataset.say;
  const unasked = request?.own && text === region.lastElementChild?.textContent;
  if (text && !unasked) say(text);
});
