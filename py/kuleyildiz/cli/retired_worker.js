// Version 1 was served at the root, and left a service worker there that would answer for any later
// program on the same port. When the browser looks for that worker's update it gets this one, which
// removes it and its cache.
addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(retire()));

async function retire() {
  const { scope } = registration;
  await registration.unregister();
  await caches.delete(`kuleyildiz-precache-v2-${scope}`);
  for (const tab of await clients.matchAll({ type: "window" })) {
    // A tab at the root shows the old copy. The server sends it on to the game's present address.
    const address = new URL(tab.url);
    address.search = "moved"; // the same address again would only scroll to its fragment
    if (["/", "/index.html"].includes(address.pathname)) tab.navigate(address);
  }
}
