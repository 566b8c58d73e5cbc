// The buttons that copy a link, and share it where the device can.
import { say } from "./messages.js";
import { find, on, onEveryUpdate } from "./page.js";

/** On plain http there is no clipboard object. @param {string} text @returns {Promise<boolean>} */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Safari copies only while something is selected.
    const selected = Object.assign(document.createElement("p"), { textContent: text, className: "unseen" });
    const supply = (event) => {
      event.clipboardData.setData("text/plain", text);
      event.preventDefault();
    };
    document.body.append(selected);
    getSelection().selectAllChildren(selected);
    document.addEventListener("copy", supply);
    const copied = document.execCommand("copy");
    document.removeEventListener("copy", supply);
    selected.remove();
    return copied;
  }
}

/** Copies the text, and has the button say so for a moment. @param {HTMLButtonElement} button @param {string} text */
async function copyFor(button, text) {
  const label = button.querySelector("span");
  const { copy: field, done } = button.dataset;
  const copied = await copy(text);
  if (field) find(`#${field}`).select(); // to copy by hand, if that failed
  if (!copied) return;
  button.focus();
  say(done);
  if (label.textContent === done) return;
  const before = label.textContent;
  label.textContent = done;
  setTimeout(() => {
    label.textContent = before;
  }, 2000);
}

/** Closing the device's sheet is no failure. @param {ShareData} data @param {() => void} fallback */
function share(data, fallback) {
  if (navigator.share) navigator.share(data).catch(({ name }) => name === "AbortError" || fallback());
  else fallback();
}

on("click", ({ target }) => {
  const button = target.closest("[data-copy], [data-share], [data-tell]");
  if (!button) return;
  const { text, tell, copy: copied, share: shared } = button.dataset;
  const url = tell ?? find(`#${copied ?? shared}`).value;
  if (copied) copyFor(button, url);
  else share({ text, url }, () => (tell ? copyFor(button, `${text} ${url}`) : copyFor(find("[data-copy]"), url)));
});
onEveryUpdate(() => find("[data-share]")?.toggleAttribute("hidden", !navigator.share));
