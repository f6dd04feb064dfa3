// Keeps each release whole in a cache of its own, and serves the game from there.
const RELEASE = "{{release}}";
const FILES = {{files}};

// Other sites, and other copies of this one, may share the origin and so its caches.
const { scope } = registration;
const PREFIX = `fairdeal ${new URL(scope).pathname} `;
const NAMED_FOR_CONTENT = /^(app|vendor)-/;

addEventListener("install", (event) => event.waitUntil(storeRelease()));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));

addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "GET" && request.url.startsWith(scope)) event.respondWith(answer(request));
});

addEventListener("message", (event) => {
  if (event.data === "release?") event.source.postMessage(RELEASE);
  if (event.data === "take over") event.waitUntil(skipWaiting());
  if (event.data === "tidy") event.waitUntil(tidy());
});

/** Nothing is stored until every file has arrived with the checksum that the build gave it. */
async function storeRelease() {
  const paths = Object.keys(FILES);
  const responses = await Promise.all(paths.map(obtain));
  const cache = await caches.open(PREFIX + RELEASE);
  await Promise.all(paths.map((path, index) => cache.put(path, responses[index])));
}

async function obtain(path) {
  const kept = NAMED_FOR_CONTENT.test(path) && (await fromAnyRelease(path));
  if (kept) return kept;
  // The page has just downloaded most files; a copy from an earlier release fails its checksum.
  const download = (cache) => fetch(path, { cache, integrity: FILES[path] });
  const response = await download(NAMED_FOR_CONTENT.test(path) ? "force-cache" : "no-cache").catch(
    () => download("reload"),
  );
  // Some hosts redirect /index.html to /, and a redirected answer cannot serve a navigation.
  return response.redirected ? new Response(response.body, response) : response;
}

async function answer(request) {
  const url = new URL(request.url);
  const path = url.pathname.slice(new URL(scope).pathname.length) || "index.html";
  // A tab left open on an older release names it when it restarts its worker.
  const release = (path === "worker.js" && url.searchParams.get("release")) || RELEASE;
  const stored =
    (await caches.match(scope + path, { cacheName: PREFIX + release, ignoreVary: true })) ??
    (NAMED_FOR_CONTENT.test(path) ? await fromAnyRelease(path) : undefined);
  return stored ?? fetch(request);
}

async function fromAnyRelease(path) {
  for (const cacheName of await ourCaches()) {
    const stored = await caches.match(path, { cacheName, ignoreVary: true });
    if (stored) return stored;
  }
}

/** Remove other releases, unless a second tab may be running one or a newer one is on its way. */
async function tidy() {
  const names = await ourCaches();
  const tabs = await clients.matchAll({ type: "window" });
  if (tabs.length > 1 || registration.installing || registration.waiting) return;
  await Promise.all(names.filter((name) => name !== PREFIX + RELEASE).map((name) => caches.delete(name)));
}

async function ourCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}
