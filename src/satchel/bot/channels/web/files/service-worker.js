// Keeps the shell, so that the page opens without a network. Nothing of his passes through here.
// shell.py puts SHELL above this line.

importScripts("push-worker.js");

const PREFIX = `satchel ${registration.scope} `;
const CACHE = PREFIX + SHELL.version;
const ADDRESSES = new Set([...SHELL.atOnce, ...SHELL.whenNeeded].map((name) => new URL(name, registration.scope).href));

async function keepShell() {
  await (await caches.open(CACHE)).addAll(SHELL.atOnce);
  await skipWaiting();
}

async function dropOlderShells() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await clients.claim();
}

async function fromShell(address) {
  const cache = await caches.open(CACHE);
  const kept = await cache.match(address, { ignoreVary: true });
  if (kept) return kept;
  const response = await fetch(address);
  if (response.ok) await cache.put(address, response.clone());
  return response;
}

addEventListener("install", (event) => event.waitUntil(keepShell()));
addEventListener("activate", (event) => event.waitUntil(dropOlderShells()));
addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url); // without the fragment, which may be a secret
  if (event.request.method === "GET" && ADDRESSES.has(origin + pathname)) event.respondWith(fromShell(origin + pathname));
});
