// The background worker's shell: starts Python, and passes messages to web/worker/main.py.
import { onFatalError } from "./{{app}}/patches.js";
import { loadPyodide, prepareLatePacks, workerPack } from "./{{app}}/python.js";

// Pyodide tells an iPad from a Mac by this, which a worker lacks. The page gives it as our name.
navigator.maxTouchPoints ??= Number(self.name);

const early = [];
onmessage = ({ data }) => early.push(data);

// Unlike a rejected promise, this reaches the page as the worker's `error` event.
const die = (error) => reportError(error);

Promise.all([loadPyodide(), workerPack(), prepareLatePacks()])
  .then(([pyodide, pack]) => {
    onFatalError(pyodide, die);
    pyodide.pyimport("pack_importer").add(pyodide.toPy(pack));
    const receive = pyodide.pyimport("web.worker.main").start((text) => postMessage(text));
    pyodide.pyimport("sitecustomize").started();
    onmessage = ({ data }) => receive(data);
    for (const text of early) receive(text);
  })
  .catch(die);
