// Keeps the step of a line in the address, so that Reload, Back and Forward find it again.
import { find, on, onEveryUpdate } from "./page.js";

const prefix = "#step=";

on("change", ({ target }) => {
  if (target.closest("[data-line]")) history.replaceState(history.state, "", prefix + target.id);
});

// A step's id names its line, so the address means nothing to any other.
onEveryUpdate(() => {
  if (!location.hash.startsWith(prefix)) return;
  const step = document.getElementById(location.hash.slice(prefix.length));
  if (step && find("[data-line]")?.contains(step)) step.checked = true;
  else history.replaceState(history.state, "", location.pathname + location.search);
});
