// Loaded once the server has missed the cookie. Only a page load may set a new one, so the next round starts with one.
import { cancel, on } from "./page.js";

let missing = true;

on("htmx:finally:request", ({ detail: { ctx } }) => {
  missing = ctx.response?.headers?.has("Cookie-Missing") ?? missing;
});

/** @param {SubmitEvent} event */
function submitAsPageLoad(event) {
  const { submitter, target: form } = event;
  if (!missing || !navigator.cookieEnabled || !submitter?.matches('[formaction="/new"], [formaction="/again"]')) return;
  cancel(event);
  form.setAttribute("action", `${submitter.formAction}?with-cookie`);
  form.submit();
}

on("submit", submitAsPageLoad, true);
