// Starts Pyodide with python.zip as its library, for the page and for the worker.
// PyScript takes this module for its interpreter, and so finds the start already under way.
import { withDownloads } from "./patches.js";

const VENDOR = new URL("../{{vendor}}/", import.meta.url).href;
const WASM = `${VENDOR}pyodide.asm.wasm`;
const LIBRARY = new URL("python.zip", import.meta.url).href;
const DOWNLOAD_BYTES = Number("{{download_bytes}}");

let started;

/**
 * The one interpreter. A failure's `cause` is "download" if a file did not arrive.
 * `onProgress` gets the share downloaded. `mayBlock` settles once the thread may be kept busy.
 */
export function loadPyodide({ onProgress, mayBlock } = {}) {
  return (started ??= start(onProgress, mayBlock));
}

/** The Python that only the worker runs, which so comes behind the player's first moves. */
export async function workerPack() {
  const response = await downloader()(new URL("worker.pack", import.meta.url).href);
  return new Uint8Array(await response.arrayBuffer());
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
    return pyodide.loadPyodide({
      createPyodideModule: emscripten.default,
      indexURL: VENDOR,
      stdLibURL: LIBRARY,
      lockFileContents: { info: { abi_version: "{{pyodide_abi}}" }, packages: {} },
    });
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
