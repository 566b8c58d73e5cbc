// The live region, through which a screen reader hears what the server says of each update.
import { find, onUpdate, stage } from "./page.js";

const keptSentences = 4;
const region = find("#live");

/** Each sentence is a new paragraph, so that one which repeats is still spoken. @param {string} text */
export function say(text) {
  const paragraph = document.createElement("p");
  paragraph.textContent = text;
  region.append(paragraph);
  if (region.children.length > keptSentences) region.firstElementChild.remove();
}

onUpdate((request) => {
  const text = stage().dataset.say;
  const unasked = request?.own && text === region.lastElementChild?.textContent;
  if (text && !unasked) say(text);
});
