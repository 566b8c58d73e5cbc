// Turns this browser's notifications on and off, or says why they cannot work. It asks for permission only at a tap.
import { say } from "./messages.js";
import { find, on, onEveryUpdate, root } from "./page.js";

/** @typedef {"off" | "on" | "failed" | "blocked" | "insecure" | "iphone" | "unsupported"} State */

const workerTimeoutMs = 20000;
const { serverKey, subscribed, language } = find("#push").dataset;

/** @returns {State | undefined} what keeps notifications from working here */
function obstacle() {
  if (!isSecureContext) return "insecure";
  // Only Safari on an iPhone or iPad has this property, and it has push only on the home screen.
  if (!(navigator.serviceWorker && self.PushManager && self.Notification))
    return navigator.standalone === false && navigator.maxTouchPoints > 0 ? "iphone" : "unsupported";
  if (Notification.permission === "denied") return "blocked";
}

/** @type {State} */
let state = obstacle() ?? (subscribed ? "on" : "off");
let working = false;

function draw() {
  for (const part of document.querySelectorAll("#push [data-when]"))
    part.hidden = !part.dataset.when.split(" ").includes(state);
  const button = find("#push-switch");
  if (!button) return;
  button.textContent = state === "on" ? button.dataset.turnOff : button.dataset.turnOn;
  button[working ? "setAttribute" : "removeAttribute"]("aria-busy", "true");
}

/** @returns {Promise<ServiceWorkerRegistration>} */
const worker = () =>
  Promise.race([navigator.serviceWorker.ready, new Promise((_, reject) => setTimeout(reject, workerTimeoutMs))]);

/** @param {string} path @param {Record<string, string>} [fields] */
async function post(path, fields) {
  const headers = { "HX-Request": "true" };
  const { ok } = await fetch(path, { method: "POST", headers, body: new URLSearchParams(fields) });
  if (!ok) throw new Error(`${path} was refused`);
}

/** @param {PushSubscription} subscription */
function save(subscription) {
  const { endpoint, keys } = subscription.toJSON();
  return post("/push", { endpoint, ...keys, language: root.lang });
}

/** @returns {Promise<State>} */
async function turnOn() {
  if ((await Notification.requestPermission()) !== "granted") return obstacle() ?? "off";
  const { pushManager } = await worker();
  await (await pushManager.getSubscription())?.unsubscribe(); // it may be for another key, or have expired
  await save(await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: serverKey }));
  return "on";
}

/** Either half is enough to stop them. @returns {Promise<State>} */
async function turnOff() {
  const unsubscribe = async () => (await (await worker()).pushManager.getSubscription())?.unsubscribe();
  await Promise.any([post("/push/off"), unsubscribe()]);
  return "off";
}

/** The browser may have dropped or replaced its subscription since the server heard of it. */
async function reconcile() {
  const subscription = await (await worker()).pushManager.getSubscription();
  if (working || state !== "on") return;
  if (!subscription) {
    state = "off";
    draw();
    await post("/push/off");
  } else if (!subscription.endpoint.endsWith(subscribed) || language !== root.lang) await save(subscription);
}

/** A match that is on screen needs no notification. */
async function clearShown() {
  if (document.hidden || state !== "on") return;
  for (const shown of await (await worker()).getNotifications({ tag: location.pathname })) shown.close();
}

const ignore = () => {};

on("click", async ({ target }) => {
  if (!target.closest("#push-switch") || working) return;
  working = true;
  draw();
  state = await (state === "on" ? turnOff() : turnOn()).catch(() => "failed");
  working = false;
  draw();
  say(find("#push p[data-when]:not([hidden])")?.textContent ?? "");
});
onEveryUpdate(() => {
  draw();
  clearShown().catch(ignore);
});
on("visibilitychange", () => clearShown().catch(ignore));
if (state === "on") reconcile().catch(ignore); // the next page tries again
