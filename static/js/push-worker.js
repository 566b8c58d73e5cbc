// The service worker's part in notifications. The server joins it to worker.js, so the block keeps its names to itself.
{
  /** One for a match replaces the last. @param {PushEvent} event */
  const show = ({ data }) => {
    const { title, path, ...options } = data.json();
    return self.registration.showNotification(title, { ...options, tag: path, renotify: true, data: path });
  };

  /** Goes to a tab that has the match, or else opens one. @param {string} path */
  const openMatch = async (path) => {
    const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
    const tab = tabs.find(({ url }) => new URL(url).pathname === path);
    return tab ? tab.focus() : self.clients.openWindow(path);
  };

  /** @param {PushSubscriptionChangeEvent} event */
  const renew = async ({ oldSubscription, newSubscription }) => {
    const subscription = newSubscription ?? (await self.registration.pushManager.subscribe(oldSubscription.options));
    const { endpoint, keys } = subscription.toJSON();
    const body = new URLSearchParams({ endpoint, ...keys, renew: "1" });
    await fetch("/push", { method: "POST", headers: { "HX-Request": "true" }, body });
  };

  addEventListener("push", (event) => event.waitUntil(show(event)));
  addEventListener("pushsubscriptionchange", (event) => event.waitUntil(renew(event)));
  addEventListener("notificationclick", (event) => {
    event.notification.close();
    event.waitUntil(openMatch(event.notification.data));
  });
}
