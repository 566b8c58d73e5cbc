// The button that copies a link.
import { find } from "./page.js";
import { say } from "./messages.js";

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

document.addEventListener("click", async ({ target }) => {
  const button = target.closest("[data-copy]");
  if (!button || !(await copy(find(`#${button.dataset.copy}`)))) return;
  const label = button.querySelector("span");
  button.focus();
  label.textContent = "Copied";
  say("Copied.");
  setTimeout(() => {
    label.textContent = "Copy";
  }, 2000);
});
