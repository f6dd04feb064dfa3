// The patches of the browser, PyScript and Pyodide's JavaScript. __init__.py names the versions.

/**
 * Runs `boot`, and meanwhile gives Pyodide the two big files that are on their way already.
 * Each is `{ url, content }`, with a promise of the compiled module or of the zip's bytes.
 */
export function withDownloads(wasm, library, boot) {
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  return new Promise((resolve, reject) => {
    // Pyodide would only log a failure and carry on, so it is left waiting instead.
    const orStop = (promise) => promise.catch((error) => new Promise(() => reject(error)));

    // It takes only addresses, and so would download both again where the browser keeps no cache.
    const bodies = {
      [wasm.url]: orStop(wasm.content).then(() => null),
      [library.url]: orStop(library.content),
    };
    globalThis.fetch = async (url, options) =>
      url in bodies ? new Response(await bodies[url]) : fetch(url, options);

    // It would hang without a word on WebAssembly that is damaged, or that the host mislabels.
    WebAssembly.instantiateStreaming = async (response, imports) => {
      await response;
      const module = await wasm.content;
      return { module, instance: await orStop(WebAssembly.instantiate(module, imports)) };
    };

    boot().then(resolve, reject);
  }).finally(() => {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  });
}

/**
 * PyScript does not start without its package cache in IndexedDB, which fails where site data is
 * blocked. There are no packages, so it gets a database that is always empty.
 */
export function emptyPackageCache() {
  const request = (result) => ({
    set onsuccess(callback) {
      queueMicrotask(() => callback({ target: { result } }));
    },
  });
  const store = { getAllKeys: () => request([]) };
  const database = { transaction: () => ({ objectStore: () => store }), close() {} };
  Object.defineProperty(globalThis, "indexedDB", { value: { open: () => request(database) } });
}

/**
 * Runs the page's <script type="py">, and then gives the interpreter or the script's error.
 * PyScript's own `run` only logs errors, and first compiles Python helpers that web/ never uses.
 */
export function runScript(hooks) {
  return new Promise((resolve, reject) => {
    hooks.main.onReady.add((python) => {
      python.run = (code) => {
        try {
          python.interpreter.runPython(code);
          resolve(python.interpreter);
        } catch (error) {
          reject(error);
        }
      };
    });
  });
}

/** Pyodide has no public way to say that Python has died. */
export function onFatalError(pyodide, callback) {
  pyodide._api.on_fatal = callback;
}
