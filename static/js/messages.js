// The live region that speaks each update, and the banner for a request that is slow or has failed.
import { find, onUpdate, stage } from "./page.js";

const keptSentences = 4;
const region = find("#live");
/** What the stage said last. The page's own requests do not repeat it. */
let told = region.textContent;

/** Its data attributes hold its words. */
export const banner = find("#trouble");
const message = banner.querySelector("p");

/** Each sentence is a new paragraph, so that one which repeats is still spoken. @param {string} text */
export function say(text) {
  const paragraph = document.createElement("p");
  paragraph.textContent = text;
  region.append(paragraph);
  if (region.children.length > keptSentences) region.firstElementChild.remove();
}

/** Puts the banner at the first edge of the screen where it covers no cell, or else into the page. */
function place() {
  const grid = stage()?.querySelector(".grid");
  if (banner.hidden || !grid) return;
  ["top", "bottom", "side", "none"].some((edge) => {
    banner.dataset.edge = edge;
    const [a, b] = [banner, grid].map((element) => element.getBoundingClientRect());
    return a.bottom <= b.top || a.top >= b.bottom || a.right <= b.left || a.left >= b.right;
  });
}

/** @param {string} text nothing takes the banner away @param {boolean} waiting and not yet failed */
export function showBanner(text, waiting) {
  if (!text && banner.contains(document.activeElement))
    find("[data-aim], [data-focus]")?.focus({ preventScroll: true });
  if (text && text !== message.textContent) say(text);
  message.textContent = text;
  banner.hidden = !text;
  banner.classList.toggle("waiting", waiting);
  place();
}

addEventListener("scroll", place);
addEventListener("resize", place);
onUpdate((request) => {
  const text = stage().dataset.say;
  if (!text || (request?.own && text === told)) return;
  told = text;
  say(text);
});
