// The service worker. It keeps the offline board, which is the same for every player, and the files that this names.
// It keeps no other page: it answers for one only when the server does not. The server sets `self.board` above this.
const { digest, address } = self.board;
const prefix = "offline-";
const cacheName = prefix + digest;
/** A lost connection often shows only as silence. */
const patienceMs = 10000;
/** What a proxy answers for a server that is down. */
const gatewayFailures = [502, 503, 504];

/** @param {RequestInfo} request @returns {Promise<Response | undefined>} */
const kept = (request) => caches.match(request, { cacheName, ignoreSearch: true, ignoreVary: true });

/** If any part fails, the worker before this one stays, with its own cache. */
async function install() {
  const page = await fetch(address, { cache: "reload", credentials: "omit", redirect: "error" });
  const files = new Set((await page.clone().text()).match(/\/static\/[^"#]+/g));
  if (!page.ok || files.size === 0) throw new Error("the offline board did not load");
  const cache = await caches.open(cacheName);
  await cache.addAll(files);
  await cache.put(address, page);
  await self.skipWaiting();
}

async function activate() {
  await self.registration.navigationPreload?.enable(); // so that no page waits for this worker to start
  const others = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== cacheName);
  await Promise.all(others.map((name) => caches.delete(name)));
  await self.clients.claim();
}

/** @param {FetchEvent} event @returns {Promise<Response>} the server's own page, or else the offline board */
async function navigate(event) {
  const asked = Promise.resolve(event.preloadResponse).then((response) => response ?? fetch(event.request));
  const silence = new Promise((resolve) => setTimeout(resolve, patienceMs));
  const answer = await Promise.race([asked, silence]).catch(() => {});
  if (answer && !gatewayFailures.includes(answer.status)) return answer;
  const board = await kept(address);
  // The server's own 503 says what is wrong, and has the headers of all its pages.
  const [theirs, ours] = [answer, board].map((response) => response?.headers.get("Content-Security-Policy"));
  return board && !(ours && theirs === ours) ? board : asked;
}

addEventListener("install", (event) => {
  // Where a browser can, it then sends a move without starting this worker.
  event.addRoutes?.({ condition: { requestMethod: "POST" }, source: "network" })?.catch(() => {});
  event.waitUntil(install());
});
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname, search } = new URL(request.url);
  if (request.method !== "GET") return;
  if (request.mode === "navigate") event.respondWith(navigate(event));
  else if (pathname.startsWith("/static/") || pathname + search === address)
    event.respondWith(kept(request).then((response) => response ?? fetch(request)));
});
