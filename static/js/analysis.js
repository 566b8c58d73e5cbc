// Enter sends a position of one line, as it would from a plain field. Shift+Enter starts a new line.
import { find, on, press } from "./page.js";

on("keydown", (event) => {
  const field = event.target;
  if (!(field instanceof HTMLTextAreaElement) || !field.dataset.enter) return;
  if (event.key !== "Enter" || event.shiftKey || event.isComposing || field.value.trim().includes("\n")) return;
  event.preventDefault();
  press(find(`#${field.dataset.enter}`));
});
