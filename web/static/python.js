// Starts Pyodide with python.zip as its library, for the page and for the worker.
// PyScript takes this module for its interpreter, and so finds the start already under way.
import { withDownloads } from "./patches.js";

const VENDOR = new URL("../{{vendor}}/", import.meta.url).href;
const WASM = `${VENDOR}pyodide.asm.wasm`;
const LIBRARY = new URL("python.zip", import.meta.url).href;
const DOWNLOAD_BYTES = Number("{{download_bytes}}");
/** One for each game, and Companion's. The first is of the game that opens without a link. */
export const LATE_PACKS = "{{late_packs}}".split(" ");

const latePacks = new Map();
let started;

/**
 * The one interpreter. A failure's `cause` is "download" if a file did not arrive.
 * `onProgress` gets the share downloaded. `mayBlock` settles once the thread may be kept busy.
 */
export function loadPyodide({ onProgress, mayBlock } = {}) {
  return (started ??= start(onProgress, mayBlock));
}

/** The Python that only the worker runs, which so comes behind the player's first moves. */
export function workerPack() {
  return downloadPack("worker");
}

/** Gets these packs before Python asks for them. */
export function prepareLatePacks(names = LATE_PACKS) {
  const lacking = names.filter((name) => !latePacks.has(name));
  return Promise.all(lacking.map(async (name) => latePacks.set(name, await downloadPack(name))));
}

const packAddress = (name) => new URL(`${name}.pack`, import.meta.url).href;

async function downloadPack(name) {
  const response = await downloader()(packAddress(name));
  return new Uint8Array(await response.arrayBuffer().catch(lost(packAddress(name))));
}

/** An import cannot wait, so what is opened before its pack has come holds up the page. */
function latePack(name) {
  if (latePacks.has(name)) return latePacks.get(name);
  const request = new XMLHttpRequest();
  request.open("GET", packAddress(name), false);
  request.overrideMimeType("text/plain; charset=x-user-defined"); // One character for each byte.
  request.send();
  if (request.status !== 200) lost(packAddress(name))(new Error(`HTTP ${request.status}`));
  return Uint8Array.from(request.responseText, (character) => character.charCodeAt(0));
}

// Left to itself, Pyodide fetches only after its own scripts have run, and reports no progress.
async function start(onProgress, mayBlock) {
  const download = downloader(onProgress);
  const module = download(WASM).then(compile);
  const library = download(LIBRARY).then((response) => response.blob().catch(lost(LIBRARY)));
  const scripts = ["pyodide.mjs", "pyodide.asm.mjs"].map((name) =>
    import(VENDOR + name).catch(lost(name)),
  );

  const boot = async () => {
    const [pyodide, emscripten] = await Promise.all([...scripts, mayBlock]);
    const python = await pyodide.loadPyodide({
      createPyodideModule: emscripten.default,
      indexURL: VENDOR,
      stdLibURL: LIBRARY,
      lockFileContents: { info: { abi_version: "{{pyodide_abi}}" }, packages: {} },
    });
    python.pyimport("pack_importer").late_pack = latePack;
    return python;
  };
  return withDownloads({ url: WASM, content: module }, { url: LIBRARY, content: library }, boot);
}

function downloader(onProgress) {
  let received = 0;
  const count = async (response) => {
    const reader = response.body.getReader();
    for (let chunk; (chunk = (await reader.read()).value); ) {
      onProgress((received += chunk.length) / DOWNLOAD_BYTES);
    }
  };
  return async (url) => {
    const response = await fetch(url).catch(lost(url));
    if (!response.ok) lost(url)(new Error(`HTTP ${response.status}`));
    // A copy is counted: browsers reuse compiled WebAssembly only for the response they gave.
    if (onProgress) count(response.clone()).catch(() => {}); // The original fails the same way.
    return response;
  };
}

async function compile(response) {
  // Browsers stream WebAssembly of no other type, and some hosts do not know it.
  if (response.headers.get("Content-Type") !== "application/wasm") {
    return WebAssembly.compile(await response.arrayBuffer().catch(lost(WASM)));
  }
  return WebAssembly.compileStreaming(response).catch((error) => {
    if (error instanceof WebAssembly.CompileError) throw error;
    lost(WASM)(error);
  });
}

const lost = (url) => (error) => {
  throw new Error(`${url.split("/").pop()}: ${error.message}`, { cause: "download" });
};
