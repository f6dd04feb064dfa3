// Keeps each release whole in a cache of its own, and serves the game from there.
const RELEASE = "{{release}}";
const CHECKSUMS = {{files}};

// Other sites, and other copies of this one, may share the origin and so its caches.
const FOLDER = new URL(registration.scope).pathname;
const PREFIX = `fairdeal ${FOLDER} `;
const CACHE = PREFIX + RELEASE;
const NAMED_FOR_CONTENT = /^(app|vendor)-/;
const FOR_THE_START = /^(index\.html|(app|vendor)-.*(?<!worker\.pack))$/;
const LANGUAGE = /language-([\w-]+)\.(json|webmanifest)$/;
const AS_THE_PAGE_ASKS = { "index.html": "./", "worker.js": `worker.js?release=${RELEASE}` };

addEventListener("install", (event) => {
  const store = (paths) => storeRelease(paths, { mayLack: !registration.active });
  event.waitUntil(languagesStored().then(pathsFor).then(store));
});
addEventListener("activate", (event) => event.waitUntil(clients.claim()));

addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(registration.scope)) {
    event.respondWith(answer(event.request));
  }
});

addEventListener("message", (event) => {
  if (event.data === "release?") event.source.postMessage(RELEASE);
  if (event.data === "take over") event.waitUntil(skipWaiting());
  if (event.data.tidyFor) event.waitUntil(tidy(event.data.tidyFor));
});

const languageOf = (path) => path.match(LANGUAGE)?.[1];

/** A release's files, but of the languages only these. */
function pathsFor(languages) {
  return Object.keys(CHECKSUMS).filter((path) => !languageOf(path) || languages.includes(languageOf(path)));
}

async function languagesStored() {
  const keys = (await ourCaches()).map(async (name) => (await caches.open(name)).keys());
  return (await Promise.all(keys)).flat().map(({ url }) => languageOf(url));
}

/**
 * Nothing is stored until every file has arrived with the checksum that the build gave it. Only a
 * first copy, which replaces none, may lack what a start can do without: `tidy` gets that later.
 */
async function storeRelease(paths, { mayLack }) {
  const unlessNeeded = (path) => (error) => {
    if (!mayLack || FOR_THE_START.test(path)) throw error;
  };
  const responses = await Promise.all(paths.map((path) => obtain(path).catch(unlessNeeded(path))));
  const cache = await caches.open(CACHE);
  await Promise.all(paths.map((path, at) => responses[at] && cache.put(path, responses[at])));
}

/** Most files are at hand already, from the page's own download or from an earlier release. */
async function obtain(path) {
  const atHand = NAMED_FOR_CONTENT.test(path)
    ? fromAnyRelease(path).then((kept) => kept ?? download(path, "force-cache"))
    : download(path, "no-cache");
  // Without a connection, the browser's own cache may still have what the page was given.
  return atHand.catch(() => download(path, "reload")).catch(() => download(path, "force-cache"));
}

async function download(path, cache) {
  const url = AS_THE_PAGE_ASKS[path] ?? path;
  const response = await fetch(url, { cache, integrity: CHECKSUMS[path] });
  // Some hosts redirect help.html to help, and a redirected answer cannot serve a navigation.
  return response.redirected ? new Response(response.body, response) : response;
}

async function answer(request) {
  const url = new URL(request.url);
  const path = url.pathname.slice(FOLDER.length) || "index.html";
  // "Try again" after a failed start. If the host is out of reach, the stored copy stays.
  if (request.cache === "reload" && path in CHECKSUMS) await storeAgain(path).catch(() => {});
  return (await stored(path, url.searchParams.get("release"))) ?? fetch(request);
}

async function storeAgain(path) {
  const response = await download(path, "reload");
  await (await caches.open(CACHE)).put(path, response);
}

/** A tab left open on an older release names it when it starts a worker. */
async function stored(path, release) {
  const cacheName = path === "worker.js" && release ? PREFIX + release : CACHE;
  const response = await caches.match(path, { cacheName, ignoreVary: true });
  return response ?? (NAMED_FOR_CONTENT.test(path) ? fromAnyRelease(path) : undefined);
}

async function fromAnyRelease(path) {
  for (const cacheName of await ourCaches()) {
    const response = await caches.match(path, { cacheName, ignoreVary: true });
    if (response) return response;
  }
}

async function tidy(language) {
  // The first copy may have broken off, or a neighbour on the origin have emptied every cache.
  // And only the page knows its language.
  const kept = (await (await caches.open(CACHE)).keys()).map(({ url }) => url.slice(registration.scope.length));
  const lacking = pathsFor([language]).filter((path) => !kept.includes(path));
  if (lacking.length) await storeRelease(lacking, { mayLack: true });

  // Other releases go, unless a second tab may be running one or a newer one is on its way.
  const others = (await ourCaches()).filter((name) => name !== CACHE);
  const tabs = await clients.matchAll({ type: "window" });
  if (tabs.length > 1 || registration.installing || registration.waiting) return;
  await Promise.all(others.map((name) => caches.delete(name)));
}

async function ourCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}
