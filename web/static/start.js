// Brings Python up through PyScript, and says what went wrong if it does not come.
// Nothing is imported statically: this file must still run when another is missing.
const root = document.documentElement;
const element = (id) => document.getElementById(id);
const { language, say = (text) => text } = globalThis;

const GUIDE_FIRST_MILLISECONDS = 3000;
const causes = () => ({
  wasm: say("This browser has WebAssembly turned off or lacks it. Turn it on, or use another browser."),
  download: say("Part of the game did not arrive. Check the connection."),
  damaged: say("Part of the game is missing or damaged."),
});

const load = (path) =>
  import(path).catch((error) => {
    throw new Error(error.message, { cause: "download" });
  });

async function start() {
  if (!globalThis.WebAssembly) throw new Error("", { cause: "wasm" });
  await welcome();
  const { LATE_PACKS, loadPyodide, prepareLatePacks } = await load("./python.js");
  const showProgress = (share) => (element("loading-bar").value = share);
  const isStored = serviceWorkers()?.controller;
  if (isStored) showProgress(1);
  const onProgress = isStored ? null : showProgress;
  // Over the network, only what the address names comes before the first move.
  const address = location.hash.toLowerCase() || LATE_PACKS[0];
  const packs = prepareLatePacks(LATE_PACKS.filter((name) => isStored || address.includes(name)));
  const mayBlock = Promise.all([firstPaint(), packs, language.ready]);
  await Promise.all([loadPyodide({ onProgress, mayBlock }), runPyScript()]);
  document.dispatchEvent(new Event("python-ready"));
  prepareLatePacks().catch(() => {}); // One that is lacking is asked for again when it is needed.
}

/** A newcomer's guide has the line to itself, unless it takes too long. The game can do without it. */
async function welcome() {
  if (!root.dataset.welcome) return;
  const shown = Promise.all([import("./guide.js"), language.ready])
    .then(([guide]) => guide.welcome())
    .catch((error) => {
      console.warn("The guide is left out.", error);
      newcomer.forget();
      root.dataset.welcome = "wait";
    });
  if (root.dataset.welcome !== "choose") return;
  await Promise.race([shown, new Promise((done) => setTimeout(done, GUIDE_FIRST_MILLISECONDS))]);
}

function teach(game) {
  const apologise = () => {
    element("guide").dataset.state = "missing";
    element("guide").showModal();
  };
  import("./guide.js").then((guide) => guide.teach(game), apologise);
}

/** Settles when the page's <script type="py"> has run. */
async function runPyScript() {
  const { emptyPackageCache, runScript } = await load("./patches.js");
  emptyPackageCache();
  const { hooks } = await load("../{{vendor}}/core.js");
  // PyScript would rebuild its worker hook with eval, which the security policy forbids.
  hooks.worker.onBeforeRunAsync.clear();
  const interpreter = await new Promise((resolve, reject) => {
    addEventListener("unhandledrejection", ({ reason }) => reject(reason)); // It has no error event.
    runScript(hooks).then(resolve, reject);
  });
  interpreter.pyimport("sitecustomize").started();
}

function firstPaint() {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, document.hidden ? 0 : 500); // A hidden tab paints nothing.
  });
}

function serviceWorkers() {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined; // Site data is blocked.
  }
}

async function showFailure(error) {
  await language?.ready;
  console.error(error);
  root.dataset.start = "failed";
  element("guide").close();
  element("loading-cause").textContent = causes()[error.cause] ?? causes().damaged;
  element("loading-detail").textContent = String(error.message).trim().split("\n").pop();
  element("loading-failure").hidden = false;
}

// A plain reload would take a damaged file from the browser's cache again.
async function retry() {
  element("loading-retry").disabled = true;
  const refresh = async ({ name }) => (await fetch(name, { cache: "reload" })).blob();
  await Promise.allSettled(performance.getEntriesByType("resource").map(refresh));
  if ("update" in root.dataset) element("update-reload").click();
  else location.reload();
}

async function main() {
  document.addEventListener("click", (event) => {
    const game = event.target.closest("[data-learn]")?.dataset.learn;
    if (game) teach(game);
    if (!event.target.closest('[data-open="help"]')) return;
    event.preventDefault();
    if (!element("help").open) element("help").showModal();
  });
  element("loading-retry").addEventListener("click", retry);

  root.dataset.start = "loading";
  await start().catch(showFailure);

  // Only now, so that storing the game for offline use finds its files already downloaded.
  if (serviceWorkers()) {
    import("./updates.js")
      .then(({ keepOffline }) => keepOffline())
      .catch((error) => console.warn("Fair Deal is not stored for offline use.", error));
  }
}

if (root.dataset.start !== "too-old") main();
