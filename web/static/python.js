// Starts Pyodide with python.zip as its library, for the page and for the worker.
// PyScript takes this module for its interpreter, and so finds the start already under way.
import createPyodideModule from "../{{vendor}}/pyodide.asm.mjs";
import * as pyodide from "../{{vendor}}/pyodide.mjs";

const DOWNLOAD_BYTES = Number("{{download_bytes}}");
const here = (path) => new URL(path, import.meta.url).href;

let started;

export const version = pyodide.version;

/**
 * The one interpreter. A failure's `cause` is "download" if a file did not arrive.
 * `onProgress` gets the share downloaded. `mayBlock` settles once the thread may be kept busy.
 */
export function loadPyodide({ onProgress, mayBlock } = {}) {
  return (started ??= start(onProgress, mayBlock));
}

// Pyodide reports no progress, and hangs when its WebAssembly fails. So while it starts, the two
// browser functions that it loads with are watched.
async function start(onProgress, mayBlock) {
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  let received = 0;

  const count = async (response) => {
    const reader = response.body.getReader();
    for (let chunk; (chunk = (await reader.read()).value); ) {
      onProgress((received += chunk.length) / DOWNLOAD_BYTES);
    }
  };

  return new Promise((resolve, reject) => {
    // The promise that these return never settles, which stops Pyodide where it is.
    const fail = (error) => new Promise(() => reject(error));
    const lost = (url) => (error) => {
      const file = String(url).split("/").pop();
      return fail(new Error(`${file}: ${error.message}`, { cause: "download" }));
    };

    globalThis.fetch = (url, options) =>
      fetch(url, options)
        .then((response) => {
          if (!response.ok) throw new Error(`HTTP ${response.status}`);
          if (onProgress) count(response.clone()).catch(lost(url));
          return response;
        })
        .catch(lost(url));

    WebAssembly.instantiateStreaming = async (response, imports) => {
      const instance = await instantiateStreaming(asWasm(await response), imports).catch(fail);
      await mayBlock;
      return instance;
    };

    pyodide
      .loadPyodide({
        createPyodideModule,
        indexURL: here("../{{vendor}}/"),
        stdLibURL: here("python.zip"),
        lockFileContents: { info: { abi_version: "{{pyodide_abi}}" }, packages: {} },
      })
      .then(resolve, reject);
  }).finally(() => {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  });
}

// Browsers refuse WebAssembly of any other type, and some hosts do not know it.
function asWasm(response) {
  const type = "application/wasm";
  if (response.headers.get("Content-Type") === type) return response;
  return new Response(response.body, { headers: { "Content-Type": type } });
}
