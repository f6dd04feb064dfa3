// Runs a Python file's `main(text) -> text` in Pyodide, from standard input to standard output.
// Usage: node in_pyodide.mjs SCRIPT [STANDARD_LIBRARY_ZIP]
import { readFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { setFlagsFromString } from "node:v8";
import { loadPyodide } from "pyodide";

const [script, stdLibURL] = process.argv.slice(2);
const input = await text(process.stdin);
// A few edited files are done before V8's optimiser could repay its time.
if (input.length < 200_000) setFlagsFromString("--no-wasm-tier-up --no-wasm-dynamic-tiering");

try {
  const env = {
    PYTHONHASHSEED: "0", // The same bytecode on every machine.
    PYTHONNODEBUGRANGES: "1", // Tracebacks keep their lines; columns would only add weight.
  };
  const pyodide = await loadPyodide({ stdLibURL, env });
  pyodide.runPython(readFileSync(script, "utf8"));
  process.stdout.write(pyodide.globals.get("main")(input));
} catch (error) {
  console.error(error.message); // Node would print Pyodide's whole minified source too.
  process.exitCode = 1;
}
