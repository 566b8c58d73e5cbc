// The buttons that copy a link, and share it where the device can.
import { say } from "./messages.js";
import { find, onEveryUpdate } from "./page.js";

/** On plain http there is no clipboard object. @param {HTMLInputElement} field @returns {Promise<boolean>} */
async function copy(field) {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    return document.execCommand("copy");
  }
}

/** @param {HTMLButtonElement} button */
async function copyFor(button) {
  const label = button.querySelector("span");
  const { copy: field, done } = button.dataset;
  if (!(await copy(find(`#${field}`)))) return;
  button.focus();
  say(done);
  if (label.textContent === done) return;
  const before = label.textContent;
  label.textContent = done;
  setTimeout(() => {
    label.textContent = before;
  }, 2000);
}

/** Closing the device's sheet is no failure. @param {HTMLButtonElement} button */
function shareFor({ dataset }) {
  navigator.share({ text: dataset.text, url: find(`#${dataset.share}`).value }).catch(({ name }) => {
    if (name !== "AbortError") copyFor(find("[data-copy]"));
  });
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-copy], [data-share]");
  if (button) (button.dataset.copy ? copyFor : shareFor)(button);
});
onEveryUpdate(() => find("[data-share]")?.toggleAttribute("hidden", !navigator.share));
