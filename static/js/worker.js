// The service worker. It keeps the offline board, which is the same for every player, and the files that this names.
// It keeps no other page: it answers for one only when the server does not. The server sets `self.board` above this.
const { digest, address } = self.board;
const prefix = "offline-";
const cacheName = prefix + digest;
/** A page that takes this long has the server probed, and a probe gets as long again. */
const probeMs = 5000;
/** What a proxy answers for a server that is down. */
const gatewayFailures = [502, 503, 504];

/** @param {RequestInfo} request @returns {Promise<Response | undefined>} */
const cached = (request) => caches.match(request, { cacheName, ignoreSearch: true, ignoreVary: true });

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

/**
 * The server's own 503 says what is wrong, and has the headers of all its pages.
 * @param {Response | undefined} answer
 * @returns {Promise<boolean>} it is not missing, nor a proxy's word that the server is down
 */
async function fromServer(answer) {
  if (!answer || !gatewayFailures.includes(answer.status)) return Boolean(answer);
  const [theirs, ours] = [answer, await cached(address)].map((page) => page?.headers.get("Content-Security-Policy"));
  return Boolean(ours) && theirs === ours;
}

/**
 * A lost connection often shows only as silence, but so does a long download or review. A probe tells them apart.
 * @param {Promise<Response>} asked
 * @returns {Promise<Response | undefined>} nothing once the server has stopped answering
 */
async function whileReachable(asked) {
  const answer = asked.catch(() => {});
  const slow = Symbol();
  for (;;) {
    const first = await Promise.race([answer, new Promise((resolve) => setTimeout(resolve, probeMs, slow))]);
    if (first !== slow) return first;
    const probe = fetch("/healthz", { signal: AbortSignal.timeout(probeMs) }).then(fromServer, () => false);
    if (!(await Promise.race([answer, probe]))) return;
  }
}

/** @param {FetchEvent} event @returns {Promise<Response>} the server's own page, or else the offline board */
async function navigate(event) {
  const asked = Promise.resolve(event.preloadResponse).then((response) => response ?? fetch(event.request));
  return (await fromServer(await whileReachable(asked))) ? asked : ((await cached(address)) ?? asked);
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
    event.respondWith(cached(request).then((response) => response ?? fetch(request)));
});
