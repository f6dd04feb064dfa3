// Starts Pyodide with python.zip as its library, for the page and for the worker.
// PyScript takes this module for its interpreter, and so finds the start already under way.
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

// Left to itself, Pyodide fetches only after its own scripts have run, reports no progress, and
// hangs when its WebAssembly fails. So the two big files are got here, and handed over.
async function start(onProgress, mayBlock) {
  const download = downloader(onProgress);
  const module = download(WASM).then(compile);
  const library = download(LIBRARY).then((response) => response.blob().catch(lost(LIBRARY)));
  const scripts = ["pyodide.mjs", "pyodide.asm.mjs"].map((name) =>
    import(VENDOR + name).catch(lost(name)),
  );

  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  return new Promise((resolve, reject) => {
    // Pyodide would only log a failure and carry on, so it is left waiting instead.
    const orStop = (promise) => promise.catch((error) => new Promise(() => reject(error)));
    const bodies = { [WASM]: orStop(module).then(() => null), [LIBRARY]: orStop(library) };
    globalThis.fetch = async (url, options) =>
      url in bodies ? new Response(await bodies[url]) : fetch(url, options);
    WebAssembly.instantiateStreaming = async (response, imports) => {
      await response;
      const instance = await orStop(WebAssembly.instantiate(await module, imports));
      return { instance, module: await module };
    };
    Promise.all([...scripts, mayBlock])
      .then(([pyodide, emscripten]) =>
        pyodide.loadPyodide({
          createPyodideModule: emscripten.default,
          indexURL: VENDOR,
          stdLibURL: LIBRARY,
          lockFileContents: { info: { abi_version: "{{pyodide_abi}}" }, packages: {} },
        }),
      )
      .then(resolve, reject);
  }).finally(() => {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  });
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
