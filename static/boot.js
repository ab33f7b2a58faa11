// Starts PyScript, which runs the page's Python script, and reports whatever stops it.
import { DownloadError, download, inflate } from "./download.js";
import { python } from "./interpreter.js";
import { collectGarbageFromNowOn, importRuntime, urls } from "./python.js";

Object.assign(chasebox, { urls, fetchInstaller: () => download(urls.installer, inflate) });

// PyScript opens a package cache in IndexedDB before all else, and hangs where that is blocked.
// The page has no packages for it to cache, so until it has started it sees an empty database.
function hideIndexedDB() {
  const answer = (result) => {
    const request = {};
    queueMicrotask(() => request.onsuccess({ target: { result } }));
    return request;
  };
  const store = { getAllKeys: () => answer([]) };
  const database = { transaction: () => ({ objectStore: () => store }), close() {} };
  const real = Object.getOwnPropertyDescriptor(window, "indexedDB");
  const value = { open: () => answer(database) };
  Object.defineProperty(window, "indexedDB", { value, configurable: true });
  return () => (real ? Object.defineProperty(window, "indexedDB", real) : delete window.indexedDB);
}

// PyScript searches every element that is ever added for more scripts and handlers, which slows
// each drawing. The page has one script, so the search ends when that has run.
function stopObserversWhenDone() {
  const Observer = window.MutationObserver;
  window.MutationObserver = class extends Observer {
    constructor(callback) {
      super(callback);
      addEventListener("py:done", () => this.disconnect(), { once: true });
    }
  };
  return () => (window.MutationObserver = Observer);
}

function report(error) {
  console.error(error);
  const supported = window.WebAssembly && window.DecompressionStream;
  if (!supported || error instanceof WebAssembly.CompileError) chasebox.fail("browser", error);
  else chasebox.fail(error instanceof DownloadError ? "download" : "error", error);
}

async function startPyScript() {
  const restoreIndexedDB = hideIndexedDB();
  const restoreObservers = stopObserversWhenDone();
  const { hooks, stdlib } = await importRuntime("core.js").finally(restoreObservers);
  // This hook serves PyScript's own workers and needs eval(), which the page's policy forbids.
  hooks.worker.onBeforeRunAsync.clear();
  hooks.main.onReady.add(({ interpreter, io }) => {
    restoreIndexedDB();
    chasebox.progress(0.95, "Nearly there…");
    io.stderr = report; // PyScript passes the script's exception here
    skipPreamble(interpreter, stdlib);
    addEventListener("py:done", () => collectGarbageFromNowOn(interpreter), { once: true });
  });
}

// PyScript starts each script with the source of its own package, to be written out and compiled.
// The library already has that package as bytecode.
function skipPreamble(interpreter, preamble) {
  const { runPythonAsync } = interpreter;
  interpreter.runPythonAsync = (code, options) => {
    interpreter.runPythonAsync = runPythonAsync;
    return runPythonAsync(code.replace(preamble.trim(), ""), options);
  };
}

Promise.all([python, startPyScript()]).catch(report);
