// Runs a Python file's `main(text) -> text` in Pyodide, from standard input to standard output.
// Usage: node in_pyodide.mjs SCRIPT [STANDARD_LIBRARY_ZIP]
import { readFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { loadPyodide } from "pyodide";

const [script, stdLibURL] = process.argv.slice(2);
try {
  const env = {
    PYTHONHASHSEED: "0", // The same bytecode on every machine.
    PYTHONNODEBUGRANGES: "1", // Tracebacks keep their lines; columns would only add weight.
  };
  const pyodide = await loadPyodide({ stdLibURL, env });
  pyodide.runPython(readFileSync(script, "utf8"));
  process.stdout.write(pyodide.globals.get("main")(await text(process.stdin)));
} catch (error) {
  console.error(error.message); // Node would print Pyodide's whole minified source too.
  process.exitCode = 1;
}
